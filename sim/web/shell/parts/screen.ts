// The screen, and the phone's own, which stays on for as long as the firmware is awake.

import { element } from "../dom";
import { type Art, HEIGHT, Painter, type Picture, WIDTH } from "./picture";

export class Screen {
  private readonly canvas = element<HTMLCanvasElement>("screen");
  private readonly painter = new Painter();
  private isAwake = false;
  private wakeLock: Promise<WakeLockSentinel | undefined> | undefined;

  constructor() {
    new ResizeObserver(() => this.fit()).observe(element("room"));
    addEventListener("resize", () => this.fit()); // zooming changes the size of a pixel
    document.addEventListener("visibilitychange", () => this.keepAwake());
    this.fit();
  }

  learn(art: Art): void {
    this.painter.learn(art);
  }

  show(picture: Picture): void {
    this.painter.paint(picture);
    this.canvas.getContext("2d")?.putImageData(this.painter.image, 0, 0);
    element("starting").hidden = true;
  }

  wake(isAwake: boolean): void {
    this.isAwake = isAwake;
    element("asleep").hidden = isAwake;
    this.keepAwake();
  }

  /** A browser lets go of the lock when the page is hidden, and Safari grants it only after a touch. */
  keepAwake(): void {
    const before = this.wakeLock;
    this.wakeLock = (async () => {
      const held = await before;
      if (!this.isAwake || document.hidden) return void held?.release();
      return held?.released === false ? held : navigator.wakeLock?.request("screen").catch(() => undefined);
    })();
  }

  /** Each of its pixels is a whole number of the device's. */
  private fit(): void {
    const room = element("room").getBoundingClientRect();
    const most = Math.min(room.width / WIDTH, room.height / HEIGHT) * devicePixelRatio;
    const pixel = Math.max(1, Math.floor(most)) / devicePixelRatio;
    element("handheld").style.setProperty("--pixel", `${pixel}px`);
  }
}
