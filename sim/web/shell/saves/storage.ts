// The save's files in IndexedDB, as blocks. One transaction holds all that a move changes, and ends only
// when that is on the disk. localStorage would be simpler, but a browser writes it up to a minute later.

/** The files, by their paths on the drive. */
export type Save = Record<string, Uint8Array>;

export type Block = [path: string, at: number];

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

export function blocksOf(path: string, from: number, to: number): Block[] {
  const first = Math.floor(from / BLOCK);
  return Array.from({ length: Math.ceil(to / BLOCK) - first }, (_, index) => [path, (first + index) * BLOCK]);
}

function result<Value>(request: IDBRequest<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Those that are not stored are blank. */
function usedBlocks(save: Save): Block[] {
  return Object.entries(save).flatMap(([path, file]) =>
    blocksOf(path, 0, file.length).filter((block) => contentOf(save, block).some((byte) => byte !== BLANK)),
  );
}

function contentOf(save: Save, [path, at]: Block): Uint8Array {
  return (save[path] as Uint8Array).slice(at, at + BLOCK);
}

export class Storage {
  private readonly token = crypto.getRandomValues(new Uint32Array(2)).join();
  private database: IDBDatabase | undefined;
  private isClaimed = false;

  /** Claims the save for this tab, and reads it. After a failure it gives what it can, and writes nothing. */
  async open(): Promise<Save> {
    const save = blankSave();
    const claimed = await this.transact("readwrite", (store) => result(store.put(this.token, OWNER))).then(
      () => true,
      () => false,
    );
    try {
      const [keys, blocks] = await this.transact("readonly", (store) =>
        Promise.all([result(store.getAllKeys()), result(store.getAll())]),
      );
      keys.forEach((key, index) => {
        if (Array.isArray(key)) save[key[0] as string]?.set(blocks[index], key[1] as number);
      });
      this.isClaimed = claimed;
    } catch (error) {
      console.warn(error);
    }
    return save;
  }

  get isWritable(): boolean {
    return this.isClaimed;
  }

  /** Without `changed`, it replaces all that is stored. */
  async write(save: Save, changed?: Block[]): Promise<void> {
    if (!this.isClaimed) throw new Error("the browser's storage cannot be written");
    const attempt = () =>
      this.transact("readwrite", async (store) => {
        const owner = await result(store.get(OWNER));
        if (owner && owner !== this.token) throw new TakenOver();
        const blocks = owner && changed; // there is no owner if the site's data has been cleared meanwhile
        if (!blocks) {
          store.clear();
          store.put(this.token, OWNER);
        }
        for (const block of blocks || usedBlocks(save)) store.put(contentOf(save, block), block);
        store.transaction.commit(); // or the browser would first report each block
      });
    await attempt().catch(attempt); // a phone may have closed the connection in the background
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
