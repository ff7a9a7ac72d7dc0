// Explanations as Markdown, term by term, with odds as bars.
import { capitalised, excerpt } from "../diagnostics/wording.ts";
import { blocksOf, headlineOf } from "../evaluate/card.ts";
import type { Chart } from "../evaluate/chart.ts";
import { shownCaster } from "../evaluate/compiled.ts";
import { explainEntry, type Explanation, type Step } from "../evaluate/explain.ts";
import type { Instance } from "../evaluate/frame.ts";
import { spaced } from "../values/names.ts";
import { barLines, code, paragraphs, plain } from "./markdown.ts";

function stepText({ label, filled }: Step): string {
  return filled === undefined ? excerpt(label) : `${excerpt(label)} = ${excerpt(filled)}`;
}

function termLines(terms: readonly Step[]): string[] {
  const amount = ({ sign, value = "" }: Step, index: number): string =>
    `${index === 0 && sign === "+" ? " " : (sign ?? " ")} ${excerpt(value)}`;
  const width = Math.max(...terms.map((term, index) => amount(term, index).length));
  return terms.map((term, index) => {
    const text = stepText(term);
    return `${amount(term, index).padEnd(width)}  ${text === term.value ? "" : text}`;
  });
}

function workingLines({ givens, terms, formula, filled, value, figure, chart }: Explanation): string[] {
  const given = givens.map((step) => `${excerpt(step.label)}: ${excerpt(step.value ?? step.filled ?? "")}`);
  if (figure.role === "odds") {
    const conditions = terms
      .filter((term) => term.filled)
      .map((term) => `${term.label} when ${excerpt(term.filled!)}`);
    return [...given, ...conditions, ...(chart ? barLines(chart) : [])];
  }
  const whole = [...new Set([formula, filled])].flatMap((text) =>
    text === undefined || text === value ? [] : `= ${text}`,
  );
  return [...given, ...(terms.length > 1 ? termLines(terms) : whole)];
}

function meanOf(chart: Chart | undefined): string {
  return chart?.shows === "dice" ? `, ${plain(chart.summary)} on average` : "";
}

export function chartMarkdown(title: string, chart: Chart): string {
  return paragraphs(`**${plain(title)}**${meanOf(chart)}`, code(barLines(chart)));
}

export function figureMarkdown(explanation: Explanation, drawsDice = true): string {
  const { figure, value, absence, chart } = explanation;
  const result =
    value === undefined ? `: ${plain(absence ?? "")}` : ` = **${plain(excerpt(value))}**${meanOf(chart)}`;
  const bars = drawsDice && chart?.shows === "dice" ? barLines(chart) : [];
  return paragraphs(plain(figure.label) + result, code([...workingLines(explanation), ...bars]));
}

/** The headline, then each published figure, then the workings that they rest on. */
export function entryMarkdown(instance: Instance): string {
  const { name, kind } = instance.checked.entry;
  const caster = shownCaster(instance);
  const known = explainEntry(instance).filter(({ value }) => value !== undefined);
  const section = (...roles: readonly string[]): string[] =>
    known
      .filter(({ figure }) => roles.includes(figure.role))
      .map((each) => figureMarkdown(each, each.figure.role === "stat"));
  const workings = section("let", "roll");
  return paragraphs(
    `**${plain(name)}** · ${plain(spaced(kind.name))}${caster === undefined ? "" : `, for ${plain(caster)}`}`,
    plain(capitalised(headlineOf(instance))),
    ...blocksOf(instance).map((message) => `**Blocked:** ${plain(message)}`),
    known.length > 0 && "---",
    ...section("odds"),
    ...section("stat"),
    workings.length > 0 && "---",
    ...workings,
  );
}
