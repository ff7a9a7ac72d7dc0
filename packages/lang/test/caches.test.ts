// Things that look alike to a cache, and are not.
import { expect, test } from "vitest";
import { open } from "../../cli/src/library.ts";
import { bookOf, oneSpell, problemsOf } from "./support.ts";

const resultsIn = (entries) => entries.map(({ stats }) => stats.result);

test("a pass over the list reads the roll of each part's own owner", () => {
  const { spells } = bookOf(`system Test {
    part effect {
      size: Integer
      stat beaten = count(s in every(spell) where chance(owner.die > s.level) = 100%)
    }
    kind spell {
      level: Integer
      effects: list of effect
      roll die = 1d4 + level
      stat result = sum(e.beaten for e in effects)
    }
  }
  spell "A" { level: 1; effect { size: 1 } }
  spell "B" { level: 9; effect { size: 1 } }`);
  expect(resultsIn(spells)).toEqual([1, 2]);
});

test("odds that find an entry by a name that is handed to them follow its changes", () => {
  const { rows } = open(`system Test {
    let beats(rival: Text) = 1d10 > spell(rival).level
    kind spell { level: Integer; stat result = chance(beats("A")) }
  }
  spell "A" { level: 1 }`).sweep({ name: "A", vary: ["level=1..3"], show: ["result"] });
  expect(rows.map(({ figures }) => figures[0].value)).toEqual([0.9, 0.8, 0.7]);
});

test("odds with the same outcomes may differ in the chance that is wanted", () => {
  const { spells } = bookOf(`system Test {
    kind spell {
      level: Integer
      odds casting { loud when 1d6 > 3; quiet otherwise; chance when 1d10 <= level }
      stat result = count(s in every(spell) where s.casting.chance < casting.chance)
    }
  }
  spell "A" { level: 1 }
  spell "B" { level: 9 }`);
  expect(resultsIn(spells)).toEqual([0, 1]);
});

test("dice tell a list with a cast from one with its spell", () => {
  const { casts } = bookOf(`system Test {
    kind spell {
      level: Integer
      stat result = sum(s.level for s in (if 1d2 = 1 then [this] else [spell("A")])).mean
    }
  }
  spell "A" { level: 1 }
  cast "A" as "up" { level: 2 }`);
  expect(resultsIn(casts)).toEqual([1.5]);
});

test("dice whose faces other dice decide are not all of one kind", () => {
  const kept = "highest(pool(faces(1d2, 1), faces(1d2 + 10, 20)))";
  expect(problemsOf(oneSpell(`stat result = reroll_once(${kept} < 15)`))).toEqual([
    expect.stringMatching(/not known which kind/),
  ]);
});

test("a card is not dealt twice after the same hand came from another deck", () => {
  for (const cards of [
    [1, 2, 3],
    [0, 1, 2],
  ]) {
    const book = open(
      oneSpell(`roll cards = deck(${cards.join(", ")})
        roll first = draw(2, cards)
        roll second = draw(1, cards)
        odds casting = first > second`),
    );
    for (let seed = 0; seed < 12; seed++) {
      const dealt = book.roll("S", { seed }).throws.flatMap(({ faces }) => faces.map(Number));
      expect(dealt.toSorted((a, b) => a - b)).toEqual(cards);
    }
  }
});

test("a missing key is an error though another figure has allowed it", () => {
  const source = oneSpell(
    "stat lenient = low or else 0; stat strict = low",
    "",
    "let low = chance((match 1d6 { 1..3: 1 }) = 1)",
  );
  expect(problemsOf(source)).toEqual([expect.stringMatching(/^no-row.*The strict/)]);
});

const twoWays = (dice, result) => `system Test {
    kind spell { first: YesNo; size: Integer = 2; own: Dice = ${dice}; stat result = ${result} }
  }
  spell "A" { first: yes }
  spell "B" { first: no }`;

test("a total is not read as the pool that it prints as", () => {
  const source = twoWays("if first then (size)d6 else 1d6 + 1d6", "chance(highest(own) = 6)");
  expect(problemsOf(source)).toEqual([expect.stringMatching(/«"B"».*no single dice/)]);
});

test("like dice keep their own names", () => {
  const { spells } = bookOf(
    twoWays("if first then (size / 2)dF else faces(-1, 0, 1)", "highest(pool(own, own))"),
  );
  expect(resultsIn(spells).map(({ text }) => text.includes("dF"))).toEqual([true, false]);
});

test.each([
  "chance(hits(4d6xo6min2 >= 5) > 1)",
  "chance(hits(reroll(4d6xo6 = 1) >= 5) > 1)",
  "chance(hits(explode(4d6xo6 = 5) >= 9) > 1)",
  "highest(4d6xo6)",
  "4d6xo6r1",
  "4d6xo6min2",
])("dice that add dice give only a total in %s too", (formula) => {
  expect(problemsOf(oneSpell(`stat result = ${formula}`))).toEqual([expect.stringMatching(/only a total/)]);
});
