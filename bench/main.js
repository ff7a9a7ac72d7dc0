// pnpm bench [SECTION…] [--quick] [--seed N] [--system NAME]
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { SYSTEMS } from "./books/book.js";
import { freshSeed } from "./books/random.js";
import { describeMachine, failureOf, renderSection } from "./harness/report.js";
import * as build from "./sections/build.js";
import * as calls from "./sections/calls.js";
import * as commands from "./sections/commands.js";
import * as dice from "./sections/dice.js";
import * as editor from "./sections/editor.js";
import * as find from "./sections/find.js";
import * as growth from "./sections/growth.js";
import * as library from "./sections/library.js";
import * as limits from "./sections/limits.js";
import * as odds from "./sections/odds.js";
import * as pages from "./sections/pages.js";
import * as scale from "./sections/scale.js";
import * as studio from "./sections/studio.js";
import * as systems from "./sections/systems.js";

/** Each has a `title`, its `peer`'s name, its `method` in words, and `measure(context)`, which gives rows. */
const SECTIONS = new Map(
  Object.entries({
    build,
    systems,
    library,
    calls,
    scale,
    dice,
    odds,
    editor,
    commands,
    growth,
    limits,
    find,
    pages,
    studio,
  }),
);

const USAGE = `Usage: pnpm bench [SECTION…] [--quick] [--seed N] [--system NAME]

  SECTION        ${[...SECTIONS.keys()].join(", ")} (default: all)
  --quick        few rounds, and the largest books left out or made smaller
  --seed N       use the books of an earlier run (default: new ones)
  --system NAME  the system of build, library and scale: ${SYSTEMS.join(", ")}`;

function readArguments() {
  const options = {
    quick: { type: "boolean", default: false },
    seed: { type: "string", default: String(freshSeed()) },
    system: { type: "string", default: SYSTEMS[0] },
  };
  try {
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    const unknown = positionals.find((name) => !SECTIONS.has(name));
    if (unknown) throw new Error(`No section is called ${unknown}.`);
    if (!SYSTEMS.includes(values.system)) throw new Error(`No system is called ${String(values.system)}.`);
    if (!/^\d+$/.test(values.seed)) throw new Error("A seed is a whole number.");
    const names = positionals.length > 0 ? positionals : [...SECTIONS.keys()];
    return { ...values, seed: Number(values.seed), names };
  } catch (error) {
    console.error(`${error.message}\n\n${USAGE}`);
    process.exit(2);
  }
}

const { names, quick, seed, system } = readArguments();

const scratch = mkdtempSync(join(tmpdir(), "spellwright-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

/** Writes texts by path into a new folder, and gives the whole path of the first. */
function write(files) {
  const folder = mkdtempSync(join(scratch, "books-"));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return join(folder, Object.keys(files)[0]);
}

const context = { quick, seed, system, write, rounds: (full) => (quick ? Math.ceil(full / 5) : full) };

console.log(`# Benchmark\n\n${describeMachine()}`);
console.log(`Books in ${system} unless a row says otherwise, from \`--seed ${seed}\`.`);
console.log(quick ? "This is a `--quick` run, too short to quote.\n" : "");

for (const name of names) {
  console.error(`Measuring ${name}…`);
  const rows = await SECTIONS.get(name).measure(context);
  console.log(renderSection(SECTIONS.get(name), rows));
  if (rows.some(failureOf)) process.exitCode = 1;
}
