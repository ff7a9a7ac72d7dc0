import { dirname } from "node:path";
import { watch } from "chokidar";
import { canonicalPath, isFolder } from "../node/host.ts";
import { isSpellFile } from "../workspace/host.ts";
import { reload, type Workspace } from "../workspace/workspace.ts";
import { type ExitStatus, Stop } from "./exit.ts";
import { say } from "./terminal.ts";

const SETTLE_MS = 40;

/** Runs a command now and after every change to a file that it read or looked for. It never returns. */
export function watchAndRun(
  workspace: Workspace,
  paths: readonly string[],
  run: () => Promise<ExitStatus>,
): Promise<never> {
  // Folders are watched rather than files, so that a file which vanishes is seen when it comes back.
  const ignored = (path: string, stats?: { isFile: () => boolean }): boolean =>
    /[\\/](?:node_modules|\.git)$/.test(path) || (stats?.isFile() === true && !isSpellFile(path));
  const trees = watch(paths.map(canonicalPath).filter(isFolder), { ignoreInitial: true, ignored });
  const folders = watch([], { ignoreInitial: true, ignored, depth: 0 });
  const watched = new Set<string>();
  let running = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;

  const runOnce = async (): Promise<void> => {
    for (const path of workspace.files.keys()) reload(workspace, path);
    try {
      await run();
    } catch (thrown) {
      if (!(thrown instanceof Stop)) throw thrown;
      say(thrown.message);
    }
    for (const folder of [...workspace.files.keys()].map(dirname)) {
      if (!watched.has(folder)) folders.add(folder);
      watched.add(folder);
    }
    say("Watching for changes. Press Ctrl+C to stop.");
  };

  return new Promise((_, reject) => {
    const schedule = (): void => {
      clearTimeout(timer);
      timer = setTimeout(() => (running = running.then(runOnce).catch(reject)), SETTLE_MS);
    };
    for (const watcher of [trees, folders])
      watcher.on("all", schedule).on("error", () => say("A folder can no longer be watched."));
    schedule();
  });
}
