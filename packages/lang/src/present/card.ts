// An entry as people read it, laid out by its system, so that no emitter or editor view knows a game.
import { blockWord } from "../check/book/parts.ts";
import { capitalised } from "../diagnostics/wording.ts";
import { valueOf } from "../evaluate/evaluation.ts";
import { partsOf } from "../evaluate/figures.ts";
import { type Instance, isBlocked } from "../evaluate/frame.ts";
import { show } from "../model/show.ts";
import { type Figure, partFields, partKindOf } from "../model/system.ts";
import { PERCENT } from "../model/type.ts";
import { spaced } from "../values/names.ts";
import { captionText, scalingText } from "./caption.ts";
import { type Chart, chartOf } from "./chart.ts";
import { shownCaster, sourceLineOf, tagsOf } from "./compiled.ts";
import { descriptionOf } from "./description.ts";
import { hasOutcomeText, outcomesOf, type ToldOutcome } from "./outcomes.ts";

export interface CardLine {
  readonly label: string;
  readonly text: string;
}

export interface CardOutcome extends CardLine {
  /** The label of the odds that it is one of. */
  readonly odds: string;
  readonly chance: string;
}

/** All of it is plain text, except the description. */
export interface Card {
  readonly name: string;
  /** A cast's `as "label"`. */
  readonly label: string | undefined;
  readonly kind: string;
  readonly caster: string | undefined;
  readonly subtitle: string;
  readonly lines: readonly CardLine[];
  /** A card for each of its parts, named by what the part is: "Effect 2". They print inside this one. */
  readonly parts: readonly Card[];
  /** The outcomes that can come about and say what then happens. */
  readonly outcomes: readonly CardOutcome[];
  /** Markdown, with figures filled in and `[[links]]` as written. */
  readonly description: string | undefined;
  readonly tags: readonly string[];
  readonly source: string | undefined;
  /** Why this caster cannot do it now. */
  readonly blocked: readonly string[];
}

export interface FigureChart {
  readonly figure: Figure;
  readonly label: string;
  readonly chart: Chart;
  /** For odds, each outcome with what then happens. */
  readonly outcomes: readonly ToldOutcome[];
}

const DEFAULT_HEADLINE_FIGURES = 4;

/** A figure as text, or undefined if it is absent. */
export function figureText(instance: Instance, figure: Figure): string | undefined {
  const value = valueOf(instance, figure);
  return value === undefined ? undefined : show(value, figure.type);
}

function figureLines(instance: Instance, figures: readonly Figure[]): CardLine[] {
  return figures.flatMap((figure) => {
    const text = figureText(instance, figure);
    return text === undefined ? [] : [{ label: figure.label, text }];
  });
}

/** The figures in one line. A kind without a `headline` shows its first few. */
export function headlineOf(instance: Instance): string {
  const { headline, stats, odds } = instance.checked.entry.kind;
  if (headline) return captionText(instance, headline);
  const lines = [
    ...figureLines(instance, stats).slice(0, DEFAULT_HEADLINE_FIGURES),
    ...figureLines(instance, odds).slice(0, 1),
  ];
  return lines.map(({ label, text }) => `${label} ${text}`).join(" · ");
}

export function blocksOf(instance: Instance): string[] {
  return isBlocked(instance) ? instance.blocks.map((block) => block.message) : [];
}

function cardOutcomes(instance: Instance, figure: Figure): CardOutcome[] {
  return outcomesOf(instance, figure).flatMap(({ label, chance, text }) =>
    text === undefined || chance === 0
      ? []
      : { odds: capitalised(figure.label), label: capitalised(label), chance: show(chance, PERCENT), text },
  );
}

/** "Effect 2", or just "Effect" for the only one in its field. */
function partTitle({ asPart, checked }: Instance): string {
  const holder = asPart?.owner.checked;
  const field =
    holder &&
    partFields(holder.entry.kind).find(({ slot }) => holder.fieldValues[slot]?.parts?.includes(checked));
  if (!holder || !field) return checked.entry.name;
  const siblings = holder.fieldValues[field.slot]?.parts ?? [];
  const word = blockWord(holder.entry.kind, field);
  const noun = capitalised(
    spaced(word === field.name && field.type.tag === "list" ? word.replace(/s$/, "") : word),
  );
  return siblings.length > 1 ? `${noun} ${siblings.indexOf(checked) + 1}` : noun;
}

/** A kind without a `card` shows the fields that are set or worked out, and all its figures. */
export function cardOf(instance: Instance): Card {
  const { entry, fieldValues } = instance.checked;
  const { card, fields, stats, odds } = entry.kind;
  const lines = card
    ? card.lines.map(({ label, caption, scaling }) => ({
        label,
        text: scaling ? scalingText(instance, caption, scaling) : captionText(instance, caption),
      }))
    : figureLines(instance, [
        ...fields.filter(
          (field) =>
            !partKindOf(field) &&
            (fieldValues[field.slot] ?? (field.formula && field.formula.node.op !== "constant")),
        ),
        ...stats,
        ...odds,
      ]);
  return {
    name: instance.asPart ? partTitle(instance) : entry.name,
    label: entry.syntax.label?.text,
    kind: spaced(entry.kind.name),
    caster: instance.asPart ? undefined : shownCaster(instance),
    subtitle: card ? captionText(instance, card.subtitle) : "",
    lines: lines
      .filter(({ text }) => text !== "")
      .map(({ label, text }) => ({ label: capitalised(label), text })),
    parts: partsOf(instance).map(cardOf),
    outcomes: odds.filter(hasOutcomeText).flatMap((figure) => cardOutcomes(instance, figure)),
    description: descriptionOf(instance),
    tags: tagsOf(instance),
    source: sourceLineOf(instance),
    blocked: instance.asPart ? [] : blocksOf(instance),
  };
}

/** A chart for each of the entry's odds, and then for each stat that dice decide. */
export function chartsOf(instance: Instance): FigureChart[] {
  const { odds, stats } = instance.checked.entry.kind;
  return [...odds, ...stats.filter((stat) => stat.random)].flatMap((figure) => {
    const chart = chartOf(valueOf(instance, figure));
    return chart
      ? [{ figure, label: capitalised(figure.label), chart, outcomes: outcomesOf(instance, figure) }]
      : [];
  });
}
