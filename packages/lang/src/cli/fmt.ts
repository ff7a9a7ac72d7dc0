import type { Workspace } from "../workspace/workspace.ts";
import { type ExitStatus, Stop } from "./exit.ts";

export interface FmtOptions {
  readonly check?: boolean;
}

export async function fmt(
  _workspace: Workspace,
  _paths: readonly string[],
  _options: FmtOptions,
): Promise<ExitStatus> {
  throw new Stop("This command is not built yet.");
}
