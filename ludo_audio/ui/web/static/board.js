// The tokens on the board: where they stand, how they travel, and room for a finger on those that can move.

import { make, part, shape } from "./elements.js";
import { paint } from "./ground.js";
import { OUTLINES, piece } from "./pieces.js";

const FINGER = 45; // pixels, as in board.css
const HOP = 140; // milliseconds for each square
const LONGEST_TRIP = 1400;

const board = part("board");
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
/** @type {Map<string, { element: HTMLElement, at: Point }>} */
const standing = new Map();
/** @type {Ground | null} */
let ground = null;
/** @type {Token[]} */
let tokens = [];
let marks = shape("svg", {});
const plates = make("div");

export const isStill = () => stillness.matches;

new ResizeObserver(() => place(tokens)).observe(board);

/** @param {Ground | null} wanted */
export function lay(wanted) {
  ground = wanted;
  standing.clear();
  marks = shape("svg", { class: "marks", viewBox: `0 0 ${wanted?.size ?? 1} ${wanted?.size ?? 1}` });
  board.replaceChildren(...(wanted ? [paint(wanted), marks, plates] : []));
}

/** @param {Player[]} players */
export function seat(players) {
  plates.replaceChildren();
  for (const { at, colour } of ground?.yards ?? []) {
    const player = players.find((one) => one.colour === colour);
    board.querySelector(`.yard.${colour}`)?.classList.toggle("empty", !player);
    if (!player) continue;
    const plate = make("bdi", `plate ${colour}${player.turn ? " turn" : ""}`, player.name);
    Object.assign(plate.style, position([at[0] + 3, at[1] + (at[1] ? 5.47 : 0.53)]));
    plates.append(plate);
  }
  const winner = players.find((player) => player.won);
  if (!winner) return;
  plates.append(make("div", `banner ${winner.colour}`, piece(winner.colour, "★"), make("bdi", "", winner.won ?? "")));
  if (!isStill()) celebrate();
}

function celebrate() {
  for (const [index, colour] of Array(8).fill(Object.keys(OUTLINES)).flat().entries()) {
    const scrap = make("div", "scrap", piece(colour));
    const [angle, far] = [index * 2.4, 120 + Math.random() * 260];
    const flown = `translate(${far * 2 * Math.cos(angle)}%, ${far * 2 * Math.sin(angle)}%) rotate(${far * 2}deg)`;
    plates.append(scrap);
    const flight = [{ opacity: 1 }, { opacity: 1, offset: 0.7 }, { opacity: 0, transform: flown }];
    scrap.animate(flight, { duration: 1800, delay: 500, easing: "ease-out" }).onfinish = () => scrap.remove();
  }
}

/** @param {Token[]} wanted */
export function place(wanted) {
  tokens = wanted;
  if (!ground) return;
  const spots = spread(ground.size);
  const names = tokens.map(({ colour, number }) => `${colour}-${number}`);
  for (const [name, { element }] of standing) {
    if (!names.includes(name) && standing.delete(name)) element.remove();
  }
  const moved = tokens.filter((token, index) => String(standing.get(names[index])?.at) !== String(token.at));
  const longest = Math.max(0, ...moved.map(tripTime));
  marks.replaceChildren();
  for (const [index, token] of tokens.entries()) {
    const known = standing.get(names[index]);
    const element = known?.element ?? board.appendChild(make("div", "token", piece(token.colour, token.number)));
    const from = { left: element.style.left, top: element.style.top };
    Object.assign(element.style, position(spots[index]));
    element.classList.toggle("crowded", sharing(token).length > 1);
    element.classList.toggle("housed", isHoused(token));
    if (token.press) element.dataset.press = token.press;
    else delete element.dataset.press;
    standing.set(names[index], { element, at: token.at });
    if (token.target) point(token, spots[index], token.target);
    if (known && moved.includes(token) && !isStill()) travel(element, token, from, spots[index], longest);
  }
}

/** @param {Token} token */
const tripTime = (token) => (token.sent_back ? 0 : Math.min(LONGEST_TRIP, HOP * (token.way.length + 1) + HOP));

/** @param {Token} token */
const sharing = (token) => tokens.filter((other) => String(other.at) === String(token.at));

/** @param {Token} token */
const isHoused = (token) => Number.isInteger(token.at[0]);

/** @param {Point} at */
function position([x, y]) {
  const size = ground?.size ?? 1;
  return { left: `${(100 * x) / size}%`, top: `${(100 * y) / size}%` };
}

/**
 * @param {HTMLElement} element
 * @param {Token} token
 * @param {{ left: string, top: string }} from
 * @param {Point} to
 * @param {number} longest one that is sent back waits for the one that comes
 */
function travel(element, token, from, to, longest) {
  for (const animation of element.getAnimations()) animation.finish();
  const stops = [from, ...[...token.way, to].map(position)];
  const hops = stops.map((stop) => ({ ...stop, zIndex: 3, easing: "ease-in-out" }));
  if (token.sent_back) {
    element.animate(hops, { duration: 600, delay: longest, fill: "backwards" });
    element.animate({ rotate: ["0turn", "2turn"] }, { duration: 600, delay: longest });
  } else {
    const [duration, count] = [tripTime(token), stops.length - 1];
    element.animate(hops, { duration });
    element.animate({ scale: [1, 1.35, 1] }, { duration: duration / count, iterations: count });
  }
}

/**
 * Marks where a token would land, and the square that it stands on if it had to make room.
 * @param {Token} token
 * @param {Point} spot
 * @param {Point} target
 */
function point({ at, colour }, spot, target) {
  const d = OUTLINES[colour] ?? "";
  marks.append(
    shape("path", { class: "stem", d: `M${at}L${spot}` }),
    shape("circle", { class: "stem", cx: at[0], cy: at[1], r: 0.1 }),
    shape("path", { class: `target ${colour}`, d, transform: `translate(${target}) scale(.95)` }),
  );
}

/**
 * Where each token is drawn. Those on one square fan out, and those that can move keep a finger's width apart.
 * @param {number} size
 * @returns {Point[]}
 */
function spread(size) {
  /** @type {Point[]} */
  const spots = tokens.map((token) => {
    const all = sharing(token);
    const angle = (2 * Math.PI * all.indexOf(token)) / all.length + Math.PI / 4;
    const far = all.length > 1 ? 0.27 : 0;
    return [token.at[0] - far * Math.cos(angle), token.at[1] - far * Math.sin(angle)];
  });
  const finger = (FINGER * size) / (board.clientWidth || 300);
  const movable = spots.filter((_, index) => tokens[index].press);
  for (let round = 0; round < 60; round++) {
    for (const [index, one] of movable.entries()) {
      for (const other of movable.slice(index + 1)) {
        const axis = Math.abs(other[0] - one[0]) >= Math.abs(other[1] - one[1]) ? 0 : 1;
        const gap = other[axis] - one[axis];
        const push = (Math.max(0, finger - Math.abs(gap)) / 2) * (gap < 0 ? -1 : 1);
        one[axis] -= push;
        other[axis] += push;
      }
      for (const axis of [0, 1]) one[axis] = Math.min(Math.max(one[axis], finger / 2), size - finger / 2);
    }
  }
  return spots;
}
