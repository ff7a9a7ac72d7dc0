import { distinctDiagnostics, locate, problem } from "../../diagnostics/diagnostic.ts";
import { LIMITS } from "../../diagnostics/limits.ts";
import { BOOK_KIND, CASTER_KIND, kindNamed, SPELL_KIND, type System } from "../../model/system.ts";
import { nameKey } from "../../values/names.ts";
import { standardUnits } from "../../values/units.ts";
import { addPageFields, createKind } from "./common.ts";
import { defined, note, report, type SystemContext } from "./context.ts";
import { checkPending } from "./dependencies.ts";
import { declareExport } from "./exports.ts";
import { declareHelper, declareMembers, type Remainder } from "./members.ts";
import { declaredAs, type Outline, outlineOf, type SystemSource } from "./outline.ts";
import { linkParts, partsBelow } from "./parts.ts";
import { checkQuestions } from "./sheet.ts";
import { declareTable, fillTable } from "./tables.ts";
import { ensureType } from "./types.ts";
import { declareUnits } from "./units.ts";

const BOOK_DOC = "The book's title and author, and the caster whom its figures are for.";
const RESERVED_KINDS = /^(?:cast|use|import|system|like|as|allow|expect|odds)\b/i;

/** A system with no declarations, in which plain formulas and dice can be checked. */
export function emptySystem(): System {
  return {
    name: "",
    title: "",
    doc: "",
    place: undefined,
    ancestors: [],
    kinds: new Map(),
    parts: new Map(),
    types: new Map(),
    helpers: new Map(),
    units: new Map(standardUnits()),
    dimensions: new Map(),
    refs: [],
    diagnostics: [],
    questions: [],
    damaged: false,
  };
}

const TOO_LARGE =
  "A system may have 1,000 declarations, 1,000 parts in a kind and 20,000 in all. Make it smaller.";

function isTooLarge({ tables, types, kinds, others }: Outline): boolean {
  const sizes = [...kinds.values()].map((kind) => kind.members.length);
  const declarations = tables.size + types.size + kinds.size + others.size;
  return (
    [declarations, ...sizes].some((size) => size > LIMITS.declarations) ||
    sizes.reduce((a, b) => a + b, 0) > LIMITS.members
  );
}

function declareKinds(context: SystemContext): void {
  const { system, outline } = context;
  const hasCasters = outline.kinds.has(CASTER_KIND);
  for (const [key, { declarations }] of outline.kinds) {
    const [first] = declarations;
    if (!first) continue;
    const isPart = first.syntax.type === "part";
    const doc = declarations.findLast((each) => each.syntax.doc !== "")?.syntax.doc ?? "";
    const kind = createKind({ ...defined(first), doc }, hasCasters, isPart);
    // A sheet is no entry, so `name` and `source` are free for it to use.
    if (first.source.asks) kind.figuresByKey.clear();
    (isPart ? system.parts : system.kinds).set(key, kind);
    for (const { syntax, source } of declarations) if (!source.asks) note(context, source, syntax.name, kind);
    const namesake = (outline.tables.get(key) ?? outline.types.get(key))?.syntax.name.text;
    const refuse = (message: string): void =>
      report(context, first.source, problem("duplicate", first.syntax.name, message));
    if (isPart && namesake === kind.name)
      refuse(`A type is called ${namesake} too. Give one of them another name.`);
    const [singular] = outline.kinds.get(key.replace(/s$/, ""))?.declarations ?? [];
    if (singular && singular.source !== first.source && singular.syntax.type === first.syntax.type)
      refuse(
        `This is one letter from ${singular.syntax.name.text}. To change that, write its name. For something new, pick another.`,
      );
    if (RESERVED_KINDS.test(kind.name) || (isPart && [BOOK_KIND, CASTER_KIND, SPELL_KIND].includes(key)))
      refuse(`${kind.name} already means something in a book. Give it another name.`);
  }
  if (!system.kinds.has(BOOK_KIND))
    system.kinds.set(BOOK_KIND, createKind({ name: BOOK_KIND, doc: BOOK_DOC, place: undefined }, hasCasters));
  const casters = system.kinds.get(CASTER_KIND);
  for (const { common } of [...system.kinds.values(), ...system.parts.values()]) {
    if (common.caster && casters) common.caster.type = { tag: "entry", kind: casters };
  }
}

/** Checks a system, merged over its ancestors, the oldest of which comes first. `isOrphan` says that an ancestor is missing. */
export function checkSystem(
  ancestors: readonly SystemSource[],
  own: SystemSource,
  isOrphan: boolean,
): System {
  const lineage = [...ancestors, own];
  const syntaxErrors = lineage.flatMap(({ problems, file }) => problems.map((found) => locate(found, file)));
  const whole = outlineOf(lineage);
  const outline = isTooLarge(whole) ? outlineOf([]) : whole;
  if (outline !== whole)
    syntaxErrors.push(locate(problem("system-too-large", own.syntax.name, TOO_LARGE), own.file));
  const system: System = {
    ...emptySystem(),
    ...defined({ syntax: own.syntax, source: own }),
    title: own.syntax.title?.text ?? own.syntax.name.text,
    ancestors: ancestors.map((each) => each.syntax.name.text).toReversed(),
    damaged: isOrphan || syntaxErrors.length > 0,
  };
  const context: SystemContext = {
    system,
    outline,
    diagnostics: outline.diagnostics,
    openTypes: [],
    pending: new Map(),
    open: [],
    depth: 0,
    crossed: new Set(),
    chains: new Map(),
  };

  declareUnits(context);
  declareKinds(context);
  const tables = [...outline.tables].map(
    ([key, table]) => [declareTable(context, key, table), table] as const,
  );
  for (const key of outline.types.keys()) ensureType(context, key);
  for (const [table, declared] of tables) fillTable(context, table, declared);
  for (const declared of declaredAs(outline, "helper"))
    system.helpers.set(nameKey(declared.syntax.name.text), declareHelper(context, declared, undefined));

  const remainder: Remainder = { fieldTypes: [], leaves: [] };
  for (const [key, { members }] of outline.kinds) {
    const kind = kindNamed(system, key);
    if (kind) declareMembers(context, kind, members, remainder);
  }
  const book = system.kinds.get(BOOK_KIND);
  if (book && !own.asks) addPageFields(book);
  for (const declared of declaredAs(outline, "export")) if (book) declareExport(context, book, declared);
  for (const resolve of remainder.fieldTypes) resolve();
  linkParts(context);
  for (const item of context.pending.keys()) checkPending(context, item);
  for (const check of remainder.leaves) check();
  if (book) system.questions = checkQuestions(context, own, book);
  for (const kind of system.kinds.values())
    kind.usesCaster ||= [...partsBelow(kind)].some((part) => part.usesCaster);

  const certain = context.diagnostics.filter(
    (found) => !(system.damaged && found.code.startsWith("unknown-")),
  );
  system.diagnostics = distinctDiagnostics([...syntaxErrors, ...certain]);
  return system;
}
