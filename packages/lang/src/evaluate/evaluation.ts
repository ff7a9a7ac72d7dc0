// What the layers above ask of the evaluator.
import { checkEntry } from "../check/book/entry.ts";
import { asEvalError } from "../diagnostics/diagnostic.ts";
import { LIMITS } from "../diagnostics/limits.ts";
import type { Book, BookEntry } from "../model/book.ts";
import type { Node } from "../model/formula.ts";
import { BOOK_KIND, CASTER_KIND, type Figure } from "../model/system.ts";
import { is, type Reference, type Value } from "../model/value.ts";
import { codeOf } from "./compile.ts";
import { instanceNamed, slotOf } from "./figures.ts";
import {
  type Answer,
  BROKEN,
  type Evaluation,
  frameFor,
  type Gap,
  type Instance,
  isBlocked,
  NO_CASTER,
} from "./frame.ts";
import { newSharing } from "./sharing.ts";

/** Every caster of a book, in source order. */
export function castersOf(book: Book): BookEntry[] {
  const kind = book.system.kinds.get(CASTER_KIND);
  return [...((kind && book.byName.get(kind)?.values()) ?? [])].flatMap(
    ({ index }) => book.entries[index] ?? [],
  );
}

export function referenceTo({ kind, name }: BookEntry): Reference {
  return { tag: "reference", kind, name };
}

function casterNamedBy(book: Book, header: BookEntry | undefined): Reference | Gap | undefined {
  const field = header?.kind.common.caster;
  const fieldValue = header && field && checkEntry(book, header).fieldValues[field.slot];
  return fieldValue && (!fieldValue.broken && is("reference", fieldValue.value) ? fieldValue.value : BROKEN);
}

/** The `book` entry's caster, else the first in the root file; and then the same among the imported. */
function defaultCaster(book: Book): Reference | Gap {
  const named = casterNamedBy(book, book.header);
  if (named) return named;
  const casters = castersOf(book);
  const own = casters.find((caster) => caster.file === book.root);
  const headers = own || casters.length < 2 ? [] : book.entries.filter(({ kind }) => kind.key === BOOK_KIND);
  const [imported] = headers.flatMap((header) => casterNamedBy(book, header) ?? []);
  const first = own ?? casters[0];
  return imported ?? (first ? referenceTo(first) : book.incomplete ? BROKEN : NO_CASTER);
}

export interface Circumstances {
  /** Chosen with `--caster` or in the editor. An entry's own `caster` field still wins. */
  readonly caster?: BookEntry | undefined;
}

/** An evaluation for a caster who is already chosen. */
export function evaluationOf(
  book: Book,
  caster: Evaluation["caster"],
  substitutes: Evaluation["substitutes"],
  sharing = newSharing(),
): Evaluation {
  return {
    book,
    caster,
    substitutes,
    instances: new Map(),
    recursions: [],
    byReference: new Map(),
    byCaster: new Map(),
    listPasses: new Map(),
    listBudget: { steps: LIMITS.bookSteps },
    sharing,
    slotOf,
    instanceNamed,
  };
}

/** Starting an evaluation works nothing out, so it is cheap to start one for each keystroke or what-if. */
export function evaluate(book: Book, { caster }: Circumstances = {}): Evaluation {
  return evaluationOf(book, caster ? referenceTo(caster) : defaultCaster(book), undefined);
}

/** A figure as a reader sees it: absent if it cannot be known, and with no odds when the entry is blocked. */
export function valueOf(instance: Instance, figure: Figure): Value {
  const slot = slotOf(instance, figure);
  return typeof slot === "symbol" || (figure.role === "odds" && isBlocked(instance)) ? undefined : slot;
}

/** The name of the caster whom an entry's figures are for. */
export function casterNameOf(instance: Instance): string | undefined {
  const { caster } = instance.checked.entry.kind.common;
  const reference = caster && valueOf(instance, caster);
  return is("reference", reference) ? reference.name : undefined;
}

/** Works out a definite formula over an entry's figures, such as one from `checkFormula`, or a `figure`'s own. */
export function ask(instance: Instance, node: Node, locals?: readonly Value[], figure?: Figure): Answer {
  const frame = frameFor(instance, figure);
  if (locals) frame.locals = [...locals];
  try {
    const value = codeOf(node)(frame);
    return { value: frame.gap ? undefined : value, gap: frame.gap, error: undefined };
  } catch (thrown) {
    const error = asEvalError(thrown);
    return { value: undefined, gap: frame.gap, error: frame.gap ? undefined : error };
  }
}
