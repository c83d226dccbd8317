// One tab plays at a time. This is the courteous part: storage.ts refuses the writes of any other tab, also
// on a page without HTTPS, which has no locks.

const LOCK = "pocket-garden";
const RELOAD_MS = 400; // the page that this one replaces may hold the lock a moment longer

/** Resolves when this tab may play: when the other closes, or when `askToTakeOver` resolves. */
export function becomeTheOnlyTab(askToTakeOver: () => Promise<void>, onLost: () => void): Promise<void> {
  return new Promise((begin) => {
    if (!navigator.locks) return begin();
    const waiting = new AbortController();
    const asking = setTimeout(async () => {
      await askToTakeOver();
      waiting.abort();
      hold({ steal: true });
    }, RELOAD_MS);
    const hold = (options: LockOptions) => {
      let isHeld = false;
      const forEver = () => {
        isHeld = true;
        clearTimeout(asking);
        begin();
        return new Promise(() => {});
      };
      navigator.locks.request(LOCK, options, forEver).catch(() => {
        if (isHeld) onLost();
        else if (!options.signal?.aborted) void forEver(); // where storage is forbidden, so are locks
      });
    };
    hold({ signal: waiting.signal });
  });
}
