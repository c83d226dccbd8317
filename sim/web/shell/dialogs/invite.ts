// A challenge as a link. Its code is in the fragment, which no host sees; only the firmware checks it.

import { encode } from "uqr";
import { element } from "../dom";
import type { Layer } from "../parts/picture";
import { word } from "../words";

const NAME = "challenge";
const MOST_SIGNS = 32;
const QUIET_ZONE = 4;

function linked(): string | null {
  return new URLSearchParams(location.hash.slice(1)).get(NAME);
}

export function hasLink(): boolean {
  return linked() !== null;
}

/** Once, so that a reload continues the game. */
export function takeLink(): string {
  const code = linked();
  if (code === null) return "";
  history.replaceState(null, "", location.pathname + location.search);
  return code.trim().slice(0, MOST_SIGNS) || "?";
}

export class Invitation {
  code = "";

  constructor() {
    element("invite").onclick = () => this.open();
  }

  /** It is offered while its code is on the screen. */
  show(layers: Layer[]): void {
    const isShown = layers.some(([, look]) => typeof look !== "number" && look[3].includes(this.code));
    element("invite").hidden = !(this.code && isShown);
  }

  private open(): void {
    const url = `${location.origin}${location.pathname}#${NAME}=${this.code}`;
    const [field, send] = [element<HTMLInputElement>("link"), element("send")];
    drawCode(element("qr"), url);
    element("code").textContent = this.code;
    field.value = url;
    send.hidden = !(navigator.share ?? navigator.clipboard);
    word(send, "share" in navigator ? "send" : "copy");
    send.onclick = () =>
      navigator.share?.({ url }).catch(() => {}) ?? // closing the phone's own sheet counts as an error
      navigator.clipboard.writeText(url).then(
        () => word(send, "copied"),
        () => field.select(),
      );
    element<HTMLDialogElement>("invitation").showModal();
  }
}

function drawCode(canvas: HTMLCanvasElement, text: string): void {
  const { size, data } = encode(text, { ecc: "M", border: QUIET_ZONE });
  const pixels = data.flat().flatMap((isDark) => (isDark ? [0, 0, 0, 255] : [255, 255, 255, 255]));
  canvas.width = canvas.height = size;
  canvas.getContext("2d")?.putImageData(new ImageData(Uint8ClampedArray.from(pixels), size), 0, 0);
}
