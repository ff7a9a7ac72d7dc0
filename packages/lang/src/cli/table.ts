import type { Workspace } from "../workspace/workspace.ts";
import { type ExitStatus, Stop } from "./exit.ts";

export interface TableOptions {
  readonly vary?: readonly string[];
  readonly show?: readonly string[];
  readonly where?: string;
  readonly sort?: string;
  readonly caster?: string;
  readonly format: string;
}

export async function table(
  _workspace: Workspace,
  _file: string,
  _name: string | undefined,
  _options: TableOptions,
): Promise<ExitStatus> {
  throw new Stop("This command is not built yet.");
}
