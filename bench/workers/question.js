// Times the first question of an odds sheet, as the first call in this process. It runs bundled.
import { readFileSync } from "node:fs";
import { Session } from "node:inspector";
import { basename } from "node:path";
import { LIMITS } from "../../packages/lang/src/diagnostics/limits.ts";
import { nearest } from "../../packages/lang/src/dice/outcome.ts";
import { codeOf } from "../../packages/lang/src/evaluate/compile.ts";
import { answerIn, blankInstance } from "../../packages/lang/src/validate/questions.ts";
import { exactText, toFloat } from "../../packages/lang/src/values/rational.ts";
import { memoryHost } from "../../packages/lang/src/workspace/host.ts";
import { loadBook } from "../../packages/lang/src/workspace/load.ts";
import { createWorkspace } from "../../packages/lang/src/workspace/workspace.ts";

// The peer's question is compiled with its program, so reading and compiling ours is start-up too.
const host = memoryHost({ "sheet.spell": readFileSync(process.argv[2], "utf8") });
const { sheet, diagnostics } = loadBook(createWorkspace(host), "sheet.spell");
if (diagnostics.length > 0) throw new Error(diagnostics[0].message);
const [question] = sheet.questions;
codeOf(question.node);
const instance = blankInstance(sheet);
const budget = { steps: LIMITS.entrySteps * 6 };

/**
 * Python compiles all of a library as it loads it, and Node each function at its first call. To list where a debugger
 * could stop, Node must compile them all. None is run.
 */
function compileEverything() {
  const session = new Session();
  let scriptId;
  session.connect();
  session.on("Debugger.scriptParsed", ({ params }) => {
    if (params.url.endsWith(basename(process.argv[1]))) scriptId = params.scriptId;
  });
  session.post("Debugger.enable");
  session.post("Debugger.getPossibleBreakpoints", { start: { scriptId, lineNumber: 0 } }, (error) => {
    if (error) throw error;
  });
  session.disconnect();
}

if (process.argv[3] === "compiled") compileEverything();

// Node may still be tidying up after its start on other threads, and that would be counted.
setTimeout(() => {
  const start = process.cpuUsage();
  const answer = answerIn(instance, question.node, question, budget);
  const { user, system } = process.cpuUsage(start);
  if (answer.problem) throw new Error(answer.problem.message);
  const value = nearest(answer.chance ?? answer.amount);
  const steps = LIMITS.entrySteps * 6 - budget.steps;
  const memory = process.resourceUsage().maxRSS / 1024;
  console.log(
    JSON.stringify({
      time: (user + system) / 1000,
      exact: exactText(value),
      value: toFloat(value),
      steps,
      memory,
    }),
  );
}, 50);
