import { describe, expect, test } from "vitest";
import { evaluate } from "../src/evaluate/evaluation.ts";
import { verifySteps } from "../src/validate/verify.ts";
import { finished } from "../src/values/steps.ts";
import { fixture } from "./ide/fixture.ts";
import { bookOf, codesOf, problemsOf, valueOf } from "./support.ts";

const system = (members, declarations = "") =>
  `system Guild {\n${declarations}\nkind spell {\nlevel: Integer\nsize: optional Integer\nstat cost = 2 * level\n${members}\n}\n}\n`;
const spells = (levels) =>
  levels.map((level, index) => `spell "S${index + 1}" { level: ${level} }\n`).join("");
const results = (formula, levels, more = "") =>
  bookOf(system(`stat result = ${formula}`) + spells(levels) + more).spells.map(({ stats }) => stats.result);

describe("mean and median", () => {
  test.each([
    ["mean([1, 2, 6])", 3],
    ["median([9, 1, 2])", 2],
    ["median([9, 1, 2, 4])", 3],
    ["mean([1, absent, 3])", 2],
    ["median([30 s, 1 min, 2 hours]) = 60 s", true],
    ["mean(x for x in [1] where x > 1) is absent", true],
    ["mean(2d6)", 7],
    ["chance(median([1d2, 1d2, 1d2]) = 2) = 1/2", true],
  ])("%s is %s", (formula, expected) => expect(valueOf(formula)).toBe(expected));
});

describe("every(kind)", () => {
  test("is the book's entries of that kind, without casts", () => {
    expect(results("mean(s.cost for s in every(spell))", [1, 2, 6], 'cast "S3" { level: 60 }')).toEqual([
      6, 6, 6,
    ]);
  });

  test("sees the entry in hand, its locals and its helpers", () => {
    const levels = [3, 1, 3, 2, 5];
    const above = levels.map((own) => levels.filter((other) => other > own).length);
    expect(results("count(s for s in every(spell) where s.level > level)", levels)).toEqual(above);
    expect(results("let own = level, count(s for s in every(spell) where s.level > own)", levels)).toEqual(
      above,
    );
    expect(results("count(s for s in every(spell) where s != this and s.level = level)", levels)).toEqual([
      1, 0, 1, 0, 0,
    ]);
    const members =
      "let beats(other: spell) = other.level > level\nstat result = count(s for s in every(spell) where beats(s))";
    expect(bookOf(system(members) + spells(levels)).spells.map(({ stats }) => stats.result)).toEqual(above);
  });

  test("settles odds afresh for each book", () => {
    const chances = (levels) =>
      results("chance(1d6 > max(s.level for s in every(spell)))", levels).map(({ value }) => value);
    expect([chances([1, 3]), chances([1, 6])]).toEqual([
      [0.5, 0.5],
      [0, 0],
    ]);
  });

  test("gives no figure while an entry of the list has a mistake", () => {
    const rule = 'warning dear when cost > mean(s.cost for s in every(spell)): "Dear."';
    expect(codesOf(system(rule) + spells([1, 9]))).toEqual(["dear"]);
    expect(codesOf(system(rule) + spells([1, 9, "lots"]))).toEqual(["bad-value"]);
  });

  test("a rule about the mean takes steps in proportion to the book", () => {
    const rule =
      "let peers = s.cost for s in every(spell) where s.level = level\n" +
      'warning dear when cost > mean(peers) + median(s.cost for s in every(spell)): "Dear."';
    const stepsFor = (count) => {
      const { book } = fixture({
        "a.spell": system(rule) + spells(Array.from({ length: count }, (_, at) => at % 5)),
      }).view;
      const evaluation = evaluate(book);
      const before = evaluation.listBudget.steps;
      expect(finished(verifySteps(evaluation))).toEqual([]);
      return before - evaluation.listBudget.steps;
    };
    expect(stepsFor(2000) / stepsFor(200)).toBeLessThan(13);
  });

  test.each([
    ["stat result = count(every(spells))", "Did you mean spell?"],
    ["stat result = mean(s.result for s in every(spell))", "depends on itself"],
    ["stat harm = 1d6\nstat result = mean(s.harm for s in every(spell))", ".mean"],
  ])("%s is refused", (members, words) =>
    expect(problemsOf(system(members) + spells([1, 2])).join()).toContain(words),
  );
});

describe("one entry by its name", () => {
  test("is read in formulas and expect lines", () => {
    expect(results('cost / spell("S2").cost', [1, 2, 6])).toEqual([0.5, 1, 3]);
    expect(results('spell("S{level}").level', [2, 1])).toEqual([1, 2]);
    expect(
      codesOf(`${system("")}${spells([4])}spell "T" { level: 2; expect cost < spell("S1").cost }`),
    ).toEqual([]);
  });

  test("is an error if there is none", () => {
    expect(problemsOf(system('stat result = spell("S 1").cost') + spells([1])).join()).toContain(
      "Did you mean “S1”?",
    );
    expect(codesOf(system('warning dear when cost > spell("Other").cost: "Dear."') + spells([1]))).toEqual([
      "unknown-entry",
    ]);
  });
});

test("a cast that is handed on keeps its own figures, and still equals its spell", () => {
  const { spells: listed, casts } = bookOf(`system Rivals {
    let level_of(x: spell) = x.level
    let rivals_of(x: spell) = count(s in every(spell) where s.level = x.level)
    let size_rivals(e: effect) = count(s in every(spell) where s.level = e.size)
    part effect { size: Integer; stat rivals = count(s in every(spell) where s.level = owner.level) }
    kind spell {
      level: Integer
      effects: list of effect = none
      stat handed = level_of(this)
      stat by_helper = rivals_of(this)
      stat by_owner = sum(e.rivals for e in effects)
      stat by_part = sum(size_rivals(e) for e in effects)
      stat picked = (if 1d2 = 1 then this else spell("A")).level.mean
      stat is_listed = this in every(spell)
    }
  }
  spell "A" { level: 1; effect { size: 1 } }
  spell "B" { level: 2 }
  spell "C" { level: 2 }
  cast "A" as "up" { level: 2; effect { size: 2 } }
  cast "B" as "down" { level: 1 }`);
  const figures = ({ stats }) => Object.values(stats);
  expect(figures(listed[0])).toEqual([1, 1, 1, 1, 1, true]);
  expect(casts.map(figures)).toEqual([
    [2, 2, 2, 2, 1.5, true],
    [1, 1, 0, 0, 1, true],
  ]);
});
