// Long work is done in slices so short that a keystroke, or a cancellation, never waits for one.

const SLICE_MS = 1;

/** A message is the one prompt way to wait for a turn that Node and browsers share. Timers are slowed down. */
function nextTurn(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.addEventListener("message", () => resolve(port1.close()));
    port1.start();
    port2.postMessage(0);
  });
}

/** Takes the steps to their end. Between slices, it fails with whatever `interruption` gives. */
export async function inSlices<Result>(
  steps: Generator<unknown, Result>,
  interruption: () => Error | undefined,
): Promise<Result> {
  for (;;) {
    for (const until = performance.now() + SLICE_MS; performance.now() < until;) {
      const step = steps.next();
      if (step.done) return step.value;
    }
    await nextTurn();
    const error = interruption();
    if (error) throw error;
  }
}
