import type { CompiledBlock } from "../model/compiled.ts";
import type { Node } from "../model/formula.ts";
import { checkedText, show } from "../model/show.ts";
import { isList, type Value } from "../model/value.ts";
import { codeOf } from "./compile.ts";
import {
  BROKEN,
  type CompiledRule,
  failed,
  type Finding,
  type Frame,
  frameFor,
  type Gap,
  type Instance,
  type RuleResult,
  type Slot,
} from "./frame.ts";
import { frameToShare, share, sharedResult } from "./sharing.ts";

const NONE: readonly never[] = [];
const ONCE: readonly Value[] = [undefined];

function tryRule(frame: Frame, { rule, list, condition, message }: CompiledRule): RuleResult {
  frame.handlesAbsence = false;
  try {
    // A rule without a list is tried once.
    const items = list ? list(frame) : ONCE;
    let findings: Finding[] | undefined;
    for (let index = 0; isList(items) && index < items.length && !frame.gap; index++) {
      frame.locals[0] = items[index];
      if (condition(frame) === true && !frame.gap)
        (findings ??= []).push(finding(frame, message, items[index], list ? index : -1));
    }
    return findings ?? frame.gap ?? NONE;
  } catch (thrown) {
    return failed(frame, rule, thrown);
  }
}

function verdictOn(instance: Instance, compiled: CompiledRule): RuleResult {
  const { allowed } = instance.checked;
  if (allowed.length > 0 && allowed.includes(compiled.rule)) return NONE;
  const memo = instance.memos?.rules[compiled.index];
  const known = memo && sharedResult(memo, instance);
  if (known) return known;
  const frame = frameToShare(memo, instance);
  const verdict = tryRule(frame, compiled);
  if (memo && frame.reads && verdict !== BROKEN) share(memo, instance, frame.reads, verdict);
  return verdict;
}

export function applyRule(instance: Instance, compiled: CompiledRule): RuleResult {
  const { verdicts } = instance;
  return verdicts
    ? (verdicts[compiled.index] ??= verdictOn(instance, compiled))
    : verdictOn(instance, compiled);
}

/** Whether the entry breaks a rule that makes it illegal, even one that it waives. */
export function breaksRule(instance: Instance): boolean {
  return instance.program.checks.some((compiled) => {
    // A copy keeps what goes wrong on the way from being reported twice.
    const verdict = compiled.rule.strength === "error" ? tryRule(frameFor({ ...instance }), compiled) : NONE;
    return typeof verdict !== "symbol" && verdict.length > 0;
  });
}

function finding(frame: Frame, message: Node, item: Value, index: number): Finding {
  // A rule has fired even if its message names a figure that is absent.
  frame.handlesAbsence = true;
  const parts = message.op === "text" ? message.items : [message];
  const text = parts.map((part) => show(codeOf(part)(frame), part.type)).join("");
  frame.gap = undefined;
  frame.handlesAbsence = false;
  return { message: checkedText(text, frame.instance), item, index };
}

export function computeBlocked(instance: Instance): Slot {
  let blocks: readonly CompiledBlock[] = NONE;
  let gap: Gap | undefined;
  for (const rule of instance.program.blocks) {
    const verdict = applyRule(instance, rule);
    if (typeof verdict === "symbol") gap = gap === BROKEN ? gap : verdict;
    else if (verdict.length > 0)
      blocks = blocks.concat(verdict.map(({ message }) => ({ rule: rule.key, message })));
  }
  if (blocks.length === 0) return gap ?? false;
  instance.blocks = blocks;
  return true;
}
