// The screen of an open project.
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Desk } from "../desk.ts";
import { browserKeeper } from "../keeping/browser.ts";
import { folderKeeper, pickFolder, readFolder } from "../keeping/folder.ts";
import { useSaving } from "../keeping/saving.ts";
import { downloadSources } from "../keeping/uploads.ts";
import { messageOf, type StudioProject, type TutorialPiece } from "../project.ts";
import { useDialog } from "./dialogs.tsx";
import { addUploads, DownloadDialog, FilesDialog, ShareDialog } from "./project-dialogs.tsx";
import { SidePane } from "./side-pane.tsx";
import type { Opening } from "./start.tsx";
import { TextPane, type Tools } from "./text-pane.tsx";

interface WorkroomProps {
  readonly desk: Desk;
  readonly opening: Opening;
  readonly tutorial: readonly TutorialPiece[];
  /** Told the id under which the browser keeps the project, or that it does not. */
  readonly onKept: (id: string | undefined) => void;
  readonly onLeave: () => void;
}

/** How long someone works before they are asked to keep a copy. */
const REMINDER_MS = 10 * 60_000;

export function Workroom({
  desk,
  opening: { project, stored, folder, isSample },
  tutorial,
  onKept,
  onLeave,
}: WorkroomProps): VNode {
  const [dialog, show, ask] = useDialog();
  const [notice, tell] = useState<string>();
  const [{ keeper, isNew }, setKept] = useState(() => ({
    keeper: folder ? folderKeeper(folder, project.files) : browserKeeper(stored, onKept),
    isNew: !folder && !stored && !isSample,
  }));
  const { title, retitle, isDirty, isPartial, isTouched, failure, flush } = useSaving(
    desk,
    project,
    keeper,
    isNew,
    tell,
  );
  const saved =
    isSample && !isTouched
      ? "Change anything: it saves as you type"
      : `Saved in ${keeper.place}${isPartial ? ", except what waits in a form" : ""}`;
  const tools: Tools = { desk, show, ask, tell };
  const current = (): StudioProject => ({ ...project, title, files: desk.files(), unentered: undefined });
  useEffect(() => void (document.title = `${title} · Spellwright`), [title]);
  const [needsCopy, setNeedsCopy] = useState(false);
  useEffect(() => {
    const timer =
      isTouched && keeper.isErasable ? setTimeout(() => setNeedsCopy(true), REMINDER_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isTouched, keeper]);
  const keepCopy = (): void => {
    downloadSources(current());
    setNeedsCopy(false);
  };

  // The note about saving changes at every key, and must not have these drawn again.
  const panes = useMemo(
    () => (
      <main>
        <TextPane tools={tools} />
        <SidePane tools={tools} tutorial={tutorial} isLesson={project.isLesson === true} />
      </main>
    ),
    [desk],
  );

  const leave = async (): Promise<void> => {
    if (await flush()) return onLeave();
    ask({
      title: "Leave without saving?",
      note: "Your latest changes will be lost, unless you download your files first.",
      verb: "Leave",
      act: onLeave,
    });
  };
  const moveToFolder = async (): Promise<void> => {
    const chosen = await pickFolder();
    if (!chosen) return;
    if (Object.keys(await readFolder(chosen)).length > 0)
      throw new Error(`${chosen.name} has .spell files already. Choose a folder that has none.`);
    await flush();
    setKept({ keeper: folderKeeper(chosen, {}), isNew: true });
    onKept(undefined);
  };
  const download = (): void =>
    show((onClose) => <DownloadDialog desk={desk} project={current()} onClose={onClose} />);
  const onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === "drop")
      addUploads(desk, [...event.dataTransfer.files]).catch((thrown: unknown) => tell(messageOf(thrown)));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    void flush();
  };

  return (
    <div class="workroom" onDragOverCapture={onDrag} onDropCapture={onDrag} onKeyDown={onKeyDown}>
      <header>
        <h1>
          <button type="button" class="quiet" title="Back to the start" onClick={() => void leave()}>
            Spellwright
          </button>
        </h1>
        <input
          class="title"
          aria-label="The project's name"
          value={title}
          onChange={({ currentTarget }) => retitle(currentTarget.value.trim() || title)}
        />
        <span class="saved">{failure ? "Not saved" : isDirty ? "Saving…" : saved}</span>
        <button
          type="button"
          onClick={() =>
            show((onClose) => <FilesDialog tools={tools} onFolder={moveToFolder} onClose={onClose} />)
          }
        >
          Files
        </button>
        <button
          type="button"
          onClick={() => show((onClose) => <ShareDialog project={current()} onClose={onClose} />)}
        >
          Share
        </button>
        <button type="button" onClick={download}>
          Download
        </button>
      </header>
      <div class="notices" role="alert">
        {failure && (
          <p class="problem error">
            <span>Your changes are not saved. {failure}</span>
            <button type="button" onClick={download}>
              Download
            </button>
          </p>
        )}
        {needsCopy && keeper.isErasable && !failure && (
          <p class="problem">
            <span>
              This work is saved only in the browser, and clearing the browser's data would erase it.
            </span>
            <button type="button" onClick={keepCopy}>
              Download a copy
            </button>
            <button type="button" class="quiet" onClick={() => setNeedsCopy(false)}>
              Not now
            </button>
          </p>
        )}
        {notice && (
          <p class="problem">
            <span>{notice}</span>
            <button type="button" onClick={() => tell(undefined)}>
              OK
            </button>
          </p>
        )}
      </div>
      {panes}
      {dialog}
    </div>
  );
}
