import type { FormPath } from "@spellwright/lang/query/form/model.ts";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { isAt, type Typing, type Unentered } from "./unentered.ts";

interface TypedProps {
  readonly at: FormPath;
  readonly text: string;
  readonly label: string;
  readonly typing: Typing;
  readonly isProse?: boolean;
  readonly isNumber?: boolean;
  readonly hint?: string | undefined;
  /** Takes the text, or else says why not. */
  readonly onEnter: (text: string) => string | undefined | Promise<string | undefined>;
}

/** Text is entered by leaving the box or pressing Enter. It stays in the box until it has been taken. */
export function Typed({ at, text, label, typing, isProse, isNumber, hint, onEnter }: TypedProps): VNode {
  const held = typing.unentered.find((each) => isAt(each.at, at) && each.over === text);
  // A key and Enter may come with no drawing between them, and Enter and a blur with no answer between them.
  const latest = useRef(held);
  const awaited = useRef<string | undefined>(undefined);
  latest.current = held;
  const type = (typed: string): void => {
    const now = typed === text ? undefined : { at, over: text, text: typed, refusal: held?.refusal };
    latest.current = now;
    typing.update((old) => [...old.filter((each) => !isAt(each.at, at)), ...(now ? [now] : [])]);
  };
  const enter = async (): Promise<void> => {
    const typed = latest.current?.text;
    if (typed === undefined || typed === awaited.current) return;
    awaited.current = typed;
    const refusal = await onEnter(typed);
    awaited.current = undefined;
    const answered = (each: Unentered): Unentered[] => {
      if (!isAt(each.at, at) || each.text !== typed) return [each];
      return refusal === undefined ? [] : [{ ...each, refusal }];
    };
    typing.update((old) => old.flatMap(answered));
  };
  // Text from before a reload is entered, so that the figures are those of what the box shows.
  const [restored] = useState(held);
  useEffect(() => void (restored && restored.text === latest.current?.text && enter()), []);
  const shared = {
    "aria-label": label,
    "aria-invalid": held?.refusal === undefined ? undefined : true,
    dir: "auto",
    value: held?.text ?? text,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => type(currentTarget.value),
    onBlur: () => void enter(),
  } as const;
  if (isProse) return <textarea rows={4} {...shared} />;
  return (
    <input
      type="text"
      autocomplete="off"
      autocapitalize="off"
      inputMode={isNumber ? "decimal" : undefined}
      placeholder={isNumber ? "—" : hint}
      onKeyDown={({ key, isComposing }) => key === "Enter" && !isComposing && void enter()}
      {...shared}
    />
  );
}
