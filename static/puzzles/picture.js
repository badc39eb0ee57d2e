/** A board as a small SVG. */

import { shape } from "../site/dom.js";

/** Filled cells in ink and, if `undecided` is set, unknown cells in grey.
 * @param {string[]} rows @param {string} label */
export function picture(rows, label, undecided = false) {
  const squares = (/** @type {string} */ mark) =>
    rows
      .flatMap((row, y) => [...row].map((cell, x) => (cell === mark ? `M${x} ${y}h1v1h-1z` : "")))
      .join("");
  const viewBox = `0 0 ${rows[0].length} ${rows.length}`;
  return shape(
    "svg",
    { class: "picture", viewBox, role: "img", "aria-label": label },
    shape("path", { class: "undecided", d: undecided ? squares(".") : "" }),
    shape("path", { d: squares("#") }),
  );
}
