// Files that come from the user's computer, and go back to it.
import { unzipSync, zipSync } from "fflate";
import { type Files, isFilePath, type StudioProject } from "../project.ts";

/** All the text that an archive may hold. */
const MOST_BYTES = 50_000_000;

export function textFrom(name: string, bytes: Uint8Array | ArrayBuffer): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new Error(`${name} is not saved as UTF-8. Save it again with that encoding.`, { cause });
  }
}

export function isSource({ name }: File): boolean {
  return /\.(?:spell|zip)$/i.test(name);
}

async function textsIn(file: File): Promise<[string, string][]> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (isFilePath(file.name)) return [[file.name, textFrom(file.name, bytes)]];
  if (!isSource(file))
    throw new Error(
      `${file.name} is not a .spell or .zip file. To import a spreadsheet, press Spellwright and drop it on the first screen.`,
    );
  if (!/\.zip$/i.test(file.name))
    throw new Error(`${file.name} needs a plainer name. Rename it, and try again.`);
  let total = 0;
  const inside = unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      if (isFilePath(name) && (total += originalSize) > MOST_BYTES)
        throw new Error(`${file.name} is too large to open.`);
      return isFilePath(name);
    },
  });
  if (Object.keys(inside).length === 0) throw new Error(`${file.name} has no .spell files in it.`);
  return Object.entries(inside).map(([name, each]) => [name, textFrom(name, each)]);
}

/** From `.spell` files, and archives of them. */
export async function uploadedFiles(files: readonly File[]): Promise<Files> {
  return Object.fromEntries((await Promise.all(files.map(textsIn))).flat());
}

export function withoutEnding(name: string): string {
  return name.replace(/\.\w+$/, "");
}

export function saveAs(name: string, content: Uint8Array | string): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** One file as it is, and several as an archive. */
export function downloadSources({ title, files }: StudioProject): void {
  const [only, ...others] = Object.entries(files);
  if (only && others.length === 0) return saveAs(only[0], only[1]);
  const encoded = Object.entries(files).map(
    ([path, text]) => [path, new TextEncoder().encode(text)] as const,
  );
  saveAs(`${title}.zip`, zipSync(Object.fromEntries(encoded)));
}
