// The save's files in IndexedDB, as blocks. One transaction holds all that a move changes, and ends only
// when that is on the disk. localStorage would be simpler, but a browser writes it up to a minute later.

/** The files, by their paths on the drive. */
export type Save = Record<string, Uint8Array>;

/** Another tab has claimed the save. */
export class TakenOver extends Error {}

const BLOCK = 4096;
const BLANK = 0xff;
const STORE = "save";
const OWNER = "owner";

export function blankSave(): Save {
  const sizes = Object.entries(BUILT.saveFiles);
  return Object.fromEntries(sizes.map(([path, size]) => [path, new Uint8Array(size).fill(BLANK)]));
}

function result<Value>(request: IDBRequest<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function* changedBlocks(before: Save, after: Save): Generator<[[string, number], Uint8Array]> {
  const words = (file: Uint8Array) => new Int32Array(file.buffer, file.byteOffset, file.length / 4);
  for (const [path, file] of Object.entries(after)) {
    if (file === before[path]) continue;
    const [old, now] = [words(before[path] as Uint8Array), words(file)];
    for (let at = 0; at < file.length; at += BLOCK) {
      if (differs(old, now, at / 4, (at + BLOCK) / 4)) yield [[path, at], file.slice(at, at + BLOCK)];
    }
  }
}

function differs(one: Int32Array, other: Int32Array, from: number, to: number): boolean {
  for (let at = from; at < to; at++) if (one[at] !== other[at]) return true;
  return false;
}

export class Storage {
  private readonly token = crypto.getRandomValues(new Uint32Array(2)).join();
  private database: IDBDatabase | undefined;
  private stored = blankSave();
  private isClaimed = false;

  /** Claims the save for this tab, and reads it. After a failure it gives what it can, and writes nothing. */
  async open(): Promise<Save> {
    const claimed = await this.transact("readwrite", (store) => result(store.put(this.token, OWNER))).then(
      () => true,
      () => false,
    );
    try {
      const [keys, blocks] = await this.transact("readonly", (store) =>
        Promise.all([result(store.getAllKeys()), result(store.getAll())]),
      );
      keys.forEach((key, index) => {
        if (Array.isArray(key)) this.stored[key[0] as string]?.set(blocks[index], key[1] as number);
      });
      this.isClaimed = claimed;
    } catch (error) {
      console.warn(error);
    }
    return this.stored;
  }

  get isWritable(): boolean {
    return this.isClaimed;
  }

  async write(save: Save): Promise<void> {
    if (!this.isClaimed) throw new Error("the browser's storage cannot be written");
    const attempt = () =>
      this.transact("readwrite", async (store) => {
        const owner = await result(store.get(OWNER));
        if (owner && owner !== this.token) throw new TakenOver();
        if (!owner) store.put(this.token, OWNER); // the site's data has been cleared meanwhile
        for (const [key, block] of changedBlocks(owner ? this.stored : blankSave(), save))
          store.put(block, key);
      });
    await attempt().catch(attempt); // a phone may have closed the connection in the background
    this.stored = save;
  }

  private async transact<Value>(
    mode: IDBTransactionMode,
    work: (store: IDBObjectStore) => Promise<Value>,
  ): Promise<Value> {
    let transaction: IDBTransaction | undefined;
    try {
      this.database ??= await this.connect();
      const begun = this.database.transaction(STORE, mode, { durability: "strict" });
      transaction = begun;
      const ended = new Promise((resolve, reject) => {
        begun.oncomplete = resolve;
        begun.onabort = begun.db.onclose = () => reject(begun.error);
      }).finally(() => {
        transaction = undefined;
      });
      return (await Promise.all([work(begun.objectStore(STORE)), ended]))[0];
    } catch (error) {
      this.database?.close();
      this.database = undefined;
      if (!transaction?.error) transaction?.abort();
      throw error;
    }
  }

  private connect(): Promise<IDBDatabase> {
    const request = indexedDB.open("pocket-garden");
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    return result(request);
  }
}
