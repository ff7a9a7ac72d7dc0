// The odds and averages that a card's own lines leave out. Print adds these and no others, so each is there once.
import { capitalised } from "@spellwright/lang/diagnostics/wording.ts";
import { valueOf } from "@spellwright/lang/evaluate/evaluation.ts";
import { partsOf } from "@spellwright/lang/evaluate/figures.ts";
import type { Instance } from "@spellwright/lang/evaluate/frame.ts";
import { type Node, oddsNodeOf } from "@spellwright/lang/model/formula.ts";
import { isSureOfSomeRow } from "@spellwright/lang/model/show.ts";
import type { Figure } from "@spellwright/lang/model/system.ts";
import { captionText } from "@spellwright/lang/present/caption.ts";
import {
  type Card,
  type CardLine,
  cardOf,
  chartsOf,
  type FigureChart,
  figureText,
} from "@spellwright/lang/present/card.ts";
import { type Chart, chartOf } from "@spellwright/lang/present/chart.ts";
import { figuresIn } from "@spellwright/lang/present/headline.ts";
import type { Bar } from "@spellwright/lang/present/histogram.ts";

/** A line, and perhaps a chart that has the same figures and may stand in for it. */
export interface Extra extends CardLine {
  readonly chart?: Chart;
}

/** Stands for a figure as a whole, or the `chance` of odds, where a number would pick an outcome. */
const WHOLE = -1;

/** Whether a formula reads that part of a figure, itself or through the figures that it names. */
function reads(node: Node, figure: Figure, part: number, seen = new Set<Figure>()): boolean {
  if (node.op === "part" && node.target.type.tag === "odds" && figuresIn(node.target).includes(figure))
    return node.index === part;
  if (node.op !== "figure" && node.op !== "inline")
    return node.children.some((child) => reads(child, figure, part, seen));
  if (node.figure === figure) return part === WHOLE;
  const { formula } = node.figure;
  if (!formula || seen.has(node.figure)) return false;
  return reads(formula.node, figure, part, seen.add(node.figure));
}

/** As a figure of its own: `5%` is not in `75%`. */
function mentions(text: string, figure: string): boolean {
  const [first = "", ...rest] = text.split(figure);
  return rest.some((after, index) => !/[\d.]$/.test(rest[index - 1] ?? first) && !/^\.?\d|^d\d/.test(after));
}

/** By figure and part. They are the same for every entry of a kind. */
const piecesReading = new WeakMap<Figure, Map<number, Node[]>>();

/** The texts on a card that come from that part of a figure. Two odds may both be 60%, so text alone cannot tell. */
function textsFrom(instance: Instance, figure: Figure, part: number): string[] {
  const { card } = instance.checked.entry.kind;
  if (!card) return part === WHOLE ? [figureText(instance, figure) ?? ""] : [];
  const known = piecesReading.get(figure) ?? new Map<number, Node[]>();
  if (!known.has(part)) {
    const captions = card.lines.flatMap(({ caption, scaling }) => (scaling ? [] : caption));
    const pieces = [...card.subtitle, ...captions].filter((piece) => reads(piece, figure, part));
    piecesReading.set(figure, known.set(part, pieces));
  }
  return (known.get(part) ?? []).map((piece) => captionText(instance, [piece]));
}

function isSaid(instance: Instance, figure: Figure, part: number, text: string): boolean {
  return textsFrom(instance, figure, part).some((each) => mentions(each, text));
}

/** The outcomes that make up the `chance` of odds, by position. */
function wantedIn({ formula }: Figure): readonly number[] {
  const odds = formula && oddsNodeOf(formula.node);
  return odds && !("op" in odds.wanted) ? odds.wanted : [0];
}

function barsText(bars: readonly Bar[]): string {
  return bars.map(({ label, percent }) => `${label} ${percent}`).join(", ");
}

function unsaidOdds(
  instance: Instance,
  card: Card,
  { figure, label, chart }: Omit<FigureChart, "outcomes">,
): Extra[] {
  const { bars, summary } = chart;
  const possible = bars.filter(({ share }) => share > 0);
  const isTold = (bar: Bar): boolean =>
    card.outcomes.some((told) => told.odds === label && told.label === capitalised(bar.label));
  if (possible.every(isTold)) return [];
  const isListed = isSureOfSomeRow(valueOf(instance, figure), figure.type);
  if (isListed && isSaid(instance, figure, WHOLE, figureText(instance, figure) ?? "")) return [];
  const isMain = figure === instance.checked.entry.kind.odds[0];
  const wanted = wantedIn(figure).flatMap((index) => bars[index] ?? []);
  const counted = wanted.filter(({ share }) => share > 0);
  const isChanceSaid =
    isSaid(instance, figure, WHOLE, summary) || (isMain && card.lines.some(({ text }) => text === summary));
  const left = possible.filter(
    (bar) =>
      !(isChanceSaid && counted.length === 1 && bar === counted[0] && bar.percent === summary) &&
      !isTold(bar) &&
      !isSaid(instance, figure, bars.indexOf(bar), bar.percent),
  );
  const isWhole = left.length === possible.length;
  // Of two outcomes, either one's chance says it all.
  if (bars.length === 2 && (isChanceSaid || !isWhole)) return [];
  if (left.length === 0) return [];
  const isSum = !isChanceSaid && counted.length > 1;
  const sum = isSum ? `${summary} ${counted.map((bar) => bar.label).join(" or ")}: ` : "";
  const name = isWhole ? `${label} odds` : isMain ? "Other odds" : `Other ${figure.label} odds`;
  return [{ label: name, text: sum + barsText(left), ...(isSum ? {} : { chart: { ...chart, bars: left } }) }];
}

/**
 * A card with the average beside each of the dice that it gives, and with the odds that it leaves out. The chart of
 * dice adds no figure, so it has no text, and nothing is lost where it does not fit.
 */
export function cardWithExtras(instance: Instance): Card & { readonly extras: readonly Extra[] } {
  const card = cardOf(instance);
  const lines = [...card.lines];
  const extras = chartsOf(instance).flatMap((each): Extra[] => {
    const { figure, chart } = each;
    if (chart.shows === "odds") return unsaidOdds(instance, card, each);
    const dice = figureText(instance, figure) ?? "";
    const own = textsFrom(instance, figure, WHOLE);
    const piece = own.find((text) => mentions(text, dice)) ?? dice;
    const index = lines.findIndex(({ text }) => text.split(" · ").includes(piece));
    const line = lines[index];
    if (!line || chart.bars.length < 2) return [];
    const pieces = line.text.split(" · ");
    const [average = ""] = /[\d.]+/.exec(chart.summary) ?? [];
    const withAverage = (text: string): string => (text === piece ? `${text} (avg. ${chart.summary})` : text);
    if (!own.some((text) => text !== piece && mentions(text, average)))
      lines[index] = { ...line, text: pieces.map(withAverage).join(" · ") };
    return [{ label: line.label, text: "", chart }];
  });
  return { ...card, lines, parts: partsOf(instance).map(cardWithOdds), extras };
}

/** An entry's card, with the odds that it leaves out as further lines. */
export function cardWithOdds(instance: Instance): Card {
  const card = cardOf(instance);
  const lines = instance.checked.entry.kind.odds.flatMap((figure) => {
    const chart = chartOf(valueOf(instance, figure));
    return chart ? unsaidOdds(instance, card, { figure, label: capitalised(figure.label), chart }) : [];
  });
  return {
    ...card,
    parts: partsOf(instance).map(cardWithOdds),
    lines: [...card.lines, ...lines.map(({ label, text }) => ({ label, text }))],
  };
}
