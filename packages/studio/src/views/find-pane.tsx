// Searches for the best way to build the spell at the cursor.
import type { FindAim, FoundBuild } from "@spellwright/lang/query/find/findings.ts";
import type { FindOffer, OfferedField } from "@spellwright/lang/query/find/offer.ts";
import { FIND_PROGRESS, type FindReport } from "@spellwright/lsp/studio/protocol.ts";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Desk } from "../desk.ts";
import { messageOf } from "../project.ts";
import { GridView } from "./book-panes.tsx";
import { Refusal } from "./dialogs.tsx";
import { useAsked } from "./hooks.ts";
import { changeEntry, type Subject } from "./spell-pane.tsx";

interface FindProps {
  readonly desk: Desk;
  readonly subject: Subject;
}

function Search({ desk, subject, offer }: FindProps & { readonly offer: FindOffer }): VNode {
  const [aim, setAim] = useState<FindAim>(offer.aims[0] ?? { wants: "least", figure: "" });
  const [fields, setFields] = useState(() =>
    offer.fields.map((field) => ({ ...field, isFree: field.isWritten })),
  );
  const [where, setWhere] = useState("");
  const [running, setRunning] = useState<AbortController>();
  const [found, setFound] = useState<FindReport & { readonly free: readonly OfferedField[] }>();
  const [refusal, setRefusal] = useState<string>();
  useEffect(() => () => running?.abort(), [running]);

  const search = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (running) return running.abort();
    const free = fields.filter(({ isFree }) => isFree);
    if (free.length === 0) return setRefusal("Tick at least one thing that may change.");
    const stopping = new AbortController();
    const take = (report: FindReport): void => setFound({ ...report, free });
    const unlisten = desk.server.on(FIND_PROGRESS, take);
    setRunning(stopping);
    setFound(undefined);
    setRefusal(undefined);
    const question = {
      free: free.map(({ path, values }) => (values ? `${path}=${values}` : path)),
      aims: [aim],
      where: where.trim() || undefined,
    };
    const place = { uri: subject.tab.uri, offset: subject.preview.offset };
    await desk.server
      .ask("spellwright/find", { ...place, ...question }, stopping.signal)
      .then(take, (thrown: unknown) => stopping.signal.aborted || setRefusal(messageOf(thrown)));
    unlisten();
    setRunning(undefined);
  };
  const use = async ({ values }: FoundBuild): Promise<void> => {
    for (const [index, { at }] of found?.free.entries() ?? [])
      await changeEntry(desk, subject, { at, text: values[index] });
  };
  const change = (index: number, changes: Partial<(typeof fields)[number]>): void =>
    setFields(fields.map((field, other) => (other === index ? { ...field, ...changes } : field)));

  return (
    <div class="report">
      <h2>The best build of {subject.preview.title}</h2>
      <form onSubmit={(event) => void search(event)}>
        <div class="line">
          <label>
            Aim for the
            <select
              value={aim.wants}
              onChange={({ currentTarget: { value } }) =>
                setAim({ ...aim, wants: value === "most" ? value : "least" })
              }
            >
              <option value="least">least</option>
              <option value="most">most</option>
            </select>
          </label>
          <label>
            Of this figure
            <input
              list="figures"
              required
              value={aim.figure}
              onInput={({ currentTarget }) => setAim({ ...aim, figure: currentTarget.value })}
            />
          </label>
          <datalist id="figures">
            {offer.aims.map(({ figure }) => (
              <option value={figure} />
            ))}
          </datalist>
        </div>
        <fieldset>
          <legend>What may change</legend>
          {fields.map(({ title, values, isFree }, index) => (
            <div class="free">
              <label>
                <input type="checkbox" checked={isFree} onChange={() => change(index, { isFree: !isFree })} />{" "}
                {title}
              </label>
              {isFree && (
                <input
                  aria-label={`The values of ${title} to try`}
                  placeholder="every option"
                  value={values}
                  onInput={({ currentTarget }) => change(index, { values: currentTarget.value })}
                />
              )}
            </div>
          ))}
        </fieldset>
        <div class="line">
          <label>
            So long as (optional)
            <input
              placeholder="For example: not blocked"
              value={where}
              onInput={({ currentTarget }) => setWhere(currentTarget.value)}
            />
          </label>
          <button class="primary">{running ? "Stop" : "Find the best"}</button>
        </div>
      </form>
      <Refusal text={refusal} />
      {running && <progress aria-label="Searched so far" value={found?.share ?? 0} />}
      <p role="status">
        {found &&
          (found.verdict ??
            (running ? "The best so far:" : "Stopped. These were the best so far; there may be better."))}
      </p>
      {found && found.findings.builds.length > 0 && (
        <GridView
          headings={[
            "",
            ...found.findings.aims.map(({ figure }) => figure),
            ...found.free.map(({ title }) => title),
          ]}
          rows={found.findings.builds.map((build) => [
            <>
              <button
                type="button"
                onClick={() => void use(build).catch((thrown: unknown) => setRefusal(messageOf(thrown)))}
              >
                Use
              </button>{" "}
              {build.blocked && <small>{build.blocked}</small>}
            </>,
            ...build.aims.map(({ text }) => text),
            ...build.values,
          ])}
        />
      )}
    </div>
  );
}

export function FindPane({ desk, subject }: FindProps): VNode | null {
  const { tab, preview } = subject;
  const { result, refusal } = useAsked(
    (signal) => desk.server.ask("spellwright/findOffer", { uri: tab.uri, offset: preview.offset }, signal),
    [tab, preview.title],
  );
  if (!result) return <Refusal text={refusal} />;
  return <Search key={result} desk={desk} subject={subject} offer={result} />;
}
