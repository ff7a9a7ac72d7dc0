// Saves an open project as it is typed.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Desk } from "../desk.ts";
import { messageOf, type StudioProject } from "../project.ts";
import type { Holder, Keeper } from "./keeper.ts";

const PAUSE_MS = 250;

export interface Saving {
  readonly title: string;
  readonly retitle: (title: string) => void;
  readonly isDirty: boolean;
  /** Whether text waits in a form, and the keeper has no place for it. */
  readonly isPartial: boolean;
  /** Whether it has ever had a change to save. */
  readonly isTouched: boolean;
  /** Why the last attempt failed. */
  readonly failure: string | undefined;
  /** Whether all is saved, after trying at once. */
  readonly flush: () => Promise<boolean>;
}

/** `isNew` says that the keeper does not have the project yet. */
export function useSaving(
  desk: Desk,
  project: StudioProject,
  keeper: Keeper,
  isNew: boolean,
  tell: Holder["tell"],
): Saving {
  const [, redraw] = useState({});
  const held = useRef({
    title: project.title,
    isDirty: false,
    isTouched: false,
    isAdopting: false,
    failure: undefined as string | undefined,
    timer: undefined as ReturnType<typeof setTimeout> | undefined,
    writing: undefined as Promise<void> | undefined,
  }).current;

  const holder: Holder = {
    current: () => ({ ...project, title: held.title, files: desk.files(), unentered: desk.unentered }),
    isDirty: () => held.isDirty || held.writing !== undefined,
    adopt: ({ title, files, unentered }) => {
      Object.assign(held, { title, isAdopting: true });
      desk.replace(files, keeper.keepsUnentered ? (unentered ?? {}) : undefined);
      held.isAdopting = false;
      redraw({});
    },
    tell,
    saveSoon: () => {
      if (held.isAdopting) return;
      if (!held.isDirty) redraw({});
      held.isDirty = held.isTouched = true;
      held.timer ??= setTimeout(() => void flush(), PAUSE_MS);
    },
  };
  const isPartial = (): boolean => !keeper.keepsUnentered && Object.keys(desk.unentered).length > 0;
  const write = async (): Promise<void> => {
    try {
      held.isDirty = false;
      await keeper.save(holder);
      held.failure = undefined;
    } catch (thrown) {
      Object.assign(held, { isDirty: true, failure: messageOf(thrown) });
    }
  };
  const flush = async (): Promise<boolean> => {
    clearTimeout(held.timer);
    held.timer = undefined;
    while (held.writing) await held.writing;
    if (held.isDirty) await (held.writing = write().finally(() => (held.writing = undefined)));
    redraw({});
    return !held.isDirty && !isPartial();
  };

  useLayoutEffect(() => {
    const watching = new AbortController();
    keeper.watch(holder, watching.signal);
    if (isNew) holder.saveSoon();
    document.addEventListener("visibilitychange", () => void flush(), watching);
    addEventListener("pagehide", () => void flush(), watching);
    const warn = (event: Event): void => {
      void flush();
      if (held.isDirty || isPartial() || (held.writing && keeper.isSlow)) event.preventDefault();
    };
    addEventListener("beforeunload", warn, watching);
    watching.signal.addEventListener("abort", desk.on(["text", "typing"], holder.saveSoon));
    return () => watching.abort();
  }, [desk, keeper]);

  const retitle = (title: string): void => {
    held.title = title;
    holder.saveSoon();
  };
  return {
    title: held.title,
    retitle,
    isDirty: holder.isDirty(),
    isPartial: isPartial(),
    isTouched: held.isTouched,
    failure: held.failure,
    flush,
  };
}
