import { STANDARD_TYPES } from "../../check/system/type-names.ts";
import type { System } from "../../model/system.ts";
import { point } from "../cursor.ts";
import type { View } from "../project.ts";
import { declaredSystems, sharedBlocks } from "../systems.ts";
import { type Candidate, keywords } from "./offer.ts";

function declaration(snippet: string, doc: string): Candidate {
  const label = snippet.split(" ")[0]!;
  return { label, role: "keyword", doc, text: `${label} `, snippet };
}

export const DECLARATIONS: readonly Candidate[] = [
  declaration("kind ${1:spell} {\n\t$0\n}", "A kind of entry, with its fields, figures and rules."),
  declaration("choice ${1:Name}: $0", "Options to choose from."),
  declaration(
    "table ${1:Name}(${2:cost}: ${3:Integer}) {\n\t$0\n}",
    "Options with columns, such as a price.",
  ),
  declaration("phrase ${1:Name} = (${2:slot}: ${3:Integer})", "A value of several parts."),
  declaration("type ${1:Name} = $0", "A name for a type."),
  declaration("unit ${1:round} = ${2:6 s}", "A unit of your own."),
  declaration("dimension ${1:Money} in ${2:gp}", "A new sort of amount, with its base unit."),
  declaration("let ${1:name}(${2:value}: ${3:Integer}) = $0", "A helper that serves every kind."),
  declaration("shared ${1:name} {\n\t$0\n}", "Fields, figures and rules that several kinds include."),
];

const RULE = '${1:name} when ${2:condition}: "${3:What is wrong, and how to fix it.}"';

export const MEMBERS: readonly Candidate[] = [
  declaration("stat ${1:name} = $0", "A figure that is published."),
  declaration("let ${1:name} = $0", "A working, which only explanations show."),
  declaration("roll ${1:die} = ${2:1d20}", "One roll, the same wherever it is named."),
  declaration(
    "odds ${1:casting} {\n\tsuccess when $0\n\tfailure otherwise\n}",
    "Splits a roll into outcomes.",
  ),
  declaration(`error ${RULE}`, "A rule that makes an entry illegal."),
  declaration(`warning ${RULE}`, "A rule that makes an entry doubtful."),
  declaration(`blocked ${RULE}`, "A rule that says this caster cannot do it now."),
  declaration('headline "$0"', "The line that the editor shows beside an entry."),
  declaration('card {\n\tsubtitle: "$0"\n}', "How an entry is laid out for print."),
  declaration("include $0", "Puts a shared block in this kind."),
  declaration("remove $0", "Takes away an inherited rule, field or figure."),
];

export function typeCandidates({ types, kinds }: System): Candidate[] {
  return [
    ...[...types.values(), ...kinds.values()].map(({ name, doc, tag }): Candidate => ({
      label: name,
      role: "type",
      detail: tag,
      doc,
    })),
    ...[...STANDARD_TYPES.keys()].map((label): Candidate => ({ label, role: "type" })),
    ...keywords("optional", "list of", "table of", "formula of", "from", "to", "or"),
  ];
}

export function sharedCandidates(view: View, offset: number): Candidate[] {
  return declaredSystems(view, point(offset))
    .flatMap(({ source }) => sharedBlocks(view, source))
    .map(({ block: { name, doc } }) => ({ label: name.text, role: "type", doc }));
}
