/** The board's elements. It only shows what it is told. */

import { element } from "../../site/dom.js";
import { UNKNOWN } from "./game.js";

/** @typedef {import("./game.js").Place} Place */
/** A lone line has no column clues. @typedef {{rows: number[][], columns: number[][] | null}} Clues */

/** @type {Record<string, string>} */
export const MARK_NAMES = {
  ".": "unknown",
  "#": "filled",
  x: "crossed",
  o: "pencilled in",
  "-": "pencilled out",
};

let boards = 0;

export class BoardView {
  id = `board-${++boards}`;
  /** For each line, the element that holds its clue. @type {HTMLElement[]} */
  clues = [];
  /** @type {HTMLElement[]} */
  cells = [];
  overlay = element("div", { class: "board-overlay" });
  voice = element("div", { class: "unseen", role: "status" });
  badge = element("div", { class: "board-badge", hidden: "" });
  columnClues = element("div", { class: "board-columns", "aria-hidden": "true" });
  rowClues = element("div", { class: "board-rows", "aria-hidden": "true" });
  #bands = [0, 1].map(() => element("div", { class: "board-band", hidden: "" }));
  #cursor = element("div", { class: "board-cursor" });
  /** @type {HTMLElement[]} */
  #lit = [];

  /** @param {HTMLElement} root @param {number} width @param {number} height */
  constructor(root, width, height) {
    this.root = root;
    this.width = width;
    this.height = height;
    const label = `Nonogram, ${width} wide and ${height} high`;
    this.grid = element("div", { role: "grid", tabindex: "0", "aria-label": label });
    for (let row = 0; row < height; row++) {
      const cells = Array.from({ length: width }, () => element("div", { role: "gridcell" }));
      this.grid.append(element("div", { role: "row" }, ...cells));
      this.cells.push(...cells);
    }
    for (let index = 0; index < this.cells.length; index++) this.setMark(index, UNKNOWN);
    for (let line = 0; line < height + width; line++) {
      this.clues.push(element("div", { class: "board-clue", "data-line": String(line) }));
      (line < height ? this.rowClues : this.columnClues).append(this.clues[line]);
    }
    const layers = [this.grid, ...this.#bands, this.overlay, this.#cursor, this.badge];
    this.field = element("div", { class: "board-field" }, ...layers);
    const corner = element("div", { class: "board-corner" });
    const parts = [corner, this.columnClues, this.rowClues, this.field];
    const layout = element("div", { class: "board-layout" }, ...parts);
    this.scroller = element("div", { class: "board-scroller" }, layout);
    root.classList.add("board");
    root.replaceChildren(this.scroller, this.voice);
  }

  /** @param {number} index @param {string} mark */
  setMark(index, mark) {
    this.cells[index].dataset.mark = mark;
    this.cells[index].ariaLabel = MARK_NAMES[mark];
  }

  /** @param {number} line @param {number[]} clue */
  setClue(line, clue) {
    const numbers = (clue.length ? clue : [0]).map((size) => element("span", {}, String(size)));
    this.clues[line].replaceChildren(...numbers);
  }

  /** @param {number} line @param {boolean[]} struck @param {boolean} broken */
  setJudgement(line, struck, broken) {
    this.clues[line].classList.toggle("broken", broken);
    [...this.clues[line].children].forEach((number, block) => {
      number.classList.toggle("struck", Boolean(struck[block]));
    });
  }

  /** Light up a cell's row and column, or nothing. @param {Place | null} place */
  highlight(place) {
    for (const clue of this.#lit) clue.classList.remove("current");
    this.#lit = place ? [this.clues[place.row], this.clues[this.height + place.column]] : [];
    for (const clue of this.#lit) clue.classList.add("current");
    for (const band of this.#bands) band.hidden = !place;
    if (!place) return;
    cover(this.#bands[0], place.row, 0, 1, this.width);
    cover(this.#bands[1], 0, place.column, this.height, 1);
  }

  /** Put the keyboard's cursor on a cell, which a screen reader then describes.
   * @param {Place} place @param {string} description */
  setCursor({ row, column }, description) {
    const last = this.grid.querySelector("[id]");
    if (last instanceof HTMLElement) {
      last.removeAttribute("id");
      last.ariaLabel = MARK_NAMES[last.dataset.mark ?? UNKNOWN];
    }
    const cell = this.cells[row * this.width + column];
    Object.assign(cell, { id: `${this.id}-${row}-${column}`, ariaLabel: description });
    this.grid.setAttribute("aria-activedescendant", cell.id);
    cover(this.#cursor, row, column, 1, 1);
  }

  /** Scroll a cell out from under the pinned clues. @param {Place} place */
  reveal({ row, column }) {
    const { scroller } = this;
    const cell = this.cells[row * this.width + column].getBoundingClientRect();
    const frame = scroller.getBoundingClientRect();
    const left = Math.max(frame.left, this.rowClues.getBoundingClientRect().right);
    const top = Math.max(frame.top, this.columnClues.getBoundingClientRect().bottom);
    const [right, bottom] = [frame.left + scroller.clientWidth, frame.top + scroller.clientHeight];
    scroller.scrollLeft += Math.min(0, cell.left - left) + Math.max(0, cell.right - right);
    scroller.scrollTop += Math.min(0, cell.top - top) + Math.max(0, cell.bottom - bottom);
  }

  /** The cell nearest to a point of the window. @param {{clientX: number, clientY: number}} point */
  placeAt({ clientX, clientY }) {
    const box = this.grid.getBoundingClientRect();
    /** @type {(share: number, size: number) => number} */
    const along = (share, size) => Math.min(Math.max(Math.floor(share * size), 0), size - 1);
    return {
      row: along((clientY - box.top) / box.height, this.height),
      column: along((clientX - box.left) / box.width, this.width),
    };
  }
}

/**
 * Lay an element over a rectangle of cells, at any zoom.
 * @param {HTMLElement} box
 * @param {number} row
 * @param {number} column
 * @param {number} height
 * @param {number} width
 */
export function cover(box, row, column, height, width) {
  for (const [name, cells] of Object.entries({ top: row, left: column, height, width })) {
    box.style.setProperty(name, `calc(var(--cell) * ${cells})`);
  }
  return box;
}
