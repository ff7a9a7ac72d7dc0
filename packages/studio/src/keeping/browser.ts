// Projects in the browser's local storage, which can be written to even as a tab closes.
import { asProject, type StudioProject } from "../project.ts";
import type { Holder, Keeper } from "./keeper.ts";
import { forgetTrail, leaveTrail } from "./trail.ts";

const PREFIX = "spellwright-studio:";
const FORMAT = 1;

interface Stamp {
  readonly format: number;
  /** New at each save. */
  readonly revision: string;
  /** The revision that this one was made from. */
  readonly parent: string | undefined;
  readonly savedAt: number;
}

export interface Stored extends Partial<Stamp> {
  readonly id: string;
  /** Undefined if it is damaged, or in the format of a later studio. It is then left alone. */
  readonly project: StudioProject | undefined;
}

function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).reduce((id, part) => id + part.toString(36), "");
}

function parsed(id: string, json: string): Stored {
  try {
    const data = JSON.parse(json) as Stamp;
    return { ...data, id, project: data.format === FORMAT ? asProject(data) : undefined };
  } catch {
    return { id, project: undefined };
  }
}

/** The latest first. There are none if the browser forbids storage. */
export function storedProjects(): Stored[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => parsed(key.slice(PREFIX.length), localStorage.getItem(key) ?? ""))
      .toSorted((a, b) => (b.savedAt ?? 0) - (a.savedAt ?? 0));
  } catch {
    return [];
  }
}

export function forgetProject(id: string): void {
  localStorage.removeItem(PREFIX + id);
  forgetTrail(id);
}

/** `onId` is told where the project is kept, which changes if two tabs part ways. */
export function browserKeeper(stored: Stored | undefined, onId: (id: string) => void): Keeper {
  let [id, revision] = [stored?.id ?? newId(), stored?.revision];

  const write = (project: StudioProject): void => {
    const stamp: Stamp = { format: FORMAT, revision: newId(), parent: revision, savedAt: Date.now() };
    localStorage.setItem(PREFIX + id, JSON.stringify({ ...stamp, ...project }));
    revision = stamp.revision;
    leaveTrail(id, project.title);
    onId(id);
  };
  const partWays = (holder: Holder): void => {
    const project = holder.current();
    const copy = { ...project, title: `${project.title} (copy)` };
    id = newId();
    holder.adopt(copy);
    holder.tell(
      `Another tab changed this project at the same time. Nothing is lost: this tab now has “${copy.title}”.`,
    );
  };
  const save = (holder: Holder): void => {
    try {
      const json = localStorage.getItem(PREFIX + id);
      if (json !== null && parsed(id, json).revision !== revision) partWays(holder);
      write(holder.current());
    } catch (cause) {
      throw new Error(
        "This browser's storage is full or turned off. Download your files, or delete an old project.",
        { cause },
      );
    }
  };

  const watch: Keeper["watch"] = (holder, signal) => {
    const follow = ({ key, newValue }: StorageEvent): void => {
      if (key !== null && key !== PREFIX + id) return;
      if (newValue === null)
        return holder.tell("Another tab deleted this project. Change anything to keep it.");
      const theirs = parsed(id, newValue);
      if (theirs.project && theirs.parent === revision && !holder.isDirty()) {
        revision = theirs.revision;
        return holder.adopt(theirs.project);
      }
      partWays(holder);
      holder.saveSoon();
    };
    addEventListener("storage", follow, { signal });
  };
  return { place: "this browser", isErasable: true, keepsUnentered: true, save, watch };
}
