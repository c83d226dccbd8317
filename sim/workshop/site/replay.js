// Runs in the page before the shell, and plays a walk on a clock and dice of its own. See replay.py.

(() => {
  const [realNow, realTimeout] = [performance.now.bind(performance), setTimeout.bind(window)];
  const timers = new Map();
  const storing = new Set();
  let [now, lastId, paintedAt, dice, picture, pressed, answers] = [0, 0, 0, [], null, null, []];

  performance.now = () => now;
  window.setTimeout = (call, wait) => timers.set(++lastId, { call, at: now + wait }) && lastId;
  window.clearTimeout = (id) => timers.delete(id);

  const realRandom = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (array) =>
    array instanceof Uint8Array ? array.map(() => dice.shift()) : realRandom(array);

  function waitFor(target, ...ends) {
    const ended = new Promise((resolve) => {
      for (const end of ends) target.addEventListener(end, resolve);
      target.db?.addEventListener("close", resolve);
    });
    storing.add(ended);
    ended.then(() => storing.delete(ended));
    return target;
  }

  const [realOpen, realTransaction] = [IDBFactory.prototype.open, IDBDatabase.prototype.transaction];
  IDBFactory.prototype.open = function (...options) {
    return waitFor(realOpen.apply(this, options), "success", "error");
  };
  IDBDatabase.prototype.transaction = function (...options) {
    return waitFor(realTransaction.apply(this, options), "complete", "abort");
  };

  const realPut = CanvasRenderingContext2D.prototype.putImageData;
  CanvasRenderingContext2D.prototype.putImageData = function (...options) {
    realPut.apply(this, options);
    [picture, paintedAt] = [this, now];
    if (pressed) answers.push([pressed.step, realNow() - pressed.at + now - pressed.now]);
    pressed = null;
  };

  async function untilThePassEnds() {
    for (let turn = 0; turn < 50; turn++) await null;
    while (storing.size) {
      await Promise.all(storing);
      await new Promise((resolve) => realTimeout(resolve));
    }
  }

  async function runUntil(end) {
    for (;;) {
      await untilThePassEnds();
      const [id, timer] = [...timers].sort((one, other) => one[1].at - other[1].at)[0] ?? [];
      if (!timer || timer.at > end()) break;
      timers.delete(id);
      now = Math.max(now, timer.at);
      timer.call();
    }
    now = end();
  }

  async function digest() {
    const pixels = picture.getImageData(0, 0, 160, 128).data;
    return [...new Uint8Array(await crypto.subtle.digest("SHA-1", pixels))];
  }

  /** The waits of a walk take no real time, so the browser has yet to draw what was shown during them. */
  const catchUp = () => new Promise((resolve) => requestAnimationFrame(() => realTimeout(resolve)));

  window.replay = async (steps, bytes, quietMs, isTimed) => {
    const pictures = [];
    dice = dice.concat(bytes);
    for (const [step, [kind, value]] of steps.entries()) {
      const began = now;
      if (kind === "wait") await runUntil(() => began + value);
      else if (kind === "settle") await runUntil(() => Math.max(began, paintedAt) + quietMs);
      else if (kind === "look") pictures.push(await digest());
      else {
        if (kind === "keydown" && isTimed) await catchUp();
        if (kind === "keydown") pressed = { step, now, at: realNow() };
        document.body.dispatchEvent(new KeyboardEvent(kind, { code: value, bubbles: true }));
      }
    }
    return { pictures, answers };
  };
})();
