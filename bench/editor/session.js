// A designer with the draft spell on screen, and the things they do.
import { setTimeout as sleep } from "node:timers/promises";
import { DRAFT } from "../books/edits.js";
import { startEditor } from "./client.js";

const SCREEN_LINES = 60;

export const DRAFT_HEAD = `spell "${DRAFT.name}"`;

export async function timed(work) {
  const start = performance.now();
  const result = await work();
  return { time: performance.now() - start, result };
}

/** Starts a server and opens a book in it. `opening` is the time until the first hints. */
export async function openSession(serverPath, path) {
  const start = performance.now();
  const editor = startEditor(serverPath, path);
  try {
    await editor.initialize();
    const book = editor.open(path);
    const { line } = book.placeAfter(DRAFT_HEAD).position;
    const [top, bottom] = [-1, 1].map((side) => ({ line: line + (side * SCREEN_LINES) / 2, character: 0 }));
    const params = { textDocument: { uri: book.uri }, range: { start: top, end: bottom } };
    async function hints() {
      const found = await editor.request("textDocument/inlayHint", params);
      if (!found?.length) throw new Error("the screen has no hints");
      return JSON.stringify(found.map(({ label }) => label));
    }
    const shown = await hints();
    const opening = performance.now() - start;
    await editor.settle();
    return { editor, book, hints, shown, opening };
  } catch (error) {
    await editor.stop();
    throw error;
  }
}

/** Each call types another two-digit number over the one at this place. It must change the hints. */
export function retyping(document, place, [low, high]) {
  let value = low;
  return () => {
    value = value === high ? low : value + 1;
    return { send: document.prepareEdit(place, 2, String(value)), movesFigures: true };
  };
}

/** Calls take turns to delete the character that closes something, and to type it again. */
export function unclosing(document, place, closer) {
  let isClosed = true;
  return () => {
    isClosed = !isClosed;
    return { send: document.prepareEdit(place, isClosed ? 0 : 1, isClosed ? closer : "") };
  };
}

export const spellEdits = ({ book }) => retyping(book, book.placeAfter(DRAFT_HEAD, "extra tp: "), [10, 99]);

/** Edits to the book's first caster. They start at MA 21, which no generated caster has. */
export const casterEdits = ({ book }) => retyping(book, book.placeAfter("MA: "), [20, 31]);

/** Times a keystroke, from sending the edit until the hints for the screen have come. */
export async function keystroke(session, nextEdit) {
  const { send, movesFigures } = nextEdit();
  const { time, result } = await timed(() => (send(), session.hints()));
  if (movesFigures && result === session.shown) throw new Error("the hints were stale");
  session.shown = result;
  return { time };
}

/**
 * Ten keystrokes. Half come at once, and half after a typist's pause, in which a server may
 * start checking the book, so that this work competes with the next keystroke.
 */
export async function burst(session, nextEdit, random) {
  const samples = [];
  for (let count = 0; count < 10; count++) {
    if (count >= 5) await sleep(random.between(60, 360));
    samples.push(await keystroke(session, nextEdit));
  }
  return samples;
}
