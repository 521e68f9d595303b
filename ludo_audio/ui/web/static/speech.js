// What is said: through the one live region to a screen reader, or in the browser's own voice.

import { make, part } from "./elements.js";

// Orca reads lines that come closer together out of order in Chromium, and skips one that repeats the line before.
const APART = 250;
const KEPT = 3;
const FRESH = 4000;
const AFTER_CANCEL = 60; // a voice may drop what it is given at once
const START_WITHIN = 3000;

const region = part("said");
/** @type {string[]} */
let waiting = [];
let timer = 0;
let odd = false;
let ageing = 0;

/** @param {string[]} lines */
export function show(lines) {
  waiting.push(...lines);
  if (!timer) showWaiting();
}

function showWaiting() {
  timer = 0;
  if (!waiting.length) return;
  odd = !odd;
  const line = make("p", "", waiting.join(" \n") + (odd ? "\u00a0" : ""));
  waiting = [];
  region.append(line);
  while (region.children.length > KEPT) region.firstElementChild?.remove();
  timer = setTimeout(showWaiting, APART);
  region.classList.add("fresh");
  clearTimeout(ageing);
  ageing = setTimeout(() => region.classList.remove("fresh"), FRESH);
}

export function clear() {
  region.replaceChildren();
}

/** @param {boolean} on */
export function useOwnVoice(on) {
  region.setAttribute("aria-live", on ? "off" : "polite");
  if (!on) hush();
}

/** @type {SpeechSynthesisUtterance | null} held, or a browser may collect it and never report its end */
let current = null;
let cancelled = 0;

export function hush() {
  current = null;
  if (window.speechSynthesis?.speaking) cancelled = performance.now();
  window.speechSynthesis?.cancel();
}

/**
 * @param {{ text: string, rate: number, interrupt: boolean }} line
 * @param {(spoken: boolean) => void} ended
 */
export function speak({ text, rate, interrupt }, ended) {
  if (!window.speechSynthesis) return ended(false);
  if (interrupt) hush();
  const utterance = new SpeechSynthesisUtterance(text);
  current = utterance;
  utterance.lang = document.documentElement.lang;
  utterance.rate = rate;
  /** @param {boolean} spoken */
  const finish = (spoken) => {
    clearTimeout(deadline);
    if (current !== utterance) return;
    current = null;
    ended(spoken);
  };
  const deadline = setTimeout(() => finish(speechSynthesis.speaking), START_WITHIN);
  utterance.onstart = () => clearTimeout(deadline);
  utterance.onend = () => finish(true);
  utterance.onerror = () => finish(false);
  const begin = () => current === utterance && speechSynthesis.speak(utterance);
  const pause = cancelled + AFTER_CANCEL - performance.now();
  if (pause > 0) setTimeout(begin, pause);
  else begin();
}

export const isSpeaking = () => current !== null;
