/** The browser's copies of pages and files, which worker.js gives out when there is no network. */

import { pause } from "../site/api.js";
import { gettext, LANGUAGE } from "../site/language.js";

export const PAGES = "nonoweb-pages";
const FILES = "nonoweb-site-";
const VERSION = document.documentElement.dataset.version;
/** The pages that change from day to day, and for how long a copy of one will do. */
const [DATED, FRESH_FOR] = [["/", "/daily/", "/offline/"], 3_600_000];
/** The same for a game that a busy site sent without its steps. */
const PARTIAL_FOR = 60_000;
/** In milliseconds: between fetches, so that a class does not all ask at once, and for each. */
const [BETWEEN, PATIENCE] = [100, 20_000];

/** Browsers have service workers only on HTTPS and on localhost. */
export const canKeep = "serviceWorker" in navigator && "locks" in navigator;

/** @param {string} address */
export function keptPage(address) {
  return caches.match(address, { cacheName: PAGES, ignoreVary: true });
}

/** Fetch a page and its files, unless its copy is current. Nothing if it is gone, and was never kept.
 * @param {string} address */
export async function keepPage(address, between = BETWEEN) {
  const kept = await keptPage(address);
  if (kept && isCurrent(kept) && !isStale(kept, address)) return kept;
  await pause(between);
  const signal = AbortSignal.timeout(PATIENCE);
  const response = await fetch(address, { signal, cache: "no-store" });
  // A puzzle may have been withdrawn, and its game is still worth finishing.
  if (response.status === 404) return kept;
  // If the site has been upgraded or the language changed, that is for the next page to follow.
  if (!response.ok || !isCurrent(response)) throw notKept();
  await keepFiles(await response.clone().text());
  // A browser opens no page from a reply that was redirected.
  if (!response.redirected) await (await caches.open(PAGES)).put(address, response.clone());
  return response;
}

/** Those that a page names, one by one. @param {string} page */
async function keepFiles(page) {
  const cache = await caches.open(FILES + VERSION);
  for (const [, address] of page.matchAll(RegExp(`(?:src|href)="(/\\w+/${VERSION}/[^"]+)"`, "g"))) {
    if (await cache.match(address, { ignoreVary: true })) continue;
    const response = await fetch(address, { signal: AbortSignal.timeout(PATIENCE) });
    if (!response.ok) throw notKept();
    await cache.put(address, response);
  }
}

/**
 * Drop the pages that are not wanted, but for the latest, and then the files that no page names.
 * @param {string[]} wanted @param {number} latest how many
 */
export async function dropOthers(wanted, latest) {
  const cache = await caches.open(PAGES);
  const others = (await cache.keys()).filter(
    ({ url }) => !wanted.includes(url.slice(origin.length)),
  );
  for (const request of others.slice(0, -latest)) await cache.delete(request, { ignoreVary: true });
  const named = (await cache.matchAll()).map(({ headers }) => headers.get("Nonoweb-Version"));
  for (const name of await caches.keys())
    if (name.startsWith(FILES) && ![VERSION, ...named].includes(name.slice(FILES.length)))
      await caches.delete(name);
}

/** @param {Response} response */
function isCurrent({ headers }) {
  return headers.get("Nonoweb-Version") === VERSION && headers.get("Content-Language") === LANGUAGE;
}

/** @param {Response} response @param {string} address */
function isStale({ headers }, address) {
  const age = Date.now() - Date.parse(headers.get("Date") ?? "");
  if (headers.has("Nonoweb-Partial")) return age > PARTIAL_FOR;
  return DATED.includes(address) && age > FRESH_FOR;
}

function notKept() {
  return new Error(gettext("The pages could not be kept. Reload this one, and try again."));
}
