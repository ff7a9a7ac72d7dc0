import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { bookOf, codesOf } from "../packages/lang/test/support.ts";
import { root, spellc } from "./support.ts";

const cases = join(root, "test/cases");

test.each(readdirSync(cases).filter((name) => name.endsWith(".spell")))("%s has no error", (name) => {
  const { status, stdout } = spellc(["check", "--json", join(cases, name)]);
  expect(JSON.parse(stdout).filter((report) => report.severity === "error")).toEqual([]);
  expect(status).toBe(0);
});

test("a wrong expect fails", () => {
  const source = readFileSync(join(cases, "death-or-glory-printed.spell"), "utf8");
  expect(codesOf(source.replace("expect tp = 90", "expect tp = 91"))).toContain("failed-expect");
});

test("all 140 cells of Death or Glory's printed table", () => {
  const lines = readFileSync(join(cases, "death-or-glory-table.csv"), "utf8").trim().split(/\r?\n/);
  const cells = lines.slice(1).map((line) => line.split(","));
  const entries = cells.map(
    ([level, aptitude], index) =>
      `caster "${index}" { MA: ${aptitude}; domains: Air 10 }\nspell "${index}" { caster: "${index}"; domains: Air ${level} }`,
  );
  const { spells } = bookOf(`use DeathOrGlory\n${entries.join("\n")}`);
  // The table prints a dash where there is no chance at all.
  const printed = spells.map(({ stats, odds }) =>
    odds.casting ? [JSON.stringify(stats.tp), `${Math.round(odds.casting.chance.value * 100)}`] : ["", ""],
  );
  expect(printed).toHaveLength(140);
  expect(printed).toEqual(cells.map((cell) => cell.slice(2)));
});
