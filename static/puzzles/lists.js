/** What lists of puzzles show of this browser's games: Continue, solved pictures, and the streak. */

import { all, clock, counted, element } from "../site/dom.js";
import { picture } from "./picture.js";
import { savedGames, streak, wins } from "./saves.js";

const solved = new Map(
  wins().flatMap((win) => [
    [win.id, win],
    [win.day ?? win.id, win],
  ]),
);

for (const tile of all("[data-puzzle]")) {
  const win = solved.get(tile.dataset.puzzle ?? "");
  tile.classList.toggle("solved", Boolean(win));
  if (!win) continue;
  tile.querySelector(".tile-picture")?.replaceChildren(picture(win.picture, "Solved"));
  if (win.title) tile.querySelector(".tile-title")?.replaceChildren(win.title);
}

for (const place of all("[data-streak]")) {
  place.textContent = streak() ? `Your streak: ${counted(streak(), "day")}.` : "";
}

for (const section of all("[data-continue]")) {
  const unfinished = savedGames().filter((game) => !game.won && /[#x]/.test(game.cells));
  const shown = unfinished.slice(0, Number(section.dataset.continue) || Infinity);
  section.hidden = !shown.length;
  section.querySelector("ul")?.append(...shown.map(tileFor));
}

/** @param {import("./saves.js").SavedGame} game */
function tileFor(game) {
  const rows = game.cells.match(new RegExp(`.{${game.width}}`, "g")) ?? [];
  const known = Math.floor((100 * game.cells.replace(/[^#x]/g, "").length) / game.cells.length);
  const link = element(
    "a",
    { class: "card tile", href: `/puzzles/${game.id}/` },
    element("span", { class: "tile-picture" }, picture(rows, "Your board so far", true)),
    element("span", { class: "tile-title" }, game.label),
    element(
      "span",
      { class: "small muted" },
      `${known}% marked${game.timed ? `, ${clock(game.seconds)}` : ""}`,
    ),
  );
  return element("li", {}, link);
}
