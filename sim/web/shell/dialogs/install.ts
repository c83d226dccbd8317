// Installing. Safari erases the storage of a site that is not installed, and gives the app storage of its own.

import { element } from "../dom";
import { word } from "../words";

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

const DECLINED = "pocket-garden: plays without installing";

const agent = navigator.userAgent;
// Every browser on an iPhone is Safari inside, and an iPad calls itself a Mac.
const isHandheld =
  /iPhone|iPad|iPod/.test(agent) || (/Macintosh/.test(agent) && navigator.maxTouchPoints > 1);
const isSafari = isHandheld || (/Macintosh.*Safari/.test(agent) && !/Chrom/.test(agent));
const isInstalled =
  matchMedia("(display-mode: standalone)").matches || ("standalone" in navigator && !!navigator.standalone);

function hasDeclined(): boolean {
  try {
    return !!localStorage.getItem(DECLINED);
  } catch {
    return true; // nothing is stored, so there is nothing to erase
  }
}

export function offerInstalling(): void {
  const [dialog, button] = [element<HTMLDialogElement>("installing"), element("install")];
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    button.hidden = false;
    button.onclick = () => {
      button.hidden = true;
      void (event as InstallPrompt).prompt();
    };
  });
  if (!isSafari || isInstalled) return;
  word(element("install-how"), isHandheld ? "installOnPhone" : "installOnMac");
  for (const each of [button, element("install-tool")]) {
    each.hidden = false;
    each.onclick = () => dialog.showModal();
  }
  element("play-anyway").onclick = () => localStorage.setItem(DECLINED, "yes");
  if (!hasDeclined()) dialog.showModal();
}
