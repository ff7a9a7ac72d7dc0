// Compiles an entry's formulas to their bounds over the builds that a search is looking at.
import { constant, node as nodeOf } from "../../check/formula/nodes.ts";
import { casterNameOf } from "../../evaluate/evaluation.ts";
import { instanceNamed } from "../../evaluate/figures.ts";
import type { Instance } from "../../evaluate/frame.ts";
import type { Node, NodeOf } from "../../model/formula.ts";
import type { Figure } from "../../model/system.ts";
import { is, type Value } from "../../model/value.ts";
import { lazy, memoised } from "../../values/memo.ts";
import type { Rational } from "../../values/rational.ts";
import { whatIfIn } from "../what-if.ts";
import { oncePerInputs } from "./alike.ts";
import { beyond, type Bounds, boundOfValue, MAY_FAIL, MAY_HOLD, type Truth, UNBOUNDED } from "./bound.ts";
import { boundOfAnswer, cellOf } from "./cells.ts";
import { dependenceOf } from "./dependence.ts";
import { noBound, type OwnScope, reasoned } from "./forms.ts";
import type { Freedom } from "./freedoms.ts";
import { firing } from "./lists.ts";
import { isHeirOf, isNamedBy, type Owner, ownersOf, rulesOf, withItsParts } from "./owners.ts";
import type { Bounder, BoundScope } from "./scope.ts";

export interface Space {
  /** For a definite formula over the entry's figures. */
  readonly bounder: (node: Node) => () => Bounds;
  /** From now on, bounds need hold only for the builds where a figure of the entry is beyond a limit. */
  readonly assume: (figure: Figure, limit: Rational, way: 1 | -1) => void;
  /** Whether each of the rules that can make a build illegal fires. */
  readonly errors: readonly (() => Truth)[];
}

const NOWHERE = { start: 0, end: 0 };
const MEASURING: ReadonlySet<string> = new Set(["odds", "row odds", "chance", "distribution"]);

export function spaceOf(subject: Instance, freedoms: readonly Freedom[]): Space {
  const [own, ...others] = ownersOf(subject, freedoms);
  const owners = [own, ...others].flatMap(withItsParts);
  const { ofNode, ofFigure, readsCaster } = dependenceOf(owners, freedoms);
  const moversIn = (bits: bigint): Freedom[] => freedoms.filter((_, index) => (bits >> BigInt(index)) & 1n);
  const dice: BoundScope["dice"] = { falls: undefined, rolledCalls: 0 };
  let assumed: { figure: Figure; limit: Rational; way: 1 | -1 } | undefined;
  const whatIf = (movers: readonly Freedom[]): Instance =>
    whatIfIn(
      subject.evaluation,
      subject.checked.entry,
      movers.map((freedom) => freedom.change()),
    );
  const evaluated = (node: Node): Bounds => boundOfAnswer(whatIf([]), node);
  const hasCaster =
    casterNameOf(subject) !== undefined &&
    !freedoms.some(({ path }) => path.field === subject.checked.entry.kind.common.caster);

  const memberOf = memoised((node: NodeOf<"member">) =>
    memoised((target: Value): Bounder => {
      if (!is("reference", target)) return noBound;
      const owner = owners.find((each) => isNamedBy(each, target));
      if (owner) return scopeOf(owner).figure(node.figure);
      const named = instanceNamed(subject.evaluation, target);
      // A cast has its spell's name, and so may be what is named.
      const mayMove =
        target.kind.isPart ||
        (named !== undefined && isHeirOf(owners, named.checked)) ||
        target.name === subject.checked.entry.name ||
        moversIn(ofFigure(undefined, node.figure)).length > 0;
      const bound = mayMove
        ? UNBOUNDED
        : evaluated(
            nodeOf(
              { op: "member", target: constant(target, node.target.type, node), figure: node.figure },
              node.type,
              node,
            ),
          );
      return () => bound;
    }),
  );

  const scopeOf = memoised((owner: Owner): OwnScope => {
    const figure = memoised((read: Figure): Bounder => {
      const bounder = cell(nodeOf({ op: "figure", figure: read }, read.type, NOWHERE));
      if (owner !== own) return bounder;
      return (locals) =>
        assumed?.figure === read ? beyond(bounder(locals), assumed.limit, assumed.way) : bounder(locals);
    });
    const cell = (node: Node): Bounder => {
      const movers = moversIn(ofNode(owner, node));
      const reason = lazy(() => {
        const bounder = reasoned(scope, node);
        return MEASURING.has(node.op) ? oncePerInputs(scope, node, () => bounder([])) : () => bounder([]);
      });
      return cellOf(movers, {
        exact: () => boundOfAnswer(owner.within(whatIf(movers)), node),
        reasoned: () => {
          const { falls } = dice;
          dice.falls = undefined;
          const bound = reason()();
          dice.falls = falls;
          return bound;
        },
        prefersExact: MEASURING.has(node.op),
      });
    };
    const scope: OwnScope = {
      owner,
      dice,
      evaluated,
      figure,
      bounder: memoised((node: Node): Bounder => {
        if (node.op === "figure") return figure(node.figure);
        if (node.op !== "constant")
          return node.random || node.lowestLocal !== Infinity ? reasoned(scope, node) : cell(node);
        const bound = boundOfValue(node.value);
        return () => bound;
      }),
      isFixed: (node) => moversIn(ofNode(owner, node)).length === 0,
      holder: () => owner.holder && scopeOf(owner.holder),
      member: (target, node) => memberOf(node)(target)([]),
      fires: ({ list, condition }) => {
        // A rule that needs a caster is not tried without one, whatever else it reads.
        const isTried =
          condition &&
          (hasCaster || ![list, condition].some((each) => each && ofNode(owner, each) & readsCaster));
        return isTried
          ? firing(list && scope.bounder(list), scope.bounder(condition))
          : () => MAY_HOLD | MAY_FAIL;
      },
    };
    return scope;
  });

  // A caster whom the search does not change may be illegal already, so their rules rule nothing out here.
  const judged = [own, ...others.filter(({ beneath }) => beneath.length > 0)].flatMap(withItsParts);
  return {
    bounder: (node) => {
      const bounder = scopeOf(own).bounder(node);
      return () => bounder([]);
    },
    assume: (figure, limit, way) => {
      assumed = { figure, limit, way };
    },
    errors: judged.flatMap((owner) => rulesOf(owner, "error").map(scopeOf(owner).fires)),
  };
}
