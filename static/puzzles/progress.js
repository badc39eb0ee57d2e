/** The player's bests, and taking all their games to another browser. */

import "./lists.js";
import {
  byId,
  causeOf,
  clock,
  control,
  counted,
  element,
  onClick,
  saveFile,
  say,
} from "../site/dom.js";
import { peek, save, VERSION } from "../site/storage.js";
import { bests, isGame, isWin, savedGames, streak, wins } from "./saves.js";

const MOST_BYTES = 20 * 2 ** 20;

function show() {
  const rows = [...bests()].sort(([one], [other]) =>
    one.localeCompare(other, "en", { numeric: true }),
  );
  byId("bests").replaceChildren(
    ...rows.map(([kind, best]) => {
      const cells = [String(best.wins), best.seconds < Infinity ? clock(best.seconds) : "–"];
      const heading = element("th", { scope: "row" }, kind);
      return element("tr", {}, heading, ...cells.map((text) => element("td", {}, text)));
    }),
  );
  byId("table").hidden = !rows.length;
  byId("nothing").hidden = rows.length > 0;
  byId("wins").textContent = String(wins().length);
  byId("streak").textContent = counted(streak(), "day");
}

/** Nothing is written unless all of the file is sound, and nothing newer here is lost. @param {File} file */
async function restore(file) {
  if (file.size > MOST_BYTES) throw new Error("That file is over 20 MB, so it is not an export.");
  const found = readExport(await file.arrayBuffer());
  for (const game of found.games) {
    const ours = peek(`game.${game.id}`, isGame);
    if (!ours || ours.savedAt < game.savedAt) save(`game.${game.id}`, game);
  }
  for (const win of found.wins) if (!peek(`win.${win.id}`, isWin)) save(`win.${win.id}`, win);
  return `Imported ${counted(found.games.length, "game")} and ${counted(found.wins.length, "win")}.`;
}

/**
 * @param {ArrayBuffer} bytes
 * @returns {{games: import("./saves.js").SavedGame[], wins: import("./saves.js").Win[]}}
 */
function readExport(bytes) {
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[new Uint8Array(bytes)[0]] ?? "utf-8";
  let found;
  try {
    found = JSON.parse(new TextDecoder(encoding).decode(bytes));
    if (found.version === VERSION && found.games.every(isGame) && found.wins.every(isWin))
      return found;
  } catch {
    // Whatever is missing, the message below covers it.
  }
  if (found?.version > VERSION) throw new Error("That file is from a newer version of this site.");
  throw new Error(
    "That file is not an export from this page, or it is damaged. Nothing was changed.",
  );
}

onClick("export", () => {
  const text = JSON.stringify({ version: VERSION, games: savedGames(), wins: wins() });
  saveFile(new Blob([text], { type: "application/json" }), "nonoweb-progress.json");
});
control("import").addEventListener("change", async () => {
  const [file] = control("import").files ?? [];
  if (file) say("message", await restore(file).catch(causeOf));
  control("import").value = "";
  show();
});
show();
