// Preloaded into each measured process, ours and the peer's alike, to tell what it has used.
const { readFileSync, writeSync } = require("node:fs");

/** In MB. On Linux a child's maxRSS starts from its parent's, which would hide a small program. */
function peakMemory() {
  const kilobytes =
    process.platform === "linux"
      ? Number(/VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))[1])
      : process.resourceUsage().maxRSS;
  return kilobytes / 1024;
}

function usage() {
  const { user, system } = process.cpuUsage();
  return { memory: peakMemory(), cpu: (user + system) / 1000 };
}

// A process that stays is asked over its channel. Any other writes to its fourth pipe as it ends.
if (process.send) {
  process.on("message", (message) => message === "usage" && process.send(usage()));
  // Listening must not keep alive a program that would have ended.
  process.channel.unref();
} else {
  process.on("exit", () => writeSync(3, JSON.stringify(usage())));
}
