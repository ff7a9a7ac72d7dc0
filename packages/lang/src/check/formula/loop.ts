// `repeat from … until … { … }`. Within it, its values are plain numbers; what it ends with is read after a dot.
import type { Action, Node } from "../../model/formula.ts";
import type { Local, Part, Phrase } from "../../model/system.ts";
import { listOf, NUMBER, YES_NO } from "../../model/type.ts";
import type { Assignment, ExpressionOf, LoopLine } from "../../syntax/ast.ts";
import { nameKey } from "../../values/names.ts";
import { listed } from "../../diagnostics/wording.ts";
import { computed } from "./arithmetic.ts";
import { anyPattern, reportEarlyOtherwise } from "./control.ts";
import { call, constant, formulasIn, invalid, node } from "./nodes.ts";
import { addRef, checkAs, fail, readLocal, type Scope, withLocal, withLocalFor } from "./scope.ts";
import { reportUnreachable } from "./unreachable.ts";

const TURNS = "turns";

function checkAssignment(
  scope: Scope,
  values: readonly Local[],
  { name, operator, value }: Assignment,
): Action {
  const target = scope.locals.findLast((local) => nameKey(local.name) === nameKey(name.text));
  if (!target || !values.includes(target)) {
    const advice = `This loop may change ${listed(
      values.map((each) => each.name),
      "and",
    )}. Add it after “from”, or write let ${name.text} = ….`;
    const cause =
      nameKey(name.text) === TURNS
        ? "The loop counts its turns itself."
        : `${name.text} is not a value of this loop. ${advice}`;
    return { tag: "let", slot: scope.locals.length, value: fail(scope, "unknown-name", name, cause) };
  }
  addRef(scope, name, target);
  const { slot, type } = target;
  if (operator === "=") return { tag: "set", slot, value: checkAs(scope, value, type) };
  if (type.tag === "list" && operator === "+=")
    return {
      tag: "set",
      slot,
      value: call("concat", [readLocal(target, name), checkAs(scope, value, listOf(type.item))], type, value),
    };
  if (type.tag !== "number" && type.tag !== "any")
    return {
      tag: "set",
      slot,
      value: fail(
        scope,
        "type-mismatch",
        name,
        `${name.text} is no number, so nothing can be added to it. Write ${name.text} = ….`,
      ),
    };
  const amount = checkAs(scope, value, type);
  return {
    tag: "add",
    slot,
    value: operator === "+=" ? amount : call("*", [constant(-1, NUMBER, value), amount], type, value),
  };
}

/** The first arm that fits is taken. */
function checkMatchLine(
  scope: Scope,
  values: readonly Local[],
  line: Extract<LoopLine, { type: "match line" }>,
): Action[] {
  const value = line.subject && scope.check(scope, line.subject);
  const [inner, local] = value ? withLocalFor(scope, undefined, value) : [scope];
  const subject = local && value && readLocal(local, value);
  const arms = line.arms.map((arm) => ({
    when: anyPattern(inner, subject, arm.patterns),
    actions: checkLines(inner, values, arm.lines).flat(),
  }));
  reportEarlyOtherwise(scope, line.arms);
  reportUnreachable(
    scope,
    arms.map(({ when }) => when),
  );
  const branches = arms.reduceRight<Action[]>((otherwise, arm) => [{ tag: "branch", ...arm, otherwise }], []);
  return local && value ? [{ tag: "let", slot: local.slot, value }, ...branches] : branches;
}

/** The actions of each line. */
function checkLines(outer: Scope, values: readonly Local[], lines: readonly LoopLine[]): Action[][] {
  let scope = outer;
  return lines.map((line): Action[] => {
    if (line.type === "match line") return checkMatchLine(scope, values, line);
    if (line.type === "if line") {
      const when = checkAs(scope, line.condition, YES_NO);
      return [
        {
          tag: "branch",
          when,
          actions: checkLines(scope, values, line.lines).flat(),
          otherwise: checkLines(scope, values, line.otherwise).flat(),
        },
      ];
    }
    if (line.operator !== "let") return [checkAssignment(scope, values, line)];
    const { name } = line;
    let value = scope.check(scope, line.value);
    if (values.some((each) => nameKey(each.name) === nameKey(name.text)))
      value = fail(
        scope,
        "duplicate",
        name,
        `${name.text} is already a value of this loop. To change it, leave out “let”.`,
      );
    let local: Local;
    [scope, local] = withLocalFor(scope, name, value);
    return [{ tag: "let", slot: local.slot, value }];
  });
}

function readsAny(part: Node, slots: readonly number[]): boolean {
  return part.op === "local"
    ? slots.includes(part.slot)
    : part.children.some((child) => readsAny(child, slots));
}

/** A turn is cut between two rolls wherever no name is carried across, so that equal states merge there too. */
function inStages(lines: readonly LoopLine[], actions: readonly Action[][]): Action[][] {
  const formulas = actions.map((each) => each.flatMap(formulasIn));
  const stages: Action[][] = [[]];
  const named: number[] = [];
  let hasRolled = false;
  actions.forEach((own, at) => {
    const rolls = formulas[at]?.some(({ random }) => random) === true;
    if (
      rolls &&
      hasRolled &&
      !formulas.slice(at).some((later) => later.some((part) => readsAny(part, named)))
    )
      stages.push([]);
    hasRolled ||= rolls;
    stages.at(-1)?.push(...own);
    if (lines[at]?.type === "assignment" && own[0]?.tag === "let") named.push(own[0].slot);
  });
  return stages;
}

export function checkLoop(outer: Scope, expression: ExpressionOf<"loop">): Node {
  const keys = expression.values.map(({ name }) => nameKey(name.text));
  const start = expression.values.map(({ name, operator, value }, at) => {
    if (operator !== "=")
      return fail(outer, "syntax", name, `Say what it starts at, as in ${name.text} = 0.`);
    if (keys[at] === TURNS)
      return fail(
        outer,
        "duplicate",
        name,
        "The loop counts its turns itself. Leave this out, and read .turns.",
      );
    if (keys.indexOf(nameKey(name.text)) < at)
      return fail(outer, "duplicate", name, `${name.text} is given twice. Remove one.`);
    return outer.check(outer, value);
  });
  let scope = outer;
  const values = expression.values.map(({ name }, at) => {
    let local: Local;
    [scope, local] = withLocal(scope, name, computed(start[at]?.type ?? NUMBER), false);
    return local;
  });
  const turns: Local = {
    tag: "local",
    name: TURNS,
    doc: "How many turns are over.",
    place: undefined,
    slot: scope.locals.length,
    type: NUMBER,
    random: false,
  };
  scope = { ...scope, locals: [...scope.locals, turns] };
  const until = checkAs(scope, expression.until, YES_NO);
  const stages = inStages(expression.lines, checkLines(scope, values, expression.lines));
  stages.at(-1)?.push({ tag: "add", slot: turns.slot, value: constant(1, NUMBER, expression) });
  if (start.some(({ op }) => op === "invalid")) return invalid(expression);

  const slots = [...values, turns].map(({ name, doc, place, type }, index): Part => ({
    tag: "part",
    name,
    doc,
    place,
    index,
    type,
    optional: false,
    fallback: undefined,
  }));
  const phrase: Phrase = { tag: "phrase", name: "loop", doc: "", place: undefined, pattern: [], slots };
  const firsts = [...start, constant(0, NUMBER, expression)];
  return node(
    { op: "loop", slot: outer.locals.length, firsts, until, stages },
    { tag: "phrase", phrase },
    expression,
    true,
  );
}
