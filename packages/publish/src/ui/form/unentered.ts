// Text in a form's boxes that is not in the entry yet: it is still being typed, or has been refused.
// The form's host holds it, and so can keep it through a reload.
import type {
  Control,
  Form,
  FormChange,
  FormPath,
  InputControl,
  StepperControl,
} from "@spellwright/lang/query/form/model.ts";

export interface Unentered {
  readonly at: FormPath;
  /** What the box showed before. Once the entry has something else there, this text is out of date. */
  readonly over: string;
  readonly text: string;
  readonly refusal?: string | undefined;
}

export interface Typing {
  readonly unentered: readonly Unentered[];
  readonly update: (change: (old: readonly Unentered[]) => readonly Unentered[]) => void;
}

export function isAt(one: FormPath, other: FormPath): boolean {
  return one.length === other.length && isWithin(one, other);
}

function isWithin(inner: FormPath, outer: FormPath): boolean {
  return outer.every((step, index) => inner[index] === step);
}

export function boxText(control: InputControl | StepperControl): string {
  if (control.type === "input") return control.text;
  return control.suffix === "%" && control.amount ? `${control.amount}%` : control.amount;
}

function childrenOf(control: Control): readonly Control[] {
  if (control.type === "menu") return control.detail ? [control.detail] : [];
  if (control.type === "phrase")
    return control.pieces.flatMap((piece) => (typeof piece === "string" ? [] : piece.control));
  if (control.type === "part") return control.fields.map((field) => field.control);
  return control.type === "list" ? control.items : [];
}

function withDescendants(control: Control): Control[] {
  return [control, ...childrenOf(control).flatMap(withDescendants)];
}

function controlsOf({ sections }: Form): Control[] {
  return sections.flatMap(({ fields }) => fields.flatMap(({ control }) => withDescendants(control)));
}

/** Those that a box of this form shows. */
export function waitingIn(form: Form, unentered: readonly Unentered[]): Unentered[] {
  if (unentered.length === 0) return [];
  const boxes = controlsOf(form).filter((control) => control.type === "input" || control.type === "stepper");
  return unentered.filter(({ at, over }) => boxes.some((box) => isAt(box.at, at) && boxText(box) === over));
}

/** A change supersedes what was typed in its place. When an item goes, the text in later ones moves up with them. */
export function unenteredAfter(
  unentered: readonly Unentered[],
  form: Form,
  { at, text }: FormChange,
): Unentered[] {
  const isRemoval =
    text === undefined &&
    controlsOf(form).some((each) => each.type === "list" && each.items.some((item) => isAt(item.at, at)));
  const [list, removed] = [at.slice(0, -1), Number(at.at(-1))];
  return unentered
    .filter((each) => !isWithin(each.at, at))
    .map((each) => {
      const index = Number(each.at[list.length]);
      const moves = isRemoval && isWithin(each.at, list) && index > removed;
      return moves ? { ...each, at: each.at.with(list.length, index - 1) } : each;
    });
}

/** What comes from storage may have any shape. */
export function isUnentered(data: unknown): data is Unentered {
  const { at, over, text, refusal = "" } = (data ?? {}) as Partial<Record<keyof Unentered, unknown>>;
  return Array.isArray(at) && [over, text, refusal].every((each) => typeof each === "string");
}
