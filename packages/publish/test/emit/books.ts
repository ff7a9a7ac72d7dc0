// Books that are hard to publish, for the quick tests and for those in a browser.
import { hasErrors } from "../../../lang/src/diagnostics/diagnostic.ts";
import { FORMATS } from "../../src/emit/formats.ts";
import { diagnose } from "../../../lang/src/workspace/diagnose.ts";
import { memoryHost } from "../../../lang/src/workspace/host.ts";
import { loadBook } from "../../../lang/src/workspace/load.ts";
import { createWorkspace } from "../../../lang/src/workspace/workspace.ts";

export async function publish(format, source, { files = {}, where = (_entry) => true, options = {} } = {}) {
  const host = memoryHost({ ...files, "book.spell": source });
  const { diagnostics, evaluation } = diagnose(
    loadBook(createWorkspace(host), host.resolve("root", "book.spell")),
  );
  if (hasErrors(diagnostics)) throw new Error(diagnostics.map((each) => each.message).join("\n"));
  const emit = await FORMATS.find(({ name }) => name === format).load();
  const entries = evaluation.book.entries.filter((entry) => entry.published && where(entry));
  return [...(await emit({ evaluation, entries }, { options }))].join("");
}

export const SYSTEM = `system Plain "Plain Magic" {
  kind spell {
    power: Integer = 1
    focus: optional Text
    stat damage = (power)d4
    roll die = 1d20
    odds casting {
      fumble when die = 1
      success when die > 8 + power
      failure otherwise
      chance success
    }
    blocked too_strong when power > 9: "{name} is too strong."
    card {
      subtitle: "Power {power} · {focus}"
      Damage: damage
      Focus: focus
    }
  }
  kind prophecy { age: Integer = 0 }
}
`;

export const SMALL = `${SYSTEM}
book "Small Charms" { author: "The Hedge School"; description: "Start with [[Spark]]." }

prophecy "Long Winter" { age: 3 }

spell "Spark" {
  power: 2
  tags: "fire", "Attack"
  source: "p. 12"
  notes: "Too cheap, perhaps."
  description: "A *small* flame for {damage}. See [[Flambé|its big sister]]."
}

spell "Flambé" { power: 10; tags: "fire"; description: "Ends the [[Long Winter]]." }

spell "Mend" { id: "fix it/now"; focus: "a needle"; description: "Undoes a [[Spark]]." }

cast "Spark" as "Tired" { power: 1 }
`;

/** Each is markup in some format. */
export const MARKUP = [
  "<img src=x onerror=alert(1)>",
  "</script></title></style><b>",
  `" onfocus="alert(1)`,
  "a | b",
  "[go](javascript:alert(1))",
  "{{note}} a::b $[sum] x^2^ :d20:",
  "@Macro[Burn] &amp; ``` *a* #",
  "\\page",
  "1. ../../up",
  "__proto__",
];

function literal(text) {
  return `"${text.replace(/["\\{}]/g, "\\$&")}"`;
}

/** A spell for each piece of markup, which is in its name and in all else that is plain text. */
export const MARKED_UP = `${SYSTEM}
book ${literal(MARKUP.join(" "))} { author: ${literal(MARKUP[0])} }
${MARKUP.map(literal)
  .map((text) => `spell ${text} { power: 10; id: ${text}; focus: ${text}; tags: ${text}; source: ${text} }`)
  .join("\n")}

spell "Described" {
  description: """
    <script>alert(1)</script> <img src=x onerror=alert(1)>

    [one](javascript:alert(1)) [two]( JaVaScRiPt:alert(1)) [three](javascript&colon;alert(1)) <javascript:alert(1)>
    [four](javascript&amp;#58;alert(1)) [five](data:text/html,x) [six](file:///etc/hosts) [seven][ref]
    ![a map](https://maps.invalid/map.png) [rules](https://rules.invalid/a?b=1&c=2) \\[[/r 1d6]]

    [ref]: javascript:alert(1)

    \\page

    \`\`\`
    \\page
    a::b </pre>
  """
}

spell "Last" { description: "Still here." }
`;

const SYLLABLES = ["ka", "mom", "il", "wuw", "the", "ran", "o", "sti", "MW", "e"];

/** Words of many widths, each with its own number, so that a lost, cut or repeated one shows. */
export function wordsFrom(first, count) {
  return Array.from({ length: count }, (_, index) => {
    const number = first + index;
    return `${SYLLABLES[(number * 7) % 10]}${SYLLABLES[number % 9].repeat(number % 3)}${number}q`;
  });
}

export function numberedWords(text) {
  return text.match(/[a-zMW]+\d+q/g) ?? [];
}

let next = 1;
const words = (count) => wordsFrom((next += count) - count, count).join(" ");
const times = (count, line) => Array.from({ length: count }, line).join("\n");

/** Every kind of block, at lengths that put a break inside each. */
export const LONG = `${SYSTEM}
spell "Saga" {
  description: """
${words(150)} **${words(90)} *${words(40)}*** ${words(30)}

## ${words(4)}

${times(14, () => `- ${words(9)}\n  1. ${words(6)}`)}

> ${words(120)}

---

| Roll | Result |
| --- | --- |
${times(25, () => `| ${words(1)} | ${words(8)} |`)}

\`\`\`
${times(30, () => words(3))}
\`\`\`
  """
}
${times(30, (_, index) => `spell "Verse" { description: "${words(25 + 3 * index)}" }`.replace("Verse", `Verse ${index}`))}
`;

export const LONG_WORDS = wordsFrom(1, next - 1);
