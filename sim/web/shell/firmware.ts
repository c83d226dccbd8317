// The drive, running on MicroPython. The other side of this is board/start.py.

import { unzipSync } from "fflate";
import { XzReadableStream } from "xz-decompress";
import type { Art, Picture } from "./parts/picture";
import { type Block, blocksOf, type Save } from "./saves/storage";

/** What the firmware has done in one pass of its loop. */
export interface News {
  sleep: number;
  synced?: boolean;
  picture?: Picture;
  lights?: [index: number, colour: number][];
  tone?: [hertz: number, loudness: number];
  awake?: boolean;
  code?: string;
}

/** What the firmware can ask for in the middle of a pass. */
export interface Page {
  ticks(): number;
  language(): string;
  takeLink(): string;
  learnArt(...art: Art): void;
}

export type SaveFault = "" | "newer" | "damaged" | "empty";

interface Board {
  queue_key(key: number, isDown: boolean): void;
  run_pass(): string;
  stop_saving(): void;
  fault_in_save(path: string): SaveFault;
}

interface Stream {
  path: string;
  position: number;
}

interface MicroPython {
  FS: {
    streams: (Stream | null)[];
    ErrnoError: unknown;
    stat(path: string): unknown;
    mkdirTree(path: string): void;
    write(stream: Stream, bytes: Int8Array, from: number, length: number, ...rest: unknown[]): number;
    writeFile(path: string, content: Uint8Array): void;
  };
  registerJsModule(name: string, module: object): void;
  runPython(code: string): void;
  pyimport(name: string): Board;
}

const PYTHON_STACK_WORDS = 8192;
const HEAP_BYTES = 512 << 10; // at first; it grows when it must
const UPLOADS = "/upload/";

/**
 * An import asks for a folder, a .py file and the bytecode in turn, and cares only what kind of thing each is.
 * To fail is slow, since it takes exceptions, so what is missing is a device, which an import passes over.
 */
function hastenFiles({ FS }: MicroPython, drive: Record<string, Uint8Array>): void {
  const [stat, file, device] = [FS.stat, FS.stat("/code.py"), FS.stat("/dev/null")];
  FS.stat = (path) => (!path.startsWith("/pg/") ? stat(path) : path.slice(1) in drive ? file : device);
  // The package's own error takes a stack trace, and looks up its message.
  FS.ErrnoError = class {
    readonly name = "ErrnoError";
    constructor(readonly errno: number) {}
  };
}

function randomHex(size: number): string {
  const bytes = crypto.getRandomValues(new Uint8Array(size));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function write(python: MicroPython, folder: string, files: Record<string, Uint8Array>): void {
  const folders = new Set(Object.keys(files).map((name) => folder + name.replace(/[^/]*$/, "")));
  for (const each of folders) python.FS.mkdirTree(each);
  for (const [name, content] of Object.entries(files)) python.FS.writeFile(folder + name, content);
}

export async function loadInterpreter(): Promise<MicroPython> {
  const { name, integrity } = BUILT.pack;
  // The browser's cache may hold half of it, from when it was being copied to the host.
  const { body } = await fetch(name, { integrity }).catch(() => fetch(name, { integrity, cache: "reload" }));
  if (!body) throw new Error(`${name} is empty`);
  const zip = await new Response(new XzReadableStream(body)).arrayBuffer();
  const { "micropython.mjs": script, "micropython.wasm": wasm, ...drive } = unzipSync(new Uint8Array(zip));
  const address = (content: unknown, type: string) =>
    URL.createObjectURL(new Blob([content as BlobPart], { type }));
  const { loadMicroPython } = await import(address(script, "text/javascript"));
  const python: MicroPython = await loadMicroPython({
    url: address(wasm, "application/wasm"),
    pystack: PYTHON_STACK_WORDS,
    heapsize: HEAP_BYTES,
    stdout: console.error, // it prints only tracebacks
  });
  write(python, "/", drive);
  hastenFiles(python, drive);
  return python;
}

export class Firmware {
  private readonly board: Board;
  private readonly written = new Map<string, Block>();

  /** `save` follows all that the firmware writes. Its files never change their sizes. */
  constructor(
    private readonly python: MicroPython,
    readonly save: Save,
    page: Page,
  ) {
    write(python, "/", save);
    const writeToFile = python.FS.write;
    python.FS.write = (stream, bytes, from, length, ...rest) => {
      const [path, at] = [stream.path.slice(1), stream.position];
      if (save[path]) {
        save[path].set(bytes.subarray(from, from + length), at);
        for (const block of blocksOf(path, at, at + length)) this.written.set(block.join(), block);
      }
      return writeToFile(stream, bytes, from, length, ...rest);
    };
    python.registerJsModule("page", { ...page, randomHex });
    python.runPython("import sys; sys.path[:] = ['/shell']");
    this.board = python.pyimport("web.board.start");
  }

  queueKey(key: number, isDown: boolean): void {
    this.board.queue_key(key, isDown);
  }

  runPass(): News {
    return JSON.parse(this.board.run_pass());
  }

  stopSaving(): void {
    this.board.stop_saving();
  }

  takeWrittenBlocks(): Block[] {
    const blocks = [...this.written.values()];
    this.written.clear();
    return blocks;
  }

  faultIn(save: Save): SaveFault {
    write(this.python, UPLOADS, save);
    return this.board.fault_in_save(UPLOADS + Object.keys(BUILT.saveFiles)[0]);
  }

  /** The firmware keeps the catalogue of its language open. */
  language(): string | undefined {
    const open = this.python.FS.streams.map((stream) => stream?.path).join();
    return /\/languages\/(\w\w)\.bin/.exec(open)?.[1];
  }
}
