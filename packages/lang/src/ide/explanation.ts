// Explanations as Markdown, set out as `spellc explain` sets them out.
import { explanationLines } from "../emit/terminal/explanation.ts";
import { aligned, barOf, paletteOf } from "../emit/terminal/layout.ts";
import { blocksOf, headlineOf } from "../evaluate/card.ts";
import type { Chart } from "../evaluate/chart.ts";
import { shownCaster } from "../evaluate/compiled.ts";
import { explainEntry, type Explanation } from "../evaluate/explain.ts";
import type { Instance } from "../evaluate/frame.ts";
import { spaced } from "../values/names.ts";
import { figuresIn } from "./contribution.ts";
import { code, paragraphs, plain } from "./markdown.ts";

export function diceMarkdown(dice: string, { bars, summary }: Chart): string {
  const likeliest = Math.max(...bars.map(({ share }) => share));
  const rows = bars.map(({ label, percent, share }) => [label, percent, barOf(share / likeliest)]);
  return paragraphs(
    `**${plain(dice)}**, ${plain(summary)} on average`,
    code([...aligned(rows, ["right", "right"])].join("")),
  );
}

export function figuresMarkdown(explanations: readonly Explanation[]): string {
  return code([...explanationLines(explanations, paletteOf(false))].join("").replace(/^\n/, ""));
}

/** The headline's figures, then the other published ones, then the sums that they rest on. */
export function entryMarkdown(instance: Instance): string {
  const { name, kind } = instance.checked.entry;
  const caster = shownCaster(instance);
  const leading = new Set(kind.headline?.flatMap(figuresIn));
  const all = explainEntry(instance);
  const published = all
    .filter(({ figure }) => figure.role === "stat" || figure.role === "odds")
    .toSorted((a, b) => Number(leading.has(b.figure)) - Number(leading.has(a.figure)));
  const sums = all.filter(({ figure, terms }) => figure.role === "let" && terms.length > 1);
  return paragraphs(
    `**${plain(name)}** · ${plain(spaced(kind.name))}${caster === undefined ? "" : `, for ${plain(caster)}`}`,
    plain(headlineOf(instance)),
    ...blocksOf(instance).map((message) => `**Blocked:** ${plain(message)}`),
    figuresMarkdown([...published, ...sums]),
  );
}
