import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { update, viewOf } from "../../src/ide/project.ts";
import { BUNDLED_SYSTEMS } from "../../systems/index.ts";
import { diagnosticsOf, EMBERS, projectOf } from "./fixture.ts";
import { queryFile, queryOffset } from "./queries.ts";

const FILES = {
  "embers.spell": EMBERS,
  "gentle.spell": `system Gentle extends "./embers.spell" {
  shared cheap { stat mana = max(1, inherited - 1) }
  kind spell { include cheap; remove too_strong }
}`,
  "party.spell": 'caster "Ash" { wits: 2; favourite: "Bolt" }\n\ncaster "Birch" { wits: -1 }\n',
  "book.spell": `use "./gentle.spell"
import "./party.spell"
book "Sparks 🔥" { caster: "Ash" }

spell "Bolt" {
  element: Fire // hot
  power: 2
  riders: Black Smoke 1 at sight,
    Ice 2 at self
  extra heat: (power)d4 + 1
  description: "Deals {damage}. See [[Far Bolt]]."
  expect mana <= max(3, 9)
}

spell "Far Bolt" like "Bolt" { range: sight; duration: 2 rounds }
cast "Bolt" as "Tired" { caster: "Birch"; allow dull "why not" }
`,
};

const PIECES = [
  ...'" """ { } ( ) [ [[ ]] , : +: ; . = /* */ // \\ 😀 \u0301 “ 1d6 99 0 - like cast expect allow unset Fire power __proto__ constructor'.split(
    " ",
  ),
  "",
  " ",
  "\n",
  "\r\n",
  '\nimport "./book.spell"\n',
  "\nuse Dada\n",
  '\nspell "Bolt" {',
  "\nsystem S {",
  "kind spell {",
];

const edit = fc.record({
  file: fc.nat(),
  at: fc.nat({ max: 1e6 }).map((n) => n * 7919),
  removed: fc.constantFrom(0, 0, 0, 1, 1, 3, 12, 80, 1e6),
  piece: fc.constantFrom(...PIECES),
});

function apply(files, { file, at, removed, piece }) {
  const path = Object.keys(files)[file % Object.keys(files).length];
  const offset = at % (files[path].length + 1);
  files[path] = files[path].slice(0, offset) + piece + files[path].slice(offset + removed);
  return { path, offset };
}

const SCALE = Number(process.env.SPELLWRIGHT_RUNS ?? 1);

/** The engine loaded anew, so that it shares no cache with the one under test. */
async function freshEngine() {
  vi.resetModules();
  return {
    ...(await import("./queries.ts")),
    ...(await import("./fixture.ts")),
    ...(await import("../../src/ide/project.ts")),
  };
}

test("after random edits, every result equals a fresh engine's", async () => {
  const used = { queryFile, queryOffset, viewOf, diagnosticsOf };
  const resultsOf = (engine, project, path, offset) =>
    JSON.stringify({
      files: Object.keys(FILES).map((each) => engine.queryFile(engine.viewOf(project, each))),
      cursor: engine.queryOffset(engine.viewOf(project, path), offset),
      diagnostics: engine.diagnosticsOf(project),
    });
  const property = fc.asyncProperty(
    fc.array(fc.tuple(edit, fc.boolean()), { minLength: 2, maxLength: 6 }),
    async (edits) => {
      const files = { ...FILES };
      const project = projectOf(files);
      let last = { path: "book.spell", offset: 100 };
      for (const [each, isUndone] of edits) {
        resultsOf(used, project, last.path, last.offset);
        const before = { ...files };
        last = apply(files, each);
        update(project, last.path, files[last.path]);
        resultsOf(used, project, last.path, last.offset);
        if (isUndone) update(project, last.path, (files[last.path] = before[last.path]));
      }
      const fresh = await freshEngine();
      expect(resultsOf(used, project, last.path, last.offset)).toBe(
        resultsOf(fresh, fresh.projectOf(files), last.path, last.offset),
      );
    },
  );
  await fc.assert(property, { seed: 4, numRuns: 15 * SCALE });
});

/** Whatever has a span must lie within its file. */
function strays(result, files, path) {
  if (typeof result !== "object" || result === null) return [];
  const { file = path, start = 0, end = start } = result;
  const isInside = start >= 0 && start <= end && end <= (files[file]?.length ?? Infinity);
  return isInside ? Object.values(result).flatMap((each) => strays(each, files, file)) : [result];
}

function straysAt(files, path, offsets) {
  const view = viewOf(projectOf(files), path);
  return strays([queryFile(view), offsets.map((offset) => queryOffset(view, offset))], files, path);
}

test("no query throws at any offset of a mutated book or system", () => {
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 3 }), edit, (earlier, last) => {
      const files = { ...FILES };
      for (const each of earlier) apply(files, each);
      const { path } = apply(files, last);
      expect(straysAt(files, path, [...Array(files[path].length + 1).keys()])).toEqual([]);
    }),
    { seed: 7, numRuns: 2 * SCALE },
  );
});

test("nor around a mutation of a bundled system or an example book", () => {
  const folder = new URL("../../../../examples/", import.meta.url);
  const books = readdirSync(folder).filter((name) => name.endsWith(".spell"));
  const texts = [
    ...Object.values(BUNDLED_SYSTEMS).map((load) => load().text),
    ...books.map((name) => readFileSync(new URL(name, folder), "utf8")),
  ];
  fc.assert(
    fc.property(fc.constantFrom(...texts), edit, (text, each) => {
      const files = { "real.spell": text };
      const { path, offset } = apply(files, each);
      const offsets = [offset - 9, offset, offset + each.piece.length].filter((at) => at >= 0);
      expect(straysAt(files, path, offsets)).toEqual([]);
    }),
    { seed: 11, numRuns: 25 * SCALE },
  );
});
