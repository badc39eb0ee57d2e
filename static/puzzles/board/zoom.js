/** The size of a board's cells. Clues never shrink below what can be read; the board scrolls. */

/** @typedef {import("./view.js").BoardView} BoardView */

const SMALLEST = 14;
const LARGEST = 56;
// Below these a cell is too small to hit, so the board opens larger and is panned.
const FITTING = 17;
const PANNED = matchMedia("(pointer: coarse)").matches ? 24 : 18;

export class Zoom {
  cell = 0;
  #chosen = false;
  /** The clues' room, in ems. It only grows, so that drawing does not shift the grid about. */
  #room = { left: 0, top: 0 };

  /** @param {BoardView} view */
  constructor(view) {
    this.view = view;
    let width = view.root.clientWidth;
    new ResizeObserver(() => {
      if (width === view.root.clientWidth) return;
      width = view.root.clientWidth;
      requestAnimationFrame(() => this.refresh());
    }).observe(view.root);
  }

  /** @param {import("./view.js").Clues} clues @param {number} spare numbers to leave room for */
  makeRoom({ rows, columns }, spare = 0) {
    const widths = rows.map((clue) => 0.5 * (clue.length || 1) + 0.6 * (clue.join("").length || 1));
    const depths = (columns ?? []).map((clue) => 1.25 * Math.max(clue.length, 1, spare) + 0.5);
    const left = Math.max(this.#room.left, 1.1 * spare + 0.6, Math.max(...widths) + 0.6);
    const top = Math.max(this.#room.top, ...depths);
    if (left === this.#room.left && top === this.#room.top) return;
    this.#room = { left, top };
    this.view.root.style.setProperty("--left", `${left}em`);
    this.view.root.style.setProperty("--top", `${top}em`);
    this.refresh();
  }

  refresh() {
    const fitting = this.#fitting();
    this.#set(this.#chosen ? this.cell : fitting >= FITTING ? fitting : PANNED);
  }

  /** Show as much as there is room for. */
  fit() {
    this.#chosen = true;
    this.#set(this.#fitting());
  }

  /** Change size around a point of the window, or around the middle of what is in view.
   * @param {number} cell @param {{clientX: number, clientY: number}} [point] */
  to(cell, point) {
    const { scroller, grid } = this.view;
    const [frame, before] = [scroller, grid].map((box) => box.getBoundingClientRect());
    const x = point?.clientX ?? frame.left + frame.width / 2;
    const y = point?.clientY ?? frame.top + frame.height / 2;
    this.#chosen = true;
    this.#set(cell);
    const after = grid.getBoundingClientRect();
    scroller.scrollLeft += after.left + ((x - before.left) * after.width) / before.width - x;
    scroller.scrollTop += after.top + ((y - before.top) * after.height) / before.height - y;
  }

  /** @param {number} direction 1 to zoom in, -1 to zoom out */
  step(direction) {
    this.to(this.cell * 1.2 ** direction);
  }

  #limits() {
    const height = Number.parseFloat(getComputedStyle(this.view.scroller).maxHeight);
    return { width: this.view.root.clientWidth - 4, height: (height || innerHeight) - 4 };
  }

  #fitting() {
    const [limits, { width, height }] = [this.#limits(), this.view];
    let cell = LARGEST;
    const tooWide = () => cell * width + this.#room.left * fontFor(cell) > limits.width;
    const tooHigh = () => cell * height + this.#room.top * fontFor(cell) > limits.height;
    while (cell > SMALLEST && (tooWide() || tooHigh())) cell--;
    return cell;
  }

  /** @param {number} size */
  #set(size) {
    const { root } = this.view;
    const limits = this.#limits();
    this.cell = Math.round(Math.min(Math.max(size, SMALLEST), LARGEST));
    const font = fontFor(this.cell);
    root.style.setProperty("--cell", `${this.cell}px`);
    root.style.fontSize = `${font}px`;
    // Clues that would cover most of the view must scroll, or no cell could be reached.
    root.classList.toggle("loose-rows", this.#room.left * font > 0.7 * limits.width);
    root.classList.toggle("loose-columns", this.#room.top * font > 0.7 * limits.height);
  }
}

/** @param {number} cell */
function fontFor(cell) {
  return Math.min(Math.max(Math.round(cell * 0.48), 11), 19);
}
