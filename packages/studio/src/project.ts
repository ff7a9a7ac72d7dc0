// What a designer works on, and what it can start from. All of it is plain data.
import type { Prose } from "@spellwright/publish/emit/prose/tree.ts";
import { isUnentered, type Unentered } from "@spellwright/publish/ui/form/unentered.ts";

/** Texts by their paths, which have `/` between folders. The first is opened first. */
export type Files = Readonly<Record<string, string>>;

/** Text that waits in the form of each entry, by its identity. */
export type FormTexts = Readonly<Record<string, readonly Unentered[]>>;

export interface StudioProject {
  readonly title: string;
  readonly files: Files;
  readonly unentered?: FormTexts | undefined;
  /** Whether the tutorial stands beside it from the start. */
  readonly isLesson?: boolean | undefined;
}

export interface OfferedSystem {
  readonly title: string;
  readonly blurb: string;
  /** What follows `use`, if it is bundled. */
  readonly name?: string | undefined;
  readonly starter: StudioProject;
  /** A whole book, if the starter is not one. */
  readonly example?: StudioProject | undefined;
}

export type TutorialPiece =
  | { readonly prose: Prose }
  | { readonly code: string; readonly language: string; readonly file: string | undefined };

export interface Catalogue {
  readonly systems: readonly OfferedSystem[];
  readonly sheets: readonly StudioProject[];
  readonly blankSheet: StudioProject;
  readonly blank: StudioProject;
  readonly tutorial: readonly TutorialPiece[];
}

/** A path stays inside its project, and is one that every computer can save. */
export function isFilePath(path: string): boolean {
  const isName = (name: string): boolean => /^[^.\s\\:*?"<>|\p{Cc}][^\\:*?"<>|\p{Cc}]*$/u.test(name);
  return /\.spell$/i.test(path) && path.split("/").every(isName);
}

function asFormTexts(data: unknown): FormTexts | undefined {
  if (typeof data !== "object" || data === null) return undefined;
  const isSound = Object.values(data).every((texts) => Array.isArray(texts) && texts.every(isUnentered));
  return isSound ? (data as FormTexts) : undefined;
}

/** Undefined unless it has a project's shape, as what comes from a link or from storage may not. */
export function asProject(data: unknown): StudioProject | undefined {
  const { title, files, unentered, isLesson } = (data ?? {}) as Partial<Record<keyof StudioProject, unknown>>;
  if (typeof title !== "string" || typeof files !== "object" || files === null) return undefined;
  const entries = Object.entries(files);
  const isSound =
    entries.length > 0 && entries.every(([path, text]) => isFilePath(path) && typeof text === "string");
  return isSound
    ? { title, files: files as Files, unentered: asFormTexts(unentered), isLesson: isLesson === true }
    : undefined;
}

export function messageOf(thrown: unknown): string {
  return String((thrown as Partial<Error> | undefined)?.message ?? thrown);
}
