// Fray's client. It resends what goes unanswered and resumes what it follows, so that a
// lost gateway or node shows as a delay. It knows no rule. A browser loads these files as they are.

export { connect } from "./client.js";
export { FrayError } from "./error.js";
export { applyBatch, applyEvent } from "./replica.js";

/** @typedef {import("./client.js").Client} Client */
/** @typedef {import("./settings.js").ConnectOptions} ConnectOptions */
/** @typedef {import("./settings.js").TokenSource} TokenSource */
/** @typedef {import("./resend.js").CallOptions} CallOptions */
/** @typedef {import("./follow.js").FollowOptions} FollowOptions */
/** @typedef {import("./watch.js").Update} Update */
