/** Choosing between versions of a game that have parted in two browsers. */

import { byId, element, onClick } from "../../site/dom.js";
import { gettext } from "../../site/language.js";
import { boardSoFar, progressOf } from "../unfinished.js";

/** @param {import("./screen.js").Screen} screen */
export function connectVersions(screen) {
  const { session } = screen;
  const dialog = /** @type {HTMLDialogElement} */ (byId("versions"));
  /** How many other versions the player has passed over. The notice returns for one more. */
  let declined = 0;

  function showNotice() {
    declined = Math.min(declined, session.others.length);
    byId("parted").hidden = session.others.length === declined || screen.mode !== "playing";
  }

  /** @param {number} [at] which of the others, if not the one on the board */
  function choose(at) {
    if (at !== undefined) session.switchTo(at);
    declined = session.others.length;
    showNotice();
  }

  /** @param {string} label @param {() => void} act */
  function button(label, act) {
    const made = element("button", {}, label);
    made.addEventListener("click", () => {
      dialog.close();
      act();
      screen.focus();
    });
    return made;
  }

  /** @param {Parameters<typeof progressOf>[0]} version @param {Node[]} choices */
  function card(version, ...choices) {
    return element(
      "li",
      { class: "card tile stack" },
      element("span", { class: "tile-picture" }, boardSoFar(session.puzzle, version)),
      element("span", { class: "small muted" }, progressOf(version)),
      ...choices,
    );
  }

  onClick("compare", () => {
    const { seconds, timed, game } = session;
    byId("version-list").replaceChildren(
      card(
        { cells: game.cells.join(""), seconds, timed },
        button(gettext("Stay with this"), () => choose()),
      ),
      ...session.others.map((version, at) =>
        card(
          version,
          button(gettext("Switch to this"), () => choose(at)),
          button(
            gettext("Delete this"),
            () => confirm(gettext("Delete this version for good?")) && session.discard(at),
          ),
        ),
      ),
    );
    dialog.showModal();
  });
  screen.addEventListener("change", showNotice);

  // The list of unfinished games links to each version.
  const asked = new URLSearchParams(location.search).get("version");
  if (!asked) return;
  history.replaceState(null, "", location.pathname);
  choose(Number(asked) - 2);
}
