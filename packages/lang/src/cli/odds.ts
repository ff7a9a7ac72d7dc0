import { type ExitStatus, Stop } from "./exit.ts";

export interface OddsOptions {
  readonly json?: boolean;
}

export async function odds(_expression: string, _options: OddsOptions): Promise<ExitStatus> {
  throw new Stop("This command is not built yet.");
}
