import { describe, expect, test } from "vitest";
import { codesOf, oneSpell } from "./support.ts";

const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join("\n");
const stat = (formula) => oneSpell(`stat s = ${formula}`);

/** Each limit, with an input of a given size. */
const LIMITS = {
  "nested brackets": [64, "nested-too-deep", (n) => stat(`${"(".repeat(n)}1${")".repeat(n)}`)],
  "nested signs": [64, "nested-too-deep", (n) => stat(`${"- ".repeat(n)}1`)],
  "nested conditionals": [64, "nested-too-deep", (n) => stat(`${"if yes then ".repeat(n)}1`)],
  "a chain of operators": [500, "chain-too-long", (n) => stat(`1${" + 1".repeat(n)}`)],
  "a chain of figures": [
    500,
    "chain-too-long",
    (n) => oneSpell(lines(n, (i) => (i === 0 ? "stat f0 = 1" : `stat f${i} = f${i - 1} + 1`))),
  ],
  "a chain of figures, last first": [
    500,
    "chain-too-long",
    (n) => oneSpell(lines(n, (i) => (i === n - 1 ? `stat f${i} = 1` : `stat f${i} = f${i + 1} + 1`))),
  ],
  "a chain of like": [
    10_000,
    "like-too-long",
    (n) => oneSpell("") + lines(n, (i) => `spell "${i}" like "${i === n - 1 ? "S" : i + 1}" {}`),
  ],
  "a chain of additions": [
    500,
    "chain-too-long",
    (n) => oneSpell("") + lines(n, (i) => `spell "${i}" like "${i === 0 ? "S" : i - 1}" { tags +: x }`),
  ],
  "a chain of extends": [
    64,
    "nested-too-deep",
    (n) => `system S0 {}\n${lines(n, (i) => `system S${i + 1} extends S${i} {}`)}`,
  ],
  "lists in lists": [4, "nested-too-deep", (n) => stat(`${"[".repeat(n)}1${"]".repeat(n)}`)],
  "parts of a kind": [1000, "system-too-large", (n) => oneSpell(lines(n, (i) => `stat s${i} = 1`))],
  "rows of a book's table": [
    1000,
    "too-much-work",
    (n) => oneSpell("t: table of Integer", `t: ${lines(n, (i) => `${i}: 1,`)}`),
  ],
  "bits in a number": [8192, "number-too-large", (n) => stat(`2 ^ ${n - 1} > 0`)],
  "computed text": [
    1 << 20,
    "text-too-long",
    (n) => oneSpell('t: Text\nstat s = "{t}."', `t: "${"x".repeat(n - 1)}"`),
  ],
  "dice in a pool": [1000, "too-many-dice", (n) => stat(`${n}d6`)],
  "computed dice": [1000, "too-many-dice", (n) => stat(`(${n})d6`)],
  "dice in a field": [1000, "too-many-dice", (n) => oneSpell("d: Dice", `d: ${n}d6`)],
  faces: [10_000, "too-many-faces", (n) => stat(`1d${n}`)],
  outcomes: [
    100_000,
    "too-many-outcomes",
    (n) => stat(`chance(${n > 100_000 ? "100d1001" : "41d2440"} > 50000)`),
  ],
};

describe.each(Object.entries(LIMITS))("%s", (_, [limit, code, source]) => {
  test("the limit itself is accepted", () => expect(codesOf(source(limit))).toEqual([]));
  test("one more is refused, once", () => expect(codesOf(source(limit + 1))).toEqual([code]));
});

test("a book may have 1,000 files", () => {
  const files = (count) =>
    Object.fromEntries(Array.from({ length: count - 1 }, (_, i) => [`parts/${i}.spell`, `spell "${i}" {}`]));
  const source = `${oneSpell("")}import "parts"`;
  expect([codesOf(source, { files: files(1000) }), codesOf(source, { files: files(1001) })]).toEqual([
    [],
    ["too-many-files"],
  ]);
});

test("1,000 diagnostics are shown", () => {
  const codes = (count) => codesOf(oneSpell("") + lines(count, (i) => `spell "${i}" { nonsense: 1 }`));
  expect(codes(1000)).toEqual(Array(1000).fill("unknown-field"));
  expect(codes(1001)).toEqual([...Array(1000).fill("unknown-field"), "too-many-diagnostics"]);
});

describe("runaway work", () => {
  const doubling = (first, next) =>
    oneSpell(`let v0 = ${first}\n${lines(60, (i) => `let v${i + 1} = ${next(`v${i}`)}`)}\nstat s = v60`);

  test.each([
    [
      "helpers that call each other to exponential depth",
      "too-much-work",
      oneSpell(
        `let f0(n: Integer) = n\n${lines(60, (i) => `let f${i + 1}(n: Integer) = f${i}(n) + f${i}(n + 1)`)}\nstat s = f60(1)`,
      ),
    ],
    ["repeated squaring", "number-too-large", doubling("3", (v) => `${v} * ${v}`)],
    ["repeated squaring of a fraction", "number-too-large", doubling("2/3", (v) => `${v} * ${v}`)],
    ["repeated squaring of a unit", "type-mismatch", doubling("1 m", (v) => `${v} * ${v}`)],
    ["doubling text", "text-too-long", doubling('"x"', (v) => `"{${v}}{${v}}"`)],
    ["doubling a list", "too-much-work", doubling("[1]", (v) => `${v} + ${v}`)],
    ["doubling a list by nesting", "nested-too-deep", doubling("[1]", (v) => `[${v}, ${v}]`)],
    [
      "a list of long texts",
      "too-much-work",
      oneSpell("t: Text\nstat s = [t for n in 1..9000]", `t: "${"x".repeat(99_000)}"`),
    ],
    ["doubling dice", "too-much-work", doubling("1d6", (v) => `${v} + ${v}`)],
    ["doubling a roll", "too-much-work", doubling("1d6", (v) => `max(${v}, ${v})`)],
    ["a huge power", "number-too-large", stat("2 ^ 2 ^ 100")],
    ["a huge range", "too-much-work", stat("count(1..9000000000)")],
    [
      "nested loops",
      "too-much-work",
      stat("sum(sum(sum(1 for a in 1..900) for b in 1..900) for c in 1..900)"),
    ],
    ["many shared rolls", "too-much-work", stat("chance(count(distinct(1d100 for n in 1..60)) > 40)")],
    ["a huge joint reading", "too-much-work", stat("largest_set(1000d10000)")],
    ["dice on huge fractions", "too-much-work", stat("(2 ^ 4000 + 1d1000) / (3 ^ 2000 + 1d1000)")],
    [
      "a loop on a huge number",
      "too-much-work",
      stat("(repeat from x = 2 ^ 8000 until x < 0 { x += 1d6 }).x"),
    ],
    ["long lists of faces", "too-much-work", stat("count(results(1000d3))")],
    ["a huge keep", "too-much-work", stat("1000d100kh500")],
    ["a ring of extends", "cycle", "system A extends B {}\nsystem B extends A {}"],
  ])("%s", (_, code, source) => {
    expect([...new Set(codesOf(source))]).toEqual([code]);
  });

  test("a book stops after 20 entries use up their steps", () => {
    const codes = (count) =>
      codesOf(
        oneSpell("n: Integer = 0\nstat s = count(1..n)") + lines(count, (i) => `spell "${i}" { n: 9000000 }`),
      );
    expect(codes(19)).toEqual(Array(19).fill("too-much-work"));
    expect(codes(50)).toEqual([...Array(20).fill("too-much-work"), "book-stopped"]);
  });

  test("entries that work hard before meeting another limit count too", () => {
    const source =
      oneSpell("n: Integer = 0\nstat s = chance(1d10000 * 1d(9000 + n) > 5)") +
      lines(50, (i) => `spell "${i}" { n: ${i} }`);
    expect(codesOf(source)).toEqual([...Array(20).fill("too-many-outcomes"), "book-stopped"]);
  });

  test("a cached result costs what it did the first time", () => {
    const source = (rolls) =>
      oneSpell(`stat s = sum(chance(3d1000 > 1500) for n in 1..${rolls})`) + 'spell "T" {}';
    expect([codesOf(source(10)), codesOf(source(1000))]).toEqual([[], ["too-much-work", "too-much-work"]]);
  });
});
