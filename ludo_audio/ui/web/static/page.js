// Joins the parts: what the server sends is drawn, said and played, and what the player does is sent.

import { find, part, stored } from "./elements.js";
import { copy, download } from "./handing.js";
import { Socket } from "./socket.js";
import * as sound from "./sound.js";
import * as speech from "./speech.js";
import * as view from "./view.js";

const DOUBLE_TAP = 300; // milliseconds
const SAME_SPOT = 30; // pixels

const ownVoice = find("own-voice", HTMLInputElement);
const keys = find("keys", HTMLInputElement);
/** @type {Frame} */
let frame = {};
// The last line that reached the player, in which of the server's Apps. It outlasts a reload.
let [visit = "", heard = "0"] = (stored("sessionStorage", "heard") ?? "").split(" ").filter(Boolean);
const tab = Math.random(); // tells this page from the others of the same browser
let unseen = false; // lines came while the page was out of sight
let offline = false;
let voiceFailed = false;
let touchOnly = matchMedia("(pointer: coarse)").matches; // until a key shows that there is a keyboard
let link = location.hash.slice(1, 200);
let last = { at: -DOUBLE_TAP, button: "", x: 0, y: 0 };

const socket = new Socket({ hello, deliver, online });

function hello() {
  unseen = false;
  return { link, visit, heard: Number(heard), voice: ownVoice.checked, tab, hidden: document.hidden };
}

/** @param {Delivery} delivery */
function deliver({ frame: changes, events, acted = false }) {
  const before = frame;
  // A new App's first frame is whole, and so is the question at the door.
  frame = { ...(changes.words && changes.screen ? {} : frame), ...changes };
  if (changes.screen === before.screen) delete changes.screen;
  if (changes.visit) {
    if (changes.visit !== visit) [visit, heard] = [changes.visit, "0"];
    link = ""; // it has been followed, and a reload must not follow it again
    if (location.hash) history.replaceState(history.state, "", location.pathname);
  }
  if (changes.screen && !(frame.ground && before.ground)) speech.clear();
  if (Object.keys(changes).some((name) => name !== "sound")) view.draw(frame, changes, acted);
  if (changes.sound) sound.setLevels(changes.sound);
  if (acted && frame.back && !history.state) history.pushState("inside", "");
  const lines = events.filter((event) => event.type === "line");
  if (lines.length) tell(lines);
  events.forEach(happen);
}

/** @param {Line[]} lines */
function tell(lines) {
  const kept = lines.filter((line) => line.history).map((line) => line.text);
  if (document.hidden && !ownVoice.checked) {
    unseen = true;
  } else {
    speech.show(lines.map((line) => line.text));
    heard = String(lines[lines.length - 1].number);
    stored("sessionStorage", "heard", `${visit} ${heard}`);
  }
  if (kept.length) queueMicrotask(() => view.remember(kept));
}

/** @param {Happening} event */
function happen(event) {
  if (event.type === "sounds") sound.play(event.series);
  else if (event.type === "history") view.remember(event.lines, true);
  else if (event.type === "hush") speech.hush();
  else if (event.type === "notice") announce(event.text);
  else if (event.type === "focus") view.focusRow(event.row);
  else if (event.type === "speak") speak(event);
  else if (event.type === "download") download(event.name, event.text);
  else if (event.type === "copy") copyAndTell(event.text);
  else if (event.type === "end") {
    socket.end();
    sound.setLevels({ music: { file: "", gain: 0 }, effects: 0, step: 0 });
    view.trouble(event.text, true);
    announce(event.text);
  }
}

/** @param {Speak} line */
function speak(line) {
  speech.speak(line, (spoken) => {
    socket.send({ type: "spoke", number: line.number, spoken });
    // Before the first tap a browser refuses to speak, though it can.
    if (!spoken && !voiceFailed && navigator.userActivation?.hasBeenActive !== false) {
      voiceFailed = true;
      speech.useOwnVoice(false);
      speech.show([words("page-no-voice")]);
    } else if (spoken && voiceFailed) {
      voiceFailed = false;
      speech.useOwnVoice(ownVoice.checked);
    }
  });
}

/** @param {string} name */
const words = (name) => frame.words?.[name] ?? "";

/**
 * What the page has to say by itself.
 * @param {string} text
 */
function announce(text) {
  speech.show([text]);
  if (ownVoice.checked) speech.speak({ text, rate: 1, interrupt: true }, () => {});
}

/** @param {string} text */
async function copyAndTell(text) {
  announce(words((await copy(text)) ? "daily-copied" : "daily-no-clipboard"));
}

/** @param {boolean} is */
function online(is) {
  const text = is ? "" : (part("trouble").dataset.offline ?? "");
  view.trouble(text);
  if (offline === is) announce(text || words("page-online"));
  offline = !is;
}

/** @param {object} message */
function send(message) {
  if (socket.ended) socket.open();
  else if (!socket.send(message) && offline) announce(part("trouble").dataset.offline ?? "");
}

/**
 * The second tap of two is dropped, also where the first has put another button under the finger.
 * @param {string} button
 * @param {MouseEvent} [tap]
 */
function press(button, tap) {
  const now = { at: performance.now(), button, x: tap?.clientX ?? 0, y: tap?.clientY ?? 0 };
  const sameSpot = tap?.detail && Math.hypot(now.x - last.x, now.y - last.y) < SAME_SPOT;
  if (now.at - last.at < DOUBLE_TAP && (button === last.button || sameSpot)) return;
  last = now;
  send({ type: "press", button, seen: frame.seen ?? 0, text: frame.entry ? find("text", HTMLInputElement).value : "" });
}

document.addEventListener("click", (event) => {
  sound.wake();
  const button = event.target instanceof Element && event.target.closest("[data-press]")?.getAttribute("data-press");
  if (button) press(button, event);
});

part("entry").addEventListener("submit", (event) => {
  event.preventDefault();
  if (frame.entry) press(frame.entry.press);
});

part("return").addEventListener("click", () => socket.open());

part("copy").addEventListener("click", () => copyAndTell(find("link", HTMLInputElement).value));

document.addEventListener("keydown", (event) => {
  sound.wake();
  const { key, target } = event;
  if (event.ctrlKey || event.altKey || event.metaKey || event.isComposing) return;
  if (event.repeat) {
    if (key === "Enter") event.preventDefault();
    return;
  }
  if (key === "Tab" && frame.roll && keys.checked && !stored("localStorage", "told-of-keys")) {
    stored("localStorage", "told-of-keys", "yes");
    speech.show([words("page-keys-help")]);
  }
  const typing = target instanceof HTMLInputElement && target.type === "text";
  if (!typing) {
    touchOnly = false;
    listKeys();
  }
  if (key === "Escape" && (frame.back || frame.roll)) send({ type: "key", key: "escape" });
  else if (typing || !keys.checked) return;
  else if (key === "ArrowDown" || key === "ArrowUp") {
    if (step(key === "ArrowDown" ? 1 : -1)) event.preventDefault();
  } else if ([...key].length === 1 && key !== " ") {
    event.preventDefault();
    send({ type: "key", key });
  }
});

// Help lists the keys only for somebody who can press them.
function listKeys() {
  document.documentElement.classList.toggle("no-keys", touchOnly || !keys.checked);
}

/**
 * Up and Down walk the buttons, as they walk a menu in the console.
 * @param {number} way
 */
function step(way) {
  const buttons = [...document.querySelectorAll("#roll:not([hidden]), #rows button, #tools button")];
  const at = document.activeElement ? buttons.indexOf(document.activeElement) : -1;
  const next = buttons.at((at + way) % buttons.length);
  if (!(next instanceof HTMLElement) || document.activeElement === part("history")) return false;
  next.focus();
  return true;
}

// With the page's own voice there is no screen reader to say where a key has taken the focus.
document.addEventListener("keyup", ({ key, target }) => {
  if (!ownVoice.checked || speech.isSpeaking() || !["Tab", "ArrowDown", "ArrowUp"].includes(key)) return;
  const text = target instanceof HTMLElement && target.closest("button, label")?.textContent;
  if (text) speech.speak({ text, rate: 1, interrupt: true }, () => {});
});

document.addEventListener("visibilitychange", () => {
  if (!document.hidden && unseen) unseen = !socket.send({ type: "shown", heard: Number(heard) });
});

// The browser's Back leaves a menu before it leaves the page.
addEventListener("popstate", () => {
  if (location.hash.length > 1) {
    link = location.hash.slice(1, 200);
    socket.open();
  } else if (frame.back && !history.state) {
    send({ type: "key", key: "escape" });
  }
});

ownVoice.checked = stored("localStorage", "own-voice") === "true";
keys.checked = stored("localStorage", "keys") !== "false";
speech.useOwnVoice(ownVoice.checked);
listKeys();
keys.addEventListener("change", () => {
  stored("localStorage", "keys", String(keys.checked));
  listKeys();
});
ownVoice.addEventListener("change", () => {
  stored("localStorage", "own-voice", String(ownVoice.checked));
  voiceFailed = false;
  speech.useOwnVoice(ownVoice.checked);
  socket.send({ type: "voice", on: ownVoice.checked });
  // Inside the tap, because some browsers speak only once they have done so in one.
  if (ownVoice.checked) speak({ type: "speak", number: 0, text: words("page-own-voice"), rate: 1, interrupt: true });
});

socket.open();
