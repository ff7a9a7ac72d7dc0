import type { StudioProject } from "../project.ts";

/** What a keeper needs of the open project. */
export interface Holder {
  readonly current: () => StudioProject;
  /** Whether it has changes that are not saved yet. */
  readonly isDirty: () => boolean;
  /** Hands over what another tab or program has saved. */
  readonly adopt: (project: StudioProject) => void;
  readonly tell: (notice: string) => void;
  readonly saveSoon: () => void;
}

/** Where a project is saved. It never writes over work that it has not seen. */
export interface Keeper {
  /** Ends the words "Saved in …". */
  readonly place: string;
  /** Whether saving takes time, which a tab that is closing does not have. */
  readonly isSlow?: true;
  /** Whether it can be erased by someone who does not know that their work is there. */
  readonly isErasable?: true;
  /** Whether it holds text that waits in a form, as well as the files. */
  readonly keepsUnentered?: true;
  /** Fails with a message for the user. */
  readonly save: (holder: Holder) => void | Promise<void>;
  /** Follows changes made elsewhere, until the signal. */
  readonly watch: (holder: Holder, signal: AbortSignal) => void;
}
