/** The list of this browser's unfinished games, in any section that has `data-continue`. */

import { all, clock, element } from "../site/dom.js";
import { gettext } from "../site/language.js";
import { store } from "../site/storage.js";
import { rowsOf } from "./board/game.js";
import { picture } from "./picture.js";
import { marksIn, savedGames, versionsOf } from "./saves/games.js";
import { labelInWords } from "./terms.js";

/** @typedef {import("./saves/games.js").SavedGame} SavedGame */
/** @typedef {import("./saves/record.js").Version} Version */

/** Call `show` once the store can be read, and whenever another tab or device adds to it. @param {() => void} show */
export async function whenProgressChanges(show) {
  await store.ready;
  store.addEventListener("change", () => document.hidden || show());
  document.addEventListener("visibilitychange", () => document.hidden || show());
  show();
}

/** The game that the home page leads with. */
export function latestGame() {
  return savedGames().find((game) => !game.won && marksIn(game));
}

export function showUnfinished() {
  const leading = all("[data-resume]").length ? latestGame() : undefined;
  for (const section of all("[data-continue]")) {
    const most = Number(section.dataset.continue) || Infinity;
    const tiles = savedGames()
      .filter((game) => !game.won && versionsOf(game).some(marksIn))
      .slice(0, most + 1)
      .flatMap((game) =>
        versionsOf(game)
          .map((version, at) => tileFor(game, version, at))
          .slice(game.id === leading?.id ? 1 : 0),
      )
      .slice(0, most);
    section.hidden = !tiles.length;
    section.querySelector("ul")?.replaceChildren(...tiles);
  }
}

/** Such as "40% marked, 2:05". @param {Version} attempt */
export function progressOf(attempt) {
  const share = Math.floor((100 * marksIn(attempt)) / attempt.cells.length);
  if (!attempt.timed) return gettext("{share}% marked", { share });
  return gettext("{share}% marked, {time}", { share, time: clock(attempt.seconds) });
}

/** @param {{width: number} & import("./board/palette.js").Colours} game @param {{cells: string}} attempt */
export function boardSoFar(game, attempt) {
  return picture(rowsOf(attempt.cells, game.width), gettext("Your board so far"), game, true);
}

/** @param {SavedGame} game @param {Version} version @param {number} at */
function tileFor(game, version, at) {
  const link = element(
    "a",
    { class: "card tile", href: `/puzzles/${game.id}/${at ? `?version=${at + 1}` : ""}` },
    element("span", { class: "tile-picture" }, boardSoFar(game, version)),
    element("span", { class: "tile-title" }, labelInWords(game.label)),
    element("span", { class: "small muted" }, progressOf(version)),
    at
      ? element("span", { class: "small muted" }, gettext("Version {number}", { number: at + 1 }))
      : "",
  );
  return element("li", {}, link);
}
