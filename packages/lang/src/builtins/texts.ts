import { node, words } from "../check/formula/nodes.ts";
import { checkAs, listIn, settled } from "../check/formula/scope.ts";
import { checkedText } from "../model/show.ts";
import { NUMBER, TEXT } from "../model/type.ts";
import { type BuiltIn, builtIn } from "./record.ts";

function recasing(usage: `${string}(text)`, doc: string, change: (text: string) => string): BuiltIn {
  return builtIn({
    usage,
    doc,
    check: ({ scope, call }, text) => call([checkAs(scope, text, TEXT)], TEXT),
    run: ({ budget }, text: string) => checkedText(change(text), budget),
  });
}

export const TEXT_FUNCTIONS: readonly BuiltIn[] = [
  builtIn({
    usage: "join(list, separator?)",
    doc: "The items as one text, with commas unless a separator is given. Absent items are left out.",
    check: ({ scope, span }, items, between) => {
      const [list] = listIn(scope, settled(scope, scope.check(scope, items)));
      return node(
        { op: "join", list, separator: between ? checkAs(scope, between, TEXT) : words(", ", span) },
        TEXT,
        span,
      );
    },
  }),
  recasing("lower(text)", "The text in small letters.", (text) => text.toLowerCase()),
  recasing("upper(text)", "The text in capitals.", (text) => text.toUpperCase()),
  builtIn({
    usage: "signed(number)",
    doc: "The number as text with its sign: +2, -1.",
    check: ({ scope, span, call }, arg) =>
      call([node({ op: "text", items: [checkAs(scope, arg, NUMBER)] }, TEXT, span)], TEXT),
    run: (_, number: string) => number.replace(/^(?!-)/, "+"),
  }),
];
