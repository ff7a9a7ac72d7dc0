// The Prettier plugin. A file is one node to Prettier: its comments are printed in place, never attached.
import type { Parser, Printer, SupportLanguage } from "prettier";
import type { SyntaxTree } from "../syntax/ast.ts";
import { parse } from "../syntax/parse.ts";
import { printFile } from "./file.ts";
import { syntaxErrors, Unformattable } from "./syntax-errors.ts";

export const languages: SupportLanguage[] = [
  { name: "Spellwright", parsers: ["spell"], extensions: [".spell"], vscodeLanguageIds: ["spell"] },
];

export const defaultOptions = { printWidth: 110 };

export const parsers: Record<string, Parser<SyntaxTree>> = {
  spell: {
    astFormat: "spell",
    locStart: () => 0,
    locEnd: (tree) => tree.text.length,
    parse: (text) => {
      const tree = parse(text);
      const [first] = syntaxErrors(tree);
      if (first) throw new Unformattable(first, text);
      return tree;
    },
  },
};

export const printers: Record<string, Printer<SyntaxTree>> = {
  spell: { print: (path, options) => printFile(path.node, options), getVisitorKeys: () => [] },
};
