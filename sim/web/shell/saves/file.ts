// A save as a file: a zip of the drive's folder "saves".

import { unzipSync, zipSync } from "fflate";
import { blankSave, type Save } from "./storage";

export type FileFault = "tooLarge" | "notASave" | "cutShort" | "several";

const MOST_BYTES = 4 << 20; // a zip of a PyBadge's whole drive is still taken
const SIZES = Object.entries(BUILT.saveFiles);

function pathOf(name: string): string | undefined {
  // As a browser or a file manager renames a second copy: "journal (1).bin", "journal.bin 2.pages".
  const plain = name.toLowerCase().replace(/ ?\(\d+\)| \d+(?=\.)/g, "");
  return SIZES.find(([path]) => path.split("/").pop() === plain.split(/[/\\]/).pop())?.[0];
}

export function toZip(save: Save): Blob {
  return new Blob([zipSync(save) as BlobPart], { type: "application/zip" });
}

/** From a zip, or from the save's own files. As on a board, the journal may come without the pages. */
export async function readSave(files: File[]): Promise<Save | FileFault> {
  if (files.reduce((sum, file) => sum + file.size, 0) > MOST_BYTES) return "tooLarge";
  const found: [string | undefined, Uint8Array][] = [];
  for (const file of files) {
    const content = new Uint8Array(await file.arrayBuffer());
    const isZip = content[0] === 0x50 && content[1] === 0x4b;
    const unpacked = isZip ? unzip(content) : { [file.name]: content };
    if (typeof unpacked === "string") return unpacked;
    for (const [name, each] of Object.entries(unpacked)) {
      found.push([pathOf(name) ?? SIZES.find(([, size]) => size === each.length)?.[0], each]);
    }
  }
  const save = blankSave();
  for (const [index, [path, size]] of SIZES.entries()) {
    const [content, another] = found.filter(([each]) => each === path).map(([, each]) => each);
    if (another) return "several";
    if (!content && index === 0) return "notASave";
    if (content && content.length !== size) return content.length > size ? "tooLarge" : "cutShort";
    if (content) save[path]?.set(content);
  }
  return save;
}

/** Only the save's files, and none that says it is too large. */
function unzip(zip: Uint8Array): Record<string, Uint8Array> | FileFault {
  let wanted = 0;
  try {
    const files = unzipSync(zip, {
      filter: ({ name, originalSize }) => {
        if (pathOf(name)) wanted += originalSize;
        return !!pathOf(name) && wanted <= MOST_BYTES;
      },
    });
    return wanted > MOST_BYTES ? "tooLarge" : files;
  } catch {
    return "cutShort";
  }
}
