// A browser never tells a page why its socket failed. Whether a plain request gets through does.

const ANSWER_WITHIN_MS = 2400;
/** One check proves nothing, since a server or a network may come back between the socket and the request. */
const CHECKS = 2;

/**
 * Where the sockets are. Null unless the game itself answers, and not a Wi-Fi's sign-in page.
 * @returns {Promise<{port: number | null, pagesPort?: number, challenge?: string, proof?: string} | null>}
 */
export async function askServer(query = "") {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), ANSWER_WITHIN_MS);
  try {
    const answer = await (await fetch(`api/socket${query}`, { signal: stop.signal })).json();
    return "port" in answer ? answer : null;
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

/** For the operator's log. @param {"port" | "socket"} what */
export const reportFailure = (what) => void askServer(`?failed=${what}`);

/** @param {(finding: "blocked" | "unreachable") => void} conclude */
export function watchBlockade(conclude) {
  let [answered, inARow, spell, checking] = [false, 0, 0, false];
  return {
    /** A socket has failed, or has been mute for long. */
    async check() {
      if (checking) return;
      const during = spell;
      checking = true;
      const answers = (await askServer()) !== null;
      checking = false;
      if (during !== spell) return;
      [inARow, answered] = [answers === answered ? inARow + 1 : 1, answers];
      if (inARow >= CHECKS) conclude(answers ? "blocked" : "unreachable");
    },
    /** The server has been heard on a socket. */
    clear: () => void ([inARow, spell] = [0, spell + 1]),
  };
}
