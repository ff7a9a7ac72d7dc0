// What an editor asks for besides hints. Each comes straight after a keystroke, so no earlier answer will do.
import { CASTERS } from "../books/prose.js";
import { DRAFT_HEAD, timed } from "./session.js";

const hasItems = (result) => (result?.items ?? result)?.length > 0;

/** By label: the method, its parameters, and what a real answer looks like. */
function requestsIn(book) {
  const at = (...marks) => ({ position: book.placeAfter(DRAFT_HEAD, ...marks).position });
  const casterName = { position: book.placeAfter(`caster "${CASTERS[0][0]}`).position };
  const options = { tabSize: 2, insertSpaces: true };
  return [
    ["completion", "completion", at("domains: Fire 3 fi"), hasItems],
    ["hover", "hover", { position: book.placeAfter(DRAFT_HEAD.slice(0, -2)).position }, Boolean],
    ["rename a caster", "rename", { ...casterName, newName: "Matilda" }, Boolean],
    ["semantic tokens, whole book", "semanticTokens/full", {}, (result) => result?.data.length > 0],
    ["formatting", "formatting", { options }, Array.isArray],
  ];
}

function requestTask({ editor, book }, nextEdit, [label, method, params, isAnswer]) {
  async function task() {
    nextEdit().send();
    const textDocument = { uri: book.uri };
    const { time, result } = await timed(() =>
      editor.request(`textDocument/${method}`, { textDocument, ...params }),
    );
    if (!isAnswer(result)) throw new Error("the answer was empty");
    return { time };
  }
  return [label, task];
}

/** Misspells a domain, waits to be told, and mends it. */
function diagnosticsTask({ editor, book }) {
  const place = book.placeAfter(DRAFT_HEAD, "domains: F");
  const isOnTheLine = ({ range }) => range.start.line === place.position.line;
  async function timeUntil(letter, isReported) {
    const send = book.prepareEdit(place, 1, letter);
    const arrival = editor.diagnosticsWhere(
      ({ uri, diagnostics }) => uri === book.uri && diagnostics.some(isOnTheLine) === isReported,
    );
    return timed(() => (send(), arrival));
  }
  async function task() {
    const { time } = await timeUntil("y", true);
    await timeUntil("i", false);
    return { time };
  }
  return ["a mistake to its diagnostic", task];
}

/** Tasks with their labels. */
export const requestTasks = (session, nextEdit) => [
  ...requestsIn(session.book).map((request) => requestTask(session, nextEdit, request)),
  diagnosticsTask(session),
];
