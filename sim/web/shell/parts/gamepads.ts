// Reads gamepads. A browser sends no events for their buttons, and tells of a pad only once it is pressed.

import { aDialogIsOpen } from "../dom";
import type { Key } from "./controls";

const STANDARD_PAD: Record<number, Key> = {
  ...{ 0: "A", 1: "B", 8: "SELECT", 9: "START" },
  ...{ 12: "UP", 13: "DOWN", 14: "LEFT", 15: "RIGHT" },
};
/** For a pad whose layout the browser does not know: the commonest places. */
const PLAIN_PAD: Record<number, Key> = { 0: "A", 1: "B", 6: "SELECT", 7: "START", 8: "SELECT", 9: "START" };
const AXES = [
  ["LEFT", "RIGHT"],
  ["UP", "DOWN"],
] as const;
const TILT_TO_PRESS = 0.6;
const TILT_TO_RELEASE = 0.4;
const POLL_MS = 20;
const GLANCE_MS = 300;
const REST_MS = 700;

/**
 * While a page listens for gamepads, Chromium looks for them hundreds of times a second. So once somebody
 * plays without one, this listens only in glances, until one shows itself.
 */
export class Gamepads {
  private held = new Map<string, Key>();
  private isExpected = false;
  private timer = 0;

  /** `onPoll` gets each key that is held, by the button or axis that holds it. */
  constructor(private readonly onPoll: (held: Map<string, Key>) => void) {}

  expect(isExpected: boolean): void {
    if (isExpected === this.isExpected) return;
    this.isExpected = isExpected;
    this.after(0, this.poll);
  }

  private after(milliseconds: number, step: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(step, milliseconds);
  }

  private readonly poll = (): void => {
    addEventListener("gamepadconnected", this.poll);
    const pads = (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
    if (pads.length) this.after(POLL_MS, this.poll);
    else if (!this.isExpected) this.after(GLANCE_MS, this.rest);
    this.held = new Map(aDialogIsOpen() ? [] : pads.flatMap((pad) => [...this.heldOn(pad)]));
    this.onPoll(this.held);
  };

  private readonly rest = (): void => {
    removeEventListener("gamepadconnected", this.poll);
    this.after(REST_MS, this.poll);
  };

  private *heldOn(pad: Gamepad): Generator<[string, Key]> {
    for (const [button, key] of Object.entries(pad.mapping === "standard" ? STANDARD_PAD : PLAIN_PAD)) {
      if (pad.buttons[Number(button)]?.pressed) yield [`gamepad ${pad.index} button ${button}`, key];
    }
    for (const [axis, [low, high]] of AXES.entries()) {
      const [holder, tilt] = [`gamepad ${pad.index} axis ${axis}`, pad.axes[axis] ?? 0];
      const needed = this.held.has(holder) ? TILT_TO_RELEASE : TILT_TO_PRESS;
      if (Math.abs(tilt) > needed) yield [holder, tilt > 0 ? high : low];
    }
  }
}
