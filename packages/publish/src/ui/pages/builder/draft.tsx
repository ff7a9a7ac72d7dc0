// The entry that is being worked on lives in the address. So a reload keeps it, and a link can touch nothing that is kept.
import type { Instance } from "@spellwright/lang/evaluate/frame.ts";
import { CASTER_KIND } from "@spellwright/lang/model/system.ts";
import { casterEntryOf } from "@spellwright/lang/query/caster.ts";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { deckCardOf } from "../../../emit/deck-cards.ts";
import { EVERYTHING } from "../../list/query.ts";
import { useWords } from "../../words.ts";
import { hashOf, type PagePlace } from "../address.ts";
import { printCards } from "../browser.ts";
import type { CasterMenuData } from "../data.ts";
import { KEPT_FORMAT, keptInLink, linkOfKept } from "./kept.ts";
import {
  type EntrySheet,
  entrySheetOf,
  instanceFor,
  isCaster,
  keyOf,
  type Library,
  withSheets,
} from "./library.ts";
import { casterMenuOf } from "./shelves.ts";
import { Workbench } from "./workbench.tsx";

export interface DraftProps {
  readonly library: Library;
  readonly place: PagePlace;
  readonly company: readonly EntrySheet[];
  readonly caster: string | undefined;
  /** `guests` came with a link, and the sheet needs them. `replaced` is the text that it takes the place of. */
  readonly onKeep: (sheet: EntrySheet, guests: readonly EntrySheet[], replaced: string | undefined) => void;
  readonly onCopy: (text: string) => void;
}

export function draftOf(sheets: readonly EntrySheet[], caster?: string): string {
  return linkOfKept({ format: KEPT_FORMAT, entries: sheets.map(({ text }) => text), caster });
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

/** Those of `sheets` that an entry's figures rest on: its caster, what it names, and what they name. */
function neededBy(
  instance: Instance,
  sheets: readonly EntrySheet[],
  instanceOf: (sheet: EntrySheet) => Instance | undefined,
): EntrySheet[] {
  const needed = new Set<EntrySheet>();
  const visit = (each: Instance | undefined): void => {
    const caster = each && casterEntryOf(each);
    const names =
      each?.checked.fieldValues.flatMap((value) => value?.read.entries.map(({ text }) => text) ?? []) ?? [];
    for (const sheet of sheets) {
      const isNamed =
        names.includes(sheet.syntax.name.text) || (caster && sheet.key === keyOf(CASTER_KIND, caster.name));
      if (isNamed && !needed.has(sheet) && needed.add(sheet)) visit(instanceOf(sheet));
    }
  };
  visit(instance);
  return [...needed];
}

export function DraftView({ library, place, company, caster: chosen, onKeep, onCopy }: DraftProps): VNode {
  const say = useWords();
  const { address, visit, replace, leave } = place;
  const { sheet, guests, caster, opened } = useMemo(() => {
    const draft = keptInLink(address.draft);
    const [first, ...rest] = draft?.entries.map(entrySheetOf) ?? [];
    const others = rest.filter((each) => each !== undefined);
    const name = draft?.caster ?? chosen;
    return {
      sheet: first,
      guests: others,
      caster: draft?.caster,
      opened: withSheets(library, [...company, ...others, ...(first ? [first] : [])], name),
    };
  }, [address.draft, company, chosen]);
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

  const others = [...new Map([...company, ...guests].map((each) => [each.key, each])).values()].filter(
    ({ key }) => key !== sheet.key,
  );
  const needed = (): EntrySheet[] => neededBy(instance, others, (each) => instanceFor(opened, each));
  const share = (): void => {
    const draft = draftOf([sheet, ...needed()], casterEntryOf(instance)?.name);
    onCopy(location.href.replace(/#.*/, "") + hashOf({ entry: "", query: EVERYTHING, pins: [], draft }));
  };
  const named = (): EntrySheet[] => needed().filter((each) => !isCaster(each));
  const keep = (replaced?: string): void =>
    onKeep(
      sheet,
      named().filter((each) => guests.includes(each)),
      replaced,
    );
  const copyText = (): void => onCopy([sheet, ...named()].map(({ text }) => `${text}\n`).join("\n"));
  const { kind, name } = instance.checked.entry;
  return (
    <Workbench
      opened={opened}
      sheet={sheet}
      instance={instance}
      onSheet={(changed) => replace({ draft: draftOf([changed, ...guests], caster) })}
      onLeave={onLeave}
      casterMenu={
        kind.usesCaster && kind.key !== CASTER_KIND ? (
          <CasterMenu
            casters={casterMenuOf(opened.evaluation)}
            onPick={(picked) => replace({ draft: draftOf([sheet, ...guests], picked) })}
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
