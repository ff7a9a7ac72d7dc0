// Turns typed formulas into closures, once per system. Nothing here generates or evaluates source code.
import { hasType, isAmong } from "../builtins/equality.ts";
import { type Budget, spend } from "../diagnostics/limits.ts";
import type { Formula, Node, NodeOf } from "../model/formula.ts";
import type { Apply, Variable } from "../model/random.ts";
import { itemType } from "../model/show.ts";
import type { Figure } from "../model/system.ts";
import { isPlainNumber, optionsOf } from "../model/type.ts";
import { is, isList, type Reference, type Value } from "../model/value.ts";
import { given } from "../odds/given.ts";
import { derive } from "../odds/graph.ts";
import { valueKey } from "../odds/keys.ts";
import { isVariable } from "../odds/variables.ts";
import { handlesLocal, handlesParameter, handlingAbsence, mayGoMissing } from "./absence.ts";
import { branched, forEachResult } from "./branches.ts";
import { inMember, inOwner } from "./casting.ts";
import { compileCall, stepsIn } from "./compile-call.ts";
import {
  compileCases,
  compileEach,
  compileFallback,
  compileFold,
  compileLogic,
  type Compiler,
} from "./compile-control.ts";
import { compileLoop, compileRepeat } from "./compile-loop.ts";
import {
  compileEquals,
  compileFresh,
  compileJoin,
  compileText,
  onValue,
  partReader,
} from "./compile-values.ts";
import {
  BROKEN,
  type Compiled,
  type Frame,
  isBlocked,
  NO_CASTER,
  noteGap,
  noValue,
  othersOf,
  ownInstance,
  ownSlot,
  withLocals,
} from "./frame.ts";
import { slotSeenBy } from "./own-caster.ts";
import { hasBounds, heldTo } from "./held.ts";
import { asInput } from "./inputs.ts";
import { compileMeasure } from "./measure.ts";
import { referenceOf } from "./parts.ts";
import { everyEntry, isListPass, namedEntry, oncePerBook } from "./whole-list.ts";

/** Tracing compiles a copy of a formula, whose nodes wrap their own code so as to see it run. */
export type WatchedNode = Node & { readonly watch: (code: Compiled) => Compiled };

/** `mayRoll` says that the code may run while odds are worked out, when its definite parts are noted as inputs. */
export function compileNode(node: Node | WatchedNode, mayRoll: boolean): Compiled {
  if ("watch" in node) return node.watch(buildWhole(node, mayRoll));
  const isInput = mayRoll && node.lowestLocal === Infinity && node.op !== "constant" && !node.random;
  return isInput ? asInput(buildWhole(node, false)) : buildWhole(node, mayRoll);
}

function buildWhole(node: Node, mayRoll: boolean): Compiled {
  const code = charged(node, build(node, mayRoll));
  return isListPass(node) ? oncePerBook(node, code) : code;
}

/** What it takes to walk or print a value, in steps. Lists can share long items, and so be cheap to make. */
function chargeForSize(budget: Budget, value: Value): void {
  const text = typeof value === "string" ? value : is("phrase value", value) ? value.text : "";
  spend(budget, 1 + text.length / 16);
  if (isList(value)) for (const item of value) chargeForSize(budget, item);
}

/** Makes code that builds a list of texts or of lists pay for all that the list holds. */
function charged({ op, type }: Node, code: Compiled): Compiled {
  if (op !== "list" && op !== "each" && op !== "call") return code;
  if (!optionsOf(itemType(type)).some((item) => item.tag === "text" || item.tag === "list")) return code;
  return (frame) => {
    const list = code(frame);
    chargeForSize(frame.budget, list);
    return list;
  };
}

const definiteCode = new WeakMap<Node, Compiled>();
const bodies = new WeakMap<Formula, { readonly code: Compiled; readonly size: number }>();

/** The code of a formula whose value is definite. */
export function codeOf(node: Node): Compiled {
  let code = definiteCode.get(node);
  if (!code) definiteCode.set(node, (code = compileNode(node, false)));
  return code;
}

/** Runs the formula of a helper, of a figure that dice decide, or of a book's own field. */
function runBody(frame: Frame, formula: Formula | undefined, args: Value[]): Value {
  if (!formula) return noteGap(frame, BROKEN);
  let body = bodies.get(formula);
  if (!body)
    bodies.set(formula, (body = { code: compileNode(formula.node, true), size: stepsIn(formula.node) }));
  spend(frame.budget, body.size + 4);
  return withLocals(frame, args, body.code);
}

function isBlockedIn(frame: Frame): boolean {
  const { asPart, checked } = frame.instance;
  return asPart ? isBlocked(ownInstance(frame)) : ownSlot(frame, checked.entry.kind.common.blocked) === true;
}

function compileInline(figure: Figure): Compiled {
  const anew: Compiled = (frame) => {
    const outer = frame.figure;
    frame.figure = figure;
    const value = runBody(frame, figure.formula, []);
    frame.figure = outer;
    return value;
  };
  if (figure.role !== "roll") return anew;
  // A roll is made once, whichever branch or turn is the first to name it.
  return (frame) => {
    const { rolling } = frame;
    if (!rolling) return undefined;
    const rolls = rolling.rolls.get(frame.instance) ?? new Map<Figure, Value>();
    if (rolls.has(figure)) return rolls.get(figure);
    rolling.rolls.set(frame.instance, rolls);
    const { scope, outermost } = rolling;
    const { guard } = outermost;
    [rolling.scope, outermost.guard] = [outermost, undefined];
    try {
      const value = anew(frame);
      if (!frame.gap) rolls.set(figure, value);
      return value;
    } finally {
      [rolling.scope, outermost.guard] = [scope, guard];
    }
  };
}

/** Code that reads the book for an entry, or for each that dice may pick. */
function onEntry(target: Compiled, read: (frame: Frame, named: Value) => Value): Compiled {
  return (frame) => {
    const named = target(frame);
    // The cache of odds may know the entry's name, but not what the book says of it.
    if (frame.inputs) frame.inputs.isComplete = false;
    return frame.rolling && isVariable(named) ? forEachResult(frame, [named], read) : read(frame, named);
  };
}

function compileMember(target: Compiled, figure: Figure): Compiled {
  return onEntry(target, (frame, reference) => {
    if (reference === undefined) return undefined;
    const evaluation = othersOf(frame);
    const instance = evaluation.instanceNamed(evaluation, reference as Reference);
    const slot = instance ? slotSeenBy(frame, instance, figure) : BROKEN;
    return typeof slot === "symbol" ? noValue(frame, slot) : slot;
  });
}

/** The result of a book's own formula. In a table of them, dice may decide which. */
function compileRun({ operand, type }: NodeOf<"run">, compile: Compiler): Compiled {
  const chosen = compile(operand);
  const table = operand.op === "call" && operand.args[0] ? compile(operand.args[0]) : undefined;
  const holding: Apply = (_, value: Value) => heldTo(value, type);
  const isHeld = hasBounds(type);
  const run = (frame: Frame, formula: Value): Value => {
    const value = is("formula", formula) ? runBody(frame, formula, []) : undefined;
    return isHeld ? derive(frame, [value], holding, { isAmount: isPlainNumber(type) }) : value;
  };
  const oneOf = (frame: Frame, picked: Variable, [first, ...others]: readonly Value[]): Value => {
    if (first === undefined) return undefined;
    const isFirst = derive(
      frame,
      [picked],
      (_, formula: Value) => valueKey(formula) === valueKey(first),
    ) as Variable;
    return branched(
      frame,
      isFirst,
      () => run(frame, first),
      () => oneOf(frame, picked, others),
    );
  };
  return (frame) => {
    const formula = chosen(frame);
    if (!isVariable(formula)) return run(frame, formula);
    const rows = table?.(frame);
    return oneOf(frame, formula, is("bands", rows) ? rows.bands.map(({ value }) => value) : []);
  };
}

function compileHelper({ helper, args }: NodeOf<"helper">, compile: Compiler): Compiled {
  const { formula } = helper;
  const codes = args.map((arg, at) =>
    mayGoMissing(arg) && handlesParameter(helper, at) ? handlingAbsence(compile(arg)) : compile(arg),
  );
  const [only] = codes;
  // The spare slot is for the local that most helpers go on to bind.
  if (only && codes.length === 1) return (frame) => runBody(frame, formula, [only(frame), undefined]);
  return (frame) =>
    runBody(
      frame,
      formula,
      codes.map((code) => code(frame)),
    );
}

function build(node: Node, mayRoll: boolean): Compiled {
  const sub: Compiler = (child) => compileNode(child, mayRoll);
  const handled: Compiler = (child) => (mayGoMissing(child) ? handlingAbsence(sub(child)) : sub(child));
  switch (node.op) {
    case "constant": {
      const { value } = node;
      return () => value;
    }
    case "invalid":
      return (frame) => noteGap(frame, BROKEN);
    case "this":
      return (frame) => referenceOf(ownInstance(frame));
    case "every":
      return (frame) => everyEntry(frame, node.kind);
    case "named":
      return onEntry(sub(node.operand), (frame, name) => namedEntry(frame, node.kind, name));
    case "has caster":
      return (frame) => {
        const { caster } = frame.instance.checked.entry.kind.common;
        return caster !== undefined && ownSlot(frame, caster) !== NO_CASTER;
      };
    case "figure": {
      const { figure } = node;
      return (frame) => {
        const slot = ownSlot(frame, figure);
        return typeof slot === "symbol" ? noValue(frame, slot) : slot;
      };
    }
    case "inline":
      return compileInline(node.figure);
    case "of owner":
      return inOwner(compileInline(node.figure));
    case "inline member":
      return inMember(sub(node.target), node.figure, compileInline(node.figure));
    case "member":
      return compileMember(sub(node.target), node.figure);
    case "part":
      return onValue(node, sub(node.target), partReader(node));
    case "local": {
      const { slot } = node;
      return (frame) => frame.locals[slot];
    }
    case "fresh":
      return compileFresh(node, sub(node.operand));
    case "run":
      return compileRun(node, sub);
    case "narrow":
      return onValue(node, sub(node.operand), (value) => (hasType(value, node.type) ? value : undefined));
    case "present":
      return onValue(node, handled(node.operand), (value) => value !== undefined);
    case "unblocked": {
      const operand = sub(node.operand);
      return (frame) => (isBlockedIn(frame) ? undefined : operand(frame));
    }
    case "distribution":
    case "chance":
    case "odds":
    case "row odds":
      return compileMeasure(node, (child) => compileNode(child, true));
    case "call":
      return compileCall(node, sub, mayRoll);
    case "helper":
      return compileHelper(node, sub);
    case "and":
    case "or":
      return compileLogic(node.op, sub(node.left), sub(node.right));
    case "or else":
      return compileFallback(handled(node.left), sub(node.right));
    case "given": {
      const [left, right] = [sub(node.left), sub(node.right)];
      return (frame) => given(frame, left(frame), right(frame));
    }
    case "equals":
      return compileEquals(sub(node.left), sub(node.right));
    case "in": {
      const [left, right] = [sub(node.left), sub(node.right)];
      return (frame) => derive(frame, [left(frame), right(frame)], isAmong, NOT_STRICT);
    }
    case "cases":
      return compileCases(node, sub);
    case "let": {
      const { slot } = node;
      const value =
        mayGoMissing(node.value) && handlesLocal(node.body, slot) ? handled(node.value) : sub(node.value);
      const body = sub(node.body);
      return (frame) => {
        frame.locals[slot] = value(frame);
        return body(frame);
      };
    }
    case "list": {
      const items = node.items.map(sub);
      return (frame) => items.map((item) => item(frame));
    }
    case "text":
      return compileText(node, sub);
    case "join":
      return compileJoin(node, sub);
    case "each":
      return compileEach(node, sub, stepsIn(node));
    case "fold":
      return compileFold(node, sub, stepsIn(node.step));
    case "repeat":
      return compileRepeat(node, sub);
    case "loop":
      return compileLoop(node, sub);
  }
}

const NOT_STRICT = { isStrict: false };
