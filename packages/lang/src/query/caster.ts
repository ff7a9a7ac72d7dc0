import { unknownMessage } from "../diagnostics/wording.ts";
import { castersOf, evaluate } from "../evaluate/evaluation.ts";
import type { Evaluation } from "../evaluate/frame.ts";
import type { Book, BookEntry } from "../model/book.ts";
import type { Objection } from "./objection.ts";

export function findCaster(book: Book, name: string): BookEntry | Objection {
  const casters = castersOf(book);
  const caster = casters.find((each) => each.name === name.normalize("NFC"));
  if (caster) return caster;
  return {
    objection:
      casters.length === 0
        ? "This book has no caster. Add a caster entry."
        : unknownMessage(
            "caster",
            name,
            casters.map((each) => each.name),
          ),
  };
}

/** The same book for the caster of that name. With no name, the evaluation that is given. */
export function evaluateFor(evaluation: Evaluation, name: string | undefined): Evaluation | Objection {
  if (name === undefined) return evaluation;
  const caster = findCaster(evaluation.book, name);
  return "objection" in caster ? caster : evaluate(evaluation.book, { caster });
}
