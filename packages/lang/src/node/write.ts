import { writeFileSync } from "atomically";

/** Writes a whole file or none of it, making its folder if need be. */
export function writeWhole(path: string, pieces: Iterable<string>): void {
  writeFileSync(path, Buffer.concat(Array.from(pieces, (piece) => Buffer.from(piece))), { fsync: false });
}
