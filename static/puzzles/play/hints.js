/** A hint in three stages: where to look, why, and then the marks. A chain is walked link by link. */

import { post } from "../../site/api.js";
import { byId, capitalised, causeOf, control, element, pageData } from "../../site/dom.js";
import { gettext, ngettext, sentences } from "../../site/language.js";
import { linesNamedBy } from "../board/overlay.js";
import { lessonOn, named } from "../terms.js";
import { fetchMissingSteps } from "./missing_steps.js";
import { storedHint } from "./stored_hints.js";

/** @typedef {import("../board/overlay.js").Step} Step */
/** @typedef {{label: string, show: () => void}} Stage */

/** In milliseconds: when to say that a hint is on its way, and when to use a stored one. */
const [SLOW, TOO_SLOW] = [300, 5000];

/** A step's name, as a link to its lesson where it has one. @param {Step} step */
export function titleOf(step) {
  if (step.kind !== "step")
    return step.kind === "mistake" ? gettext("A mistake") : gettext("Beyond the techniques");
  const href = lessonOn(step.technique);
  return element("a", { href, target: "_blank" }, capitalised(named(step.technique)));
}

export class Hints {
  /** The stages still to come. @type {Stage[]} */
  #stages = [];
  /** The request that is under way. @type {AbortController | null} */
  #waiting = null;

  /** @param {import("./screen.js").Screen} screen */
  constructor(screen) {
    this.session = screen.session;
    this.board = screen.board;
    screen.addEventListener("change", () => this.dismiss());
    fetchMissingSteps(this.session.puzzle.id);
  }

  async advance() {
    if (this.#waiting) return;
    if (!this.#stages.length) await this.#fetch();
    const stage = this.#stages.shift();
    control("hint").textContent = this.#stages[0]?.label ?? gettext("Hint");
    stage?.show();
  }

  dismiss() {
    this.#waiting?.abort();
    this.#stages = [];
    control("hint").textContent = gettext("Hint");
    this.tell("", "");
    this.board.zoom.release();
  }

  /** @param {Node | string} title @param {string} text @param {number | null} line whose clue to show */
  tell(title, text, line = null) {
    byId("hint-title").replaceChildren(title);
    byId("hint-text").textContent = text;
    // Scrolling lays the page out, and every move empties the text.
    if (text) byId("hint-text").scrollTop = 0;
    byId("hint-clue").replaceChildren(...(line === null ? [] : this.board.overlay.clueOf(line)));
  }

  async #fetch() {
    const { session } = this;
    this.#waiting = new AbortController();
    const { signal } = this.#waiting;
    const slow = setTimeout(
      () => this.tell(gettext("Looking for a hint…"), gettext("You can play on meanwhile.")),
      SLOW,
    );
    control("hint").ariaBusy = "true";
    try {
      const step = await post(
        "/puzzles/{puzzle_id}/hint",
        { board: session.game.rows() },
        { puzzle_id: session.puzzle.id, signal, patience: TOO_SLOW },
      ).catch((error) => {
        const stored = !signal.aborted && storedHint(pageData("steps"), session);
        if (!stored) throw error;
        return stored;
      });
      if (step.kind === "solved") return;
      session.noteHint(step);
      this.#stages = this.#stagesOf(step);
    } catch (error) {
      if (!signal.aborted)
        this.tell(
          gettext("No hint"),
          sentences(causeOf(error), gettext("You can play on, and Check still works.")),
        );
    } finally {
      clearTimeout(slow);
      this.#waiting = null;
      control("hint").ariaBusy = "false";
    }
  }

  /** @param {Step} step @returns {Stage[]} */
  #stagesOf(step) {
    const { overlay } = this.board;
    const lines = linesNamedBy(step);
    const line = lines.length === 1 ? lines[0] : null;
    // The text comes first, since on a phone it takes room from the board.
    /** @type {(label: string, told: Parameters<Hints["tell"]>, draw: () => void) => Stage} */
    const stage = (label, told, draw) => ({
      label,
      show: () => {
        this.tell(...told);
        draw();
      },
    });
    const links = step.chain.map((link, at) =>
      stage(
        at ? gettext("And then?") : gettext("Walk me through it"),
        [titleOf(step), link.text, link.line],
        () => {
          overlay.chain(step, at);
          overlay.cells(step.aside ?? [], "aside");
        },
      ),
    );
    return [
      stage(gettext("Hint"), [gettext("Where to look"), step.where, line], () =>
        overlay.place(step),
      ),
      stage(gettext("Why?"), [titleOf(step), step.text, line], () => overlay.reason(step)),
      ...links,
      {
        label: step.kind === "mistake" ? gettext("Clear it") : gettext("Mark it"),
        show: () => this.#mark(step, line),
      },
    ];
  }

  /** @param {Step} step @param {number | null} line */
  #mark(step, line) {
    const { session, board } = this;
    session.play(session.game.changesFor(step.cells));
    if (session.won) return;
    if (step.kind !== "mistake") this.tell(titleOf(step), step.text, line);
    else
      this.tell(
        gettext("Back on track"),
        ngettext("{count} cell cleared.", "{count} cells cleared.", step.cells.length),
      );
    board.overlay.place(step);
    board.overlay.clear();
    board.overlay.cells(step.aside ?? [], "aside");
    board.overlay.cells(step.cells, "fresh");
  }
}
