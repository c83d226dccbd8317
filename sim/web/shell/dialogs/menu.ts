// The page's own menu: the save as a file, and the full screen.

import { aDialogIsOpen, element } from "../dom";
import type { Firmware } from "../firmware";
import type { Loop } from "../loop";
import { readSave, toZip } from "../saves/file";
import { type Storage, TakenOver } from "../saves/storage";
import { tell } from "./notice";

export function wireMenu(firmware: Firmware, storage: Storage, loop: Loop): void {
  const [menu, picker] = [element<HTMLDialogElement>("menu"), element<HTMLInputElement>("picker")];
  element("open-menu").onclick = () => menu.showModal();
  element("download").onclick = element("download-first").onclick = () => download(firmware);
  element("upload").onclick = () => picker.click();
  picker.onchange = () => {
    const files = [...(picker.files ?? [])];
    picker.value = ""; // or choosing the same file again would do nothing
    menu.close();
    if (files.length) void upload(files, firmware, storage, loop);
  };
  element("full-screen").hidden = !document.fullscreenEnabled;
  element("full-screen").onclick = () => {
    menu.close();
    toggleFullScreen();
  };
  addEventListener("keydown", (event) => {
    if (aDialogIsOpen() || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.code === "KeyF" && document.fullscreenEnabled) toggleFullScreen();
    if (event.code === "Escape") {
      event.preventDefault();
      menu.showModal();
    }
  });
}

function toggleFullScreen(): void {
  void (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen());
}

function download(firmware: Firmware): void {
  const day = new Date().toLocaleDateString("sv"); // year first
  const href = URL.createObjectURL(toZip(firmware.save));
  Object.assign(document.createElement("a"), { href, download: `pocket-garden-save-${day}.zip` }).click();
}

async function upload(files: File[], firmware: Firmware, storage: Storage, loop: Loop): Promise<void> {
  const save = await readSave(files).catch(() => "cutShort" as const);
  if (typeof save === "string") return tell("refused", save);
  const fault = firmware.faultIn(save);
  if (fault) return tell("refused", fault);
  element<HTMLDialogElement>("replacing").showModal();
  element("replace").onclick = async () => {
    await loop.stop();
    try {
      await storage.write(save);
      location.reload();
    } catch (error) {
      tell("refused", error instanceof TakenOver ? "otherTab" : "noRoom");
      loop.start();
    }
  };
}
