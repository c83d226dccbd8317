// The screen's words, for a screen reader: all of them to explore, and the new ones spoken.

import { element } from "../dom";
import { say, type Word } from "../words";
import type { Layer } from "./picture";

interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

const STEADY_MS = 250; // what an animation shows in passing is not worth saying
const SIGNS: Record<string, Word> = {
  "@": "arrows",
  "<>": "leftOrRight",
  "^": "upOrDown",
  "<": "left",
  ">": "right",
  "`": "up",
  _: "down",
};

function areaOf([[x, y, scale, width, height], look]: Layer): Area {
  const [across, down] = typeof look === "number" ? [1, 1] : [look[0][2], look[0][3]];
  return { x, y, width: width * across * scale, height: height * down * scale };
}

function hasMiddleOf(outer: Area, inner: Area): boolean {
  const [x, y] = [inner.x + inner.width / 2 - outer.x, inner.y + inner.height / 2 - outer.y];
  return x >= 0 && x < outer.width && y >= 0 && y < outer.height;
}

/** What the topmost cursor surrounds. lib/ui/frame.py draws one as four bars: top, bottom, left and right. */
function cursorIn(layers: Layer[]): Area | undefined {
  for (let at = layers.length - 4; at >= 0; at--) {
    const bars = layers.slice(at, at + 4).filter(([, look]) => typeof look === "number");
    const [top, bottom, left, right] = bars.map(areaOf);
    if (top && bottom && left && right && top.x === left.x && left.y === top.y + top.height) {
      if (bottom.y === left.y + left.height && right.y === left.y) return { ...left, width: top.width };
    }
  }
}

function spoken(text: string): string {
  const named = text.replace(/\[(.+?)\]/g, (_, sign) => ` ${SIGNS[sign] ? say(SIGNS[sign]) : sign}: `);
  return named.replace(/\s+/g, " ").trim();
}

/** In the order of their drawing, without those that a popup covers. */
function wordsOn(layers: Layer[]): { text: string; area: Area }[] {
  return layers.flatMap((layer, at) => {
    const [text, area] = [typeof layer[1] === "number" ? "" : spoken(layer[1][3]), areaOf(layer)];
    const covers = (above: Layer) =>
      typeof above[1] === "number" &&
      areaOf(above).height >= area.height &&
      areaOf(above).width >= area.width / 2;
    const isCovered = () =>
      layers.slice(at + 1).some((above) => covers(above) && hasMiddleOf(areaOf(above), area));
    return /[^<>]/.test(text) && !isCovered() ? [{ text, area }] : [];
  });
}

export class Reader {
  private timer = 0;
  private said = { lines: [] as string[], chosen: "" };

  show(layers: Layer[]): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.read(layers), STEADY_MS);
  }

  private read(layers: Layer[]): void {
    const [words, cursor] = [wordsOn(layers), cursorIn(layers)];
    const lines = words.map(({ text }) => text);
    // By where they begin, since a line may have blank cells beyond the cursor.
    const inCursor = words.filter(
      ({ area }) => cursor && hasMiddleOf(cursor, { ...area, width: area.height }),
    );
    const chosen = inCursor.map(({ text }) => text).join(" ");
    const isNewlyChosen = chosen && chosen !== this.said.chosen;
    const news = lines.filter(
      (line) => !this.said.lines.includes(line) && !(isNewlyChosen && line === chosen),
    );
    if (isNewlyChosen) news.unshift(say("chosen", { what: chosen }));
    this.said = { lines, chosen };
    const paragraphs = (texts: string[]) =>
      texts.map((textContent) => Object.assign(document.createElement("p"), { textContent }));
    element("words").replaceChildren(...paragraphs(lines));
    if (news.length) element("news").replaceChildren(...paragraphs(news));
  }
}
