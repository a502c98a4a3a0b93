// The way back to the lobby, who is present, the links, and the state of the connection.

import { fill, h } from "../dom.js";
import { openInvitations } from "../gm/invitations.js";
import { usePass } from "./pass.js";
import { currentRoute, lobbyAddress } from "./route.js";
import { titleOf } from "./session.js";

/** @import { Session } from "./session.js" */

/** @type {Record<string, string>} */
const roleNames = { gm: "GM", host: "Host", player: "Player", spectator: "Spectator", narrator: "Narrator" };

/** @param {Session} session */
export function topBar(session) {
  const { me, signal } = session;
  const title = h("span", { class: "topbar-title" });
  const back = h("a", { class: "button", href: lobbyAddress }, "Lobby");
  const status = h("span", { class: "connection", role: "status", "aria-label": "Connection" });
  const count = h("button", { class: "quiet", popovertarget: "present" });
  const people = h("ul", { "aria-label": "Present" });

  const draw = () => {
    const { page, handle } = currentRoute();
    const { present, spectators } = session.presence;
    back.hidden = page === "lobby";
    fill(title, handle && titleOf(session.fights.get(handle)));
    fill(count, `${present.length + spectators || 1} here`);
    fill(
      people,
      present.map(({ role, subject }) => h("li", {}, h("span", {}, subject || "Someone"), h("span", { class: "chip" }, roleNames[role]))),
      spectators > 0 && h("li", { class: "muted" }, `${spectators} watching`),
    );
    // A live region is read out again whenever it is written.
    if (status.dataset.connected === String(session.connected)) return;
    status.dataset.connected = String(session.connected);
    fill(status, h("span", {}, session.connected ? "Connected" : "Reconnecting…"));
  };
  session.observe(draw, signal);
  addEventListener("hashchange", draw, { signal });

  return h(
    "header",
    { class: "topbar" },
    h("a", { class: "brand", href: lobbyAddress, "aria-label": "Fray" }, h("img", { src: "icon.svg", alt: "" }), h("span", {}, "Fray")),
    back,
    title,
    status,
    count,
    h(
      "div",
      { id: "present", class: "present panel", popover: "auto" },
      h("h2", {}, "At the table"),
      people,
      h("p", { class: "muted" }, `You are ${me.subject || `a ${me.role}`}, in the session “${me.session}”.`),
      h("button", { onclick: () => usePass({ token: "" }) }, "Sign out"),
    ),
    session.runs && h("button", { onclick: () => openInvitations(session, currentRoute().handle) }, "Players"),
  );
}
