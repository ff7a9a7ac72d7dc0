// An entry that names its caster sees other entries as that caster would cast them, whoever the book's figures are
// for. So does a caster, such as in the cost of each spell that they know.
import { EvalError } from "../diagnostics/diagnostic.ts";
import { nodesBehind } from "../model/formula.ts";
import { BOOK_KIND, CASTER_KIND, type Figure, partKindOf } from "../model/system.ts";
import { is, type Reference } from "../model/value.ts";
import {
  BROKEN,
  type Evaluation,
  type Failure,
  type Frame,
  type Instance,
  othersOf,
  ownSlot,
  type Slot,
} from "./frame.ts";
import { partsIn, referenceOf } from "./parts.ts";

/** Each may hold an instance of every entry. */
const MOST_KEPT = 8;

const hangsByFigure = new WeakMap<Figure, boolean>();

function isFromCaster(figure: Figure): boolean {
  return figure.place ? partKindOf(figure) !== undefined : [CASTER_KIND, "blocked"].includes(figure.key);
}

/** It may say yes too often. */
export function hangsOnCaster(figure: Figure): boolean {
  const hangs =
    hangsByFigure.get(figure) ??
    (isFromCaster(figure) ||
      nodesBehind([figure.formula?.node]).some((node) =>
        "figure" in node ? isFromCaster(node.figure) : node.op === "has caster" || node.op === "run",
      ));
  hangsByFigure.set(figure, hangs);
  return hangs;
}

/** The caster of the entry in hand, if that is not the one for the rest of the book. */
export function otherCasterOf(frame: Frame): Reference | undefined {
  const { checked, evaluation } = frame.instance;
  const { key, common } = checked.entry.kind;
  // The book's own field gives way to a caster who is chosen.
  const own = common.caster && key !== BOOK_KIND ? ownSlot(frame, common.caster) : undefined;
  if (typeof own === "symbol" || !is("reference", own)) return undefined;
  const usual = evaluation.caster;
  return typeof usual !== "symbol" && usual.name === own.name && usual.cast === own.cast ? undefined : own;
}

function evaluationFor(evaluation: Evaluation, caster: Reference): Evaluation {
  const { byCaster, recursions } = evaluation;
  const key = caster.cast ?? caster.name;
  const known = byCaster.get(key);
  if (known) return known;
  // A chain that is begun again must find what it has worked out so far.
  if (byCaster.size >= MOST_KEPT && recursions.length === 0) byCaster.clear();
  const own = { instances: new Map(), byReference: new Map(), listPasses: new Map() };
  const other = { ...evaluation, ...own, caster, sharing: undefined };
  byCaster.set(key, other);
  return other;
}

function failuresIn({ failures, slots }: Instance): Failure[] {
  const parts = slots.flatMap((slot) => (typeof slot === "symbol" ? [] : partsIn(slot)));
  return [...failures, ...parts.flatMap(failuresIn)];
}

/** A figure of another entry, as the entry in hand sees it. */
export function slotSeenBy(frame: Frame, named: Instance, figure: Figure): Slot {
  const { slotOf, instanceNamed } = othersOf(frame);
  const { kind, name } = named.checked.entry;
  const caster = !kind.isPart && kind.key !== CASTER_KIND && hangsOnCaster(figure) && otherCasterOf(frame);
  if (!caster) return slotOf(named, figure);
  const evaluation = evaluationFor(named.evaluation, caster);
  const slot = slotOf(instanceNamed(evaluation, referenceOf(named)) ?? named, figure);
  if (slot !== BROKEN || slotOf(named, figure) === BROKEN) return slot;
  // Nothing else looks at these entries for this caster, and so would report it.
  const others = [...evaluation.instances.values()].filter(
    (each) => each.checked.entry.kind.key !== CASTER_KIND,
  );
  const [failure] = others.flatMap(failuresIn);
  if (!failure) return slot;
  const { code, message } = failure.error;
  throw new EvalError(code, `For ${caster.name}, ${figure.name} fails in “${name}”. ${message}`);
}
