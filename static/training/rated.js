/** Rated training: one position after another, each answer an event in the player's record. */

import { isSet } from "../classrooms/seats.js";
import { named, slugOf } from "../puzzles/terms.js";
import { all, byId, capitalised, causeOf, onClick, say, stillness } from "../site/dom.js";
import { gettext, ngettext } from "../site/language.js";
import { store } from "../site/storage.js";
import { choose, luckOf } from "./choosing.js";
import { lastReset, provedSinceReset, Standing } from "./standing.js";

/** Above this deviation, a rating is shown as a guess. */
const UNSURE = 110;
/** The longest that one position counts for, in seconds, as its page may have been left open. */
const LONGEST = 600;
/** The positions that finish a teacher's task, as in classrooms/marking.py. */
const NEEDED = 5;

/** @param {import("./table.js").Table} table @param {import("./batch.js").Batch} batch @param {string} slug */
export function train(table, batch, slug) {
  const rows = all("[data-technique]");
  const chosen = rows.find((row) => slugOf(row.dataset.technique ?? "") === slug);
  const technique = chosen?.dataset.technique ?? "";
  const read = () => new Standing(store.keys("training").flatMap((key) => store.events(key)));
  let standing = read();
  /** @type {import("./choosing.js").Position | undefined} */
  let position;
  let [began, answered, waiting] = [0, false, false];

  function showTask() {
    const key = `training.${slug}`;
    if (!isSet(key)) return say("task");
    const counts = { solved: Math.min(provedSinceReset(store.events(key)), NEEDED), total: NEEDED };
    say("task", gettext("{solved} of {total} solved", counts));
    byId("task").classList.toggle("proved", counts.solved === NEEDED);
  }

  function showRatings(change = 0) {
    showTask();
    byId("rating").textContent = spelled(standing.overall);
    byId("change").textContent = change ? `${change > 0 ? "+" : "−"}${Math.abs(change)}` : "";
    byId("change").className = change > 0 ? "proved" : "refuted";
    for (const row of rows) {
      const skill = standing.techniques.get(row.dataset.technique ?? "");
      const [rating, tries] = all("td", row);
      rating.textContent = skill ? spelled(skill) : "–";
      tries.textContent = skill ? `${skill.tries - skill.missed} / ${skill.tries}` : "–";
      all("[data-weakest]", row)[0].hidden = row.dataset.technique !== standing.weakest;
    }
  }

  /** A hint before the mark is a miss. @param {[number, number, string] | null} mark @param {boolean} right */
  function note(mark, right) {
    if (answered || !position) return;
    answered = true;
    const before = Math.round(standing.overall.rating);
    const key = `training.${slugOf(position.technique)}`;
    const answer = {
      position: position.id,
      technique: position.technique,
      rating: position.rating,
      luck: luckOf(position),
      mark,
      right,
      rated: Math.min(Math.max(before, 0), 4000),
      seconds: Math.min(Math.round((performance.now() - began) / 1000), LONGEST),
      at: Date.now(),
      reset: lastReset(store.events(key)) || undefined,
    };
    store.add(key, answer);
    standing.add(answer);
    showRatings(Math.round(standing.overall.rating) - before);
    byId("about").textContent = gettext("{technique}, rated {rating}", {
      technique: capitalised(named(position.technique)),
      rating: position.rating,
    });
    byId("walk").textContent = gettext("Show me");
    byId("next").classList.remove("unready");
    // On a small phone, the reply and the button are below the screen.
    const behavior = stillness.matches ? "auto" : "smooth";
    if (byId("feedback").getBoundingClientRect().bottom > innerHeight)
      byId("table").scrollIntoView({ block: "nearest", behavior });
    batch.refill(standing, technique).catch(() => {});
  }

  async function next() {
    if (waiting || (position && !answered)) return;
    position = choose(batch.positions, standing, technique);
    const filling = batch.refill(standing, technique).then(() => "", causeOf);
    if (!position) {
      waiting = true;
      table.tell(gettext("Fetching positions…"));
      const trouble = await filling;
      waiting = false;
      position = choose(batch.positions, standing, technique);
      byId("next").classList.remove("unready");
      if (!position) return table.tell(trouble || gettext("There are no new positions just now."));
    }
    [began, answered] = [performance.now(), false];
    const fromButton = document.activeElement === byId("next");
    table.set(position, (mark, right) => {
      note(mark, right);
      table.judge(mark, right);
      if (byId("position").contains(document.activeElement))
        byId("next").focus({ preventScroll: true });
    });
    if (fromButton) table.focus();
    byId("about").textContent = standing.latest.has(position.id)
      ? gettext("You missed this one before. It is not rated again.")
      : ngettext("{count} position tried", "{count} positions tried", standing.overall.tries);
    byId("walk").textContent = gettext("Hint");
    byId("walk").classList.remove("unready");
    byId("next").classList.add("unready");
    showRatings();
  }

  if (chosen) {
    all("a", chosen)[0].setAttribute("aria-current", "true");
    byId("title").textContent = capitalised(named(technique));
    byId("all-techniques").hidden = false;
  }
  onClick("next", next);
  onClick("walk", () => {
    if (!position) return;
    note(null, false);
    if (!table.walkOn()) return;
    byId("next").focus({ preventScroll: true });
    byId("walk").classList.add("unready");
  });
  store.addEventListener("change", () => {
    standing = read();
    showRatings();
  });
  showRatings();
  next();
}

/** @param {import("./glicko.js").Rating} skill */
function spelled({ rating, deviation }) {
  return Math.round(rating) + (deviation > UNSURE ? "?" : "");
}
