/** Drawing a step, or marked cells, over a board. */

import { all, element } from "../../site/dom.js";
import { cover } from "./view.js";

/** @typedef {import("./game.js").Place} Place */
/** The marks that are `aside` play no part in it. @typedef {import("../../site/api.js").Schemas["StepOut"] & {aside?: number[][]}} Step */
/** @typedef {import("../../site/api.js").Schemas["LinkOut"]} Link */
/** @typedef {[row: number, column: number, mark: string]} Mark */
/** @typedef {[start: number, end: number]} Span */

export class Overlay {
  #view;
  #zoom;

  /** @param {import("./view.js").BoardView} view @param {import("./zoom.js").Zoom} zoom */
  constructor(view, zoom) {
    this.#view = view;
    this.#zoom = zoom;
  }

  /** Take everything away, or only the cells of one kind. @param {string} [kind] */
  clear(kind) {
    const view = this.#view;
    for (const box of all(kind ? `.${kind}` : "*", view.overlay)) box.remove();
    if (kind) return;
    for (const name of ["hinted", "no-room"])
      for (const box of all(`.${name}`, view.root)) box.classList.remove(name);
  }

  /** @param {(number | string | undefined)[][]} cells @param {string} kind a class in board.css */
  cells(cells, kind) {
    for (const [row, column, mark = ""] of cells) {
      const box = element("div", { class: kind, "data-shows": String(mark) });
      if (kind === "supposed") this.#view.palette.paint(box, String(mark));
      this.#view.overlay.append(cover(box, Number(row), Number(column), 1, 1));
    }
  }

  /** Ring some cells in place of the last, and bring them into view. @param {Mark[]} cells */
  point(cells) {
    this.clear("fresh");
    this.cells(cells, "fresh");
    this.#view.reveal(
      cells.map(([row, column]) => ({ row, column })),
      1,
    );
  }

  /** Mark whole lines, and bring their clues into view. @param {number[]} lines */
  lines(lines) {
    this.clear();
    for (const line of lines) this.#line(line, "hint-line");
    this.#frame(lines, lines, [0, 0, ""]);
  }

  /** Mark lines that cannot be finished, and move nothing. @param {number[]} lines */
  deadEnds(lines) {
    for (const line of lines) this.#line(line, "hint-line dead");
  }

  /** Where to look: every line that the step names, or else its cell. @param {Step} step */
  place(step) {
    this.clear();
    this.cells(step.aside ?? [], "aside");
    const lines = linesNamedBy(step);
    for (const line of lines) this.#line(line, "hint-line");
    if (!lines.length) this.cells(step.cells.slice(0, 1), "hint-focus");
    this.#frame(lines, lines, step.cells[0]);
  }

  /** The reason: the run in question, and the blocks packed each way. @param {Step} step */
  reason(step) {
    this.place(step);
    const { line } = step;
    if (step.kind === "mistake") this.cells(step.cells, "wrong");
    if (line === null) return;
    if (step.focus) this.#span(line, step.focus, "hint-focus");
    step.packings.forEach((packing, side) => {
      const way = line < this.#view.height ? "across" : "down";
      for (const span of packing) this.#span(line, span, `hint-block ${way} side-${side}`);
    });
  }

  /** A step's chain, as far as one of its links.
   * @param {{chain: Link[], cells: Mark[]}} step @param {number} last */
  chain({ chain, cells: [goal] }, last) {
    this.clear();
    const { line, cells } = chain[last];
    // In colour, links that only rule out inks may come first, and there may be no supposition.
    const supposition = chain.findIndex((link) => link.line === null);
    const isDeadEnd = supposition >= 0 && last === chain.length - 1;
    if (line !== null) this.#line(line, isDeadEnd ? "hint-line dead" : "hint-line");
    for (const link of chain.slice(0, last + 1)) this.cells(link.cells, "supposed");
    this.cells(chain[supposition]?.cells ?? [goal], "hint-focus");
    // One zoom serves the whole chain, so that the board keeps still from link to link.
    const lines = chain.flatMap((link) => link.line ?? []);
    this.#frame(lines, line === null ? [] : [line], cells[0] ?? goal);
  }

  /** The evidence against a mark. @param {import("../../site/api.js").Schemas["JudgementOut"]} judgement */
  refute({ cell, line, blocks, fits, chain }) {
    if (chain.length) this.chain({ chain, cells: [cell] }, chain.length - 1);
    else this.clear();
    if (line !== null) {
      this.#line(line, fits ? "hint-line" : "hint-line dead");
      const way = line < this.#view.height ? "across" : "down";
      for (const span of blocks) this.#span(line, span, `hint-block ${way} laid`);
      if (!fits) this.#view.clues[line].children[blocks.length]?.classList.add("no-room");
    }
    this.cells([cell], "wrong");
  }

  /** A copy of a line's clue, to show beside a hint's text. @param {number} line */
  clueOf(line) {
    return [...this.#view.clues[line].children].map((number) =>
      Object.assign(/** @type {HTMLElement} */ (number.cloneNode(true)), { hidden: false }),
    );
  }

  /** Show all of `lines` if there is room, and at least where `named` pass nearest to a cell.
   * @param {number[]} lines @param {number[]} named @param {Mark} cell */
  #frame(lines, named, [row, column]) {
    const { width, height } = this.#view;
    /** @type {(line: number, row: number, column: number) => Place} */
    const on = (line, row, column) =>
      line < height ? { row: line, column } : { row, column: line - height };
    const ends = lines.flatMap((line) => [on(line, 0, 0), on(line, height - 1, width - 1)]);
    const nearest = named.map((line) => on(line, row, column));
    this.#zoom.frame([...ends, { row, column }], named.length ? nearest : [{ row, column }]);
  }

  /** @param {number} line @param {string} kind */
  #line(line, kind) {
    const view = this.#view;
    this.#span(line, [0, line < view.height ? view.width : view.height], kind);
    for (const box of [view.clues[line], view.numbers[line]]) box.classList.add("hinted");
  }

  /** @param {number} line @param {Span} span @param {string} kind */
  #span(line, [start, end], kind) {
    const [view, box] = [this.#view, element("div", { class: kind })];
    if (line < view.height) view.overlay.append(cover(box, line, start, 1, end - start));
    else view.overlay.append(cover(box, start, line - view.height, end - start, 1));
  }
}

/** A step by multiple rows names its own line, and the one at which its chain ends. @param {Step} step */
export function linesNamedBy({ line, chain }) {
  return line === null ? [] : [...new Set([line, chain.at(-1)?.line ?? line])];
}
