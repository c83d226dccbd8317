// The shell's own words. `make languages` takes them into the .po files, with the context "web".

const N_ = (english: string) => english;

const WORDS = {
  screen: N_("The screen"),
  up: N_("Up"),
  down: N_("Down"),
  left: N_("Left"),
  right: N_("Right"),
  arrows: N_("Arrows"),
  leftOrRight: N_("Left or right"),
  upOrDown: N_("Up or down"),
  a: N_("A: choose"),
  b: N_("B: back"),
  start: N_("START: pause"),
  select: N_("SELECT: more"),
  chosen: N_("Chosen: {what}"),
  starting: N_("Starting..."),
  asleep: N_("Asleep. Press any button."),
  close: N_("Close"),

  menu: N_("Menu"),
  kept: N_("Every move is saved in this browser. Download a copy to keep it safe, or to take it elsewhere."),
  notKept: N_("Saving is off: this browser is full, or does not allow it. New moves are in no download."),
  download: N_("Download the save"),
  upload: N_("Upload a save"),
  install: N_("Install as an app"),
  installTool: N_("Install"),
  fullScreen: N_("Full screen"),
  together: N_("To play together on several phones, open Flower Shower, The same dice, and then Invite."),
  licences: N_("Licences"),

  replaceTitle: N_("Replace your save?"),
  replaceText: N_("All games, people and results in this browser will be replaced by those in the file."),
  downloadFirst: N_("Download mine first"),
  replace: N_("Replace"),
  keep: N_("Keep mine"),
  refused: N_("Nothing was replaced"),
  tooLarge: N_("This file is too large to be a save."),
  notASave: N_("This is no save. Choose a downloaded zip, or both files from a board's folder 'saves'."),
  cutShort: N_("This file is cut short or broken. Copy it again."),
  several: N_("There is more than one save in this. Choose just one."),
  damaged: N_("This save is damaged, or lacks its second file, journal.bin.pages."),
  newer: N_("This save is from a newer Pocket Garden. Reload this page while you are online, and try again."),
  empty: N_("This save is empty."),
  noRoom: N_("This browser is full, or does not allow saving."),

  invite: N_("Invite"),
  inviteTitle: N_("Play the same dice"),
  inviteText: N_("Everyone scans this with their own phone, and gets the same garden and the same rolls."),
  qrCode: N_("QR code of the link"),
  link: N_("The link"),
  send: N_("Send the link"),
  copy: N_("Copy the link"),
  copied: N_("Copied"),
  linkWaitsTitle: N_("A challenge is waiting"),
  linkWaits: N_("It opens when you go back to the home menu."),

  installTitle: N_("Install it first"),
  installWhy: N_("Safari erases your games after seven days without a visit. An installed app keeps them."),
  installOnPhone: N_("Tap Share, and then Add to Home Screen. Open Pocket Garden from there."),
  installOnMac: N_("In the File menu, choose Add to Dock. Open Pocket Garden from there."),
  installMoving: N_(
    "The app starts empty. To bring games along, download the save here and upload it there.",
  ),
  playAnyway: N_("Play here anyway"),

  otherTabTitle: N_("Open in another tab"),
  otherTab: N_("Pocket Garden plays in one tab at a time. Your games come along if you play here."),
  playHere: N_("Play here"),
  failedTitle: N_("Pocket Garden cannot run"),
  failed: N_("Your saved games are safe. Check your connection, or try a newer browser."),
  again: N_("Try again"),
};

export type Word = keyof typeof WORDS;

let language = "";

/** The first of the browser's languages that we speak. */
export function preferredLanguage(): string {
  const codes = navigator.languages.map((tag) => tag.toLowerCase().split("-")[0] as string);
  return codes.find((code) => code === "en" || code in BUILT.translations) ?? "en";
}

export function say(word: Word, values: Record<string, string> = {}): string {
  const text = BUILT.translations[language]?.[WORDS[word]] ?? WORDS[word];
  return text.replace(/\{(\w+)\}/g, (_, name) => values[name] ?? "");
}

export function word(target: HTMLElement, which: Word): void {
  target.dataset.word = which;
  target.textContent = say(which);
}

export function speak(code: string): void {
  if (code === language) return;
  language = document.documentElement.lang = code;
  for (const each of document.querySelectorAll<HTMLElement>("[data-word], [data-label]")) {
    if (each.dataset.word) word(each, each.dataset.word as Word);
    if (each.dataset.label) each.setAttribute("aria-label", say(each.dataset.label as Word));
  }
}
