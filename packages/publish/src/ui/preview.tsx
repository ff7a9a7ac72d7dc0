// The entry at an editor's cursor: its card, its form, how it adds up and how its figures move.
import type { SweepPlot } from "@spellwright/lang/present/plots.ts";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { drawSweep } from "../charts/sweep.ts";
import { CardView } from "./card.tsx";
import { Problems, Workings } from "./entry.tsx";
import { FormView, type OnChange } from "./form/form.tsx";
import type { Typing, Unentered } from "./form/unentered.ts";
import type { PreviewOptions } from "./views/preview.ts";
import type { PreviewData } from "./views/shapes.ts";
import { useWords } from "./words.ts";

export interface PreviewProps {
  readonly preview: PreviewData;
  /** Those that the preview was asked for with. When they change, the host asks for it again. */
  readonly options: PreviewOptions;
  readonly onOptions: (options: PreviewOptions) => void;
  readonly onChange: OnChange;
  /** From a host that keeps this entry's unentered text. Otherwise that lasts as long as the preview does. */
  readonly typing?: Typing;
  /** Given while a change of the form's can be taken back. */
  readonly onUndo?: (() => void) | undefined;
}

function Sweep({ plot }: { readonly plot: SweepPlot }): VNode {
  const svg = useMemo(() => drawSweep(plot, { width: 360, height: 90 }).svg, [JSON.stringify(plot)]);
  return <div class="sweep" dir="ltr" dangerouslySetInnerHTML={{ __html: svg }} />;
}

function usePassingTyping(identity: string): Typing {
  const [all, setAll] = useState<Readonly<Record<string, readonly Unentered[]>>>({});
  return {
    unentered: all[identity] ?? [],
    update: (change) => setAll((old) => ({ ...old, [identity]: change(old[identity] ?? []) })),
  };
}

export function Preview({ preview, options, onOptions, onChange, typing, onUndo }: PreviewProps): VNode {
  const say = useWords();
  const { identity, entry, problems, form, prices, whatIf } = preview;
  const passing = usePassingTyping(identity);
  return (
    <div class="entry preview">
      <CardView card={entry.card} />
      <div class="problems">
        <Problems problems={problems} />
      </div>
      <details
        class="fold"
        open={options.hasForm}
        onToggle={({ currentTarget: { open } }) =>
          open !== Boolean(options.hasForm) && onOptions({ ...options, hasForm: open })
        }
      >
        <summary>{say("Change")}</summary>
        {form && (
          <FormView
            key={identity}
            form={form}
            prices={prices}
            typing={typing ?? passing}
            onChange={onChange}
          />
        )}
        {onUndo && (
          <button type="button" class="undo" onClick={onUndo}>
            {say("Undo")}
          </button>
        )}
      </details>
      <Workings entry={entry}>
        <label class="vary">
          <input
            type="checkbox"
            checked={options.isFull}
            onChange={() => onOptions({ ...options, isFull: !options.isFull })}
          />{" "}
          Formulas and every other figure
        </label>
      </Workings>
      {whatIf && (
        <details class="fold" open>
          <summary>{say("What if")}</summary>
          <label class="vary">
            {say("Vary")}{" "}
            <select
              id="vary"
              value={whatIf.field}
              onChange={({ currentTarget }) => onOptions({ ...options, vary: currentTarget.value })}
            >
              {whatIf.fields.map(({ path, label }) => (
                <option value={path}>{label}</option>
              ))}
            </select>
          </label>
          <div class="charts">
            {whatIf.plots.map((plot) => (
              <Sweep plot={plot} />
            ))}
          </div>
          {whatIf.note && <p class="note">{whatIf.note}</p>}
        </details>
      )}
    </div>
  );
}
