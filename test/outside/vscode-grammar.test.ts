// The TextMate grammar, run by the tokenizer that VS Code itself uses.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { TEXTMATE_GRAMMAR } from "../../packages/vscode-extension/src/textmate.ts";
import { root } from "../support.ts";
import { codeServer } from "./vscode-install.ts";

let grammar;

beforeAll(async () => {
  const require = createRequire(join(await codeServer(), "lib/vscode/package.json"));
  const [{ Registry }, oniguruma] = [require("vscode-textmate"), require("vscode-oniguruma")];
  await oniguruma.loadWASM(readFileSync(require.resolve("vscode-oniguruma/release/onig.wasm")));
  const registry = new Registry({
    onigLib: Promise.resolve(oniguruma),
    loadGrammar: async () => structuredClone(TEXTMATE_GRAMMAR),
  });
  grammar = await registry.loadGrammar("source.spell");
}, 1_800_000);

function tokenize(text) {
  let state = null;
  return text.split("\n").map((line) => {
    const { tokens, ruleStack } = grammar.tokenizeLine(line, state);
    state = ruleStack;
    const pieces = tokens.map(({ startIndex, endIndex, scopes }) => [
      line.slice(startIndex, endIndex),
      scopes.at(-1),
    ]);
    return { line, depth: ruleStack.depth, pieces };
  });
}

const inEntry = (line) => `spell "S" {\n  ${line}\n}`;
const inKind = (line) => `system S {\n  kind spell {\n    ${line}\n  }\n}`;

test.each([
  ["use Death or Glory", "Death or Glory", "entity.name.type"],
  ['import "./a.spell" for reference', "for reference", "keyword.control"],
  ['magic item "Ring" like "Band" {}', "magic item", "storage.type"],
  ['spell "Ring" like "Band" {}', "like", "keyword.control"],
  ['spell "A" {\n  power: 1\nspell "B" {}', '"B"', "entity.name.function"],
  [inEntry("extra tp: 6; durée: 1"), "durée", "variable.other.property"],
  [inEntry("use: 3"), "use", "variable.other.property"],
  [inEntry("damage: 4d6kh3 + 1"), "4d6kh3", "constant.numeric.dice"],
  [inEntry("source: https://example.com // here"), "// here", "comment"],
  [inEntry("description: “It deals {damage}.”"), "damage", "variable"],
  [inEntry('description: """\n  See [[Spark]].\n  """'), "[[Spark]]", "markup.underline.link"],
  [inEntry('description: "a { b"; power: 2'), "power", "variable.other.property"],
  [inEntry("expect not blocked"), "not", "keyword.control"],
  [inEntry('allow too_strong "why"'), "too_strong", "entity.name.tag"],
  ['system Mine "Mine: a game" extends Other {}', "extends", "storage.modifier"],
  [inKind("range (R): optional Distance"), "range", "variable.other.property"],
  [inKind("range: optional Distance"), "Distance", "support.type"],
  [inKind("stat max ready = max(1, 2)"), "max ready", "entity.name.function"],
  [inKind('error big when a > 1: "{if a then "x" else "y"} z"'), "else", "keyword.control"],
  [inEntry("effect { power: Blast }; size: 2"), "effect", "storage.type"],
  [inEntry("effect[2] { power: Blast }; size: 2"), "size", "variable.other.property"],
  [inEntry("effect {\n  power: Blast\n  }"), "power", "variable.other.property"],
  ["system S {\n  part effect {}\n}", "part", "storage.type"],
  [inKind("export foundry { name: name }"), "export", "storage.type"],
  [inKind("cost mana"), "cost", "storage.type"],
  [inKind("cost in gold: Integer"), "cost in gold", "variable.other.property"],
  [inKind('error a when b: "c"\n fix "d" { e: 1 }'), "fix", "storage.type"],
  ['let wild = 1d8!\nask "A raise" = wild >= 8', "ask", "storage.type"],
  ["let wild = 4d6r<2", "4d6r<2", "constant.numeric.dice"],
  ["let trial = repeat from n = 0\n  until n > 2 { n += 1 }", "until", "keyword.control"],
  [inKind("/// A doc."), "/// A doc.", "comment.line.documentation"],
])("in %j, %j is %s", (text, piece, scope) => {
  const pieces = tokenize(text).flatMap((line) => line.pieces);
  expect(pieces.find(([each]) => each === piece)?.[1], JSON.stringify(pieces)).toContain(scope);
});

const files = ["examples", "packages/lang/systems", "test/cases"].flatMap((folder) =>
  readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".spell"))
    .map((name) => `${folder}/${name}`),
);

test.each(files)("no colour runs on past the end of an entry or a system in %s", (file) => {
  const lines = tokenize(readFileSync(join(root, file), "utf8"));
  expect(lines.filter(({ line, depth }) => line === "}" && depth > 1)).toEqual([]);
  expect(lines.at(-1).depth).toBe(1);
});
