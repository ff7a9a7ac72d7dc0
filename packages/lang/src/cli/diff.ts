import type { Workspace } from "../workspace/workspace.ts";
import { type ExitStatus, Stop } from "./exit.ts";

export interface DiffOptions {
  readonly caster?: string;
}

export async function diff(
  _workspace: Workspace,
  _before: string,
  _after: string,
  _options: DiffOptions,
): Promise<ExitStatus> {
  throw new Stop("This command is not built yet.");
}
