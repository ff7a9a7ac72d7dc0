// A measurement is a number, or the Error that stopped it: work that failed is never given a time.

export const attempt = async (work) => {
  try {
    return await work();
  } catch (error) {
    return error;
  }
};

/**
 * Runs each task once a round, so that all meet the same noise. A task that fails is not run again.
 * For each task, it gives the list of its results or its Error.
 */
export async function interleave(rounds, tasks) {
  const results = tasks.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, task] of tasks.entries()) {
      if (results[index] instanceof Error) continue;
      const result = await attempt(() => task(round));
      results[index] = result instanceof Error ? result : results[index].concat(result);
    }
  }
  return results;
}

/** It rounds the rank down, so a slow peer's few samples are not judged by their very worst. */
function quantile(results, key, share) {
  if (results instanceof Error) return results;
  const sorted = results.map((result) => result[key]).sort((a, b) => a - b);
  return sorted[Math.floor(share * (sorted.length - 1))];
}

export const median = (results, key = "time") => quantile(results, key, 0.5);
export const p95 = (results, key = "time") => quantile(results, key, 0.95);
