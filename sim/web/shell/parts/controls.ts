// Turns touches, the mouse, the keyboard and gamepads into the board's keys, as the simulator's window does.

import { aDialogIsOpen, element } from "../dom";

/** In the order of their numbers. */
const KEYS = ["B", "A", "START", "SELECT", "RIGHT", "DOWN", "UP", "LEFT"] as const;
type Key = (typeof KEYS)[number];

const KEYBOARD: Record<string, Key> = {
  ArrowUp: "UP",
  ArrowDown: "DOWN",
  ArrowLeft: "LEFT",
  ArrowRight: "RIGHT",
  KeyX: "A",
  Space: "A",
  KeyZ: "B",
  Backspace: "B",
  Enter: "START",
  NumpadEnter: "START",
  Tab: "SELECT",
  ShiftRight: "SELECT",
};
const GAMEPAD: Record<number, Key> = {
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
const GAMEPAD_MS = 20;
const DEAD_MIDDLE = 0.08; // of the pad's width
const STICKINESS = 1.4; // a thumb on a diagonal keeps the direction that it has

/** A key is down for as long as anything holds it. */
export class Controls {
  private readonly holders = new Map<string, Key>();
  private polling = 0;

  constructor(private readonly onKey: (key: number, isDown: boolean) => void) {
    this.listenToPointers();
    this.listenToKeyboard();
    addEventListener("gamepadconnected", () => this.pollGamepads());
    this.pollGamepads();
    addEventListener("blur", () => this.releaseAll());
    document.addEventListener("visibilitychange", () => this.releaseAll());
  }

  private hold(holder: string, key: Key | undefined): void {
    if (this.holders.get(holder) === key) return;
    if (key && aToolHasFocus()) element("screen").focus();
    const before = new Set(this.holders.values());
    if (key) this.holders.set(holder, key);
    else this.holders.delete(holder);
    const now = new Set(this.holders.values());
    for (const each of [...before, ...now].filter((each) => before.has(each) !== now.has(each))) {
      this.onKey(KEYS.indexOf(each), now.has(each));
      document.querySelector(`[data-key=${each}]`)?.classList.toggle("down", now.has(each));
    }
  }

  private releaseAll(): void {
    for (const holder of [...this.holders.keys()]) this.hold(holder, undefined);
  }

  private listenToPointers(): void {
    const [handheld, onThePad] = [element("handheld"), new Set<number>()];
    const keyOf = (event: Event) =>
      (event.target as Element).closest<HTMLElement>("[data-key]")?.dataset.key as Key | undefined;
    const move = (event: PointerEvent) => {
      const holder = `pointer ${event.pointerId}`;
      if (onThePad.has(event.pointerId)) this.hold(holder, directionAt(event, this.holders.get(holder)));
    };
    const lift = (event: PointerEvent) => {
      onThePad.delete(event.pointerId);
      this.hold(`pointer ${event.pointerId}`, undefined);
    };
    handheld.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      if (element("pad").contains(event.target as Node)) onThePad.add(event.pointerId);
      else this.hold(`pointer ${event.pointerId}`, keyOf(event));
      move(event);
    });
    addEventListener("pointermove", move);
    addEventListener("pointerup", lift);
    addEventListener("pointercancel", lift);
    // A screen reader clicks without a pointer.
    handheld.addEventListener("click", (event) => {
      if (event.detail) return;
      this.hold("click", keyOf(event));
      this.hold("click", undefined);
    });
    // Safari zooms, selects and shows its magnifier whatever the style sheet says.
    const onlyOnTools = (event: Event) =>
      (event.target as Element).closest(".tool") || event.preventDefault();
    for (const type of ["touchstart", "mousedown", "contextmenu", "gesturestart"]) {
      handheld.addEventListener(type, onlyOnTools, { passive: false });
    }
  }

  private listenToKeyboard(): void {
    addEventListener("keydown", (event) => {
      const key = KEYBOARD[event.code];
      if (!key || event.altKey || event.ctrlKey || event.metaKey || aDialogIsOpen()) return;
      // On the page's own buttons, these keep their usual meaning.
      if (aToolHasFocus() && /Tab|Enter|Space|Shift/.test(event.code)) return;
      event.preventDefault();
      if (event.code === "Tab" && event.shiftKey) {
        for (const tool of document.querySelectorAll<HTMLElement>(".tool")) tool.focus(); // the last one shown
        return;
      }
      if (!event.repeat) this.hold(event.code, key);
    });
    addEventListener("keyup", (event) => this.hold(event.code, undefined));
  }

  /** A browser sends no events for their buttons. Nothing runs while none is plugged in. */
  private pollGamepads(): void {
    clearTimeout(this.polling);
    const pads = (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
    const held = new Map(aDialogIsOpen() ? [] : pads.flatMap((pad) => [...this.heldOn(pad)]));
    for (const holder of [...this.holders.keys(), ...held.keys()]) {
      if (holder.startsWith("gamepad")) this.hold(holder, held.get(holder));
    }
    if (pads.length) this.polling = setTimeout(() => this.pollGamepads(), GAMEPAD_MS);
  }

  private *heldOn(pad: Gamepad): Generator<[string, Key]> {
    for (const [button, key] of Object.entries(pad.mapping === "standard" ? GAMEPAD : PLAIN_PAD)) {
      if (pad.buttons[Number(button)]?.pressed) yield [`gamepad ${pad.index} button ${button}`, key];
    }
    for (const [axis, [low, high]] of AXES.entries()) {
      const [holder, tilt] = [`gamepad ${pad.index} axis ${axis}`, pad.axes[axis] ?? 0];
      const needed = this.holders.has(holder) ? TILT_TO_RELEASE : TILT_TO_PRESS;
      if (Math.abs(tilt) > needed) yield [holder, tilt > 0 ? high : low];
    }
  }
}

function aToolHasFocus(): boolean {
  return !!document.activeElement?.matches(".tool");
}

/** The whole pad is one surface, so a thumb can roll from one direction to the next. */
function directionAt(event: PointerEvent, held: Key | undefined): Key | undefined {
  const pad = element("pad").getBoundingClientRect();
  const x = (event.clientX - pad.left) / pad.width - 0.5;
  const y = (event.clientY - pad.top) / pad.height - 0.5;
  if (Math.hypot(x, y) < DEAD_MIDDLE) return undefined;
  const bias = !held ? 1 : held === "LEFT" || held === "RIGHT" ? STICKINESS : 1 / STICKINESS;
  if (Math.abs(x) * bias > Math.abs(y)) return x > 0 ? "RIGHT" : "LEFT";
  return y > 0 ? "DOWN" : "UP";
}

/** Under A and B, print what this keyboard has in those places. Only Chromium can tell. */
export async function labelKeys(): Promise<void> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };
  const layout = await keyboard?.getLayoutMap().catch(() => undefined);
  for (const cap of document.querySelectorAll<HTMLElement>("kbd[data-code]")) {
    cap.textContent = layout?.get(cap.dataset.code as string)?.toUpperCase() ?? cap.textContent;
  }
}
