// oxlint-disable typescript/no-non-null-assertion -- lists that run in step are read by one index
// Tarjan's strongly connected components, with no recursion, as a path may be longer than the stack.

/** Later than any time of entry, so that a state of a finished component lowers no other. */
const FINISHED = 2 ** 31 - 1;

/** Those that state 0 can reach, with its own last. A target below zero is no state. */
export function components(chain: readonly { readonly targets: readonly number[] }[]): number[][] {
  const found: number[][] = [];
  const entered = new Int32Array(chain.length);
  const lowest = new Int32Array(chain.length);
  const nextMove = new Int32Array(chain.length);
  const open = [0];
  const path = [0];
  let clock = (entered[0] = lowest[0] = 1);
  while (path.length > 0) {
    const state = path[path.length - 1]!;
    const { targets } = chain[state]!;
    let at = nextMove[state]!;
    for (; at < targets.length; at++) {
      const target = targets[at]!;
      if (target < 0) continue;
      if (entered[target] === 0) break;
      if (lowest[target]! < lowest[state]!) lowest[state] = lowest[target]!;
    }
    nextMove[state] = at;
    if (at < targets.length) {
      const target = targets[at]!;
      entered[target] = lowest[target] = ++clock;
      open.push(target);
      path.push(target);
      continue;
    }
    path.pop();
    if (lowest[state] !== entered[state]) continue;
    const component = open.splice(open.lastIndexOf(state));
    for (let member = 0; member < component.length; member++) lowest[component[member]!] = FINISHED;
    found.push(component);
  }
  return found;
}
