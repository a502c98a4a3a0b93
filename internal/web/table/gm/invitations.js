// Who plays whom, and the links that let them in.

import { openDialog } from "../dialog.js";
import { fill, h } from "../dom.js";
import { choice, field, problemLine, refresh, reporting, text } from "../form.js";
import { keepName, nameFor, newName } from "./names.js";

/** @import { CombatantView, IssueTokenRequest } from "../client/messages.js" */
/** @import { Session } from "../shell/session.js" */

const loopback = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/**
 * @param {Session} session
 * @param {string} handle the fight on screen, or ""
 * @param {Promise<void>} [seated] the seating of a fight that has just started, and waits to begin
 */
export function openInvitations(session, handle, seated) {
  const { fray } = session;
  const problem = problemLine();
  const seats = h("ul", { class: "invitations" });
  const waits = Boolean(seated || session.fights.get(handle)?.paused);
  const verb = seated ? "Begin" : waits ? "Resume" : "Done";
  const done = h("button", { class: "primary", autofocus: true, onclick: () => reporting(problem, finish) }, verb);
  /** @type {ReturnType<typeof seat>[]} */
  let party = [];
  const fillSeats = () => Promise.all(party.map(({ giveToAi }) => giveToAi()));
  const rest = h(
    "button",
    { title: "Hands it each character whose player is not here", hidden: true, onclick: fillSeats },
    "AI plays the rest",
  );
  const dialog = openDialog(
    "Players",
    h("p", { class: "muted" }, "Send each player a link. Whoever has one can use it. You can play anyone yourself."),
    loopback.test(location.hostname) &&
      h(
        "p",
        { class: "advice" },
        "These links work on this computer only. For friends on your network, run ",
        h("code", {}, "combatd dev --listen :8080"),
        " and open the link that it prints. The fight is kept.",
      ),
    seats,
    problem,
    h("footer", {}, waits && h("span", { class: "muted" }, "The fight is paused."), rest, done),
  );
  async function finish() {
    if (waits && (await fray.getCombat({ handle })).view?.paused) await fray.resumeCombat({ handle });
    dialog.close();
  }
  void reporting(problem, async () => {
    const view = handle ? (await fray.getCombat({ handle })).view : undefined;
    const members = view?.combatants.filter(({ side, departure }) => side === "party" && !departure) ?? [];
    const holders = view?.combatants.map(({ controller }) => controller.replace(/^player:/, "")) ?? [];
    const taken = [...session.players().map(({ subject }) => subject), ...holders];
    party = members.map((creature) => seat(session, handle, creature, taken, problem, dialog.signal));
    rest.hidden = party.length === 0 || Boolean(view?.ended);
    fill(
      seats,
      party.map(({ element }) => element),
      party.length === 0 && guest(session, newName(taken), problem),
      h(
        "li",
        { role: "group", "aria-label": "Spectators" },
        h("strong", {}, "Spectators"),
        link(session, problem, { role: "spectator" }).element,
      ),
    );
    session.observe(() => refresh(seats), dialog.signal);
    await seated;
  });
}

/**
 * Who a creature can be handed to.
 * @param {Session} session
 * @param {string} controller its present one, who may be away
 * @returns {[string, string][]}
 */
export function controllers(session, controller) {
  const players = new Set(session.players().map(({ subject }) => `player:${subject}`));
  if (controller.startsWith("player:")) players.add(controller);
  /** @type {[string, string][]} */
  const named = Array.from(players, (player) => [player, player.slice("player:".length)]);
  return [["", "Its link"], ["ai", "The AI"], ...named];
}

/**
 * @param {Session} session
 * @param {string} handle
 * @param {CombatantView} creature
 * @param {string[]} taken the names that a new link may not have
 * @param {HTMLElement} problem
 * @param {AbortSignal} signal
 */
function seat(session, handle, { id, name, controller }, taken, problem, signal) {
  const bearer = () => session.players().find((p) => (controller ? controller === `player:${p.subject}` : p.actor_ids.includes(id)));
  const subject = session.players().find((player) => player.actor_ids.includes(id))?.subject ?? nameFor(id) ?? newName(taken);
  keepName(id, subject);
  const invitation = namedLink(session, problem, subject, [id], (typed) => keepName(id, typed));
  const here = h("span", { class: "chip arrived" });
  const draw = () => {
    invitation.hidden = controller !== "";
    here.hidden = !bearer();
    fill(here, `${bearer()?.subject} is here`);
  };
  const picker = choice("Played by", "controller", () => controllers(session, controller), { value: controller });
  const select = /** @type {HTMLSelectElement} */ (picker.querySelector("select"));
  /** @param {string} chosen */
  const handTo = async (chosen) => {
    await reporting(problem, async () => {
      await session.fray.assignControl({ handle, actor_id: id, controller: chosen });
      controller = chosen;
    });
    select.value = controller;
    draw();
  };
  select.addEventListener("change", () => handTo(select.value));
  session.observe(draw, signal);
  const element = h(
    "li",
    { role: "group", "aria-label": name },
    h("div", { class: "row" }, h("strong", {}, name), here),
    picker,
    invitation,
  );
  return { element, giveToAi: () => (bearer() || controller === "ai" ? undefined : handTo("ai")) };
}

/**
 * A link for someone to wait in the lobby with.
 * @param {Session} session
 * @param {string} name
 * @param {HTMLElement} problem
 */
function guest(session, name, problem) {
  return h(
    "li",
    { role: "group", "aria-label": "A new player" },
    h(
      "div",
      {},
      h("strong", {}, "A new player"),
      h("div", { class: "muted" }, "Gets a character as a fight starts. Give each their own name."),
    ),
    namedLink(session, problem, name, []),
  );
}

/**
 * A player's link, which is issued again as the name on it changes.
 * @param {Session} session
 * @param {HTMLElement} problem
 * @param {string} first
 * @param {string[]} actor_ids
 * @param {(subject: string) => void} [renamed]
 */
function namedLink(session, problem, first, actor_ids, renamed) {
  const { element, reissue } = link(session, problem, { role: "player", subject: first, actor_ids });
  /** @param {{ target: HTMLInputElement }} event */
  const oninput = ({ target }) => {
    const subject = target.value.trim() || first;
    renamed?.(subject);
    reissue({ role: "player", subject, actor_ids });
  };
  return h("div", { class: "named-link" }, text("Player's name", "subject", { value: first, maxlength: 40, oninput }), element);
}

/**
 * @param {Session} session
 * @param {HTMLElement} problem
 * @param {IssueTokenRequest} first
 */
function link(session, problem, first) {
  const address = h("input", { readonly: true, onfocus: (event) => event.target.select() });
  const copy = h("button", { "aria-live": "polite", onblur: (event) => fill(event.target, "Copy") }, "Copy");
  const open = h("a", { class: "button", target: "_blank", rel: "noopener" }, "Open");
  let issued = Promise.resolve();
  /** @param {IssueTokenRequest} request */
  const reissue = (request) => {
    address.value = "";
    open.removeAttribute("href");
    const mine = reporting(problem, async () => {
      const { token } = await session.fray.issueToken({ ...request, session_id: session.me.session });
      if (issued === mine) address.value = open.href = `${location.origin}${location.pathname}#token=${token}`;
    });
    issued = mine;
  };
  copy.addEventListener("click", async () => {
    await issued;
    if (!address.value) return;
    address.select();
    // A page on plain HTTP has no navigator.clipboard.
    const copied = document.execCommand("copy");
    if (copied) copy.focus();
    fill(copy, copied ? "Copied" : "Copy it by hand");
  });
  reissue(first);
  return { element: h("div", { class: "link" }, field("Link", address), copy, open), reissue };
}
