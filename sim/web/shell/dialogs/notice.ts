import { element } from "../dom";
import { type Word, word } from "../words";

const dialog = element<HTMLDialogElement>("notice");
let insists = false;

// Esc or a phone's back gesture must not uncover a game that has stopped.
dialog.addEventListener("close", () => insists && !dialog.open && dialog.showModal());

export function tell(title: Word, text: Word): void {
  void show(title, text, "close", false);
}

/** Resolves when its one button is pressed. Nothing else closes it, but `withdraw`. */
export function insist(title: Word, text: Word, button: Word): Promise<void> {
  return show(title, text, button, true);
}

export function withdraw(): void {
  insists = false;
  dialog.close();
}

function show(title: Word, text: Word, button: Word, insisting: boolean): Promise<void> {
  insists = insisting;
  word(element("notice-title"), title);
  word(element("notice-text"), text);
  word(element("notice-button"), button);
  if (!dialog.open) dialog.showModal();
  return new Promise((resolve) => {
    element("notice-button").onclick = () => {
      withdraw();
      resolve();
    };
  });
}
