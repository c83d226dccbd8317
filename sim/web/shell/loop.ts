// Gives the firmware its passes. What a pass has saved is stored, and only then is the pass shown.

import type { Firmware, News } from "./firmware";
import { type Storage, TakenOver } from "./saves/storage";

const QUIET_MS = 2000; // longer than any pause in an animation or a tune
const DOZE_MS = 1000;
const LATE_MS = 500;

/** The board's time. It stands still while the page is hidden, so that nobody comes back to a dark screen. */
export class Clock {
  private skipped = 0;

  ticks(): number {
    return Math.floor(performance.now() - this.skipped) % 2 ** 29;
  }

  skip(milliseconds: number): void {
    this.skipped += milliseconds;
  }
}

export interface Outputs {
  show(news: News): void;
  savingIsOff(): void;
  takenOver(): void;
  failed(error: unknown): void;
}

export class Loop {
  isSaving = true;
  private timer = 0;
  private slept = { at: performance.now(), for: 0 };
  private stirredAt = 0;
  private keysDown = 0;
  private isStopped = false;
  private pass: Promise<void> | undefined;

  constructor(
    private readonly firmware: Firmware,
    private readonly storage: Storage,
    private readonly clock: Clock,
    private readonly outputs: Outputs,
  ) {}

  key(key: number, isDown: boolean): void {
    this.firmware.queueKey(key, isDown);
    this.keysDown += isDown ? 1 : -1;
    this.stirredAt = performance.now();
    if (this.slept.for === DOZE_MS) this.skipSleep(); // or it would cut short what the key starts
    this.wake();
  }

  start(): void {
    this.isStopped = false;
    this.wake();
  }

  /** Resolves once all that has been played is stored. */
  async stop(): Promise<void> {
    this.isStopped = true;
    clearTimeout(this.timer);
    await this.pass;
  }

  wake(): void {
    if (this.pass || this.isStopped) return;
    clearTimeout(this.timer);
    if (performance.now() - this.slept.at > this.slept.for + LATE_MS) this.skipSleep();
    this.pass = this.run().then((sleep) => {
      this.pass = undefined;
      this.sleep(sleep);
    }, this.outputs.failed);
  }

  private skipSleep(): void {
    const now = performance.now();
    this.clock.skip(now - this.slept.at);
    this.slept = { at: now, for: 0 };
  }

  private async run(): Promise<number> {
    const { sleep, ...news } = this.firmware.runPass();
    if (Object.keys(news).length) this.stirredAt = performance.now();
    if (this.isSaving && (news.synced || !this.storage.isWritable)) {
      try {
        await this.storage.write(this.firmware.save, this.firmware.takeWrittenBlocks());
      } catch (error) {
        delete news.picture;
        this.fail(error);
      }
    }
    this.outputs.show({ sleep, ...news });
    return sleep;
  }

  private fail(error: unknown): void {
    if (error instanceof TakenOver) {
      this.isStopped = true;
      this.outputs.takenOver();
    } else {
      console.warn(error);
      this.isSaving = false;
      this.firmware.stopSaving();
      this.outputs.savingIsOff();
    }
  }

  private sleep(wanted: number): void {
    const now = performance.now();
    const isIdle = !this.keysDown && now - this.stirredAt > QUIET_MS;
    this.slept = { at: now, for: isIdle ? DOZE_MS : wanted };
    if (!(document.hidden || this.isStopped)) this.timer = setTimeout(() => this.wake(), this.slept.for);
  }
}
