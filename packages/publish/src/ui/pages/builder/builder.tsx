// The builder: a book's list for the player's own caster, their own entries, and the way to the workbench.
import type { Instance } from "@spellwright/lang/evaluate/frame.ts";
import { cardOf } from "@spellwright/lang/present/card.ts";
import { standaloneEntry } from "@spellwright/lang/query/excerpt.ts";
import { blankEntry } from "@spellwright/lang/query/form/blank.ts";
import { lazy } from "@spellwright/lang/values/memo.ts";
import { nameKey, slug, spaced } from "@spellwright/lang/values/names.ts";
import type { VNode } from "preact";
import { useContext, useEffect, useMemo, useState } from "preact/hooks";
import { deckCardOf } from "../../../emit/deck-cards.ts";
import { namer } from "../../../emit/namer.ts";
import { EntryView, Problems } from "../../entry.tsx";
import { wordsOnCard } from "../../list/search.ts";
import { TrustContext } from "../../prose.tsx";
import { entryDataOf, shownProblemsOf } from "../../views/entry.ts";
import type { ListRow } from "../../views/shapes.ts";
import { reworded, useWords, WordingContext } from "../../words.ts";
import { usePlace } from "../address.ts";
import { copied, download } from "../browser.ts";
import type { BuilderData } from "../data.ts";
import { ReaderPage } from "../reader.tsx";
import { useAbandonedDraft } from "./abandoned.ts";
import { CopyDialog, RollButton } from "./dialogs.tsx";
import { CasterMenu, draftOf, DraftView } from "./draft.tsx";
import { type Kept, readKept, useKept } from "./kept.ts";
import { type EntrySheet, isCaster, type Library, sheetsIn } from "./library.ts";
import { type Joined, joined, settledList, withDraft } from "./names.ts";
import { shelvesFor } from "./shelves.ts";

interface Notice {
  readonly text: string;
  readonly undo?: () => void;
}

const NOTICE_TIME = 8000;

/** A copy is the player's own, and has no place in the designer's catalogue. */
function copyOf({ evaluation: { book }, checked: { entry } }: Instance): string {
  const { id, source } = entry.kind.common;
  return standaloneEntry(
    { book, isKept: () => true, isOmitted: (field) => [id, source].includes(field) },
    entry,
    entry.name,
  );
}

interface BuilderProps extends BuilderData {
  /** Starts the engine, the first time that it is called. */
  readonly library: () => Library;
}

/** Long enough for the list to be on the screen. */
const ENGINE_PAUSE = 100;

export function Builder({ front, edition, showcase: published, library }: BuilderProps): VNode {
  const say = useWords();
  const wording = useContext(WordingContext);
  const place = usePlace();
  const { kept: stored, isSafe, change: changeStored } = useKept(published.system);
  // An empty list needs no engine.
  const settled = (list: Kept): Joined =>
    list.entries.length === 0 ? { kept: list, texts: [], renamed: [] } : settledList(library(), list);
  const { kept, renamed } = useMemo(() => settled(stored), [stored]);
  const change = (changed: (old: Kept) => Kept): void => changeStored((old) => changed(settled(old).kept));
  const [notice, setNotice] = useState<Notice>();
  const [uncopied, setUncopied] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setNotice(undefined), NOTICE_TIME);
    return () => clearTimeout(timer);
  }, [notice]);
  const tell = (text: string, names: Joined["renamed"]): void => {
    const notes = names.map(([from, to]) => say("… is now …, since its name was taken.", from, to));
    setNotice({ text: [...notes, text].join(" ").trim() });
  };
  useEffect(() => {
    if (renamed.length === 0) return;
    change((old) => old);
    tell("", renamed);
  }, [renamed]);
  const markKept = useAbandonedDraft(place, (name, reopen) => {
    const undo = (): void => {
      reopen();
      setNotice(undefined);
    };
    setNotice({ text: say("Not kept: …", name), undo });
  });
  const shelves = useMemo(() => lazy(() => shelvesFor(library(), kept, "My list")), [kept]);
  useEffect(() => void setTimeout(shelves, ENGINE_PAUSE), []);
  const isAsPublished = kept.entries.length === 0 && (kept.caster ?? edition.caster) === edition.caster;
  const { listing, links, casters, kinds } = isAsPublished ? published : shelves().showcase();
  const ids = useMemo(() => new Map(links), [links]);

  const open = (text: string, editing?: string): void => place.go({ draft: draftOf([text]) }, { editing });
  const nounOf = (kind: string): string => reworded(wording, spaced(kind));
  const freeName = (wanted: string): string =>
    namer(
      (name, repeat) => `${name} ${repeat + 1}`,
      shelves().evaluation.book.entries.map(({ name }) => name),
    )(wanted);
  const start = (name: string): void => {
    const { book } = shelves().evaluation;
    const kind = book.system.kinds.get(nameKey(name));
    if (kind) open(blankEntry(book, kind, freeName(say("New …", nounOf(name)))));
  };
  const keep = (entries: readonly string[], replaced: string | undefined): void => {
    const [sheet] = sheetsIn(entries);
    const draft = { entries, caster: sheet && isCaster(sheet) ? sheet.syntax.name.text : undefined };
    change((old) => withDraft(library(), old, draft, replaced).kept);
    tell(say("Kept in your list."), withDraft(library(), kept, draft, replaced).renamed);
    markKept();
    place.replace({ draft: "", entry: "" }, { editing: undefined, isChanged: false, unentered: [] });
    scrollTo(0, 0);
  };
  const discard = ({ text, syntax }: EntrySheet): void => {
    const undo = (): void => {
      change((old) => joined(library(), old, { entries: [text] }).kept);
      setNotice(undefined);
    };
    change((old) => ({ ...old, entries: old.entries.filter((each) => each !== text) }));
    setNotice({
      text: say("Deleted ….", syntax.name.text),
      undo,
    });
    place.leave({ entry: "" });
  };
  const copy = async (text: string): Promise<void> =>
    (await copied(text)) ? setNotice({ text: say("Copied.") }) : setUncopied(text);
  const load = async (input: HTMLInputElement): Promise<void> => {
    const saved = readKept((await input.files?.[0]?.text()) ?? "");
    input.value = "";
    if (!saved) return setNotice({ text: say("That file is not a saved list, or is from a newer builder.") });
    const addedTo = (list: Kept): Joined =>
      joined(library(), list, { ...saved, caster: list.caster === undefined ? saved.caster : undefined });
    change((old) => addedTo(old).kept);
    const added = addedTo(kept);
    tell(say("Added to your list: …", added.kept.entries.length - kept.entries.length), added.renamed);
  };

  const itemOf = ({ id }: ListRow): { readonly instance: Instance; readonly sheet?: EntrySheet } => {
    const item = shelves().items.get(id);
    if (!item) throw new Error(`The list has a row for ${id}, but no entry.`);
    return item;
  };
  const drawActions = (row: ListRow): VNode => {
    const { instance, sheet } = itemOf(row);
    return (
      <>
        <button
          type="button"
          class="primary"
          onClick={() => open(sheet?.text ?? copyOf(instance), sheet?.text)}
        >
          {say("Change")}
        </button>
        <RollButton instance={instance} />
        {sheet && (
          <button type="button" onClick={() => discard(sheet)}>
            {say("Delete")}
          </button>
        )}
      </>
    );
  };
  const drawEntry = (row: ListRow): VNode => (
    <>
      <div class="problems">
        <Problems problems={itemOf(row).sheet ? shownProblemsOf(itemOf(row).instance) : []} />
      </div>
      <TrustContext value={!itemOf(row).sheet}>
        <EntryView entry={entryDataOf(itemOf(row).instance)} />
      </TrustContext>
    </>
  );

  // The list is not drawn again for each tap at the workbench.
  const { entry, query, pins, draft } = place.address;
  const reader = useMemo(
    () => (
      <ReaderPage
        front={front}
        listing={listing}
        place={place}
        idNamed={(name) => ids.get(name)}
        wordsOf={(row) => wordsOnCard(cardOf(itemOf(row).instance))}
        deckCardOf={(row) => deckCardOf(itemOf(row).instance)}
        drawEntry={drawEntry}
        drawActions={drawActions}
      >
        <div class="desk">
          <CasterMenu casters={casters} onPick={(caster) => change((old) => ({ ...old, caster }))} />
          <div class="actions">
            {kinds.map((kind, index) => (
              <button type="button" class={index === 0 ? "primary" : undefined} onClick={() => start(kind)}>
                {say("New …", nounOf(kind))}
              </button>
            ))}
          </div>
          <div class="files">
            {kept.entries.length > 0 && (
              <button
                type="button"
                class="quiet"
                onClick={() =>
                  download(
                    `${slug(front.title) || "spells"}.my-list.json`,
                    JSON.stringify(kept, undefined, 2),
                  )
                }
              >
                {say("Save my list")}
              </button>
            )}
            <label>
              {say("Open a saved list")}
              <input
                type="file"
                accept=".json,application/json"
                onChange={({ currentTarget }) => void load(currentTarget)}
              />
            </label>
          </div>
          {!isAsPublished && shelves().problems().length > 0 && (
            <div class="problems">
              <Problems problems={shelves().problems()} />
            </div>
          )}
          {!isSafe && (
            <p class="problem error" role="alert">
              {say("This browser is not keeping your list. Save it to a file before you leave.")}
            </p>
          )}
        </div>
      </ReaderPage>
    ),
    [shelves, entry, query, pins, draft === "", isSafe],
  );

  return (
    <>
      <div class={draft ? "covered" : undefined}>{reader}</div>
      {draft && (
        <DraftView
          library={library()}
          place={place}
          kept={kept}
          onKeep={keep}
          onCopy={(text) => void copy(text)}
        />
      )}
      <div class="notice" role="status">
        {notice && (
          <p>
            <bdi>{notice.text}</bdi>
            {notice.undo && (
              <button type="button" onClick={notice.undo}>
                {say("Undo")}
              </button>
            )}
          </p>
        )}
      </div>
      {uncopied !== undefined && <CopyDialog text={uncopied} onClose={() => setUncopied(undefined)} />}
    </>
  );
}
