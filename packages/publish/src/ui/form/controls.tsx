// The menus, steppers and rows of a form. Each tells of a change, and shows only what its host then gives it.
import * as model from "@spellwright/lang/query/form/model.ts";
import type { VNode } from "preact";
import { type Say, useWords } from "../words.ts";
import { Typed } from "./typed.tsx";
import { boxText, type Typing } from "./unentered.ts";

export interface Wiring {
  readonly prices: model.Prices;
  readonly change: (change: model.FormChange) => void;
  /** The same for typed text, whose box is told why if it is refused. */
  readonly enter: (change: model.FormChange) => Promise<string | undefined>;
  readonly typing: Typing;
  /** Draws the fields of a part. */
  readonly drawFields: (fields: readonly model.FormField[]) => VNode;
}

interface Props<Control> {
  readonly control: Control;
  readonly label: string;
  readonly wiring: Wiring;
}

function priceText({ prices }: Wiring, change: model.FormChange, say: Say): string {
  return worded(prices[model.priceKey(change)], say);
}

function worded(price: model.Price | undefined, say: Say): string {
  return price?.isIllegal ? say("not allowed") : price ? `${price.amount} ${price.figure}` : "";
}

interface PickerProps extends Pick<model.MenuControl, "at" | "options" | "chosen"> {
  readonly label: string;
  readonly wiring: Wiring;
  /** Stands first while nothing is chosen. */
  readonly prompt?: string;
}

function Picker({ at, options, chosen, label, wiring, prompt = "" }: PickerProps): VNode {
  const say = useWords();
  const pick = (select: HTMLSelectElement): void => {
    const option = options[Number(select.value)];
    if (chosen < 0) select.value = "-1";
    if (option) wiring.change({ at, text: option.text });
  };
  return (
    <select
      aria-label={label}
      class={prompt ? "adder" : undefined}
      value={String(chosen)}
      onChange={({ currentTarget }) => pick(currentTarget)}
    >
      {chosen < 0 && <option value="-1">{prompt}</option>}
      {options.map((option, index) => {
        const price = index === chosen ? "" : priceText(wiring, { at, text: option.text }, say);
        return (
          <option key={index} value={String(index)}>
            {price ? `${option.label}  (${price})` : option.label}
          </option>
        );
      })}
    </select>
  );
}

function Menu({ control, label, wiring }: Props<model.MenuControl>): VNode {
  return (
    <div class="menu">
      <Picker {...control} label={label} wiring={wiring} />
      {control.detail && <ControlView control={control.detail} label={label} wiring={wiring} />}
    </div>
  );
}

function Switch({ control: { at, isOn, flipped }, label, wiring }: Props<model.SwitchControl>): VNode {
  const say = useWords();
  return (
    <div class="switch">
      <button
        type="button"
        role="switch"
        aria-checked={isOn}
        aria-label={label}
        onClick={() => wiring.change({ at, text: flipped })}
      />
      <small dir="auto">{priceText(wiring, { at, text: flipped }, say)}</small>
    </div>
  );
}

function Stepper({ control, label, wiring }: Props<model.StepperControl>): VNode {
  const say = useWords();
  const { at, suffix, less, more, units } = control;
  const step = (text: string | undefined, sign: string, name: string): VNode => (
    <button
      type="button"
      aria-label={name}
      aria-disabled={text === undefined}
      onClick={() => text !== undefined && wiring.change({ at, text })}
    >
      {sign}
    </button>
  );
  const [down, up] = [less, more].map((text) =>
    text === undefined ? undefined : wiring.prices[model.priceKey({ at, text })],
  );
  // The two have little room, so a figure that both move is named once.
  const isShared = down && up && down.figure === up.figure && !down.isIllegal && !up.isIllegal;
  const enter = (typed: string): Promise<string | undefined> =>
    wiring.enter({ at, text: /\d$/.test(typed.trim()) ? typed.trim() + suffix : typed.trim() || undefined });
  return (
    <div class="amount">
      <div class="stepper" dir="ltr">
        {step(less, "−", say("Less …", label))}
        <Typed
          at={at}
          text={boxText(control)}
          typing={wiring.typing}
          label={label}
          isNumber
          onEnter={enter}
        />
        {step(more, "+", say("More …", label))}
        <div class="prices">
          <small dir="auto">{isShared ? down.amount : worded(down, say)}</small>
          <small dir="auto">{worded(up, say)}</small>
        </div>
      </div>
      {units && <Picker {...units} label={say("Unit of …", label)} wiring={wiring} />}
    </div>
  );
}

function Input({ control: { at, text, holds, hint }, label, wiring }: Props<model.InputControl>): VNode {
  const isItem = typeof at.at(-1) === "number";
  const enter = (typed: string): Promise<string | undefined> =>
    wiring.enter({
      at,
      text: typed.trim() || (isItem && holds === "words" ? "" : undefined),
      isWords: holds !== "source",
    });
  return (
    <Typed
      at={at}
      text={text}
      typing={wiring.typing}
      label={label}
      hint={hint}
      isProse={holds === "prose" || text.includes("\n")}
      onEnter={enter}
    />
  );
}

function Phrase({ control, label, wiring }: Props<model.PhraseControl>): VNode {
  return (
    <div class="phrase">
      {control.pieces.map((piece) =>
        typeof piece === "string" ? (
          <span>{piece}</span>
        ) : (
          <ControlView control={piece.control} label={`${label} ${piece.label}`} wiring={wiring} />
        ),
      )}
    </div>
  );
}

function Rows({ control: { at, items, additions }, label, wiring }: Props<model.ListControl>): VNode {
  const say = useWords();
  const end = [...at, items.length];
  const [only, second] = additions;
  const price = only ? priceText(wiring, { at: end, text: only.text }, say) : "";
  return (
    <div class="items">
      {items.map((item, index) => (
        <div class="item" key={index}>
          <ControlView control={item} label={`${label} ${index + 1}`} wiring={wiring} />
          <button
            type="button"
            class="remove"
            aria-label={say("Remove …", `${label} ${index + 1}`)}
            onClick={() => wiring.change({ at: item.at })}
          >
            ×
          </button>
        </div>
      ))}
      {second ? (
        <Picker
          key="add"
          at={end}
          options={additions}
          chosen={-1}
          label={`${say("Add")}: ${label}`}
          prompt={items[0]?.type === "part" ? `+ ${say("Add")}: ${label}` : `+ ${say("Add")}`}
          wiring={wiring}
        />
      ) : (
        only && (
          <button
            key="add"
            type="button"
            class="adder"
            aria-label={`${`${say("Add")} ${price}`.trimEnd()}: ${label}`}
            onClick={() => wiring.change({ at: end, text: only.text })}
          >
            + {say("Add")} <small>{price}</small>
          </button>
        )
      )}
    </div>
  );
}

export function ControlView({ control, ...rest }: Props<model.Control>): VNode {
  switch (control.type) {
    case "menu":
      return <Menu control={control} {...rest} />;
    case "switch":
      return <Switch control={control} {...rest} />;
    case "stepper":
      return <Stepper control={control} {...rest} />;
    case "input":
      return <Input control={control} {...rest} />;
    case "phrase":
      return <Phrase control={control} {...rest} />;
    case "list":
      return <Rows control={control} {...rest} />;
    case "part":
      return (
        <div class="part" role="group" aria-label={rest.label}>
          <p>
            <b>
              <bdi>{control.label}</bdi>
            </b>{" "}
            <small>
              <bdi>{control.headline}</bdi>
            </small>
          </p>
          {rest.wiring.drawFields(control.fields)}
        </div>
      );
  }
}
