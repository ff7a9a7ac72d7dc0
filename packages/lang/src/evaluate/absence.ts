// Whether some formula handles the absence of a value: with `or else`, `is absent` or `is present`, on the value
// itself, on a name for it, or on the same look-up of the same figure. If none does, a value that goes missing in one
// of the ways of `missing.ts` is an error.
import { unsetSideOf } from "../check/formula/adjustments.ts";
import type { Node, NodeOf } from "../model/formula.ts";
import type { Figure, Helper, System } from "../model/system.ts";
import { nameKey } from "../values/names.ts";
import type { Compiled, Frame } from "./frame.ts";

/** The part of a node whose absence it handles. */
function handledPart(node: Node): Node | undefined {
  return node.op === "or else" ? node.left : node.op === "present" ? node.operand : undefined;
}

/** Whether a formula handles the absence of one of its locals. */
export function handlesLocal(node: Node, slot: number, isHandled = false): boolean {
  if (node.lowestLocal > slot) return false;
  if (node.op === "local") return isHandled && node.slot === slot;
  if (node.op === "let" && handlesLocal(node.value, slot, true) && handlesLocal(node.body, node.slot))
    return true;
  return node.children.some((child, at) =>
    handlesLocal(child, slot, isHandled || isHandledIn(node, child, at)),
  );
}

function isHandledIn(node: Node, child: Node, at: number): boolean {
  if (node.op === "helper") return handlesParameter(node.helper, at);
  return node.op === "let" ? at === 0 && handlesLocal(node.body, node.slot) : handledPart(node) === child;
}

const handledParameters = new WeakMap<Helper, readonly boolean[]>();

export function handlesParameter(helper: Helper, at: number): boolean {
  const { formula, parameters } = helper;
  if (!handledParameters.has(helper))
    handledParameters.set(
      helper,
      parameters.map(({ index }) => formula !== undefined && handlesLocal(formula.node, index)),
    );
  return handledParameters.get(helper)?.[at] === true;
}

/** `Span(duration)`, for a look-up of one of the entry's own figures. */
export function lookUpName({ table, args: [, key] }: NodeOf<"call">): string | undefined {
  return table !== undefined && key?.op === "figure" ? `${nameKey(table)}(${key.figure.key})` : undefined;
}

const handledBySystem = new WeakMap<System, ReadonlySet<Figure | Helper | string>>();

/** The figures whose absence some formula of a system handles, and those that they are worked out from. */
function handledFigures(system: System): ReadonlySet<Figure | Helper | string> {
  const known = handledBySystem.get(system);
  if (known) return known;
  const handled = new Set<Figure | Helper | string>();
  const visit = (node: Node | undefined, isHandled: boolean): void => {
    if (!node) return;
    if (isHandled && "figure" in node) handled.add(node.figure);
    const name = isHandled && node.op === "call" ? lookUpName(node) : undefined;
    if (name !== undefined) handled.add(name);
    if (isHandled && node.op === "helper") handled.add(node.helper);
    node.children.forEach((child, at) => visit(child, isHandled || isHandledIn(node, child, at)));
  };
  const kinds = [...system.kinds.values(), ...system.parts.values()];
  for (const { formula } of [
    ...system.helpers.values(),
    ...kinds.flatMap((kind) => [...kind.figures, ...kind.helpers.values()]),
  ])
    visit(formula?.node, false);
  for (const { list, condition } of kinds.flatMap((kind) => kind.rules))
    for (const node of [list, condition]) visit(node, false);
  for (const each of handled) if (typeof each !== "string") visit(each.formula?.node, true);
  handledBySystem.set(system, handled);
  return handled;
}

/** Whether working a node out may ask if absence is handled. */
export function mayGoMissing(node: Node): boolean {
  if (node.op === "call" && (node.terms || node.table !== undefined || node.operation === "sum")) return true;
  if (node.op === "cases" && (node.key || node.random || node.cases.some(({ when }) => unsetSideOf(when))))
    return true;
  return (
    ["helper", "inline", "of owner", "inline member", "run"].includes(node.op) ||
    node.children.some(mayGoMissing)
  );
}

/** Code within which a value may go missing. */
export function handlingAbsence(code: Compiled): Compiled {
  return (frame) => {
    const outer = frame.handlesAbsence;
    frame.handlesAbsence = true;
    const value = code(frame);
    frame.handlesAbsence = outer;
    return value;
  };
}

/** `name` is that of a look-up. */
export function mayBeAbsent({ handlesAbsence, figure, instance }: Frame, name?: string): boolean {
  if (handlesAbsence) return true;
  const handled = handledFigures(instance.evaluation.book.system);
  return (figure !== undefined && handled.has(figure)) || (name !== undefined && handled.has(name));
}
