// The pages for someone who is not at the table yet, or no longer.

import { fill, h } from "../dom.js";
import { form, messageOf, text } from "../form.js";
import { usePass } from "./pass.js";

/** @import { Child } from "../dom.js" */

const reasons = {
  missing: ["You need a link to sit down", "Players and spectators get theirs from the GM."],
  damaged: ["This link is damaged", "Part of it may have been lost in copying. Ask the GM to send it again."],
  expired: ["This link has expired", "Ask the GM for a new one. The fight is kept."],
  refused: ["This link was refused", "It is cut short, has been revoked, or is for another server. Ask the GM for a new one."],
};

/** @param {keyof typeof reasons} reason */
export function showSignIn(reason) {
  const [title, advice] = reasons[reason];
  notice(
    title,
    h("p", {}, advice),
    h("p", { class: "muted" }, "If you are the GM, open the link that ", h("code", {}, "combatd dev"), " prints as it starts."),
    form(
      "Sit down",
      (values) => {
        const [token, fragment] = values.text("link").split("#");
        usePass(fragment === undefined ? { token } : { token: "", ...Object.fromEntries(new URLSearchParams(fragment)) });
      },
      text("Or paste a link or a token", "link", { required: true }),
    ),
  );
}

/** @param {string} token */
export function askForSession(token) {
  notice(
    "Which session?",
    h("p", {}, "This token covers every session."),
    form(
      "Sit down",
      (values) => usePass({ token, session: values.text("session") }),
      text("Session", "session", { required: true, value: "table", pattern: "[\\w\\-]{1,64}", title: "Up to 64 letters, digits, - or _" }),
    ),
  );
}

export function showConnecting() {
  notice("Connecting…", h("p", { class: "muted", role: "status" }, "This page keeps trying until the server answers."));
}

/** @param {unknown} error */
export function showFailure(error) {
  notice(
    "The table cannot go on",
    h("p", { class: "error", role: "alert" }, messageOf(error)),
    h(
      "div",
      { class: "row" },
      h("button", { class: "primary", onclick: () => location.reload() }, "Try again"),
      h("button", { onclick: () => usePass({ token: "" }) }, "Sign out"),
    ),
  );
}

/**
 * @param {string} title
 * @param {Child[]} content
 */
function notice(title, ...content) {
  document.title = "Fray";
  fill(document.body, h("main", { class: "gate panel" }, h("img", { src: "icon.svg", alt: "Fray" }), h("h1", {}, title), ...content));
}
