import { expect, test } from "vitest";
import { evaluate } from "../src/evaluate/evaluation.ts";
import { instanceOf } from "../src/evaluate/figures.ts";
import { whatIfChart } from "../src/query/trend.ts";
import { memoryHost } from "../src/workspace/host.ts";
import { loadBook } from "../src/workspace/load.ts";
import { createWorkspace } from "../src/workspace/workspace.ts";
import { oneSpell, SMALL_BOOK } from "./support.ts";

function lastEntry(text) {
  const { book } = loadBook(createWorkspace(memoryHost({ "book.spell": text })), "book.spell");
  return instanceOf(evaluate(book), book.entries.at(-1));
}

const heights = ({ lines }) => lines[0].points.map((point) => point?.at);

test("opens on a field that moves cost and chance, and steps only through its legal values", () => {
  const { field, plots, note } = whatIfChart(lastEntry(SMALL_BOOK));
  const powers = [1, 2, 3, 4, 5, 6, 7, 8, 9];
  expect(field).toBe("power");
  expect(plots[0].stops.map(({ at }) => at)).toEqual(powers);
  expect(plots.map((plot) => [plot.figure, heights(plot)])).toEqual([
    ["Mana", powers.map((each) => 2 * each - 2)],
    ["Casting", powers.map((each) => (12 - each) / 20)],
  ]);
  expect(note).toBe("Illegal values are left out. At 10: Power 10 is too much.");
});

test("varies the caster, and has no odds where the entry is blocked", () => {
  const { plots, note } = whatIfChart(lastEntry(SMALL_BOOK), "caster.wits");
  expect(heights(plots[1]).slice(0, 3)).toEqual([undefined, undefined, 0.2]);
  expect(note).toContain("Too dull.");
});

const ARS = `use ArsMagica
caster "Mari" { arts: Creo 10, Ignem 12 }
spell "Flame" { arts: Creo Ignem; base: 5; range: voice }`;

test("varies a choice", () => {
  const {
    plots: [level],
  } = whatIfChart(lastEntry(ARS), "range");
  expect(level.stops.slice(0, 5).map(({ text }) => text)).toEqual([
    "personal",
    "touch",
    "eye",
    "voice",
    "sight",
  ]);
  expect([level.current, heights(level).slice(0, 5)]).toEqual([3, [5, 10, 10, 15, 20]]);
});

test.each([
  ["Integer from 0 to 3", "2", "0", "3"],
  ["Integer", "200", "100", "300"],
  ["Number", "0.5", "0.25", "0.75"],
  ["Number", "1/3", "1/12", "7/12"],
  ["Percent from 0% to 100%", "25%", "5%", "95%"],
  ["Distance", "20 ft", "10 ft", "30 ft"],
  ["Duration", "1 hour", "0 hours", "10 hours"],
  ["Duration", "instant", "0 min", "10 min"],
])("a field of type %s at %s goes from %s to %s", (type, value, first, last) => {
  const instance = lastEntry(oneSpell(`size: ${type}\nstat same = size`, `size: ${value}`));
  const [{ stops, lines }] = whatIfChart(instance).plots;
  expect([stops[0].text, stops.at(-1).text]).toEqual([first, last]);
  expect(lines[0].points).not.toContain(undefined);
});

test("offers no field that is endless, dice, text or unset", () => {
  const fields = "a: Duration = forever; b: Dice = 1d6; c: Text = x; d: optional Integer";
  expect(whatIfChart(lastEntry(oneSpell(fields)))).toBeUndefined();
});

test("varies one of a caster's scores", () => {
  const { fields, plots } = whatIfChart(lastEntry(ARS), "caster.arts[2].score");
  expect(fields).toContainEqual({ path: "caster.arts[2].score", label: "caster’s Ignem score" });
  const score = plots.find(({ figure }) => figure === "Score");
  expect(heights(score)).toEqual(score.stops.map(({ at }) => 10 + at));
});
