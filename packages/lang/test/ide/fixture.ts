import { projectDiagnostics } from "../../src/ide/diagnostics.ts";
import { applyEdits } from "../../src/ide/edits.ts";
import { createProject, viewOf } from "../../src/ide/project.ts";
import { memoryHost } from "../../src/workspace/host.ts";

export const CURSOR = "‸";

export const EMBERS = `/// A small system.
system Embers {
  unit round = 10 s
  choice Element: Fire, Frost (Ice), Black Smoke
  /// How far a spell carries.
  table Reach(steps: Integer) { self: 0; sight: 3 }
  table Span(steps: Integer) by Duration { up to 1 s: 0; otherwise: 2 }
  /// An extra element.
  phrase Rider = (element: Element) (level: Integer) "at" (reach: Reach)
  let twice(amount: Integer) = 2 * amount

  kind caster {
    wits: Integer = 0
    favourite: optional spell
  }

  kind spell {
    element: Element
    /// How hard it hits.
    power: Integer
    range: Reach = self
    duration: Duration = instant
    riders: list of Rider = none
    extra heat: optional formula of Dice using power

    /// What it costs.
    stat mana = twice(power) + range.steps + Span(duration).steps + sum(r.level for r in riders)
    stat damage = (power)d6
    odds casting = 1d20 + caster.wits > mana

    error too_strong when power > 9 at power: "Too strong."
    blocked dull when caster.wits < 0: "{caster.name} is too dull."
    headline "{mana} mana · {damage} damage · {casting.chance}"
  }
}
`;

export function projectOf(files) {
  return createProject(memoryHost(files), Object.keys(files));
}

/** Some files, one of which may hold the cursor. Plain text is a book that uses Embers. */
export function fixture(source) {
  const marked =
    typeof source === "string"
      ? { "embers.spell": EMBERS, "book.spell": `use "./embers.spell"\n${source}` }
      : source;
  const path =
    Object.keys(marked).find((each) => marked[each].includes(CURSOR)) ?? Object.keys(marked).at(-1);
  const text = marked[path].replace(CURSOR, "");
  const files = { ...marked, [path]: text };
  const project = projectOf(files);
  return {
    files,
    text,
    project,
    view: viewOf(project, path),
    offset: marked[path].indexOf(CURSOR),
    covered: ({ file = path, start, end }) => files[file].slice(start, end),
    /** The files after some edits. */
    after: (edits) =>
      Object.fromEntries(
        Object.entries(files).map(([name, old]) => [
          name,
          applyEdits(
            old,
            edits.filter(({ file = path }) => file === name),
          ),
        ]),
      ),
  };
}

/** Embers alone, with one piece of it changed or marked. */
export function embersWith(old, changed) {
  if (!EMBERS.includes(old)) throw new Error(`Embers does not hold ${old}`);
  return { "embers.spell": EMBERS.replace(old, () => changed) };
}

export function diagnosticsOf(project) {
  const steps = projectDiagnostics(project);
  for (let step = steps.next(); ; step = steps.next()) if (step.done) return [...step.value.values()].flat();
}
