/** Calling the site's API. Every failure becomes an Error whose message can be shown as it is. */

/**
 * A GET, or with a body a POST.
 * @param {string} path
 * @param {object} [body]
 */
export async function request(path, body) {
  /** @type {RequestInit} */
  let options = {};
  if (body instanceof FormData) options = { method: "POST", body };
  else if (body) {
    const headers = { "Content-Type": "application/json" };
    options = { method: "POST", headers, body: JSON.stringify(body) };
  }
  const response = await fetch(`/api/v1/${path}`, options).catch(() => {
    throw new Error("This needs the network, and the site cannot be reached just now.");
  });
  if (response.ok) return response;
  const refusal = await response.json().catch(() => ({}));
  throw new Error(refusal.error ?? `The site answered with error ${response.status}.`);
}

/** @param {string} path @param {object} [body] */
export async function api(path, body) {
  return (await request(path, body)).json();
}

/**
 * @param {string} path
 * @param {Blob} file
 * @param {Record<string, string>} fields
 */
export function upload(path, file, fields = {}) {
  // The server refuses a larger one unread, which a browser reports as a broken connection.
  if (file.size > 20 * 2 ** 20) return Promise.reject(new Error("An upload may be at most 20 MB."));
  const form = new FormData();
  form.set("file", file);
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  return api(path, form);
}

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resume) => setTimeout(resume, milliseconds));
}
