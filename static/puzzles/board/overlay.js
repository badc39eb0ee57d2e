/** Drawing a step, or marked cells, over a board. */

import { element } from "../../site/dom.js";
import { cover } from "./view.js";

/** @typedef {import("./view.js").BoardView} BoardView */
/** @typedef {[row: number, column: number, mark: string]} Mark */
/** @typedef {[start: number, end: number]} Span */
/** @typedef {{text: string, line: number | null, cells: Mark[]}} Link */
/**
 * @typedef {object} Step
 * @property {"step" | "mistake" | "search" | "solved"} kind
 * @property {string} technique
 * @property {string} where
 * @property {string} text
 * @property {Mark[]} cells
 * @property {number | null} line
 * @property {Span | null} focus
 * @property {Span[][]} packings
 * @property {Link[]} chain
 */

/** @param {BoardView} view */
export function clearOverlay(view) {
  view.overlay.replaceChildren();
  for (const clue of view.clues) clue.classList.remove("hinted");
}

/** @param {BoardView} view @param {(number | string)[][]} cells @param {string} kind */
export function showCells(view, cells, kind) {
  for (const [row, column, mark] of cells) {
    const box = element("div", { class: kind, "data-shows": String(mark ?? "") });
    view.overlay.append(cover(box, Number(row), Number(column), 1, 1));
  }
}

/** Where to look. @param {BoardView} view @param {Step} step */
export function showPlace(view, step) {
  clearOverlay(view);
  const [row, column] = step.cells[0];
  if (step.line === null) showCells(view, [[row, column]], "hint-focus");
  else showLine(view, step.line, "hint-line");
  view.reveal({ row, column });
}

/** The reason: the run in question, and the blocks packed each way. @param {BoardView} view @param {Step} step */
export function showReason(view, step) {
  showPlace(view, step);
  const { line } = step;
  if (step.kind === "mistake") showCells(view, step.cells, "wrong");
  if (line === null) return;
  if (step.focus) showSpan(view, line, step.focus, "hint-focus");
  step.packings.forEach((packing, side) => {
    const way = line < view.height ? "across" : "down";
    for (const span of packing) showSpan(view, line, span, `hint-block ${way} side-${side}`);
  });
}

/** A chain as far as one of its links. @param {BoardView} view @param {Link[]} chain @param {number} last */
export function showChain(view, chain, last) {
  clearOverlay(view);
  const { line, cells } = chain[last];
  if (line !== null)
    showLine(view, line, last === chain.length - 1 ? "hint-line dead" : "hint-line");
  for (const link of chain.slice(0, last + 1)) showCells(view, link.cells, "supposed");
  showCells(view, chain[0].cells, "hint-focus");
  if (cells.length) view.reveal({ row: cells[0][0], column: cells[0][1] });
}

/** @param {BoardView} view @param {number} line @param {string} kind */
function showLine(view, line, kind) {
  showSpan(view, line, [0, line < view.height ? view.width : view.height], kind);
  view.clues[line].classList.add("hinted");
}

/** @param {BoardView} view @param {number} line @param {Span} span @param {string} kind */
function showSpan(view, line, [start, end], kind) {
  const box = element("div", { class: kind });
  if (line < view.height) view.overlay.append(cover(box, line, start, 1, end - start));
  else view.overlay.append(cover(box, start, line - view.height, end - start, 1));
}
