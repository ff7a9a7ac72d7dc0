import type { Workspace } from "../workspace/workspace.ts";
import { type ExitStatus, Stop } from "./exit.ts";

export async function schema(_workspace: Workspace, _name: string | undefined): Promise<ExitStatus> {
  throw new Stop("This command is not built yet.");
}
