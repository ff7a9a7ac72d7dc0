import type { Workspace } from "../workspace/workspace.ts";
import { type ExitStatus, Stop } from "./exit.ts";

export interface ExplainOptions {
  readonly set?: readonly string[];
  readonly caster?: string;
}

export async function explain(
  _workspace: Workspace,
  _file: string,
  _name: string,
  _options: ExplainOptions,
): Promise<ExitStatus> {
  throw new Stop("This command is not built yet.");
}
