// Where a player changes one entry, and sees its figures follow.
import { asUsageError } from "@spellwright/lang/diagnostics/usage-error.ts";
import type { Instance } from "@spellwright/lang/evaluate/frame.ts";
import { blocksOf, headlineOf } from "@spellwright/lang/present/card.ts";
import { formOf } from "@spellwright/lang/query/form/form.ts";
import type { Form, Price, Prices } from "@spellwright/lang/query/form/model.ts";
import { pricingSteps } from "@spellwright/lang/query/form/prices.ts";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { EntryView, Problems } from "../../entry.tsx";
import { FormView, type OnChange } from "../../form/form.tsx";
import { Typed } from "../../form/typed.tsx";
import { type Typing, waitingIn } from "../../form/unentered.ts";
import { TrustContext } from "../../prose.tsx";
import { Isolated } from "../../text.tsx";
import { entryDataOf, shownProblemsOf } from "../../views/entry.ts";
import type { ShownProblem } from "../../views/shapes.ts";
import { useWords } from "../../words.ts";
import { RollButton } from "./dialogs.tsx";
import { changedSheet, type Opened, type EntrySheet } from "./library.ts";

export interface WorkbenchProps {
  readonly opened: Opened;
  readonly sheet: EntrySheet;
  readonly instance: Instance;
  /** What is wrong with the player's entries that rest on this one. */
  readonly knockOn: readonly ShownProblem[];
  readonly typing: Typing;
  readonly onSheet: (sheet: EntrySheet) => void;
  /** Renames the entry, or else says why not. */
  readonly onName: (name: string) => string | undefined;
  readonly onLeave: () => void;
  /** Stands beside the name. */
  readonly casterMenu: VNode | null;
  /** The buttons that keep it, and those that pass it on. */
  readonly keepers: ComponentChildren;
  readonly sharers: ComponentChildren;
}

/** Milliseconds of pricing between one chance for a tap and the next. */
const SLICE = 8;

/** Figures come first. The last prices stay on show until those that replace them are ready. */
function usePrices(instance: Instance, source: string, form: Form): Prices {
  const [prices, setPrices] = useState<Prices>({});
  useEffect(() => {
    const steps = pricingSteps(instance, source, form);
    const found: Record<string, Price> = {};
    let timer: ReturnType<typeof setTimeout>;
    const work = (): void => {
      for (const until = performance.now() + SLICE; performance.now() < until;) {
        const step = steps.next();
        if (step.done) return setPrices(found);
        const [key, price] = step.value;
        if (price) found[key] = price;
      }
      timer = setTimeout(work);
    };
    timer = setTimeout(work);
    return () => clearTimeout(timer);
  }, [form]);
  return prices;
}

/** The card and the explanation follow one frame behind the figures, so that those never wait for them. */
function Result({ instance }: { readonly instance: Instance }): VNode {
  const [shown, setShown] = useState(instance);
  useEffect(() => setShown(instance), [instance]);
  return useMemo(
    () => (
      <TrustContext value={false}>
        <EntryView entry={entryDataOf(shown)} />
      </TrustContext>
    ),
    [shown],
  );
}

export function Workbench({
  opened,
  sheet,
  instance,
  knockOn,
  typing,
  onSheet,
  onName,
  onLeave,
  casterMenu,
  keepers,
  sharers,
}: WorkbenchProps): VNode {
  const say = useWords();
  const { form, obstacles, headline } = useMemo(() => {
    const blocks = blocksOf(instance).map((message) => ({ severity: "blocked", message }));
    return {
      form: formOf(instance),
      obstacles: [...shownProblemsOf(instance), ...blocks],
      headline: headlineOf(instance),
    };
  }, [instance]);
  const prices = usePrices(instance, opened.source, form);
  const [first] = useState(headline);
  const before = first
    .split(" · ")
    .filter((piece) => !headline.split(" · ").includes(piece))
    .join(" · ");
  const root = useRef<HTMLElement>(null);
  useLayoutEffect(() => root.current?.focus(), []);
  const change: OnChange = (wanted) => {
    try {
      onSheet(changedSheet(opened, instance, sheet, wanted));
      return undefined;
    } catch (thrown) {
      return asUsageError(thrown).message;
    }
  };
  const name = sheet.syntax.name.text;
  const rename = (typed: string): string | undefined => onName(typed.trim().slice(0, 200) || name);
  const naming = typing.unentered.filter(({ at, over }) => at.length === 0 && over === name);
  const waiting = [...naming, ...waitingIn(form, typing.unentered)];
  const isRefused = waiting.some(({ refusal }) => refusal !== undefined);
  const problems = [
    ...(isRefused ? [{ severity: "error", message: say("First put right the box that is marked.") }] : []),
    ...obstacles,
    ...knockOn,
  ];
  // Whatever was kept or passed on now would lack the text that is waiting.
  const holdBack = (event: Event): void => {
    if (waiting.length === 0) return;
    event.stopPropagation();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    root.current?.querySelector<HTMLElement>("[aria-invalid]")?.focus();
  };

  return (
    <main class="workbench" ref={root} tabIndex={-1}>
      <div class="bench-head">
        <button type="button" class="back" onClick={onLeave}>
          {say("Back")}
        </button>
        <h1 aria-label={name}>
          <Typed at={[]} text={name} label={say("Name")} typing={typing} onEnter={rename} />
        </h1>
      </div>
      <div class="bench-form">
        {naming[0]?.refusal && (
          <p class="problem error" role="alert" dir="auto">
            {naming[0].refusal}
          </p>
        )}
        {casterMenu}
        <FormView form={form} prices={prices} typing={typing} onChange={change} />
      </div>
      <div class="bench-result" tabIndex={0}>
        <Result instance={instance} />
        <div class="actions" onClickCapture={holdBack}>
          {sharers}
        </div>
      </div>
      <div class="readout">
        <div class="problems" aria-live="polite" tabIndex={problems.length > 1 ? 0 : undefined}>
          <Problems problems={problems} />
        </div>
        <output>
          <b>
            <Isolated>{headline}</Isolated>
          </b>{" "}
          {before && (
            <small>
              <Isolated>{say("was …", before)}</Isolated>
            </small>
          )}
        </output>
        <div class="actions">
          <RollButton instance={instance} />
          <span class="keepers" onClickCapture={holdBack}>
            {keepers}
          </span>
        </div>
      </div>
    </main>
  );
}
