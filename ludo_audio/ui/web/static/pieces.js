// The pictures that stand for a player and for the die.

import { shape } from "./elements.js";

/** @type {Record<string, string>} each colour has a shape too, one unit across and centred on 0 */
export const OUTLINES = {
  red: "M0-.46a.46.46 0 1 0 .001 0Z",
  blue: "M-.3-.42h.6q.12 0 .12.12v.6q0 .12-.12.12h-.6q-.12 0-.12-.12v-.6q0-.12.12-.12Z",
  green: "M-.1-.48q.1-.14.2 0L.52.26q.06.16-.1.16h-.84q-.16 0-.1-.16Z",
  yellow: "M-.08-.51q.08-.07.16 0l.43.43q.07.08 0 .16L.08.51q-.08.07-.16 0L-.51.08q-.07-.08 0-.16Z",
};

/**
 * @param {string} colour
 * @param {number | string} number
 */
export function piece(colour, number = "") {
  const d = OUTLINES[colour] ?? "";
  return shape(
    "svg",
    { class: `piece ${colour}`, viewBox: "-.6 -.6 1.2 1.2", "aria-hidden": "true" },
    shape("path", { class: "rim", d }),
    shape("path", { class: "body", d }),
    shape("text", { y: colour === "green" ? 2.6 : 1.9, transform: "scale(.1)" }, String(number)),
  );
}

// Each digit is a pip, on a grid of three by three.
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];

/** @param {number} face */
export function die(face) {
  const pips = [...(PIPS[face] ?? "")].map(Number);
  return shape(
    "svg",
    { viewBox: "0 0 40 40" },
    shape("rect", { x: 2, y: 2, width: 36, height: 36, rx: 9 }),
    ...pips.map((pip) => shape("circle", { cx: 11 + 9 * (pip % 3), cy: 11 + 9 * Math.floor(pip / 3), r: 3.4 })),
  );
}
