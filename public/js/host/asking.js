const EVERY_MS = 2000;
const PATIENCE_MS = 10_000;

/**
 * Keep asking the server for JSON. A failure, or an answer that a later one has overtaken, is not passed on.
 * @param {(init: RequestInit) => Promise<Response> | undefined} request
 * @param {(answer: any) => unknown} take
 * @returns {() => Promise<void>} asks at once
 */
export function keepAsking(request, take) {
  let [asked, answered] = [0, 0];

  async function ask() {
    const [turn, giveUp] = [++asked, new AbortController()];
    setTimeout(() => giveUp.abort(), PATIENCE_MS);
    const answer = await request({ signal: giveUp.signal })
      ?.then((response) => (response.ok ? response.json() : null))
      .catch(() => null);
    if (!answer || turn < answered) return;
    answered = turn;
    take(answer);
  }

  const again = () => setTimeout(() => ask().finally(again), EVERY_MS);
  again();
  return ask;
}
