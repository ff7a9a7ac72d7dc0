import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { evaluate } from "../../lang/src/evaluate/evaluation.ts";
import { instanceOf } from "../../lang/src/evaluate/figures.ts";
import { diagnose } from "../../lang/src/workspace/diagnose.ts";
import { memoryHost } from "../../lang/src/workspace/host.ts";
import { loadBook } from "../../lang/src/workspace/load.ts";
import { createWorkspace } from "../../lang/src/workspace/workspace.ts";
import { editionOf, emitBuilder } from "../src/emit/html/builder.ts";
import { keptInLink, linkOfKept, readKept } from "../src/ui/pages/builder/kept.ts";
import { entrySheetOf, openLibrary, withSheets } from "../src/ui/pages/builder/library.ts";
import { joined, settledList, withDraft } from "../src/ui/pages/builder/names.ts";
import { shelvesFor } from "../src/ui/pages/builder/shelves.ts";
import { entryDataOf } from "../src/ui/views/entry.ts";

function publicationOf(files, root = "book.spell", isWanted = () => true) {
  const loaded = loadBook(createWorkspace(memoryHost(files)), root);
  expect(diagnose(loaded).diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
  const entries = loaded.book.entries.filter((entry) => entry.published && isWanted(entry));
  return { evaluation: evaluate(loaded.book), entries };
}

const shownIn = (evaluation, entries) => entries.map((entry) => entryDataOf(instanceOf(evaluation, entry)));

const folder = fileURLToPath(new URL("../../../examples", import.meta.url));
const names = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".spell"));
const EXAMPLES = Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), "utf8")]));

test.each(names.filter((name) => /^book "/m.test(EXAMPLES[name])))(
  "the builder of %s shows what the book does",
  (name) => {
    const publication = publicationOf(EXAMPLES, name);
    const { evaluation } = withSheets(openLibrary(editionOf(publication)), [], undefined);
    expect(shownIn(evaluation, evaluation.book.entries)).toEqual(
      shownIn(publication.evaluation, publication.entries),
    );
  },
);

const PRIVATE = {
  "hidden-folder/rules.spell": `// SECRET plans
    system Rules {
      kind caster { skill: Integer; knows: list of spell = none }
      part twist { size: Integer }
      kind spell {
        /// SECRET doubts
        power: Integer /* SECRET */ = 1
        against: optional spell
        twists: list of twist = none
        stat cost = power + (against.power or else 0) // SECRET
        stat ease = caster.skill - power
        warning strong when power > 3: "Strong."
      }
    }
    system Unused { kind spell { stat SECRET = 1 } }
    system Last extends Rules {}`,
  "hidden-folder/drafts.spell": 'spell "SECRET draft" { power: 7; tags: "old"; notes: "SECRET" }',
  "book.spell": `use "./hidden-folder/rules.spell"
    import "./hidden-folder/drafts.spell" for reference
    book "B" { notes: "SECRET" }
    caster "Ash" { skill: 9; knows: "SECRET draft", "Heir" }
    spell "Heir" like "SECRET draft" { // SECRET
      tags +: "new", // SECRET
        "newer"
      twist { size: 2; notes: "SECRET" }
      description: "Like [[SECRET draft|the old one]]."
      notes: "SECRET"
      allow strong "SECRET reason"
      expect cost = 7
    }
    cast "Heir" as "Weak" { power: 2; notes: "SECRET" }`,
};

test("holds no notes, comments, unpublished entries, paths or other systems", () => {
  const publication = publicationOf(PRIVATE);
  const page = [...emitBuilder(publication)].join("");
  const script = gunzipSync(Buffer.from(/"(H4sI[^"]+)"/.exec(page)[1], "base64"));
  expect(page + String(script)).not.toMatch(/SECRET|hidden-folder|Death or Glory|Abrakadabra|Ars Magica/);
  const { evaluation } = withSheets(openLibrary(editionOf(publication)), [], undefined);
  const [, heir, weak] = shownIn(evaluation, evaluation.book.entries).map(({ card }) => card);
  expect(heir).toMatchObject({
    description: "Like the old one.",
    tags: ["old", "new", "newer"],
    parts: [{}],
  });
  expect(heir.lines).toContainEqual({ label: "Ease", text: "2" });
  expect(weak.lines).toContainEqual({ label: "Ease", text: "7" });
});

test("refuses an entry whose figures rest on one that is left out, unless that is its caster", () => {
  const files = { ...PRIVATE, "book.spell": `${PRIVATE["book.spell"]}\nspell "Foil" { against: "Heir" }` };
  const only = (...wanted) =>
    publicationOf(files, "book.spell", ({ name, isCast }) => !isCast && wanted.includes(name));
  expect(() => emitBuilder(only("Foil", "Ash"))).toThrow(
    "The figures of “Foil” rest on an entry that is not published",
  );
  expect(() => emitBuilder(only("Foil"))).toThrow(
    "The figures of “Foil” rest on an entry that is not published",
  );
  expect([...emitBuilder(only("Heir"))].join("")).not.toContain('"Ash');
});

test.each([
  'spell "A" {} spell "B" {}',
  'spell "A" {}\nspell "B" {}',
  'import "book.spell"',
  "system Evil { kind spell {} }",
  'book "Mine" {}',
  'spell "A" {} /*',
  'spell "A" { description: """',
  `spell "A" { tags: "${"x".repeat(60_000)}" }`,
])("text that is more or less than one entry is no sheet: %#", (text) => {
  expect(entrySheetOf(text)).toBeUndefined();
});

test("a player's version of a spell stands beside the book's, and their caster changes every figure", () => {
  const library = openLibrary(editionOf(publicationOf(PRIVATE)));
  const entries = ['spell "Heir" { power: 1 }', 'caster "Ash" { skill: 20 }'];
  const { kept } = settledList(library, { format: 1, entries });
  const [own, book] = shelvesFor(library, kept, "Mine").showcase().listing.chapters;
  expect([own.rows[0].headline, book.rows[0].headline]).toEqual(["cost 1 · ease 19", "cost 7 · ease 13"]);
});

test("what is kept survives a link, and a later format is not taken for this one", () => {
  const kept = { format: 1, entries: ['spell "كرة النار ✨" {}'], caster: "Ash" };
  expect(linkOfKept(kept)).toMatch(/^[\w-]+$/);
  expect(keptInLink(linkOfKept(kept))).toEqual(kept);
  expect(keptInLink(linkOfKept(kept).slice(0, -9))).toBeUndefined();
  expect(readKept(JSON.stringify({ ...kept, format: 2 }))).toBeUndefined();
});

describe("a player's names", () => {
  const library = openLibrary(
    editionOf(
      publicationOf({
        "book.spell": `system Hedge {
          part page { spell: spell }
          kind caster {
            known: list of spell = none
            pages: list of page = none
            stat spent = sum(s.mana for s in known)
            error over when spent > 40: "Spent {spent}."
            headline "{spent}"
          }
          kind spell { mana: Integer; headline "{mana}" }
        }
        caster "Ann" { known: "Spark" }
        spell "Spark" { mana: 1 }`,
      }),
    ),
  );
  const spell = (name, mana) => `spell "${name}" { mana: ${mana} }`;
  const caster = (name, known) => `caster "${name}" { known: "${known}" }`;
  const list = (...entries) => ({ format: 1, entries });
  const rowsOf = (kept) =>
    shelvesFor(library, kept, "Mine")
      .showcase()
      .listing.chapters.flatMap(({ rows }) => rows.map(({ name, headline }) => `${name}: ${headline}`));

  test("give way to the book's, and each caster goes on counting its own spell", () => {
    const { kept, renamed } = settledList(library, {
      ...list(spell("Spark", 9), caster("Ann", "Spark")),
      caster: "Ann",
    });
    expect(rowsOf(kept)).toEqual(["Spark 2: 9", "Ann 2: 9", "Spark: 1", "Ann: 1"]);
    expect(kept.caster).toBe("Ann 2");
    expect(renamed).toHaveLength(2);
    expect(settledList(library, kept)).toMatchObject({ kept, renamed: [] });
  });

  test("an earlier list opens whole, with its twins and what cannot be read", () => {
    const rest = [spell("Mine", 2), spell("Mine 2", 3), caster("Me", "Mine"), 'ritual "Old" {}', "spell {{"];
    expect(settledList(library, list(spell("Mine", 1), ...rest)).kept.entries).toEqual([
      spell("Mine 3", 1),
      ...rest,
    ]);
  });

  test("a caster that joins a list brings its own spell, and joining twice adds nothing", () => {
    const guests = list(caster("Me", "Mine"), spell("Mine", 5));
    const { kept } = joined(library, list(spell("Mine", 20)), guests);
    expect(kept.entries).toEqual([spell("Mine", 20), caster("Me", "Mine 2"), spell("Mine 2", 5)]);
    expect(joined(library, kept, guests).kept).toEqual(kept);
  });

  test("a caster that reads the same but knows another spell is another caster", () => {
    const mine = list(caster("Me", "Mine"), spell("Mine", 20));
    const { kept } = joined(library, mine, list(caster("Me", "Mine"), spell("Mine", 5)));
    expect(rowsOf(kept).slice(0, 4)).toEqual(["Me: 20", "Mine: 20", "Me 2: 5", "Mine 2: 5"]);
  });

  test("a new name reaches values, parts and links, and no other text", () => {
    const me = (name) =>
      `caster "Me" { known: "${name}"; page { spell: "${name}" }; tags: "Mine"; description: "Mine is [[${name}|it]]." }`;
    const { kept } = withDraft(
      library,
      list(spell("Mine", 5), me("Mine")),
      list(spell("Ours", 6)),
      spell("Mine", 5),
    );
    expect(kept.entries).toEqual([spell("Ours", 6), me("Ours")]);
  });

  test("the list tells of a rule that its caster breaks", () => {
    const { problems } = shelvesFor(library, list(spell("Mine", 41), caster("Me", "Mine")), "Mine");
    expect(problems()).toEqual([{ severity: "error", message: "Me: Spent 41." }]);
  });
});
