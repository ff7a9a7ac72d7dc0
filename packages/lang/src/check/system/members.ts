import { type Problem, problem } from "../../diagnostics/diagnostic.ts";
import type { Formula, Node } from "../../model/formula.ts";
import type { Figure, Helper, Kind, Rule } from "../../model/system.ts";
import { ANY, fits, holdsDice, NUMBER } from "../../model/type.ts";
import type * as ast from "../../syntax/ast.ts";
import type { ValueNode } from "../../syntax/ast.ts";
import { formulaOf, partOf, phrasesOf } from "../../syntax/parser.ts";
import { nameKey } from "../../values/names.ts";
import { checkWhole } from "../formula/literals.ts";
import { constant, invalid } from "../formula/nodes.ts";
import { fail, type Scope, settled, withLocal } from "../formula/scope.ts";
import { readValue } from "../read/value.ts";
import { valuesOnly } from "../read/vocabulary.ts";
import { checkCaption, checkCard, checkOutcomeTexts } from "./captions.ts";
import { addFigure } from "./common.ts";
import { type SystemContext, defined, note, report } from "./context.ts";
import { scopeIn } from "./dependencies.ts";
import { declareExport } from "./exports.ts";
import { checkOdds } from "./odds.ts";
import type { Declared, OwnMember } from "./outline.ts";
import { partsBelow } from "./parts.ts";
import { checkForm, checkRole } from "./roles.ts";
import { checkRule } from "./rules.ts";
import { checkSpellings } from "./spellings.ts";
import { resolveParts, resolveType } from "./types.ts";

type FigureSyntax = ast.FieldDeclaration | ast.FigureDeclaration | ast.OddsDeclaration;

const formulaIn = (scope: Scope, node: Node): Formula => ({ tag: "formula", node, source: scope.source });

export function declareHelper(
  context: SystemContext,
  declared: Declared<ast.HelperDeclaration>,
  kind: Kind | undefined,
): Helper {
  const { syntax, source } = declared;
  const helper: Helper = {
    tag: "helper",
    ...defined(declared),
    parameters: [],
    type: ANY,
    random: false,
    formula: undefined,
  };
  note(context, source, syntax.name, helper);
  context.pending.set(helper, () => {
    helper.parameters = resolveParts(context, source, syntax.parameters);
    let scope = scopeIn(context, source, kind);
    helper.parameters.forEach(({ type }, index) => {
      [scope] = withLocal(scope, syntax.parameters[index]?.name, type, holdsDice(type));
    });
    const body = scope.check(scope, syntax.formula);
    [helper.formula, helper.type, helper.random] = [formulaIn(scope, body), body.type, body.random];
  });
  return helper;
}

function hasOperator(written: ValueNode): boolean {
  const atoms = phrasesOf(written).tree.flatMap((phrase) => phrase.atoms);
  return atoms.some((atom, at) =>
    atom.type === "symbol" ? at > 0 && /[-+*/(=<>]/.test(atom.means) : atom.text === "if",
  );
}

/** A default is a value as a book would write it, or else a formula. */
function checkDefault(scope: Scope, field: Figure, written: ValueNode): Node {
  const { type } = field;
  const read = readValue(valuesOnly(scope.system.units), type, written);
  const parsed = formulaOf(written);
  const tree = parsed.errors.length === 0 ? parsed.tree : undefined;
  const namesFigure =
    tree?.type === "name" && type.tag !== "row" && scope.kind?.figuresByKey.has(nameKey(tree.text)) === true;
  const isComputed =
    namesFigure ||
    (tree !== undefined && (type.tag === "text" || type.tag === "entry") && tree.type !== "name");
  if (read.problems.length === 0 && !isComputed) {
    for (const each of read.refs) scope.addRef(each);
    return constant(read.value, type, written);
  }
  const complaints: Problem[] = [...parsed.errors];
  const inner: Scope = {
    ...scope,
    report: (found) => complaints.push(found),
    offers: type.tag === "formula" ? type.offers : undefined,
  };
  let checked = tree
    ? checkWhole(inner, tree, type.tag === "formula" ? type.result : type)
    : invalid(written);
  if (type.tag === "formula") checked = constant(formulaIn(scope, checked), type, written);
  else if (checked.random && !holdsDice(type))
    checked = fail(
      inner,
      "depends-on-dice",
      written,
      `${field.name} does not take dice. Make its type Dice.`,
    );
  // What has no operator in it was meant as a value, so the reader's complaint is the better one.
  const isFormula = type.tag === "formula" || read.problems.length === 0 || hasOperator(written);
  for (const found of complaints.length > 0 && !isFormula ? read.problems : complaints) scope.report(found);
  return settled(scope, checked);
}

function checkFigure(scope: Scope, figure: Figure, syntax: FigureSyntax): void {
  if (syntax.type === "field declaration") {
    if (syntax.fallback) figure.formula = formulaIn(scope, checkDefault(scope, figure, syntax.fallback));
    return;
  }
  let body = syntax.type === "odds" ? checkOdds(scope, syntax) : scope.check(scope, syntax.formula);
  if (syntax.type === "stat" && body.type.tag !== "number") body = settled(scope, body);
  if (syntax.type === "stat" && body.type.tag === "odds")
    body = fail(scope, "type-mismatch", body, "A stat cannot be odds. Add .chance to it.");
  if (figure.recursive && (body.random || !fits(body.type, NUMBER))) {
    body = fail(
      scope,
      "cycle",
      syntax.name,
      `${figure.name} depends on itself in other entries, so it must be a plain number. Make it one.`,
    );
  }
  [figure.formula, figure.type, figure.random] = [formulaIn(scope, body), body.type, body.random];
}

function isFigure(declared: Declared<OwnMember> | undefined): declared is Declared<FigureSyntax> {
  return (
    declared !== undefined &&
    ["field declaration", "stat", "let", "roll", "odds"].includes(declared.syntax.type)
  );
}

function usesInherited({ syntax, source }: Declared<FigureSyntax>): boolean {
  const { text } = partOf(source.text, syntax.start, syntax.end);
  return nameKey(text).includes("inherited");
}

/** A name for a deck or a loop can only mean one shuffle or one run, as it does in an odds sheet. */
function roleOf(syntax: FigureSyntax): Figure["role"] {
  if (syntax.type === "field declaration") return "field";
  if (syntax.type !== "let") return syntax.type;
  const { formula } = syntax;
  const callee = formula.type === "call" && formula.callee.type === "name" ? formula.callee.text : "";
  return formula.type === "loop" || nameKey(callee) === "deck" ? "roll" : "let";
}

/** Creates a figure, and leaves its formula to be checked on demand. `fieldTypes` is what must come before any of that. */
function createFigure(
  context: SystemContext,
  kind: Kind,
  declared: Declared<FigureSyntax>,
  fieldTypes: (() => void)[],
): Figure {
  const { syntax, source, replaced } = declared;
  const label = syntax.label?.text ?? (isFigure(replaced) ? replaced.syntax.label?.text : undefined);
  const aliases = syntax.type === "field declaration" ? syntax.aliases.map((alias) => alias.text) : [];
  const required = syntax.type === "field declaration" && !syntax.optional && !syntax.fallback;
  const figure = addFigure(kind.figures, roleOf(syntax), defined(declared), {
    aliases,
    required,
    ...(label === undefined ? {} : { label }),
  });
  note(context, source, syntax.name, figure);
  if (syntax.type === "field declaration") {
    fieldTypes.push(() => {
      figure.type = resolveType(context, source, syntax.annotation, kind);
      figure.random = holdsDice(figure.type);
    });
  }
  const inherited =
    isFigure(replaced) && usesInherited(declared)
      ? createFigure(context, kind, replaced, fieldTypes)
      : undefined;
  context.pending.set(figure, () =>
    checkFigure({ ...scopeIn(context, source, kind), inherited }, figure, syntax),
  );
  return figure;
}

function declareFigure(
  context: SystemContext,
  kind: Kind,
  declared: Declared<FigureSyntax>,
  fieldTypes: (() => void)[],
): void {
  const { syntax, source } = declared;
  const names = [syntax.name, ...(syntax.type === "field declaration" ? syntax.aliases : [])];
  const taken = names.find((name) => kind.figuresByKey.has(nameKey(name.text)));
  const other = taken && kind.figuresByKey.get(nameKey(taken.text));
  if (taken && other) {
    const cause = other.place
      ? `${taken.text} already means ${other.name}`
      : `Every entry already has ${other.name}`;
    return report(context, source, problem("duplicate", taken, `${cause}. Use another name.`));
  }
  const figure = createFigure(context, kind, declared, fieldTypes);
  for (const name of names) kind.figuresByKey.set(nameKey(name.text), figure);
  if (syntax.type === "field declaration") kind.fields.push(figure);
  else if (syntax.type === "stat") kind.stats.push(figure);
  else if (syntax.type === "odds") kind.odds.push(figure);
}

/** What is left to do once every kind has declared its names. */
export interface Remainder {
  readonly fieldTypes: (() => void)[];
  /** What nothing else can depend on: errors, warnings, headlines and cards. */
  readonly leaves: (() => void)[];
}

export function declareMembers(
  context: SystemContext,
  kind: Kind,
  members: readonly Declared<OwnMember>[],
  remainder: Remainder,
): void {
  const blocks: (() => void)[] = [];
  // Fields take the first slots, so that the list of an entry's settings is short.
  const isField = ({ syntax }: Declared<OwnMember>): number => Number(syntax.type === "field declaration");
  for (const declared of members.toSorted((a, b) => isField(b) - isField(a))) {
    const { syntax, source } = declared;
    const scope = (): Scope => scopeIn(context, source, kind);
    // What then happens may tell of the odds themselves, so it is checked after them.
    if (syntax.type === "odds") remainder.leaves.push(() => checkOutcomeTexts(scope(), syntax));
    if (isFigure(declared)) declareFigure(context, kind, declared, remainder.fieldTypes);
    else if (syntax.type === "role") remainder.leaves.push(() => checkRole(scope(), kind, syntax));
    else if (syntax.type === "form")
      remainder.leaves.push(() => (kind.declared.form = checkForm(scope(), kind, syntax)));
    else if (syntax.type === "spellings")
      remainder.leaves.push(() => (kind.spellings = checkSpellings(scope(), kind, syntax)));
    else if (syntax.type === "export") declareExport(context, kind, { syntax, source });
    else if (syntax.type === "helper")
      kind.helpers.set(nameKey(syntax.name.text), declareHelper(context, { syntax, source }, kind));
    else if (syntax.type === "headline")
      remainder.leaves.push(() => (kind.headline = checkCaption(scope(), syntax.formula)));
    else if (syntax.type === "card") remainder.leaves.push(() => (kind.card = checkCard(scope(), syntax)));
    else if (syntax.type === "rule") {
      const { strength } = syntax;
      const rule: Rule = {
        tag: "rule",
        ...defined(declared),
        strength,
        list: undefined,
        condition: undefined,
        message: undefined,
        field: undefined,
        pointsAtItem: false,
        fixes: [],
      };
      note(context, source, syntax.name, rule);
      kind.rules.push(rule);
      (strength === "blocked" ? blocks : remainder.leaves).push(() => checkRule(scope(), syntax, rule));
    }
  }
  // `blocked` is a figure like any other, so a rule that blocks on a figure that reads it is a cycle.
  context.pending.set(kind.common.blocked, () => {
    for (const check of blocks) check();
    // An entry is blocked if any of its parts is.
    for (const { syntax, source } of members.slice(0, 1))
      for (const part of partsBelow(kind))
        if (!partsBelow(part).has(kind))
          scopeIn(context, source, kind).resolve(part.common.blocked, syntax.name);
  });
}
