// The tab's token. It comes in a link's fragment, which a browser sends to no server.

/** @import { Me } from "../fight/screen.js" */

/** @typedef {{ token: string, session: string }} Pass `session` is for a token that covers all of them. */

const key = "fray.pass";

/** What the tab has, even if the browser lets it store nothing. */
let pass = new URLSearchParams(stored((storage) => storage.getItem(key)) ?? "");

/** Moves a token from the address bar to the tab, and reports whether there was one. */
export function takePass() {
  const fragment = new URLSearchParams(location.hash.slice(1));
  if (!fragment.has("token")) return false;
  pass = new URLSearchParams({ token: fragment.get("token") ?? "", session: fragment.get("session") ?? "" });
  stored((storage) => storage.setItem(key, String(pass)));
  fragment.delete("token");
  fragment.delete("session");
  history.replaceState(null, "", fragment.size ? `#${fragment}` : location.pathname);
  return true;
}

/** @returns {Pass} */
export const keptPass = () => ({ token: pass.get("token") ?? "", session: pass.get("session") ?? "" });

/**
 * Signs in, as a link would. An empty token signs out.
 * @param {Partial<Pass>} next
 */
export const usePass = (next) => location.replace(`#${new URLSearchParams(next)}`);

/**
 * Reads what a token says of its bearer. Whether it is true is for the gateway to say.
 * @param {string} token
 * @returns {{ me: Me, expiresAt: number } | undefined}
 */
export function bearerOf(token) {
  try {
    const bytes = Uint8Array.from(atob(token.split(".")[1].replaceAll("-", "+").replaceAll("_", "/")), (char) => char.charCodeAt(0));
    const { role, session = "", sub = "", actors = [], exp } = JSON.parse(new TextDecoder().decode(bytes));
    return { me: { role, session, subject: sub, actors }, expiresAt: exp * 1000 };
  } catch {
    return undefined;
  }
}

/**
 * @template T
 * @param {(storage: Storage) => T} use
 */
export function stored(use) {
  try {
    return use(sessionStorage);
  } catch {
    // Storage is blocked, so what it would hold lasts until the page is loaded again.
    return undefined;
  }
}
