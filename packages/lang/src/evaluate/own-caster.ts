// What a caster reads of a spell, such as the cost of each that they know, is worked out for that caster, whoever the
// book's figures are for.
import { EvalError } from "../diagnostics/diagnostic.ts";
import { definitionNamedBy, type Node } from "../model/formula.ts";
import { CASTER_KIND, type Figure, partKindOf } from "../model/system.ts";
import type { Reference } from "../model/value.ts";
import {
  BROKEN,
  type Evaluation,
  type Frame,
  type Instance,
  othersOf,
  ownInstance,
  type Slot,
} from "./frame.ts";
import { referenceOf } from "./parts.ts";

const hangsByFigure = new WeakMap<Figure, boolean>();

/** It may say yes too often. */
export function hangsOnCaster(figure: Figure): boolean {
  const known = hangsByFigure.get(figure);
  if (known !== undefined) return known;
  const isSource = (each: Figure): boolean =>
    each.place ? partKindOf(each) !== undefined : each.key === CASTER_KIND || each.key === "blocked";
  const nodes = new Set<Node>(figure.formula ? [figure.formula.node] : []);
  for (const node of nodes)
    for (const inner of [...node.children, definitionNamedBy(node)?.formula?.node])
      if (inner) nodes.add(inner);
  const hangs =
    isSource(figure) ||
    [...nodes].some((node) =>
      "figure" in node ? isSource(node.figure) : ["has caster", "run"].includes(node.op),
    );
  hangsByFigure.set(figure, hangs);
  return hangs;
}

export function entryHolding(instance: Instance): Instance {
  return instance.asPart ? entryHolding(instance.asPart.owner) : instance;
}

export function isOfCaster(instance: Instance): boolean {
  return entryHolding(instance).checked.entry.kind.key === CASTER_KIND;
}

function evaluationFor(evaluation: Evaluation, caster: Reference): Evaluation {
  const { byCaster, caster: chosen } = evaluation;
  if (typeof chosen !== "symbol" && chosen.name === caster.name && chosen.cast === caster.cast)
    return evaluation;
  const key = caster.cast ?? caster.name;
  const own = {
    caster,
    instances: new Map(),
    byReference: new Map(),
    listPasses: new Map(),
    sharing: undefined,
  };
  const other = byCaster.get(key) ?? { ...evaluation, ...own };
  byCaster.set(key, other);
  return other;
}

/** A figure of another entry, as the entry in hand sees it. */
export function slotSeenBy(frame: Frame, named: Instance, figure: Figure): Slot {
  const { slotOf, instanceNamed } = othersOf(frame);
  if (!isOfCaster(frame.instance) || named.asPart || isOfCaster(named) || !hangsOnCaster(figure))
    return slotOf(named, figure);
  const reader = referenceOf(entryHolding(ownInstance(frame)));
  const theirs = instanceNamed(evaluationFor(named.evaluation, reader), referenceOf(named)) ?? named;
  const slot = slotOf(theirs, figure);
  if (slot !== BROKEN || slotOf(named, figure) === BROKEN) return slot;
  // Nothing else looks at that entry for this caster, and so would report it.
  const { code = "arithmetic", message = "Check it with --caster." } = theirs.failures[0]?.error ?? {};
  throw new EvalError(
    code,
    `For this caster, ${figure.name} fails in “${named.checked.entry.name}”. ${message}`,
  );
}
