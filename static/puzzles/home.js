/**
 * The home page's main button. A newcomer's is the guided puzzle. A returning player's is their
 * game, then the daily, and then a picture that suits them.
 */

import "./albums.js";
import "./learn/path.js";
import "./lists.js";
import { all, byId, pageData } from "../site/dom.js";
import { gettext } from "../site/language.js";
import { showOwnDay } from "./days.js";
import { suggest } from "./pace.js";
import { savedGames } from "./saves/games.js";
import { RULES } from "./saves/lessons.js";
import { wins } from "./saves/wins.js";
import { caption, labelInWords } from "./terms.js";
import { boardSoFar, latestGame, progressOf, whenProgressChanges } from "./unfinished.js";

/** @param {ReturnType<typeof wins>} won */
function showSuggestion(won) {
  const begun = new Set([...won, ...savedGames()].map(({ id }) => id));
  /** @type {import("./pace.js").Suggestion[]} */
  const offered = pageData("suggestions");
  const found = suggest(
    won,
    offered.filter(({ id }) => !begun.has(id)),
  );
  const reasons = [gettext("A little gentler"), gettext("Chosen for you"), gettext("A step up")];
  if (!found) return;
  const { id, level, width, height } = found.puzzle;
  for (const link of all("[data-suggested]")) link.setAttribute("href", `/puzzles/${id}/`);
  for (const part of all("[data-reason]")) part.textContent = reasons[found.step + 1];
  for (const part of all("[data-caption]")) part.textContent = caption(level, `${width}×${height}`);
}

whenProgressChanges(() => {
  const [won, day] = [wins(), showOwnDay()];
  const game = latestGame();
  const { picture } = all(`[data-day="${day}"][data-picture]`)[0]?.dataset ?? {};
  const isDailyOpen = picture && !won.some((win) => win.id === picture || win.days.includes(day));
  const isPastRules = all("[data-stage]").some(({ dataset: { lesson, stage } }) =>
    lesson === RULES ? stage === "done" : stage !== "new",
  );
  const isNew = !won.length && !isPastRules;
  const state = game ? "resume" : isNew ? "new" : isDailyOpen ? "daily" : "next";
  byId("invitation").dataset.leads = state;
  for (const part of all("#invitation [data-state]")) part.hidden = part.dataset.state !== state;
  showSuggestion(won);
  if (!game) return;
  for (const link of all("[data-resume]")) link.setAttribute("href", `/puzzles/${game.id}/`);
  byId("resume-label").textContent = labelInWords(game.label);
  byId("resume-progress").textContent = progressOf(game);
  byId("resume-board").replaceChildren(boardSoFar(game, game));
});
