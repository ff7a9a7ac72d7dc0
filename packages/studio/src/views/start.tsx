// The first screen: what there is to start from, and the work that is here already.
import { listed } from "@spellwright/lang/diagnostics/wording.ts";
import { groupBy } from "@spellwright/lang/values/groups.ts";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { forgetProject, type Stored, storedProjects } from "../keeping/browser.ts";
import { HAS_FOLDERS, pickFolder, readFolder } from "../keeping/folder.ts";
import { projectInLink } from "../keeping/link.ts";
import { forgetTrail, trailsFromElsewhere } from "../keeping/trail.ts";
import { isSource, uploadedFiles, withoutEnding } from "../keeping/uploads.ts";
import { type Catalogue, messageOf, type StudioProject } from "../project.ts";
import { type DialogQuestion, FileButton, Refusal, useDialog } from "./dialogs.tsx";
import { ImportDialog } from "./import.tsx";

export interface Opening {
  readonly project: StudioProject;
  /** One that comes with the studio, and so is not worth saving until it is changed. */
  readonly isSample?: true;
  readonly stored?: Stored;
  readonly folder?: FileSystemDirectoryHandle;
}

interface StartProps {
  readonly catalogue: Catalogue;
  readonly onOpen: (opening: Opening) => void;
  /** Why what the address names cannot be opened. */
  readonly trouble: string | undefined;
}

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function Recent({
  onOpen,
  ask,
}: Pick<StartProps, "onOpen"> & { readonly ask: (question: DialogQuestion) => void }): VNode | null {
  const all = storedProjects();
  const open = (id: string): void => {
    const stored = storedProjects().find((each) => each.id === id);
    if (stored?.project) onOpen({ project: stored.project, stored });
  };
  const forget = (id: string, title: string): void =>
    ask({
      title: `Delete “${title}”?`,
      note: "This cannot be undone.",
      verb: "Delete",
      act: () => forgetProject(id),
    });
  return all.length === 0 ? null : (
    <section>
      <h2>Your work</h2>
      <ul class="tiles recent">
        {all.map(({ id, project, savedAt }) => (
          <li key={id}>
            <button type="button" class="tile" disabled={!project} onClick={() => open(id)}>
              <b>{project?.title ?? "A project that cannot be opened"}</b>
              <span>{project ? WHEN.format(savedAt) : "It is damaged, or was saved by a newer studio."}</span>
            </button>
            <button
              type="button"
              class="quiet shut"
              aria-label={`Delete ${project?.title ?? "it"}`}
              onClick={() => forget(id, project?.title ?? "this project")}
            >
              ×
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Work that this browser will show only to a page in another place. */
function Elsewhere(): VNode {
  const [, redraw] = useState({});
  const here = new Set(storedProjects().map(({ id }) => id));
  const hidden = trailsFromElsewhere().filter(({ id }) => !here.has(id));
  return (
    <div class="elsewhere">
      {[...groupBy(hidden, ({ path }) => path)].map(([path, trails]) => (
        <p class="problem" key={path}>
          <span>
            This browser is keeping{" "}
            {listed(
              trails.map(({ title }) => `“${title}”`),
              "and",
            )}{" "}
            for a studio in another place: <code>{path}</code>. Open that file, or put a copy of this one
            there. Then choose Download, Your files, and drop them here.
          </span>
          <button
            type="button"
            onClick={() => {
              for (const { id } of trails) forgetTrail(id);
              redraw({});
            }}
          >
            I have it now
          </button>
        </p>
      ))}
    </div>
  );
}

export function Start({ catalogue, onOpen, trouble }: StartProps): VNode {
  const { systems, sheets, blank, blankSheet } = catalogue;
  const [dialog, show, ask] = useDialog();
  const [refusal, setRefusal] = useState(trouble);
  const [isOver, setOver] = useState(false);
  const begin = (project: StudioProject): void => onOpen({ project });
  const sample = (project: StudioProject): void => onOpen({ project, isSample: true });
  const attempt = (work: Promise<void>): void =>
    void work.catch((thrown: unknown) => setRefusal(messageOf(thrown)));

  const take = async (files: File[]): Promise<void> => {
    const [first] = files;
    if (!first) return;
    if (files.every(isSource))
      return begin({ title: withoutEnding(first.name), files: await uploadedFiles(files) });
    show((onClose) => <ImportDialog files={files} systems={systems} onDone={begin} onClose={onClose} />);
  };
  const openFolder = async (): Promise<void> => {
    const folder = await pickFolder();
    if (!folder) return;
    const files = await readFolder(folder);
    if (Object.keys(files).length === 0)
      throw new Error(
        `${folder.name} has no .spell files. Start a project here, and then choose Files, Keep in a folder.`,
      );
    onOpen({ project: { title: folder.name, files }, folder });
  };
  const openLink = (): void =>
    ask({
      title: "Open a shared link",
      label: "Paste the link",
      verb: "Open",
      act: (link) => begin(projectInLink(link)),
    });

  useEffect(() => setRefusal(trouble), [trouble]);
  useEffect(() => {
    const listening = new AbortController();
    const follow = (event: DragEvent): void => {
      event.preventDefault();
      setOver(event.type === "dragover");
      if (event.type === "drop") attempt(take([...(event.dataTransfer?.files ?? [])]));
    };
    for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, follow, listening);
    return () => listening.abort();
  }, []);

  return (
    <main class="start">
      <header>
        <h1>Spellwright</h1>
        <p>Write a spell, and see its cost and exact odds as you type. Your work stays on this device.</p>
      </header>
      <Refusal text={refusal} />
      <Elsewhere />
      <Recent onOpen={onOpen} ask={ask} />
      <section>
        <h2>Bring your own magic</h2>
        <ul class="tiles own">
          <li>
            <button type="button" class="tile" onClick={() => sample(blank)}>
              <b>A system of your own</b>
              <span>Start from a few lines, with a 15-minute tutorial beside them.</span>
            </button>
          </li>
          <li>
            <button type="button" class="tile" onClick={() => sample(blankSheet)}>
              <b>An odds sheet</b>
              <span>Exact chances for any roll, with charts.</span>
            </button>
          </li>
          <li class={isOver ? "drop over" : "drop"}>
            <b>Drop your spreadsheet here</b>
            <span>Excel or CSV, with a row for each spell. Files from the studio open here too.</span>
            <div class="buttons">
              <FileButton
                label="Choose files…"
                accept=".xlsx,.csv,.tsv,.txt,.json,.yaml,.yml,.md,.spell,.zip"
                onFiles={(files) => attempt(take(files))}
              />
              {HAS_FOLDERS && (
                <button type="button" onClick={() => attempt(openFolder())}>
                  Open a folder…
                </button>
              )}
              <button type="button" onClick={openLink}>
                Open a link…
              </button>
            </div>
          </li>
        </ul>
      </section>
      <section>
        <h2>Or write spells for a game</h2>
        <ul class="tiles">
          {systems.map(({ title, blurb, starter, example }) => (
            <li>
              <button type="button" class="tile" onClick={() => sample(starter)}>
                <b>{title}</b>
                <span>{blurb}</span>
              </button>
              {example && (
                <button
                  type="button"
                  class="quiet sample"
                  aria-label={`See a finished book for ${title}`}
                  onClick={() => sample(example)}
                >
                  See a finished book
                </button>
              )}
            </li>
          ))}
        </ul>
        <details>
          <summary>{sheets.length} odds sheets about the dice of other games</summary>
          <div class="sheets">
            {sheets.map((sheet) => (
              <button type="button" class="quiet" onClick={() => sample(sheet)}>
                {sheet.title}
              </button>
            ))}
          </div>
        </details>
      </section>
      {dialog}
    </main>
  );
}
