// Turns touches, the mouse, the keyboard and gamepads into the board's keys, as the simulator's window does.

import { aDialogIsOpen, element } from "../dom";
import { Gamepads } from "./gamepads";

/** In the order of their numbers. */
const KEYS = ["B", "A", "START", "SELECT", "RIGHT", "DOWN", "UP", "LEFT"] as const;
export type Key = (typeof KEYS)[number];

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
const DEAD_MIDDLE = 0.08; // of the pad's width
const STICKINESS = 1.4; // a thumb on a diagonal keeps the direction that it has

/** A key is down for as long as anything holds it. */
export class Controls {
  private readonly holders = new Map<string, Key>();
  private readonly gamepads = new Gamepads((held) => this.holdOnGamepads(held));

  constructor(private readonly onKey: (key: number, isDown: boolean) => void) {
    this.listenToPointers();
    this.listenToKeyboard();
    this.gamepads.expect(true);
    addEventListener("blur", () => this.releaseAll());
    document.addEventListener("visibilitychange", () => this.releaseAll());
  }

  private hold(holder: string, key: Key | undefined): void {
    if (this.holders.get(holder) === key) return;
    if (key && aToolHasFocus()) element("screen").focus();
    if (key) this.gamepads.expect(holder.startsWith("gamepad"));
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
    this.gamepads.expect(true); // whoever leaves the page may be pairing one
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

  private holdOnGamepads(held: Map<string, Key>): void {
    for (const holder of [...this.holders.keys(), ...held.keys()]) {
      if (holder.startsWith("gamepad")) this.hold(holder, held.get(holder));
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
