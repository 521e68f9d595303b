// Draws the parts of a frame that have changed, and keeps the focus where the player expects it.

import * as board from "./board.js";
import { find, make, part, write } from "./elements.js";
import { die, piece } from "./pieces.js";

const LONGEST_HISTORY = 300;

const [roll, title, subtitle, history] = ["roll", "title", "subtitle", "history"].map(part);
const input = find("text", HTMLInputElement);

/**
 * @param {Frame} frame as it is now
 * @param {Frame} changes
 * @param {boolean} acted it answers the player, so the focus may move
 */
export function draw(frame, changes, acted) {
  const focused = document.activeElement;
  if (changes.words) translate(frame, changes.words);
  write(title, frame.title ?? title.textContent);
  write(subtitle, frame.subtitle);
  write(part("note"), frame.note);
  document.title = [...new Set([title.textContent, frame.words?.["game-title"]])].join(" – ");
  document.body.className = frame.ground ? "table" : frame.first || !frame.screen ? "first" : "menu";
  part("link-row").hidden = !frame.link;
  if (changes.link) find("link", HTMLInputElement).value = new URL(changes.link, location.href).href;
  label(part("back"), frame.back);
  label(part("mute"), frame.mute && { press: "mute", label: frame.mute.label });
  part("mute").setAttribute("aria-pressed", String(frame.mute?.on ?? false));
  part("entry").hidden = !frame.entry;
  write(part("submit"), frame.entry?.label);
  if (changes.screen) input.value = frame.entry?.text ?? "";
  list(part("rows"), frame.rows ?? []);
  list(part("tools"), frame.tools ?? []);
  drawTable(frame, changes);
  const lost = focused instanceof HTMLElement && (!focused.isConnected || focused.closest("[hidden]"));
  if (lost || (acted && changes.screen && !(frame.roll && focused === roll && !frame.subtitle))) focus(frame);
}

/**
 * @param {Frame} frame
 * @param {Record<string, string>} words
 */
function translate(frame, words) {
  document.documentElement.lang = frame.language ?? "";
  document.documentElement.dir = frame.direction ?? "";
  for (const element of document.querySelectorAll("[data-words]")) {
    element.textContent = words[element.getAttribute("data-words") ?? ""] ?? "";
  }
  part("board").setAttribute("aria-label", words["page-board"] ?? "");
  part("trouble").dataset.offline = words["page-offline"];
  part("switches").hidden = false;
}

/** @param {Frame} frame */
function focus(frame) {
  const row = [...part("rows").querySelectorAll("button")].find((button) => button.dataset.press === frame.focus);
  const target = frame.entry ? input : (row ?? (frame.subtitle ? subtitle : frame.roll ? roll : title));
  if (target === title || target === roll) scrollTo(0, 0);
  if (target !== roll) target.blur(); // a heading that has the focus already has new words to be read
  if (target === subtitle) part("rows").scrollIntoView({ block: "nearest" });
  target.focus();
}

/** @param {number} index */
export function focusRow(index) {
  const face = part("rows").children[index]?.querySelector(".face");
  if (!(face instanceof HTMLElement)) return;
  if (!face.dataset.press) face.tabIndex = -1;
  face.blur(); // so that it is read again if it has the focus already
  face.focus();
}

/**
 * @param {HTMLElement} button
 * @param {Button | null | undefined} wanted
 */
function label(button, wanted) {
  write(button, wanted?.label);
  button.dataset.press = wanted?.press ?? "";
}

/**
 * A row that stays is the same element as before, so that it keeps the focus.
 * @param {HTMLElement} element
 * @param {Row[]} rows
 */
function list(element, rows) {
  const old = new Map([...element.querySelectorAll("li")].map((item) => [item.dataset.key, item]));
  const items = rows.map((row, index) => fill(old.get(row.press ?? `${index}`) ?? newItem(row, index), row));
  for (const item of old.values()) if (!items.includes(item)) item.remove();
  for (const [index, item] of items.entries()) {
    if (element.children[index] !== item) element.insertBefore(item, element.children[index] ?? null);
  }
  element.hidden = !rows.length;
}

/**
 * @param {Row} row
 * @param {number} index
 */
function newItem(row, index) {
  const face = make(row.press ? "button" : "p", "face", make("span", "label"), " ", make("span", "value"));
  if (row.press) Object.assign(face, { type: "button" }).dataset.press = row.press;
  if (row.token) face.prepend(piece(row.token.colour, row.token.number));
  const item = make("li", "", face, make("p", "about"));
  item.dataset.key = row.press ?? `${index}`;
  return item;
}

/**
 * @param {HTMLLIElement} item
 * @param {Row} row
 */
function fill(item, row) {
  item.dataset.row = row.id ?? "";
  for (const name of /** @type {const} */ (["label", "value", "about"])) {
    const element = item.querySelector(`.${name}`);
    if (element instanceof HTMLElement) write(element, row[name]);
  }
  return item;
}

/**
 * @param {Frame} frame
 * @param {Frame} changes
 */
function drawTable(frame, changes) {
  part("stage").hidden = part("company").hidden = !frame.ground;
  part("past").hidden = !frame.roll || !history.children.length;
  part("throw").hidden = !frame.roll;
  label(roll, frame.roll);
  roll.classList.toggle("ready", frame.roll?.ready ?? false);
  if ("ground" in changes) board.lay(frame.ground ?? null);
  if (changes.ground || changes.tokens) board.place(frame.tokens ?? []);
  if (changes.ground || changes.players) {
    board.seat(frame.players ?? []);
    const named = (frame.players ?? []).map((one) => make("li", "", piece(one.colour), make("bdi", "", one.label)));
    if (named.map((item) => item.textContent).join("") !== part("players").textContent) {
      part("players").replaceChildren(...named);
    }
  }
  if (changes.die) {
    const element = part("die");
    element.className = changes.die.colour;
    element.replaceChildren(die(changes.die.face ?? 5));
    const tumble = { rotate: ["-1turn", "0turn"], scale: [0.5, 1.3, 1] };
    if (changes.die.throw && !board.isStill()) element.animate(tumble, { duration: 420, easing: "ease-out" });
  }
}

/**
 * @param {string[]} lines
 * @param {boolean} afresh
 */
export function remember(lines, afresh = false) {
  const following = afresh || history.scrollTop + history.clientHeight >= history.scrollHeight - 8;
  if (afresh) history.replaceChildren();
  history.append(...lines.map((line) => make("li", "", line)));
  while (history.children.length > LONGEST_HISTORY) history.firstElementChild?.remove();
  part("past").hidden = roll.hidden || !history.children.length;
  if (following) history.scrollTop = history.scrollHeight;
}

/**
 * @param {string} text empty when all is well
 * @param {boolean} ended the page waits to be told to come back
 */
export function trouble(text, ended = false) {
  // A button that is hidden loses the focus at once.
  if (!ended && document.activeElement === part("return")) (roll.hidden ? title : roll).focus();
  part("trouble").hidden = !text;
  part("return").hidden = !ended;
  write(part("trouble-text"), text);
}
