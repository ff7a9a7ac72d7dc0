// An entry's figures for a player: what each comes to, what moved it, how to roll, and what each outcome brings.
import { capitalised, listed } from "../../diagnostics/wording.ts";
import { unfollowed } from "../../dice/outcome.ts";
import { summaryIfAny } from "../../dice/summary.ts";
import { valueOf } from "../../evaluate/evaluation.ts";
import { slotOf } from "../../evaluate/figures.ts";
import { ABSENT, type Instance, isBlocked, NO_CASTER } from "../../evaluate/frame.ts";
import { sourceOf } from "../../model/formula.ts";
import { isPercent, isSureOfSomeRow, NO_VALUE, show } from "../../model/show.ts";
import type { Figure } from "../../model/system.ts";
import { ANY, FRACTION, type Type } from "../../model/type.ts";
import { amountOf, is, isNumeric, unitOf, type Value, withUnit } from "../../model/value.ts";
import { isRational, isWhole, multiply, parts } from "../../values/rational.ts";
import { blocksOf } from "../card.ts";
import { shownCaster } from "../compiled.ts";
import { rolesOf } from "../roles.ts";
import {
  type Account,
  accountant,
  allFigures,
  entryAndParts,
  type FigureIn,
  leadingFigures,
  shownFigures,
  type Standing,
  standingOf,
  withOwnBudget,
  withWorkings,
} from "./accounts.ts";
import type { Posting } from "./ledger.ts";
import { procedureOf } from "./odds.ts";
import type { Explanation, Step, SumLine } from "./shape.ts";
import { sharingSteps } from "./shared.ts";
import { isWorkedOut } from "./trace.ts";
import { gistOf, withMinus } from "./vocabulary.ts";

export interface Detail {
  /** Adds the formulas and every other figure, for whoever writes the system. */
  readonly full?: boolean | undefined;
}

const LARGEST_DENOMINATOR = 12n;

/** Dice that only a formula can write are given by their range. */
function plainText(value: Value, type: Type): string {
  const text = withMinus(show(value, type));
  const dice = isNumeric(value) && /\w\(/.test(text) ? amountOf(value) : undefined;
  const range = is("dice", dice) ? summaryIfAny(dice.term) : undefined;
  if (!range || !isNumeric(value)) return text;
  return withMinus(
    show(withUnit(unfollowed(range.min, range.max, range.mean, Infinity), unitOf(value)), type),
  );
}

/** Thirds are shown as thirds, so that they add up. What must be rounded says so. */
export function postedAmount({ value, type }: Pick<Posting, "value" | "type">): string {
  const text = plainText(value, type);
  if (!isRational(value) || text.includes("/") || isWhole(multiply(value, isPercent(type) ? 1000 : 100)))
    return text;
  if (text.includes("∞")) return text;
  return !isPercent(type) && parts(value)[1] <= LARGEST_DENOMINATOR
    ? withMinus(show(value, FRACTION))
    : `≈${text}`;
}

function unnamed({ sign, value }: Posting, index: number): string {
  if (sign !== "+" && sign !== "−") return "";
  return is("dice", value) ? "rolled" : index === 0 ? "to start with" : "always";
}

function linesOf({ ledger, figure }: Account): SumLine[] {
  const [only] = ledger;
  if (ledger.length === 1 && (only?.wording === "none" || only?.label === figure.label)) return [];
  return ledger.map((posting, index) => ({
    sign: index === 0 && posting.sign === "+" ? "" : posting.sign,
    amount: postedAmount(posting),
    label: posting.label || unnamed(posting, index),
  }));
}

/** The words that the headline puts after a figure: the `tp` of `{tp} tp`. */
export function unitWordsOf(instance: Instance, figure: Figure): string | undefined {
  for (const { children } of instance.checked.entry.kind.headline ?? []) {
    const [hole, words, ...rest] = children.filter(
      (part) => part.op !== "constant" || show(part.value, part.type).trim() !== "",
    );
    if (hole?.op === "figure" && hole.figure === figure && words?.op === "constant" && rest.length === 0)
      return show(words.value, words.type).trim() || undefined;
  }
  return undefined;
}

function hasValue({ random, type }: Figure): boolean {
  return !random || type.tag === "number";
}

function absenceOf(instance: Instance, figure: Figure): string {
  const slot = slotOf(instance, figure);
  if (slot === NO_CASTER) return "It needs a caster.";
  if (slot === ABSENT) return figure.role === "field" ? "It is not set." : "It does not apply here.";
  if (figure.role === "odds" && isBlocked(instance)) return "The entry is blocked.";
  const failure = instance.failures.find(({ culprit }) => culprit === figure);
  return failure?.error.message ?? "A mistake elsewhere keeps it from being worked out.";
}

function stepOf(account: Account, full: boolean): Step {
  const { figure, instance, worked, ledger, isLeading } = account;
  const value = hasValue(figure) ? valueOf(instance, figure) : undefined;
  const isAbsent = hasValue(figure) && value === undefined;
  const procedure = figure.role === "odds" && !isAbsent ? procedureOf(instance, figure, worked) : undefined;
  const [{ asPart }, lines] = [instance, linesOf(account)];
  // Lines that name their terms say all that the rule does, and say it of this entry.
  const needsRule = isLeading && lines.length < 2 && ledger[0]?.wording !== "given";
  const rule = full || needsRule ? gistOf(figure) : "";
  const unit =
    figure === rolesOf(instance.checked.entry.kind).cost ? unitWordsOf(instance, figure) : undefined;
  const hasAmount = hasValue(figure) && !isSureOfSomeRow(value, figure.type);
  const amount = isAbsent ? NO_VALUE : hasAmount ? plainText(value, figure.type) : "";
  const formula = full && worked && figure.formula && sourceOf(figure.formula);
  return {
    key: asPart ? `${asPart.path}.${figure.key}` : figure.key,
    label: asPart
      ? `${capitalised(show(asPart.reference, ANY))}: ${figure.label}`
      : unit === undefined
        ? capitalised(figure.label)
        : "Costs",
    amount: unit === undefined ? amount : `${amount} ${unit}`,
    notes: [
      ...(isAbsent ? [absenceOf(instance, figure)] : []),
      ...(rule ? [rule] : []),
      ...(procedure?.notes ?? []),
    ],
    lines,
    outcomes: procedure?.outcomes ?? [],
    ...(formula ? { formula } : {}),
  };
}

interface Told {
  readonly step: Step;
  readonly standing: Standing;
}

const shared = sharingSteps<Told>();

function stepsOf(entry: Instance, figures: readonly FigureIn[], full: boolean): Step[] {
  for (const [instance, figure] of figures) if (hasValue(figure)) valueOf(instance, figure);
  const tell = (instance: Instance, figure: Figure): Told => {
    // It is traced afresh, since a step that is shared must be seen to read all that it rests on.
    const account = accountant(figures)(instance, figure);
    return { standing: standingOf(account), step: stepOf(account, full) };
  };
  const told = withOwnBudget(entry, () => withWorkings(figures, full ? tell : shared(entry, figures, tell)));
  return told.map(({ step }) => step);
}

/** One figure, and the workings that it names. */
export function figureSteps(instance: Instance, figure: Figure): Step[] {
  return stepsOf(instance, [[instance, figure]], false);
}

export function obstaclesOf(instance: Instance): string[] {
  const lacking = leadingFigures(instance.checked.entry.kind).filter(
    (figure) => slotOf(instance, figure) === NO_CASTER,
  );
  const labels = lacking.map(({ label }) => label);
  return [
    ...blocksOf(instance),
    ...(labels.length > 0 ? [`Add a caster to see ${listed(labels, "and")}.`] : []),
  ];
}

function otherFigures(entry: Instance, shown: readonly FigureIn[]): FigureIn[] {
  return entryAndParts(entry).flatMap((instance) => {
    const told = new Set(shown.flatMap(([holder, figure]) => (holder === instance ? figure : [])));
    const figures = allFigures(instance.checked.entry.kind).filter(
      (figure) => !told.has(figure) && isWorkedOut(instance, figure),
    );
    return figures.map((figure) => [instance, figure] as const);
  });
}

export function explanationOf(instance: Instance, { full = false }: Detail = {}): Explanation {
  const shown = shownFigures(instance);
  return {
    name: instance.checked.entry.name,
    caster: shownCaster(instance),
    obstacles: obstaclesOf(instance),
    steps: stepsOf(instance, full ? [...shown, ...otherFigures(instance, shown)] : shown, full),
  };
}
