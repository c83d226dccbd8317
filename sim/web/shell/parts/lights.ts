import { element } from "../dom";

const DAZZLING = 40; // of 255: NeoPixels are so bright that dim values are shown bright

export function showLight(index: number, colour: number): void {
  const channels = [colour >> 16, (colour >> 8) & 255, colour & 255];
  const brightest = Math.max(...channels);
  const hue = channels.map((channel) => Math.round(255 * (channel / brightest) ** 0.7));
  const strength = Math.min(1, (brightest / DAZZLING) ** 0.45).toFixed(2);
  const light = element("lights").children[index] as HTMLElement;
  light.style.setProperty("--glow", brightest ? `rgb(${hue.join(" ")} / ${strength})` : "transparent");
}
