// The session's fights and, for a GM, the ways to start one.

import { fill, h } from "../dom.js";
import { encounterShelf } from "../gm/shelf.js";
import { fightAddress } from "./route.js";
import { titleOf } from "./session.js";

/** @import { Listing, Session } from "./session.js" */

/** How many fights are listed until all are asked for. */
const fewFights = 5;

/** @type {Record<string, string>} */
const endings = { victory: "Victory", defeat: "Defeat", flee: "Fled" };

const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/**
 * @param {HTMLElement} root
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function showLobby(root, session, signal) {
  const fights = h("section", { "aria-label": "Fights" });
  let all = false;
  const draw = () => {
    const listed = session.newestFirst().sort((a, b) => Number(a.ended) - Number(b.ended));
    const toggle = () => {
      all = !all;
      draw();
    };
    fights.hidden = session.runs && listed.length === 0;
    fill(
      fights,
      !session.runs && listed.every((fight) => fight.ended) && waiting(),
      listed.length > 0 && [
        h("h2", {}, "Fights"),
        h("ul", { class: "listings" }, listed.slice(0, all ? undefined : fewFights).map(listing)),
        listed.length > fewFights &&
          h("button", { class: "quiet", "data-key": "all", onclick: toggle }, all ? "Show fewer" : `Show all ${listed.length}`),
      ],
      session.cutShort && h("p", { class: "muted" }, "The session has more fights than can be listed here."),
    );
  };
  session.observe(draw, signal);
  fill(root, h("div", { class: "sheet" }, h("h1", { class: "unseen" }, "Lobby"), fights, session.runs && encounterShelf(session)));
}

function waiting() {
  return h(
    "div",
    { class: "lobby-wait" },
    h("img", { src: "icon.svg", alt: "" }),
    h("h2", {}, "Waiting for the GM"),
    h("p", { class: "muted" }, "You will be taken into the next fight as it starts."),
  );
}

/** @param {Listing} fight */
function listing(fight) {
  const state = fight.ended ? (endings[fight.ended_reason] ?? "Ended") : `${fight.paused ? "Paused in round" : "Round"} ${fight.round}`;
  return h(
    "li",
    {},
    h(
      "a",
      { href: fightAddress(fight.handle), "data-key": fight.handle, "data-state": fight.ended ? fight.ended_reason : "live" },
      h("strong", {}, titleOf(fight)),
      h("span", { class: "chip" }, state),
      h("span", { class: "muted" }, fight.ruleset, fight.started_at && ` · ${when.format(new Date(fight.started_at))}`),
    ),
  );
}
