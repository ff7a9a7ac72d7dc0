const MOST_REMEMBERED = 20_000;

/** Stores a result in a cache that starts afresh when full, so that a long editing session stays flat. */
export function remember<Key, Result>(cache: Map<Key, Result>, key: Key, result: Result): Result {
  if (cache.size >= MOST_REMEMBERED) cache.clear();
  cache.set(key, result);
  return result;
}

/** A copy that shares no memory: a slice of a string otherwise keeps the whole file that it came from alive. */
export function detached(text: string): string {
  return ` ${text}`.slice(1);
}

/** Builds a value the first time that it is needed. */
export function lazy<T extends object>(build: () => T): () => T {
  let built: T | undefined;
  return () => (built ??= build());
}
