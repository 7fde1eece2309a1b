/** @import {PanelSession} from "../panel/session.js" */
/** @import {Fault} from "./document.js" */

const PATIENCE_MS = 20_000;
const BYTES_PER_MS = 50; // a file gets longer, to cross a slow network and to have its pictures read
const [CONFLICT, TOO_LARGE] = [409, 413];

/** The server refused, or its answer never came. */
export class Failure extends Error {
  /** @param {Fault[]} faults @param {boolean} [stale] whether the show was changed elsewhere first */
  constructor(faults, stale = false) {
    super();
    this.faults = faults;
    this.stale = stale;
  }
}

/**
 * Get JSON, or put `body` and get JSON back. Throws `Failure`.
 * @param {Pick<PanelSession, "request">} session @param {string} path @param {BodyInit} [body]
 */
export async function exchange(session, path, body, method = body ? "PUT" : "GET") {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), PATIENCE_MS + (body instanceof Blob ? body.size / BYTES_PER_MS : 0));
  try {
    const response = await session.request(path, { method, body, signal: patience.signal });
    if (response.status === TOO_LARGE) throw new Failure([{ key: "too-large" }]);
    const answer = await response.json();
    if (response.ok) return answer;
    throw new Failure(answer.faults ?? [{ key: answer.error, problem: answer.detail ?? answer.error }], response.status === CONFLICT);
  } catch (error) {
    throw error instanceof Failure ? error : new Failure([{ key: "no-answer" }]);
  } finally {
    clearTimeout(timer);
  }
}
