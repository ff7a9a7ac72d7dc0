// Formulas that a book or a command line writes: `expect` lines, figures in descriptions, formula fields, queries.
import { type Problem, problem } from "../../diagnostics/diagnostic.ts";
import type { Formula } from "../../model/formula.ts";
import type { Kind, NameRef, System } from "../../model/system.ts";
import { holdsDice, type TypeOf, YES_NO } from "../../model/type.ts";
import type { Expression, Snippet, ValueNode } from "../../syntax/ast.ts";
import { formulaOf, standalone } from "../../syntax/parser.ts";
import { detached, remember } from "../../values/memo.ts";
import { asQuestion } from "../system/sheet.ts";
import { checkExpression } from "../formula/check.ts";
import { checkWhole } from "../formula/literals.ts";
import { checkAs, type Scope, settled } from "../formula/scope.ts";
import type { Vocabulary } from "../read/reader.ts";

/** Offsets count from the start of the formula's text, unless it is part of a longer value. */
export interface CheckedFormula {
  /** Missing if there are problems. */
  readonly formula: Formula | undefined;
  readonly refs: readonly NameRef[];
  readonly problems: readonly Problem[];
}

type Check = (scope: Scope, tree: Expression) => Formula["node"];

/** What a formula sees when the system is already checked. Its findings go nowhere, unless the caller says. */
export function bookScope(system: System, kind: Kind | undefined, source: Snippet): Scope {
  return {
    system,
    kind,
    source,
    file: undefined,
    locals: [],
    depth: { current: 0 },
    check: checkExpression,
    resolve: () => true,
    report: () => {},
    addRef: () => {},
  };
}

function checkText(system: System, kind: Kind | undefined, source: ValueNode, check: Check): CheckedFormula {
  const { tree, errors } = formulaOf(source);
  if (errors.length > 0) return { formula: undefined, refs: [], problems: errors };
  const problems: Problem[] = [];
  const refs: NameRef[] = [];
  const scope = {
    ...bookScope(system, kind, source),
    report: (found: Problem) => void problems.push(found),
    addRef: (ref: NameRef) => void refs.push(ref),
  };
  const node = check(scope, tree);
  return { formula: problems.length > 0 ? undefined : { tag: "formula", node, source }, refs, problems };
}

const USES = {
  /** Yes or no, as in `expect` and `--where`. */
  condition: (scope, tree) =>
    settled(scope, checkAs({ ...scope, seesPublished: true, comparesDice: true }, tree, YES_NO)),
  /** Any definite value, as in `{damage}` and `--show`. */
  figure: (scope, tree) =>
    settled(scope, scope.check({ ...scope, seesPublished: true, comparesDice: true }, tree)),
  /** The chance of a condition, or the dice of a number. */
  question: (scope, tree) => asQuestion(scope, scope.check(scope, tree)),
  /** Anything, dice and all. */
  roll: (scope, tree) => scope.check(scope, tree),
} satisfies Record<string, Check>;

export type FormulaUse = keyof typeof USES;

const checkedByOwner = new WeakMap<Kind | System, Record<FormulaUse, Map<string, CheckedFormula>>>();

/** Checks a formula over the figures of a kind. Books repeat themselves, so each text is checked once. */
export function checkFormula(
  system: System,
  kind: Kind | undefined,
  use: FormulaUse,
  text: string,
): CheckedFormula {
  const owner = kind ?? system;
  let caches = checkedByOwner.get(owner);
  if (!caches)
    checkedByOwner.set(
      owner,
      (caches = { condition: new Map(), figure: new Map(), question: new Map(), roll: new Map() }),
    );
  const known = caches[use].get(text);
  if (known) return known;
  const source = standalone(detached(text));
  return remember(caches[use], source.text, checkText(system, kind, source, USES[use]));
}

function checkFieldFormula(system: System, type: TypeOf<"formula">, source: ValueNode): CheckedFormula {
  const { kind, offers, result } = type;
  return checkText(system, kind, source, (scope, tree) => {
    const checked = checkWhole({ ...scope, offers }, tree, result);
    if (result.tag === "text") return settled(scope, checked);
    if (checked.random && !holdsDice(result) && !offers.some((figure) => figure.random)) {
      scope.report(problem("depends-on-dice", tree, "This formula may not roll dice. Use a fixed number."));
    }
    return checked;
  });
}

/** What the value reader needs to know of a system. */
export function vocabularyOf(system: System): Vocabulary {
  return {
    units: system.units,
    readFormula: (type, source) => {
      const { formula, refs, problems } = checkFieldFormula(system, type, source);
      return problems[0] ?? { value: formula, refs };
    },
  };
}
