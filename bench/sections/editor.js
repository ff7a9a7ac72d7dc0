import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { root } from "../../scripts/bundle.js";
import { generateBook } from "../books/book.js";
import { spoil, withDraft } from "../books/edits.js";
import { createRandom } from "../books/random.js";
import { requestTasks } from "../editor/requests.js";
import {
  burst,
  casterEdits,
  DRAFT_HEAD,
  keystroke,
  openSession,
  retyping,
  spellEdits,
  unclosing,
} from "../editor/session.js";
import { attempt, interleave, median, p95 } from "../harness/measure.js";
import { peers } from "../harness/peers.js";
import {
  atMostTimes,
  failureOf,
  memoryRow,
  timeRow,
  timesAsFast,
  under,
  withCommas,
} from "../harness/report.js";

export const title = "The editor";
export const peer = "Langium";
export const method =
  "Over stdio, on Death or Glory books. Typing is the p95 from sending an edit to having fresh hints for 60 lines. " +
  "We get bursts of ten keystrokes, half of them at a typist's pace; Langium gets one between bursts, from idle, " +
  "and computes no figure. Other requests are medians, each straight after a keystroke. Typing in the system, and " +
  "a mistake's diagnostic, may take twice as long as typing in a spell did in this run.";

const SERVER = join(root, "dist/spell-lsp.cjs");

const SIZES = [
  { count: 1000, goals: [under(16), timesAsFast(15)], memoryGoals: [under(250)] },
  { count: 10_000, goals: [under(16), timesAsFast(100)], memoryGoals: [under(250), atMostTimes(0.25)] },
];

/** Does the work in a session, or hands on the Error that kept the session from opening. */
const within = async (session, work) => (session instanceof Error ? session : attempt(() => work(session)));

const close = (session) => within(session, ({ editor }) => editor.stop());

async function againstLangium({ goals, memoryGoals }, text, { rounds, write, random }) {
  const sessions = [];
  for (const server of [SERVER, (await peers()).langiumServer]) {
    sessions.push(await attempt(() => openSession(server, write({ "book.spell": text }))));
  }
  const fromEach = (work) => Promise.all(sessions.map((session) => within(session, work)));
  const rows = [timeRow("start to first hints", ...(await fromEach(({ opening }) => opening)))];
  for (const [work, editsOf] of [
    ["typing in a spell", spellEdits],
    ["typing in the caster", casterEdits],
  ]) {
    const edits = await fromEach(editsOf);
    const tasks = [burst, keystroke].map(
      (type, side) => () =>
        within(sessions[side], async (session) => {
          const samples = await type(session, edits[side], random);
          await session.editor.settle();
          return samples;
        }),
    );
    const [ours, theirs] = await interleave(rounds(8), tasks);
    rows.push(timeRow(work, p95(ours), p95(theirs), ...goals));
  }
  const memories = await fromEach(async ({ editor }) => (await editor.usage()).memory);
  for (const session of sessions) await close(session);
  // The memory of a server that did not do all the work says nothing.
  const ourMemory = rows.map(failureOf).find(Boolean) ?? memories[0];
  return [...rows, memoryRow("peak memory", ourMemory, memories[1], ...memoryGoals)];
}

/** The book, with its system as a file beside it. A spell's tp gains a term to type over. */
function withOwnSystem(text) {
  const system = readFileSync(join(root, "packages/lang/systems/DeathOrGlory.spell"), "utf8");
  return {
    "book.spell": text.replace("use DeathOrGlory", 'use "./system.spell"'),
    "system.spell": system.replace("stat tp = ", "stat tp = 10 + "),
  };
}

function systemEdits({ editor }, path) {
  const system = editor.open(join(dirname(path), "system.spell"));
  return retyping(system, system.placeAfter("stat tp = "), [10, 99]);
}

const unclosed =
  (closer, ...marks) =>
  ({ book }) =>
    unclosing(book, book.placeAfter(DRAFT_HEAD, ...marks), closer);

async function awkwardTyping(text, { seed, rounds, write, random }) {
  const plain = { "book.spell": text };
  const cases = [
    ["typing in the system", withOwnSystem(text), systemEdits],
    ["an unclosed brace", plain, unclosed("}", '\n  """\n')],
    ["an unclosed string", plain, unclosed('"', "A margin")],
    ["an unclosed long string", plain, unclosed('"', '\n  ""')],
    ["typing in a book full of errors", { "book.spell": spoil(text, seed) }, spellEdits],
  ];
  const rows = [];
  for (const [work, files, editsOf] of cases) {
    const path = write(files);
    const session = await attempt(() => openSession(SERVER, path));
    const time = await within(session, async () => {
      const edits = editsOf(session, path);
      const [samples] = await interleave(rounds(3), [() => burst(session, edits, random)]);
      return p95(samples);
    });
    await close(session);
    rows.push(timeRow(work, time));
  }
  return rows;
}

const AS_QUICK_AS_TYPING = ["typing in the system", "a mistake to its diagnostic"];

function heldToTyping(row, rows) {
  const { ours: typing } = rows.find(({ work }) => work === "typing in a spell");
  const isHeld = AS_QUICK_AS_TYPING.includes(row.work) && typeof typing === "number";
  return isHeld ? { ...row, goals: [under(Math.round(2 * typing))] } : row;
}

async function otherRequests(text, { rounds, write }) {
  const session = await attempt(() => openSession(SERVER, write({ "book.spell": text })));
  if (session instanceof Error) return [timeRow("other requests", session)];
  const rows = [];
  for (const [work, task] of requestTasks(session, spellEdits(session))) {
    const [samples] = await interleave(rounds(5), [task]);
    rows.push(timeRow(work, median(samples)));
  }
  await close(session);
  return rows;
}

export async function measure(context) {
  const withRandom = { ...context, random: createRandom(context.seed) };
  const sizes = context.quick ? SIZES.slice(0, 1) : SIZES;
  const rows = [];
  for (const size of sizes) {
    const text = withDraft(generateBook("DeathOrGlory", size.count, context.seed));
    const found = await againstLangium(size, text, withRandom);
    if (size === sizes.at(-1)) {
      found.push(...(await awkwardTyping(text, withRandom)), ...(await otherRequests(text, withRandom)));
    }
    rows.push(
      ...found.map((row) => ({
        ...heldToTyping(row, found),
        work: `${withCommas(size.count)}: ${row.work}`,
      })),
    );
  }
  return rows;
}
