// Starts the programs that are measured.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { root } from "../../scripts/bundle.js";

const PROBE = join(root, "bench/workers/probe.cjs");
const LONGEST_RUN = 180_000;
const LONGEST_WAIT = 30_000;
/** Longer than the pause that a server makes before it checks a book. */
const QUIET_TIME = 600;

// Extra certificates triple Node's start-up, which would blur every ratio.
const { NODE_EXTRA_CA_CERTS: _certificates, NODE_OPTIONS: _options, ...environment } = process.env;

const startNode = (args, options) =>
  spawn(process.execPath, ["--require", PROBE, ...args], { ...options, env: environment });

function failure(status, signal, stderr) {
  const lines = stderr.trim().split("\n");
  const reason = lines.find((line) => /^\w*error/i.test(line)) ?? lines[0];
  return new Error(`${signal ?? `exit status ${status}`}${reason ? `: ${reason}` : ""}`);
}

/**
 * Runs a script to its end, and gives its `time` and `cpu` time in ms, peak `memory` in MB and `stderr`. Its output
 * is read from a pipe, and given back if `keepOutput` is set. It throws if the exit status is not `status`.
 */
export async function run(args, { cwd, status = 0, keepOutput = false } = {}) {
  const start = performance.now();
  const child = startNode(args, {
    cwd,
    stdio: ["ignore", "pipe", "pipe", "pipe"],
    timeout: LONGEST_RUN,
  });
  if (!keepOutput) child.stdout.resume();
  const [output, stderr, usage, [actual, signal]] = await Promise.all([
    keepOutput ? text(child.stdout) : undefined,
    text(child.stderr),
    text(child.stdio[3]),
    once(child, "close"),
  ]);
  const time = performance.now() - start;
  // A crash has status 1 as well, but only a crash prints a stack.
  if (actual !== status || /^ {4}at /m.test(stderr)) throw failure(actual, signal, stderr);
  return { time, ...JSON.parse(usage), output, stderr };
}

export const spellc = (args, options) => run([join(root, "dist/spellc.cjs"), ...args], options);

/** Starts a script that stays. `whileAlive` gives a promise's result, or throws if the script ends or hangs first. */
export function start(args) {
  const child = startNode(args, { stdio: ["pipe", "pipe", "pipe", "ipc"] });
  const stderr = text(child.stderr);
  const ended = new Promise((resolve) => {
    child.on("close", (status, signal) => resolve(stderr.then((said) => failure(status, signal, said))));
  });
  // Writing to a script that has ended fails too, but `ended` says why.
  for (const emitter of [child, child.stdin]) emitter.on("error", () => undefined);

  async function whileAlive(promise) {
    let watchdog;
    const hung = new Promise((resolve) => {
      watchdog = setTimeout(() => resolve(new Error(`no answer in ${LONGEST_WAIT / 1000} s`)), LONGEST_WAIT);
    });
    const result = await Promise.race([promise, ended, hung]).finally(() => clearTimeout(watchdog));
    if (result instanceof Error) throw result;
    return result;
  }

  /** Sends a message, and waits for the first reply that has this key. */
  function ask(message, key) {
    const reply = new Promise((resolve) => {
      child.on("message", function listen(answer) {
        if (!(key in answer)) return;
        child.off("message", listen);
        resolve(answer);
      });
    });
    child.send(message);
    return whileAlive(reply);
  }

  /** Its peak `memory` in MB and its `cpu` time in ms, so far. */
  const usage = () => ask("usage", "cpu");

  /** Waits until it is idle, so that its leftover work is not charged to whatever is timed next. */
  async function settle() {
    const deadline = performance.now() + LONGEST_WAIT;
    for (let before = await usage(); performance.now() < deadline;) {
      await sleep(QUIET_TIME);
      const after = await usage();
      if (after.cpu - before.cpu < QUIET_TIME / 30) return;
      before = after;
    }
    throw new Error("it never became idle");
  }

  async function stop() {
    child.kill("SIGKILL");
    await ended;
  }

  return { child, whileAlive, ask, usage, settle, stop };
}
