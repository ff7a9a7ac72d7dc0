// The entry that is being worked on lives in the address. So a reload keeps it, and a link can touch nothing that is kept.
import { CASTER_KIND } from "@spellwright/lang/model/system.ts";
import { casterEntryOf } from "@spellwright/lang/query/caster.ts";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { deckCardOf } from "../../../emit/deck-cards.ts";
import type { Typing } from "../../form/unentered.ts";
import { EVERYTHING } from "../../list/query.ts";
import { ownCasterOf } from "../../views/entry.ts";
import { useWords } from "../../words.ts";
import { hashOf, type PagePlace } from "../address.ts";
import { printCards } from "../browser.ts";
import type { CasterMenuData } from "../data.ts";
import { type Kept, KEPT_FORMAT, keptInLink, linkOfKept } from "./kept.ts";
import { type EntrySheet, instanceFor, keyOf, type Library, sheetsIn, withSheets } from "./library.ts";
import { namersOf, renamedIn, withDraft, withNamed } from "./names.ts";
import { casterMenuOf, errorsAmong } from "./shelves.ts";
import { Workbench } from "./workbench.tsx";

export interface DraftProps {
  readonly library: Library;
  readonly place: PagePlace;
  readonly kept: Kept;
  /** After the draft come those of a link's entries that it names. `replaced` is the text that it takes the place of. */
  readonly onKeep: (texts: readonly string[], replaced: string | undefined) => void;
  readonly onCopy: (text: string) => void;
}

export function draftOf(entries: readonly string[], caster?: string): string {
  return linkOfKept({ format: KEPT_FORMAT, entries, caster });
}

function textsOf(sheets: readonly EntrySheet[]): string[] {
  return sheets.map(({ text }) => text);
}

export function CasterMenu({
  casters,
  onPick,
}: {
  readonly casters: CasterMenuData | undefined;
  readonly onPick: (name: string) => void;
}): VNode | null {
  const say = useWords();
  if (!casters) return null;
  return (
    <label class="caster">
      <span>{say("Caster")}</span>
      <select value={casters.chosen} onChange={({ currentTarget }) => onPick(currentTarget.value)}>
        {casters.names.map((name) => (
          <option value={name}>{name}</option>
        ))}
      </select>
    </label>
  );
}

export function DraftView({ library, place, kept, onKeep, onCopy }: DraftProps): VNode {
  const say = useWords();
  const { address, visit, latestVisit, replace, leave } = place;
  const { sheet, guests, sheets, caster, opened } = useMemo(() => {
    const draft = keptInLink(address.draft) ?? { entries: [], caster: undefined };
    // Until it is kept or renamed, a changed entry of the book is still that entry, so whoever knows it can upcast it.
    const whatIfs = sheetsIn(draft.entries.slice(0, 1)).filter(({ key }) => library.places.has(key));
    const others = { ...draft, entries: draft.entries.slice(whatIfs.length) };
    const { kept: list, texts } = withDraft(library, kept, others, visit?.editing);
    const all = [...sheetsIn(list.entries), ...whatIfs];
    const [first, ...rest] = [...whatIfs, ...texts.map((text) => all.find((each) => each.text === text))];
    return {
      sheet: first,
      guests: rest.filter((each) => each !== undefined),
      sheets: all,
      caster: draft.caster === undefined ? undefined : list.caster,
      opened: withSheets(library, all, list.caster),
    };
  }, [address.draft, visit?.editing, kept]);
  const knockOn = useMemo(() => {
    const affected = sheet ? namersOf(opened, sheet, sheets) : [];
    return errorsAmong(affected.flatMap((each) => instanceFor(opened, each) ?? []));
  }, [opened]);
  const instance = sheet && instanceFor(opened, sheet);
  const onLeave = (): void => leave({ draft: "" });
  if (!sheet || !instance)
    return (
      <main class="workbench unread">
        <h1>{say("This link is damaged, or is for another book.")}</h1>
        <button type="button" class="back" onClick={onLeave}>
          {say("Back")}
        </button>
      </main>
    );

  const share = (): void => {
    const name = casterEntryOf(instance)?.name;
    const casters = sheets.filter(({ key }) => key === keyOf(CASTER_KIND, name ?? ""));
    const draft = draftOf(textsOf(withNamed(opened, [sheet, ...casters], sheets)), name);
    onCopy(location.href.replace(/#.*/, "") + hashOf({ entry: "", query: EVERYTHING, pins: [], draft }));
  };
  const keep = (replaced?: string): void => onKeep(textsOf(withNamed(opened, [sheet], guests)), replaced);
  const copyText = (): void =>
    onCopy(
      withNamed(opened, [sheet], sheets)
        .map(({ text }) => `${text}\n`)
        .join("\n"),
    );
  const rewrite = (texts: readonly string[]): void =>
    replace({ draft: draftOf(texts, caster) }, { isChanged: true });
  const rename = (wanted: string): string | undefined => {
    const key = keyOf(sheet.syntax.kind.text, wanted);
    if (key !== sheet.key && (library.places.has(key) || sheets.some((each) => each.key === key)))
      return say("That name is taken.");
    rewrite(renamedIn(opened, [sheet, ...guests], sheet.key, wanted));
    return undefined;
  };
  const typing: Typing = {
    unentered: visit?.unentered ?? [],
    update: (change) => {
      const before = latestVisit()?.unentered ?? [];
      const unentered = change(before);
      // Drawing again after a tap would make the figures wait for the card.
      if (before.length + unentered.length > 0) replace({}, { unentered });
    },
  };
  const { kind, name } = instance.checked.entry;
  return (
    <Workbench
      opened={opened}
      sheet={sheet}
      instance={instance}
      knockOn={knockOn}
      typing={typing}
      onSheet={(changed) => rewrite(textsOf([changed, ...guests]))}
      onName={rename}
      onLeave={onLeave}
      casterMenu={
        kind.usesCaster && ownCasterOf(instance) === undefined ? (
          <CasterMenu
            casters={casterMenuOf(opened.evaluation)}
            onPick={(picked) => replace({ draft: draftOf(textsOf([sheet, ...guests]), picked) })}
          />
        ) : null
      }
      keepers={
        <button type="button" class="primary" onClick={() => keep(visit?.editing)}>
          {say(visit?.editing ? "Save" : "Keep")}
        </button>
      }
      sharers={
        <>
          {visit?.editing && (
            <button type="button" onClick={() => keep()}>
              {say("Keep as new")}
            </button>
          )}
          <button type="button" onClick={share}>
            {say("Copy link")}
          </button>
          <button type="button" onClick={copyText}>
            {say("Copy text")}
          </button>
          <button type="button" onClick={() => printCards(name, [deckCardOf(instance)])}>
            {say("Print card")}
          </button>
        </>
      }
    />
  );
}
