import type { Form, FormChange, FormField, Prices } from "@spellwright/lang/query/form/model.ts";
import type { VNode } from "preact";
import { useContext, useState } from "preact/hooks";
import { reworded, useWords, WordingContext } from "../words.ts";
import { ControlView, type Wiring } from "./controls.tsx";
import { unenteredAfter, isAt, type Typing, waitingIn } from "./unentered.ts";

/** Makes the change, and so has the form drawn again; or else says why it cannot be made. */
export type OnChange = (change: FormChange) => string | undefined | Promise<string | undefined>;

export interface FormProps {
  readonly form: Form;
  readonly prices: Prices;
  readonly typing: Typing;
  readonly onChange: OnChange;
}

/** A form with no more fields than this shows them all. */
const FEW_FIELDS = 10;

interface Refusal {
  readonly at: FormChange["at"];
  readonly message: string;
}

function FieldView({
  field,
  wiring,
  refusals,
}: {
  readonly field: FormField;
  readonly wiring: Wiring;
  readonly refusals: readonly Refusal[];
}): VNode {
  const say = useWords();
  const { label, help, control, canReset } = field;
  const own = refusals.filter(({ at }) =>
    isAt(at.slice(0, at.findLastIndex((step) => typeof step === "string") + 1), control.at),
  );
  const isWide =
    control.type === "input"
      ? control.holds === "prose"
      : control.type === "phrase" || (control.type === "list" && control.items.length > 0);
  return (
    <div class={isWide ? "field broad" : "field"}>
      <div class="label" title={help || undefined}>
        <bdi>{label}</bdi>
        {canReset && (
          <button
            type="button"
            class="reset"
            title={say("Reset")}
            aria-label={`${say("Reset")}: ${label}`}
            onClick={() => wiring.change({ at: control.at })}
          >
            <svg viewBox="0 0 16 16" aria-hidden="true">
              <path d="M3 2.5v3.7h3.7M3.2 6A5.2 5.2 0 1 1 3 9.5" />
            </svg>
          </button>
        )}
      </div>
      <ControlView control={control} label={label} wiring={wiring} />
      {own.map(({ message }) => (
        <p class="problem error" role="alert" dir="auto">
          {message}
        </p>
      ))}
    </div>
  );
}

/** Give it a `key` for each entry: a field stays above or below the fold while it is being changed. */
export function FormView({ form, prices, typing, onChange }: FormProps): VNode {
  const say = useWords();
  const wording = useContext(WordingContext);
  const [refusal, setRefusal] = useState<Refusal>();
  const [isUnfolded, setUnfolded] = useState(false);
  const all = form.sections.flatMap(({ fields }) => fields);
  const [prominent] = useState(() => new Set<unknown>());
  const waiting = waitingIn(form, typing.unentered);
  for (const { isProminent, control } of all) {
    const isWaiting = waiting.some(({ at }) => at[0] === control.at[0]);
    if (!isUnfolded && (isProminent || isWaiting || all.length <= FEW_FIELDS)) prominent.add(control.at[0]);
  }
  const refusals = [
    ...waiting.flatMap(({ at, refusal: message }) => (message === undefined ? [] : { at, message })),
    ...(refusal ? [refusal] : []),
  ];

  const enter = async (wanted: FormChange): Promise<string | undefined> => {
    const message = await onChange(wanted);
    setRefusal(undefined);
    if (message === undefined) typing.update((old) => unenteredAfter(old, form, wanted));
    return message;
  };
  const change = async (wanted: FormChange): Promise<void> => {
    const message = await enter(wanted);
    if (message !== undefined) setRefusal({ at: wanted.at, message });
  };
  const wiring: Wiring = {
    prices,
    change: (wanted) => void change(wanted),
    enter,
    typing,
    drawFields: (fields) => (
      <>
        {fields.map((field) => (
          <FieldView key={field.control.at.join()} field={field} wiring={wiring} refusals={refusals} />
        ))}
      </>
    ),
  };
  const drawSections = (isProminent: boolean): VNode[] =>
    form.sections.flatMap(({ label, fields }, index) => {
      const shown = fields.filter(({ control }) => prominent.has(control.at[0]) === isProminent);
      const legend = label && (
        <legend>
          <bdi>{reworded(wording, label)}</bdi>
        </legend>
      );
      return shown.length === 0 ? (
        []
      ) : (
        <fieldset key={index}>
          {legend}
          {wiring.drawFields(shown)}
        </fieldset>
      );
    });
  const folded = all.filter(({ control }) => !prominent.has(control.at[0]));
  return (
    <div class="form">
      {form.strays.map(({ at, text }) => (
        <div class="item stray">
          <code>{text}</code>
          <button
            type="button"
            class="remove"
            aria-label={say("Remove …", text)}
            onClick={() => wiring.change({ at })}
          >
            ×
          </button>
        </div>
      ))}
      {drawSections(true)}
      {folded.length > 0 && (
        <button
          type="button"
          class="unfold"
          aria-expanded={isUnfolded}
          onClick={() => setUnfolded(!isUnfolded)}
        >
          <b>{say(isUnfolded ? "Fewer options" : "More options")}</b>{" "}
          {!isUnfolded && <small>{folded.map(({ label }) => label).join(", ")}</small>}
        </button>
      )}
      {isUnfolded && drawSections(false)}
    </div>
  );
}
