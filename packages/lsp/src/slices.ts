// Long work is done in slices so short that a keystroke, or a cancellation, never waits for one.

const SLICE_MS = 1;
/** A message takes a turn to be read and another to be handled, and an edit comes with a request for hints. */
const TURNS_BETWEEN = 3;

/** A message is the one prompt way to wait for a turn that Node and browsers share. Timers are slowed down. */
function nextTurn(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.addEventListener("message", () => resolve(port1.close()));
    port1.start();
    port2.postMessage(0);
  });
}

/** Takes the steps to their end. Before each slice, it fails with whatever `interruption` gives. */
export async function inSlices<Result>(
  steps: Generator<unknown, Result>,
  interruption: () => Error | undefined,
): Promise<Result> {
  for (;;) {
    for (let turn = 0; turn < TURNS_BETWEEN; turn++) await nextTurn();
    const error = interruption();
    if (error) throw error;
    for (const until = performance.now() + SLICE_MS; performance.now() < until;) {
      const step = steps.next();
      if (step.done) return step.value;
    }
  }
}
