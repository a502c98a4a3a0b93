/** A refusal, or a failure to serve a call. Unless its code is "unavailable", the call changed nothing. */
export class FrayError extends Error {
  /**
   * @param {string} code
   * @param {string} message
   * @param {{ field?: string, cause?: unknown }} [details]
   */
  constructor(code, message, { field = "", ...rest } = {}) {
    super(message, rest);
    this.name = "FrayError";
    /** A stable code such as "not_your_turn"; or "closed", if the client was. */
    this.code = code;
    /** The path of the field at fault, or "". */
    this.field = field;
  }
}

/** @param {string} message */
export const unavailable = (message) => new FrayError("unavailable", message);

/**
 * @param {string} field
 * @param {string} why
 */
export const invalid = (field, why) => new FrayError("invalid_field", `${field}: ${why}`, { field });

/**
 * @param {unknown} error
 * @param {string} code
 */
export const hasCode = (error, code) => error instanceof FrayError && error.code === code;

/**
 * Whether an error tells of an outage. An "unavailable" that names a field is about the request, and would only come again.
 * @param {unknown} error
 */
export const away = (error) => error instanceof FrayError && error.code === "unavailable" && !error.field;

/** @param {unknown} error */
export const retryable = (error) => away(error) || hasCode(error, "overloaded");

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
