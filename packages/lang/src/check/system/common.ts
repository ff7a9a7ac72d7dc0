// What every kind has, whatever its system.
import { BOOK_KIND, type CommonFigures, type Defined, type Figure, type Kind } from "../../model/system.ts";
import { ANY, listOf, TEXT, type Type, YES_NO } from "../../model/type.ts";
import { nameKey, snakeCase, spaced } from "../../values/names.ts";

type FigureOptions = Partial<Pick<Figure, "type" | "label" | "aliases" | "required">>;

/** Gives a figure the next slot of its kind. It has no name there until it is put in `figuresByKey`. */
export function addFigure(
  figures: Figure[],
  role: Figure["role"],
  defined: Defined,
  options: FigureOptions = {},
): Figure {
  const { type = ANY, label = spaced(defined.name), aliases = [], required = false } = options;
  const figure: Figure = {
    tag: "figure",
    role,
    ...defined,
    key: snakeCase(defined.name),
    label,
    aliases,
    slot: figures.length,
    required,
    type,
    random: false,
    recursive: false,
    formula: undefined,
  };
  figures.push(figure);
  return figure;
}

export function createKind(defined: Defined, hasCasters: boolean, isPart = false): Kind {
  const figures: Figure[] = [];
  const add = (role: Figure["role"], name: string, type: Type, doc: string): Figure =>
    addFigure(figures, role, { name, doc, place: undefined }, { type });
  const common: CommonFigures = {
    name: add("built-in", "name", TEXT, "The entry's name."),
    blocked: add(
      "built-in",
      "blocked",
      YES_NO,
      "Whether the entry is legal, but this caster cannot do it now.",
    ),
    caster: hasCasters ? add("field", "caster", ANY, "Whom the figures are worked out for.") : undefined,
    owner: isPart ? add("built-in", "owner", ANY, "The entry or the part that holds this one.") : undefined,
    description: add(
      "field",
      "description",
      TEXT,
      "Markdown. `{figure}` is filled in, and `[[Name]]` links to an entry.",
    ),
    tags: add("field", "tags", listOf(TEXT), "Words to search and filter by."),
    source: add("field", "source", TEXT, "Where the entry comes from."),
    id: add(
      "field",
      "id",
      TEXT,
      "What other tools know the entry by. Without one, it is made from the name.",
    ),
    notes: add("field", "notes", TEXT, "For the designer alone: never published."),
  };
  // One description may quote another.
  common.description.recursive = true;
  const fields =
    nameKey(defined.name) === BOOK_KIND ? [add("field", "author", TEXT, "Who wrote the book.")] : [];
  return {
    tag: "kind",
    ...defined,
    isPart,
    key: snakeCase(defined.name),
    figures,
    figuresByKey: new Map(figures.map((figure) => [figure.key, figure])),
    fields,
    stats: [],
    odds: [],
    helpers: new Map(),
    rules: [],
    common,
    headline: undefined,
    card: undefined,
    declared: {},
    spellings: [],
    exports: new Map(),
    usesCaster: false,
  };
}

/** The fields of a `book` entry that its pages go by. A system that has a use for either name keeps it. */
export function addPageFields({ figures, figuresByKey, fields }: Kind): void {
  const add = (name: string, type: Type, doc: string): void => {
    if (figuresByKey.has(name)) return;
    const field = addFigure(figures, "field", { name, doc, place: undefined }, { type });
    figuresByKey.set(name, field);
    fields.push(field);
  };
  add("language", TEXT, 'The code of the language that the book is in, such as "de" or "ar".');
  add("wording", listOf(TEXT), 'Replaces the words of the book\'s pages, as in "Search = Suchen".');
}
