// The entry at the cursor: its card, its form and its workings.
import { undo } from "@codemirror/commands";
import { EditorView } from "@codemirror/view";
import type { FormChange } from "@spellwright/lang/query/form/model.ts";
import { CastingView } from "@spellwright/publish/ui/explanation.tsx";
import { Preview } from "@spellwright/publish/ui/preview.tsx";
import type { PreviewOptions } from "@spellwright/publish/ui/views/preview.ts";
import type { PreviewData } from "@spellwright/publish/ui/views/shapes.ts";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Desk, FileTab } from "../desk.ts";
import { positionIn } from "../editor/positions.ts";
import { messageOf } from "../project.ts";
import { Modal } from "./dialogs.tsx";
import { useAsked, useDesk } from "./hooks.ts";
import type { Tools } from "./text-pane.tsx";

export interface Subject {
  readonly tab: FileTab;
  readonly preview: PreviewData;
}

/** While a file of rules is in view, the spell that was shown last stays, so that one sees it follow them. */
export async function subjectOf(
  desk: Desk,
  last: FileTab | undefined,
  options: PreviewOptions,
  signal: AbortSignal,
): Promise<Subject | undefined> {
  for (const tab of new Set([desk.active, ...desk.tabs.filter((each) => each === last), ...desk.tabs])) {
    const { doc, selection } = tab.view.state;
    const { uri } = tab;
    // A book often opens with its casters, but a spell is what there is to see.
    const offset =
      selection.main.head || ((await desk.server.ask("spellwright/firstSpell", { uri }, signal)) ?? 0);
    const params = {
      uri,
      position: positionIn(doc, Math.min(offset, doc.length)),
      ...options,
      isUnpriced: true,
    };
    const preview = await desk.server.ask("spellwright/preview", params, signal);
    if (preview) return { tab, preview };
  }
  return undefined;
}

export async function changeEntry(
  desk: Desk,
  { tab: { uri, view }, preview: { title, offset } }: Subject,
  change: FormChange,
): Promise<void> {
  const { doc } = view.state;
  const edits = await desk.server.ask("spellwright/formEdits", { uri, title, offset, change });
  if (view.state.doc !== doc) throw new Error("The text changed meanwhile. Try again.");
  desk.apply({ changes: { [uri]: [...edits] } });
  view.dispatch({ effects: EditorView.scrollIntoView(offset, { yMargin: 60 }) });
}

interface SpellProps {
  readonly tools: Tools;
  readonly subject: Subject;
  readonly options: PreviewOptions;
  readonly onOptions: (options: PreviewOptions) => void;
}

function Picker({
  label,
  names,
  chosen,
  onChoose,
}: {
  readonly label: string;
  readonly names: readonly string[];
  readonly chosen: string | undefined;
  readonly onChoose: (index: number) => void;
}): VNode | null {
  return names.length < 2 ? null : (
    <label class="vary">
      {label}{" "}
      <select value={chosen} onChange={({ currentTarget }) => onChoose(currentTarget.selectedIndex)}>
        {names.map((name) => (
          <option value={name}>{name}</option>
        ))}
      </select>
    </label>
  );
}

/** Whom, and which book, the figures are for. */
function Viewpoint({
  tools: {
    desk: { server },
  },
  subject,
}: Pick<SpellProps, "tools" | "subject">): VNode {
  const { uri } = subject.tab;
  const { ownCaster } = subject.preview;
  const { result: [casters, books = []] = [] } = useAsked(
    () => Promise.all([server.ask("spellwright/casters", { uri }), server.ask("spellwright/books", { uri })]),
    [subject],
  );
  return (
    <>
      <Picker
        label="In"
        names={books.map(({ name }) => name)}
        chosen={books.find(({ isShown }) => isShown)?.name}
        onChoose={(index) => server.notify("spellwright/chooseBook", { uri, book: books[index]?.uri ?? uri })}
      />
      {ownCaster === undefined ? (
        <Picker
          label="Cast by"
          names={casters?.names ?? []}
          chosen={casters?.chosen ?? casters?.bookDefault ?? undefined}
          onChoose={(index) =>
            server.notify("spellwright/chooseCaster", { uri, name: casters?.names[index] ?? null })
          }
        />
      ) : (
        <span class="vary">
          Cast by <bdi>{ownCaster}</bdi>
        </span>
      )}
    </>
  );
}

export function SpellPane({ tools, subject, options, onOptions }: SpellProps): VNode {
  const { desk, show, tell } = tools;
  const { tab, preview } = subject;
  const [changes, setChanges] = useState(0);
  useDesk(desk, ["typing"]);
  const place = { uri: tab.uri, offset: preview.offset };
  const headline = useAsked((signal) => desk.server.ask("spellwright/headline", place, signal), [subject]);
  // A price from before a change would be wrong, so there are none until the new ones come.
  const { result: priced } = useAsked(
    async (signal) => ({
      subject,
      prices: preview.form ? await desk.server.ask("spellwright/prices", place, signal) : {},
    }),
    [subject],
  );
  const prices = priced?.subject === subject ? priced.prices : {};
  useEffect(() => setChanges(0), [preview.identity]);
  const onChange = (change: FormChange): Promise<string | undefined> =>
    changeEntry(desk, subject, change).then(() => {
      setChanges((count) => count + 1);
      return undefined;
    }, messageOf);
  const onUndo = (): void => {
    undo(tab.view);
    setChanges(changes - 1);
  };
  const roll = (): void =>
    void desk.server.ask("spellwright/roll", place).then(
      (casting) =>
        show((onClose) => (
          <Modal title={casting.name} onClose={onClose}>
            <div role="status">
              <CastingView casting={casting} />
            </div>
            <div class="buttons">
              <button type="button" class="primary" onClick={roll}>
                Roll again
              </button>
            </div>
          </Modal>
        )),
      (thrown: unknown) => tell(messageOf(thrown)),
    );
  return (
    <>
      <div class="viewpoint">
        <output>{headline.result}</output>
        <Viewpoint tools={tools} subject={subject} />
        {preview.entry.charts.length > 0 && (
          <button type="button" onClick={roll}>
            Roll it
          </button>
        )}
      </div>
      <Preview
        preview={{ ...preview, prices }}
        options={options}
        onOptions={onOptions}
        onChange={onChange}
        typing={desk.typingIn(preview.identity)}
        onUndo={changes > 0 ? onUndo : undefined}
      />
    </>
  );
}
