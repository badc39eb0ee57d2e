/** A hint in three stages: where to look, why, and then the marks. A chain is walked link by link. */

import { api } from "../../site/api.js";
import { byId, capitalised, causeOf, control, element, onClick } from "../../site/dom.js";
import { clearOverlay, showCells, showChain, showPlace, showReason } from "../board/overlay.js";

/** @typedef {import("../board/overlay.js").Step} Step */

/** A step's name, as a link to its lesson where it has one. @param {Step} step */
export function titleOf(step) {
  if (step.kind !== "step") return step.kind === "mistake" ? "A mistake" : "Beyond the techniques";
  const href = `/learn/${step.technique.replaceAll(" ", "-")}/`;
  return element("a", { href, target: "_blank" }, capitalised(step.technique));
}

export class Hints {
  /** The stages still to come. @type {{label: string, show: () => void}[]} */
  #stages = [];
  /** Rises whenever a hint on its way would be out of date. */
  #turn = 0;
  #waiting = false;

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.session = session;
    onClick("hint", () => this.advance());
    session.addEventListener("change", () => this.dismiss());
  }

  async advance() {
    if (this.session.board.locked || this.#waiting) return;
    if (!this.#stages.length) await this.#fetch();
    this.#stages.shift()?.show();
    control("hint").textContent = this.#stages[0]?.label ?? "Hint";
  }

  dismiss() {
    this.#turn++;
    this.#stages = [];
    control("hint").textContent = "Hint";
    this.tell("", "");
  }

  /** @param {Node | string} title @param {string} text */
  tell(title, text) {
    byId("hint-title").replaceChildren(title);
    byId("hint-text").textContent = text;
  }

  async #fetch() {
    const { session } = this;
    const turn = this.#turn;
    this.#waiting = true;
    control("hint").ariaBusy = "true";
    try {
      const step = await api(`puzzles/${session.puzzle.id}/hint`, { board: session.game.rows() });
      if (turn !== this.#turn) return;
      if (step.kind === "solved") return session.changed();
      session.hints++;
      session.save();
      this.#stages = this.#stagesOf(step);
    } catch (error) {
      this.tell("No hint", `${causeOf(error)} You can play on, and Check still works.`);
    } finally {
      this.#waiting = false;
      control("hint").ariaBusy = "false";
    }
  }

  /** @param {Step} step */
  #stagesOf(step) {
    const { session } = this;
    const { view } = session.board;
    /** @type {(label: string, text: string, draw: () => void, named?: boolean) => any} */
    const stage = (label, text, draw, named = true) => ({
      label,
      show: () => {
        draw();
        this.tell(named ? titleOf(step) : "Where to look", text);
      },
    });
    const links = step.chain.map((link, at) =>
      stage(at ? "And then?" : "Walk me through it", link.text, () =>
        showChain(view, step.chain, at),
      ),
    );
    const mark = () => {
      session.play(session.game.changesFor(step.cells));
      clearOverlay(view);
      if (!session.won) showCells(view, step.cells, "fresh");
    };
    return [
      stage("Hint", step.where, () => showPlace(view, step), false),
      stage("Why?", step.text, () => showReason(view, step)),
      ...links,
      stage(step.kind === "mistake" ? "Clear it" : "Mark it", step.text, mark),
    ];
  }
}
