// A system's rules as a sheet to hand to players: what they choose, what it costs, how to roll, and the limits.
import { capitalised, listed } from "@spellwright/lang/diagnostics/wording.ts";
import type { Node } from "@spellwright/lang/model/formula.ts";
import { show } from "@spellwright/lang/model/show.ts";
import {
  BOOK_KIND,
  type Figure,
  type Helper,
  type Kind,
  type Rule,
  SPELL_KIND,
  type System,
} from "@spellwright/lang/model/system.ts";
import { describeType } from "@spellwright/lang/model/type.ts";
import { isList } from "@spellwright/lang/model/value.ts";
import { withChildren } from "@spellwright/lang/present/explanation/rewrite.ts";
import { ruleWords, templateWords } from "@spellwright/lang/present/explanation/rule-words.ts";
import { rolesOf } from "@spellwright/lang/present/roles.ts";
import { nameKey, spaced } from "@spellwright/lang/values/names.ts";
import { escapeMarkdown } from "../prose/markdown.ts";
import { docProse, itemList, namedItem, type SheetBlock } from "./markdown.ts";
import { fieldWords, optionBlocks, withAliases } from "./options.ts";
import { titleIn, withInitials } from "./titles.ts";

type Working = Figure | Helper;

const LIMIT_TITLES: Record<Rule["strength"], string> = {
  error: "Not allowed",
  blocked: "Cannot be done when",
  warning: "Unusual",
};

/** Words that a player could not follow: brackets, walks over lists, and owners of owners. */
const TANGLED = /\(|for each of|where|’s? [^’,]*’|“/;
const NAMES_DICE = /\b(?:\d*d\d+|die|dice)\b/i;
const LONGEST_GLANCE = 70;

const sentence = (words: string | undefined): string | undefined => words && escapeMarkdown(`${words}.`);

function choiceItem(field: Figure): string {
  const { type, formula, required, doc } = field;
  const node = formula?.node;
  const isEmpty = node?.op === "constant" && isList(node.value) && node.value.length === 0;
  const usual =
    node && !isEmpty ? (node.op === "constant" ? show(node.value, type) : ruleWords(node)) : undefined;
  const unless = usual === undefined ? (required || node ? "" : ", if any") : `; by default ${usual}`;
  return namedItem(capitalised(withAliases(field)), sentence(fieldWords(type) + unless), docProse(doc));
}

/** The older version of a figure has the same name, so it is told where it is used. */
function withInherited(node: Node, figure: Working): Node {
  const isOlder =
    node.op === "figure" && node.figure !== figure && nameKey(node.figure.name) === nameKey(figure.name);
  const older = isOlder ? node.figure.formula : undefined;
  return older && node.op === "figure"
    ? withInherited(older.node, node.figure)
    : withChildren(node, (child) => withInherited(child, figure));
}

/** A parameter of one letter is called by its sort. */
function parametersOf(working: Working): string[] {
  const parameters = working.tag === "helper" ? working.parameters : [];
  return parameters.map(({ name, type }) =>
    name.length === 1 && parameters.length === 1 ? describeType(type).replace(/^an? /, "") : spaced(name),
  );
}

function wordsFor(working: Working): string | undefined {
  return working.formula && ruleWords(withInherited(working.formula.node, working), parametersOf(working));
}

/** What some formulas name, and what those name in turn, as far as they can be told in words. */
function workingsBehind(nodes: readonly Node[]): Set<Working> {
  const [found, pending] = [new Set<Working>(), [...nodes]];
  for (const node of pending) {
    pending.push(...node.children);
    const named =
      node.op === "helper" ? node.helper : "figure" in node && !("target" in node) ? node.figure : undefined;
    if (!named?.formula || found.has(named) || (named.tag === "figure" && named.role === "field")) continue;
    found.add(named);
    if (wordsFor(named) !== undefined) pending.push(named.formula.node);
  }
  return found;
}

function workingItem(system: System, working: Working, isWorded: boolean): string[] {
  const words = isWorded ? wordsFor(working) : undefined;
  if (words === undefined && working.doc === "") return [];
  const name =
    working.tag === "figure"
      ? working.label
      : `${spaced(working.name)} (for ${parametersOf(working).join(" and ")})`;
  return [
    namedItem(titleIn(system, name), sentence(words && withInitials(system, words)), docProse(working.doc)),
  ];
}

function oddsIn(node: Node | undefined): (Node & { readonly op: "odds" }) | undefined {
  return node?.op === "odds" ? node : node?.op === "cases" ? oddsIn(node.cases[0]?.result) : undefined;
}

function conditionsOf({ formula }: Figure): { readonly outcome: number; readonly when: Node | undefined }[] {
  const pick = oddsIn(formula?.node)?.pick;
  const lines = pick?.op === "cases" ? [...pick.cases, { when: undefined, result: pick.otherwise }] : [];
  return lines.map(({ when, result }) => ({
    when,
    outcome: result.op === "constant" ? Number(result.value) : -1,
  }));
}

/** The named rolls of plain dice that the conditions of some odds read: `d20 (“save”)`. */
function diceOf(odds: Figure): string[] {
  const nodes = new Set(conditionsOf(odds).flatMap(({ when }) => (when && ruleWords(when) ? when : [])));
  for (const node of nodes) for (const child of node.children) nodes.add(child);
  const dice = [...nodes].flatMap((node) => {
    if (node.op !== "inline" || node.type.tag !== "number") return [];
    const words = wordsFor(node.figure);
    return words && /^\d*d\d+/.test(words) ? `${words} (“${node.figure.label}”)` : [];
  });
  return [...new Set(dice)];
}

/** A doc comment speaks for the conditions, unless it leaves out dice that they plainly name. */
function isToldByDoc(odds: Figure): boolean {
  return odds.doc !== "" && (NAMES_DICE.test(odds.doc) || diceOf(odds).length === 0);
}

/** When the roll is made, and with what. */
function rollWords(odds: Figure): string[] {
  const [node, dice] = [odds.formula?.node, diceOf(odds)];
  const guard = node?.op === "cases" && node.cases[0] ? ruleWords(node.cases[0].when) : undefined;
  return [
    ...(guard ? [`Only if ${guard}`] : []),
    ...(dice.length > 0 ? [`Roll ${listed(dice, "and")}`] : []),
  ];
}

function rollItem(odds: Figure): string {
  const isTold = isToldByDoc(odds);
  const definitions = odds.type.tag === "odds" ? odds.type.outcomes : [];
  const outcomes = conditionsOf(odds).flatMap(({ outcome, when }) => {
    const definition = definitions[outcome];
    const effect = definition?.text && templateWords(definition.text);
    const isToldAlready = isTold || (!when && definitions.length <= 2);
    if (!definition || (isToldAlready && !effect && !definition.doc)) return [];
    const words = isTold ? undefined : when ? ruleWords(when)?.replace(/^/, "if ") : "otherwise";
    const condition = definition.doc ? docProse(definition.doc) : sentence(words);
    return `  ${namedItem(capitalised(spaced(definition.name)), condition, effect && escapeMarkdown(effect))}`;
  });
  const order = !isTold && outcomes.length > 2 ? ["The first outcome that fits counts"] : [];
  const how = isTold ? [] : [...rollWords(odds), ...order].map(sentence);
  return [namedItem(capitalised(odds.label), docProse(odds.doc), ...how), ...new Set(outcomes)].join("\n");
}

function limitItem(system: System, { name, doc, condition, message, list }: Rule): string {
  const words = condition && ruleWords(condition, ["it"]);
  const among = list && ruleWords(list);
  const worded = words && (among ? `for any of ${among}, ${words}` : words);
  const said = escapeMarkdown((message && templateWords(message)) ?? "");
  const isPlain = worded && !(said && TANGLED.test(worded));
  return namedItem(titleIn(system, name), doc ? docProse(doc) : isPlain ? sentence(worded) : said);
}

/** A doc comment on a choice between two amounts often tells only one of them. */
function isShortChoice(stat: Figure): boolean {
  const words = stat.formula?.node.op === "cases" ? wordsFor(stat) : undefined;
  return words !== undefined && words.includes("; otherwise") && words.length <= LONGEST_GLANCE;
}

/** Formulas are put in words for the cost and all behind it, and wherever no doc comment speaks for them. */
function kindBlocks(system: System, kind: Kind, told: Set<Working>): SheetBlock[] {
  const { cost } = rolesOf(kind);
  const figures = [...new Set(kind.figuresByKey.values())].filter(
    ({ role }) => role === "let" || role === "roll",
  );
  const wordedStats = kind.stats.filter((stat) => stat === cost || stat.doc === "" || isShortChoice(stat));
  const starts = [
    ...wordedStats.flatMap((stat) => (wordsFor(stat) === undefined ? [] : (stat.formula?.node ?? []))),
    ...kind.odds
      .filter((odds) => !isToldByDoc(odds))
      .flatMap(conditionsOf)
      .flatMap(({ when }) => (when && ruleWords(when) ? when : [])),
  ];
  const worded = new Set([...wordedStats, ...workingsBehind(starts)]);
  for (const working of worded) told.add(working);
  const itemsOf = (workings: readonly Working[]): string[] =>
    workings.flatMap((working) => workingItem(system, working, worded.has(working)));
  const limits = Object.entries(LIMIT_TITLES).flatMap(([strength, title]) =>
    itemList(
      title,
      kind.rules.filter((rule) => rule.strength === strength).map((rule) => limitItem(system, rule)),
    ),
  );
  return [
    { level: 2, title: capitalised(spaced(kind.name)) },
    docProse(kind.doc),
    ...itemList("What you choose", kind.fields.map(choiceItem)),
    ...itemList(
      "What follows",
      itemsOf(kind.stats.toSorted((a, b) => Number(b === cost) - Number(a === cost))),
    ),
    ...itemList("Rolls", kind.odds.map(rollItem)),
    ...limits,
    ...itemList("Working it out", itemsOf([...figures, ...kind.helpers.values()])),
  ];
}

export function rulesSheet(system: System): SheetBlock[] {
  const kinds = [...system.kinds.values()].filter((kind) => kind.key !== BOOK_KIND || kind.place);
  const [spells, others] = [
    kinds.filter(({ key }) => key === SPELL_KIND),
    kinds.filter(({ key }) => key !== SPELL_KIND),
  ];
  const told = new Set<Working>();
  const [first = [], ...rest] = [[...spells, ...system.parts.values()], others].map((group) =>
    group.flatMap((kind) => kindBlocks(system, kind, told)),
  );
  const helpers = [...system.helpers.values()].flatMap((helper) =>
    workingItem(system, helper, told.has(helper) && helper.doc === ""),
  );
  const options = optionBlocks(system);
  const blocks: SheetBlock[] = [
    { level: 1, title: system.title },
    docProse(system.doc),
    system.ancestors[0] === undefined
      ? ""
      : escapeMarkdown(`These are house rules for ${system.ancestors[0]}.`),
    ...first,
    ...(options.length > 0 ? [{ level: 2, title: "Options and prices" } as const, ...options] : []),
    ...rest.flat(),
    ...(helpers.length > 0
      ? [{ level: 2, title: "Rules that serve throughout" } as const, helpers.join("\n")]
      : []),
  ];
  return blocks.filter((block) => block !== "");
}
