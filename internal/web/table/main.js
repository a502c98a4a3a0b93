// Signs in, connects, and shows the page that the address names.

import { FrayError, connect } from "./client/index.js";
import { fill, h } from "./dom.js";
import { showFight } from "./fight/screen.js";
import { showBuilder } from "./gm/builder.js";
import { gmTools } from "./gm/panel.js";
import { showLobby } from "./shell/lobby.js";
import { askForSession, showConnecting, showFailure, showSignIn } from "./shell/notices.js";
import { bearerOf, keptPass, takePass } from "./shell/pass.js";
import { currentRoute, fightAddress } from "./shell/route.js";
import { Session, titleOf } from "./shell/session.js";
import { topBar } from "./shell/topbar.js";

let visit = new AbortController();

takePass();
void enter();
addEventListener("hashchange", () => takePass() && enter());

/** Starts afresh with the tab's token, and lasts for as long as that is good. */
async function enter() {
  visit.abort();
  const { signal } = (visit = new AbortController());
  const { token, session } = keptPass();
  if (!token) return showSignIn("missing");
  const bearer = bearerOf(token);
  if (!bearer) return showSignIn("damaged");
  const me = { ...bearer.me, session: bearer.me.session || session };
  if (!me.session) return askForSession(token);
  try {
    showConnecting();
    await sit(token, me, signal);
  } catch (error) {
    if (signal.aborted) return;
    visit.abort();
    if (!(error instanceof FrayError)) reportError(error);
    else if (error.code === "unavailable") return void enter();
    else if (error.code === "unauthenticated") return showSignIn(bearer.expiresAt <= Date.now() + 5000 ? "expired" : "refused");
    showFailure(error);
  }
}

/**
 * @param {string} token
 * @param {import("./fight/screen.js").Me} me
 * @param {AbortSignal} signal
 */
async function sit(token, me, signal) {
  /** @type {Session | undefined} */
  let session;
  const gateways = new URL("..", location.href).href;
  const fray = await connect({ gateways, token, signal, onStatus: (status) => session?.setStatus(status) });
  signal.addEventListener("abort", () => fray.close());
  session = new Session(fray, me, signal);
  const cursor = await session.load();

  const live = session.newestFirst().find((fight) => !fight.ended);
  if (live && !session.runs && currentRoute().page === "lobby") history.replaceState(null, "", fightAddress(live.handle));
  route(session);
  await session.follow(cursor, (handle) => session.runs || location.assign(fightAddress(handle)));
}

/** @param {Session} session */
function route(session) {
  const pages = h("div", { class: "pages" });
  fill(document.body, topBar(session), pages);
  let page = new AbortController();
  const show = () => {
    page.abort();
    const { signal } = (page = new AbortController());
    const at = currentRoute();
    const root = h("main", { class: `on-${at.page}`, tabindex: -1 });
    fill(pages, root);
    root.focus();
    if (at.page === "fight") {
      document.title = `${titleOf(session.fights.get(at.handle))} · Fray`;
      showFight(root, {
        fray: session.fray,
        handle: at.handle,
        me: session.me,
        signal,
        tools: session.runs ? gmTools(session, signal) : undefined,
      });
    } else {
      document.title = "Fray";
      (at.page === "build" && session.runs ? showBuilder : showLobby)(root, session, signal);
    }
  };
  show();
  addEventListener("hashchange", show, { signal: session.signal });
  session.signal.addEventListener("abort", () => page.abort());
}
