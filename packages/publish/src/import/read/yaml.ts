import { UsageError } from "@spellwright/lang/diagnostics/usage-error.ts";
import { FAILSAFE_SCHEMA, loadAll, mergeTag, nullCoreTag, YAMLException } from "js-yaml";
import { tableOfData } from "./records.ts";
import type { RawTable } from "./table.ts";

/** Values stay as they were typed, so that `007` and `1.10` are judged by their column like any cell. */
const AS_TYPED = FAILSAFE_SCHEMA.withTags(nullCoreTag, mergeTag);

export function documentsIn(text: string): unknown[] {
  try {
    return loadAll(text, { schema: AS_TYPED }).filter((document) => document !== null);
  } catch (thrown) {
    if (!(thrown instanceof YAMLException)) throw thrown;
    const line = thrown.mark ? ` in line ${thrown.mark.line + 1}` : "";
    throw new UsageError(`It is not valid YAML${line}: ${thrown.reason}.`);
  }
}

export function tableOfYaml(text: string, wanted: string | undefined): RawTable {
  const documents = documentsIn(text);
  return { ...tableOfData(documents.length === 1 ? documents[0] : documents, wanted), isWrapped: true };
}
