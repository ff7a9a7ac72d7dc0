// In a long book, entries share results and are worked out in batches. Alone, an entry does neither.
import { expect, test } from "vitest";
import { generateBook, SYSTEMS } from "../bench/books/book.js";
import { open } from "../packages/cli/src/library.ts";
import { evaluate } from "../packages/lang/src/evaluate/evaluation.ts";
import { instanceOf } from "../packages/lang/src/evaluate/figures.ts";
import { compileBook } from "../packages/lang/src/present/compiled.ts";
import { verifyEntry } from "../packages/lang/src/validate/verify.ts";
import { diagnose } from "../packages/lang/src/workspace/diagnose.ts";
import { memoryHost } from "../packages/lang/src/workspace/host.ts";
import { loadBook } from "../packages/lang/src/workspace/load.ts";
import { createWorkspace } from "../packages/lang/src/workspace/workspace.ts";

const OWN_SYSTEM = `system Own {
  part effect { size: Integer; stat price = size * owner.level; stat hit = chance(1d6 > size) }
  kind spell {
    level: Integer
    rival: optional spell
    effects: list of effect
    let share = 12 / (level - 2)
    stat safe = if level != 2 then share else 0
    stat unsafe = if rival is present then 6 / (rival.level - 1)
    stat title = "{name} {level}"
    stat is_rival = rival = this
    stat cost = sum(e.price for e in effects)
    stat above = level - mean(s.level for s in every(spell))
    odds casting = 1d6 + level > 5
    blocked too_high when level > 3: "Level {level} is too high."
    warning odd_one when mod(level, 2) = 1 and is_rival: "{name} is its own rival."
  }
}`;
const ownSpell = (_, at) =>
  `spell "S${at}" { level: ${at % 5}; rival: "S${at % 3 ? at % 7 : at}"; effect { size: ${at % 4} }${at % 11 ? "" : "; allow odd_one"} }`;

test.each([
  ...SYSTEMS.map((system) => [system, generateBook(system, 260, 21)]),
  [
    "a system with parts, mistakes and the whole list",
    [OWN_SYSTEM, ...Array.from({ length: 260 }, ownSpell)].join("\n"),
  ],
])("the last entries of a book in %s come to what each does alone", (_, text) => {
  const loaded = loadBook(createWorkspace(memoryHost({ "/book.spell": text })), "/book.spell");
  const { evaluation: together } = diagnose(loaded);
  const hits = [...together.sharing.memos.values()].flatMap(({ figures }) =>
    figures.map((memo) => memo.hits),
  );
  expect(Math.max(...hits)).toBeGreaterThan(50);

  for (const entry of loaded.book.entries.slice(-40)) {
    const alone = evaluate(loaded.book);
    const found = verifyEntry(instanceOf(alone, entry));
    expect(instanceOf(together, entry).steps).toBeCloseTo(instanceOf(alone, entry).steps, 3);
    expect(verifyEntry(instanceOf(together, entry))).toEqual(found);
    expect(compileBook(together, [entry])).toEqual(compileBook(alone, [entry]));
  }
});

test("the rows of a long sweep, which share results, follow the rules as the caster changes", () => {
  const source = `system Own {
    kind caster { skill: Integer; stat edge = 2 * skill }
    kind spell {
      level: Integer
      stat cost = 3 * level - caster.edge
      stat above = level - mean(s.level for s in every(spell))
    }
  }
  caster "C" { skill: 1 }
  spell "A" { level: 1 }
  spell "B" { level: 4 }`;
  const { rows } = open(source).sweep({
    name: "A",
    vary: ["caster.skill=1..20", "level=1..15"],
    show: ["cost", "above"],
  });
  expect(rows).toHaveLength(300);
  for (const { values, figures } of rows) {
    const [skill, level] = values.map(Number);
    expect(figures).toEqual([3 * level - 2 * skill, level - (level + 4) / 2]);
  }
});
