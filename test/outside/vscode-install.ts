// A real VS Code for the tests: code-server, kept in a cache outside the workspace.
import { execFile } from "node:child_process";
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

/** The last version that runs on Node 20. */
const VERSION = "4.100.3";
const cache = join(
  process.env.XDG_CACHE_HOME || join(homedir(), ".cache"),
  `spellwright/code-server-${VERSION}`,
);

export async function run(program, args, options = {}) {
  return promisify(execFile)(program, args, { maxBuffer: 1 << 28, ...options });
}

/** The folder of code-server's package, which is installed if it is missing. */
export async function codeServer() {
  const installed = join(cache, "node_modules/code-server");
  const finished = join(cache, "finished");
  if (!existsSync(finished)) {
    rmSync(cache, { recursive: true, force: true });
    mkdirSync(cache, { recursive: true });
    writeFileSync(join(cache, "package.json"), "{}");
    const install = ["install", "--ignore-scripts", "--no-audit", "--no-fund", "--fetch-retries=5"];
    await run("npm", [...install, "--save-exact", `code-server@${VERSION}`], { cwd: cache });
    const env = { ...process.env, npm_config_build_from_source: "true" };
    await run("npm", ["rebuild", "argon2"], { cwd: cache, env });
    await run("npm", [...install, "--omit=dev"], { cwd: join(installed, "lib/vscode") });
    writeFileSync(finished, "");
  }
  return installed;
}
