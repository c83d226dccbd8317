// Wires the page to the firmware, and switches it on.

import { offerInstalling } from "./dialogs/install";
import { hasLink, Invitation, takeLink } from "./dialogs/invite";
import { wireMenu } from "./dialogs/menu";
import { insist, tell, withdraw } from "./dialogs/notice";
import { element } from "./dom";
import { Firmware, loadInterpreter, type News } from "./firmware";
import { Clock, Loop } from "./loop";
import { Controls, labelKeys } from "./parts/controls";
import { showLight } from "./parts/lights";
import { Reader } from "./parts/reader";
import { Screen } from "./parts/screen";
import { Speaker } from "./parts/speaker";
import { Storage } from "./saves/storage";
import { becomeTheOnlyTab } from "./saves/tabs";
import { preferredLanguage, speak, word } from "./words";

const screen = new Screen();
const speaker = new Speaker();
const reader = new Reader();
const invitation = new Invitation();
let loop: Loop | undefined;
let isGivenUp = false;
let hasBeenTouched = false;

function show(news: News, language: string | undefined): void {
  if (news.code) invitation.code = news.code;
  if (news.picture) {
    screen.show(news.picture);
    if (language) speak(language);
    reader.show(news.picture[0]);
    invitation.show(news.picture[0]);
  }
  for (const light of news.lights ?? []) showLight(...light);
  if (news.tone) speaker.play(...news.tone);
  if (news.awake !== undefined) screen.wake(news.awake);
}

async function giveUp(...notice: Parameters<typeof insist>): Promise<void> {
  isGivenUp = true;
  void loop?.stop();
  speaker.play(0, 0);
  screen.wake(false);
  await insist(...notice);
  location.reload();
}

function takenOver(): void {
  void giveUp("otherTabTitle", "otherTab", "playHere");
}

function failed(error: unknown): void {
  console.error(error);
  void giveUp("failedTitle", "failed", "again");
}

async function openStorage(storage: Storage) {
  // A tab that saves nothing harms no other, and to stop it would lose its games.
  const onLost = () => loop?.isSaving === false || takenOver();
  await becomeTheOnlyTab(() => insist("otherTabTitle", "otherTab", "playHere"), onLost);
  if (!isGivenUp) withdraw();
  return storage.open();
}

/** A link that is opened in this very tab changes only the fragment. */
async function followLink(running: Loop): Promise<void> {
  if (!hasLink()) return;
  await running.stop();
  if (running.isSaving) return location.reload();
  running.start(); // a reload would lose what could not be saved
  tell("linkWaitsTitle", "linkWaits");
}

async function switchOn(): Promise<void> {
  const [storage, clock] = [new Storage(), new Clock()];
  const [python, save] = await Promise.all([loadInterpreter(), openStorage(storage)]);
  if (isGivenUp) return;
  const firmware = new Firmware(python, save, {
    ticks: () => clock.ticks(),
    language: preferredLanguage,
    takeLink,
    learnArt: (...art) => screen.learn(art),
  });
  const running = new Loop(firmware, storage, clock, {
    show: (news) => show(news, news.picture && firmware.language()),
    savingIsOff: () => word(element("keeping"), "notKept"),
    takenOver,
    failed,
  });
  loop = running;
  running.start();
  new Controls((key, isDown) => {
    running.key(key, isDown);
    if (!isDown && navigator.userActivation?.hasBeenActive) onGesture(); // gamepads and screen readers too
  });
  wireMenu(firmware, storage, running);
  addEventListener("hashchange", () => followLink(running));
  document.addEventListener("visibilitychange", () => {
    speaker.play(0, 0);
    running.wake();
  });
  navigator.serviceWorker?.register("offline.js").catch(console.warn);
}

/** Browsers grant these only to a page that has been touched. */
function onGesture(): void {
  speaker.allow();
  screen.keepAwake();
  if (!hasBeenTouched) navigator.storage?.persist().catch(console.warn);
  hasBeenTouched = true;
}

for (const type of ["pointerup", "touchend", "keyup"]) addEventListener(type, onGesture);
// A closed dialog would leave the keyboard with the button that opened it.
addEventListener("close", () => document.querySelector("dialog[open]") ?? element("screen").focus(), true);
element("version").textContent = BUILT.version;
speak(preferredLanguage());
labelKeys();
offerInstalling();
switchOn().catch(failed);
