// The empty board.

import { shape } from "./elements.js";
import { OUTLINES } from "./pieces.js";

/** @type {Record<string, string>} */
const MARKS = {
  star: "M0-.38.11-.13.38-.11.17.07.24.34 0 .19-.24.34-.17.07-.38-.11-.11-.13Z",
  arrow: "M-.28-.09h.26v-.17L.3 0-.02.26V.09h-.26Z",
};

/** @param {Ground} ground */
export function paint({ size, squares, yards }) {
  const middle = size / 2;
  const parts = squares.map(({ at: [x, y], colour, mark, number, turn }) => {
    const square = shape(
      "g",
      { class: `square ${colour ?? "plain"}`, transform: `translate(${x + 0.5} ${y + 0.5})` },
      shape("rect", { x: -0.47, y: -0.47, width: 0.94, height: 0.94, rx: 0.18 }),
    );
    if (mark) square.append(shape("path", { class: mark, d: MARKS[mark] ?? "", transform: `rotate(${90 * turn})` }));
    else if (number) square.append(shape("text", { y: 1.4, transform: "scale(.1)" }, String(number)));
    return square;
  });
  for (const { at, colour, turn, places } of yards) {
    const d = OUTLINES[colour] ?? "";
    parts.push(
      shape(
        "g",
        { class: `yard ${colour}`, transform: `translate(${at[0]} ${at[1]})` },
        shape("rect", { class: "wall", x: 0.06, y: 0.06, width: 5.88, height: 5.88, rx: 0.7 }),
        shape("rect", { class: "floor", x: 1, y: 1, width: 4, height: 4, rx: 0.8 }),
        ...places.map(([x, y]) => shape("path", { class: "place", d, transform: `translate(${x} ${y}) scale(1.2)` })),
      ),
      shape("path", {
        class: `centre ${colour}`,
        d: "M0 0-1.45-1.45v2.9Z",
        transform: `translate(${middle} ${middle}) rotate(${90 * turn})`,
      }),
    );
  }
  return shape("svg", { class: "ground", viewBox: `0 0 ${size} ${size}` }, ...parts);
}
