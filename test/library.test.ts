import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { FORMATS } from "../packages/publish/src/emit/formats.ts";
import { root, scratch, spellcPath } from "./support.ts";

const { format, importSpells, odds, oddsChart, oddsSheet, open, openFile, UsageError } = await import(
  join(root, "dist/library.js")
);

const BOOK = `system Embers {
  kind caster { wits: Integer = 0 }
  kind spell {
    power: Integer from 1 to 9
    stat mana = 2 * power - caster.wits
    stat damage = (power)d6
    odds casting = 1d20 > power
    error too_strong when power > 8: "Too strong."
  }
}
caster "Ash" { wits: 1 }
caster "Oak" { wits: 2 }
spell "Spark" { power: 1 }
spell "Blaze" { power: 5 }
`;

test("it explains, sweeps, finds and balances", () => {
  const book = open(BOOK, { caster: "Oak" });
  expect(book.explain("Spark", { set: ["power=3"] }).steps).toContainEqual(
    expect.objectContaining({ key: "mana", amount: "4" }),
  );
  expect(book.sweep({ name: "Spark", vary: ["power=8..9"], show: ["mana, casting as hit"] })).toMatchObject({
    columns: ["mana", "hit"],
    rows: [{ values: ["8"], figures: [14, 0.6] }, { illegal: "Too strong." }],
  });
  const found = book.find("Spark", { free: ["power"], aims: [{ wants: "most", figure: "damage" }] });
  expect([found.isProved, found.builds[0].values, found.builds[0].aims[0].value]).toEqual([true, ["8"], 28]);
  expect(book.balance({ worth: "casting" }).outclassed).toMatchObject([{ name: "Blaze", by: ["Spark"] }]);
});

test("it rolls the same for the same seed", () => {
  const [first, again] = [0, 1].map(() => open(BOOK).roll("Blaze", { seed: 7 }));
  expect(first).toEqual(again);
  expect(first.throws.map(({ dice }) => dice)).toContain("5d6");
});

test("it gives odds", async () => {
  expect(odds("2d20kl1 >= 12").chance.exact).toBe("81/400");
  expect(oddsSheet('let r = 2d4\nask "Sum" = r + 1')).toMatchObject([{ name: "Sum", mean: 6 }]);
  expect(await oddsChart("svg", ["3d6", "1d20"])).toContain("3d6, 11 or more: 50%");
  expect(() => odds("2d6 +")).toThrow(UsageError);
  expect(() => oddsSheet("ask = ")).toThrow(UsageError);
});

test("it compares, charts, formats and imports", async () => {
  const book = open(BOOK);
  expect(book.diff(open(BOOK.replace("2 * power", "3 * power")))[1]).toMatchObject({
    name: "Blaze",
    change: "changed",
    moves: [{ label: "mana", before: "9", after: "14" }],
  });
  expect(await book.sweepChart("svg", { vary: ["power=1..8"] })).toContain("Mana by power");
  expect(await book.balancePage()).toContain("Damage against mana");
  expect(await book.rules()).toContain("Embers");
  expect(await book.schema()).toHaveProperty("$schema");
  expect(await format('spell "A" {power:1}')).toBe('spell "A" { power: 1 }\n');
  const { text } = await importSpells([{ name: "list.csv", bytes: Buffer.from("Name,Level\nZap,3\n") }]);
  expect(open(text).sweep({ show: ["level"] }).rows).toMatchObject([{ name: "Zap", figures: [3] }]);
});

test.each(FORMATS.filter(({ isBinary }) => !isBinary).map(({ name }) => name))(
  "its %s is the command line's",
  async (name) => {
    const path = join(scratch({ "book.spell": BOOK }), "book.spell");
    const { stdout } = spawnSync(process.execPath, [spellcPath, "build", path, "--format", name], {
      encoding: "utf8",
      maxBuffer: 1e7,
    });
    expect(new TextDecoder().decode(await openFile(path).build(name))).toBe(stdout);
  },
);

test.each([
  ["pdf", "%PDF"],
  ["xlsx", "PK"],
  ["foundry-module", "PK"],
])("it makes a %s", async (name, start) => {
  const book = openFile(join(root, "examples/fifth-edition/book.spell"));
  expect(new TextDecoder().decode((await book.build(name)).subarray(0, start.length))).toBe(start);
});

test("what the command line refuses is a UsageError", async () => {
  const broken = open(BOOK.replace("power: 5", "power: five"));
  expect(broken.diagnostics).toHaveLength(1);
  expect(() => broken.explain("Spark")).toThrow(/book.spell:14/);
  expect(() => open(BOOK).explain("Sprak")).toThrow(UsageError);
  await expect(open(BOOK.replace("power: 5", "power: 9")).build()).rejects.toThrow("Too strong.");
  await expect(open(BOOK).build("json", { paper: "A5" })).rejects.toThrow(UsageError);
});

test("options of the wrong shape are refused in words", async () => {
  const book = open(BOOK);
  expect(() => book.sweep({ show: "mana" })).toThrow("show takes a list");
  expect(() => book.explain("Spark", { caster: "Oak" })).toThrow("when you open the book");
  await expect(book.build("json", { only: "Spark" })).rejects.toThrow("only takes a list");
});
