/** @import { EventBatch } from "./messages.js" */

/**
 * What can be followed: a combat, or else a session.
 * @typedef {{ handle?: string, session_id?: string }} Subject
 */

/**
 * A seq in a combat, or a cursor in a session. Cursors are opaque, so positions can be equal or not, and have no order.
 * @typedef {number | string} Position
 */

/** @param {Subject} subject */
export const subjectKey = ({ handle, session_id }) => (handle ? `combat ${handle}` : `session ${session_id}`);

/**
 * Tells which subscription a batch is for: only a session's have a cursor.
 * @param {EventBatch} batch
 * @returns {Subject}
 */
export const subjectOf = ({ cursor, session_id, handle }) => (cursor ? { session_id } : { handle });

/**
 * @param {EventBatch} batch
 * @returns {Position}
 */
export const positionAfter = (batch) => batch.cursor || batch.through_seq;

/**
 * A page of a combat's history does not name its session, so this reads the handle: "<partition>.<session_id>.<id>".
 * @param {Subject} subject
 */
export const sessionOf = ({ handle, session_id }) => session_id ?? handle?.split(".")[1] ?? "";
