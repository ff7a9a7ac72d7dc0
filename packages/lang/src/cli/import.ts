import type { Workspace } from "../workspace/workspace.ts";
import { type ExitStatus, Stop } from "./exit.ts";

export interface ImportOptions {
  readonly system?: string;
  readonly map?: readonly string[];
  readonly output?: string;
  readonly force?: boolean;
}

export async function importSpreadsheet(
  _workspace: Workspace,
  _file: string,
  _options: ImportOptions,
): Promise<ExitStatus> {
  throw new Stop("This command is not built yet.");
}
