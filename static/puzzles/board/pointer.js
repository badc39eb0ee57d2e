/** Mouse, pen and touch. One pointer draws a straight stroke; two fingers pan and zoom. */

import { CROSSED, FILLED, isInked, PENCIL_CROSS, PENCIL_FILL } from "./game.js";
import { cover } from "./view.js";

/** @typedef {import("./board.js").Board} Board */
/** @typedef {import("./game.js").Place} Place */
/** @typedef {{from: Place, to: Place, mark: string, across: boolean | null}} Drag */

export const PAN = "pan";
const LONG_PRESS = 400;
/** @type {Record<string, string>} */
const OPPOSITE = {
  [FILLED]: CROSSED,
  [CROSSED]: FILLED,
  [PENCIL_FILL]: PENCIL_CROSS,
  [PENCIL_CROSS]: PENCIL_FILL,
};

export class Pointer {
  /** @type {Drag | null} */
  #drag = null;
  /** @type {Map<number, PointerEvent>} */
  #down = new Map();
  #pinch = { spread: 0, cell: 0 };
  #press = 0;

  /** @param {Board} board @param {AbortSignal} signal */
  constructor(board, signal) {
    this.board = board;
    const { field, scroller } = board.view;
    field.addEventListener("pointerdown", (event) => this.#start(event));
    field.addEventListener("contextmenu", (event) => event.preventDefault());
    field.addEventListener("pointermove", (event) => {
      if (!this.#down.size) board.view.highlight(board.view.placeAt(event));
    });
    field.addEventListener("pointerleave", (event) => {
      if (event.pointerType === "mouse" && !this.#drag) board.view.highlight(null);
    });
    // A drag starts on the board and may end anywhere.
    document.addEventListener("pointermove", (event) => this.#move(event), { signal });
    document.addEventListener("pointerup", (event) => this.#end(event, true), { signal });
    document.addEventListener("pointercancel", (event) => this.#end(event, false), { signal });
    scroller.addEventListener("wheel", (event) => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      board.zoom.to(board.zoom.cell - 2 * Math.sign(event.deltaY), event);
    });
  }

  /** @param {PointerEvent} event */
  #start(event) {
    const { board } = this;
    event.preventDefault();
    this.#down.set(event.pointerId, event);
    const tool = board.options.tool();
    if (this.#down.size > 1 || tool === PAN || event.button === 1 || board.locked) {
      this.#pinch = { spread: this.#spread(), cell: board.zoom.cell };
      return this.#show(null);
    }
    const place = board.view.placeAt(event);
    const mark = event.button === 2 || event.ctrlKey ? OPPOSITE[tool] : tool;
    board.view.root.classList.remove("by-keyboard");
    board.view.grid.focus({ preventScroll: true });
    board.moveCursor(place);
    this.#show({
      from: place,
      to: place,
      mark: event.shiftKey ? pencilled(mark) : mark,
      across: null,
    });
    if (event.pointerType === "mouse") return;
    this.#press = setTimeout(() => {
      const drag = this.#drag;
      if (drag && lengthOf(drag) === 1) this.#show({ ...drag, mark: OPPOSITE[drag.mark] });
    }, LONG_PRESS);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const last = this.#down.get(event.pointerId);
    if (!last) return;
    this.#down.set(event.pointerId, event);
    const { view, zoom } = this.board;
    if (this.#drag) {
      this.#show(extended(this.#drag, view.placeAt(event)));
      return view.reveal(this.#drag.to);
    }
    view.scroller.scrollLeft -= (event.clientX - last.clientX) / this.#down.size;
    const [wanted, was] = [
      (last.clientY - event.clientY) / this.#down.size,
      view.scroller.scrollTop,
    ];
    view.scroller.scrollTop += wanted;
    // At the board's end, or on one that fits, the finger moves the page instead.
    if (event.pointerType !== "mouse" && view.scroller.scrollTop === was) scrollBy(0, wanted);
    if (this.#down.size !== 2 || !this.#pinch.spread) return;
    const [one, other] = this.#down.values();
    const middle = {
      clientX: (one.clientX + other.clientX) / 2,
      clientY: (one.clientY + other.clientY) / 2,
    };
    zoom.to((this.#pinch.cell * this.#spread()) / this.#pinch.spread, middle);
  }

  /** @param {PointerEvent} event @param {boolean} completed */
  #end(event, completed) {
    if (!this.#down.delete(event.pointerId)) return;
    clearTimeout(this.#press);
    const drag = this.#drag;
    this.#show(null);
    if (drag && completed) this.board.commit(this.board.game.stroke(drag.from, drag.to, drag.mark));
  }

  /** @param {Drag | null} drag */
  #show(drag) {
    const { board } = this;
    this.#drag = drag;
    board.preview(drag ? board.game.stroke(drag.from, drag.to, drag.mark) : []);
    board.view.badge.hidden = !drag || lengthOf(drag) < 2;
    if (!drag) return;
    board.view.highlight(drag.to);
    // Beside the stroke, where neither the pointer nor a finger hides it.
    const { row, column } = drag.to;
    const aside = (/** @type {number} */ at, /** @type {number} */ size) =>
      at > 1 ? at - 2 : Math.min(at + 2, size - 1);
    const { width, height } = board.game;
    if (drag.from.row === row) cover(board.view.badge, aside(row, height), column, 1, 1);
    else cover(board.view.badge, row, aside(column, width), 1, 1);
    board.view.badge.textContent = String(lengthOf(drag));
  }

  #spread() {
    const [one, other] = this.#down.values();
    return other ? Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) : 0;
  }
}

/**
 * A drag keeps to one line: the way that it has gone furthest, and for good after two cells.
 * @param {Drag} drag
 * @param {Place} place
 */
function extended(drag, place) {
  const { from } = drag;
  const [sideways, upright] = [
    Math.abs(place.column - from.column),
    Math.abs(place.row - from.row),
  ];
  const across = drag.across ?? sideways >= upright;
  const to = across
    ? { row: from.row, column: place.column }
    : { row: place.row, column: from.column };
  return { ...drag, to, across: Math.abs(sideways - upright) >= 2 ? across : drag.across };
}

/** @param {Drag} drag */
function lengthOf({ from, to }) {
  return Math.abs(to.row - from.row) + Math.abs(to.column - from.column) + 1;
}

/** @param {string} mark */
function pencilled(mark) {
  if (!isInked(mark)) return mark;
  return mark === FILLED ? PENCIL_FILL : PENCIL_CROSS;
}
