// Server time. The server read its clock after the request left and before the answer came, so each answer bounds
// the offset from both sides. The quickest way there and the quickest way back need not belong to the same trip.

const SAMPLES = 8;
const SHARP_MS = 100; // between the bounds, so the error is half of it at most
const FRESH_MS = 60_000; // two clocks drift apart

export function createClock() {
  /** The phone's own date plays no part once a sample is in. */
  let offset = Date.now() - performance.now();
  let [known, spreadMs, askedAt] = [false, Infinity, performance.now()];
  /** The newest first. @type {{least: number, most: number}[]} */
  let samples = [];

  return {
    now: () => performance.now() + offset,
    /** `performance.now()` may stand still while a phone sleeps, which spoils earlier samples. */
    forget: () => void (samples = []),
    isVague: () => spreadMs > SHARP_MS && samples.length < SAMPLES,
    isStale: () => performance.now() - askedAt > FRESH_MS,
    /** A time that nobody asked for may have been long on its way. @param {number} serverNow */
    hint(serverNow) {
      const least = serverNow - performance.now();
      [offset, known] = [known ? Math.max(offset, least) : least, true];
    },
    /** Call as the request leaves. Returns what takes the answer. */
    ask() {
      const leftAt = (askedAt = performance.now());
      return (/** @type {number} */ serverNow) => {
        let [least, most] = [serverNow - performance.now(), serverNow + 1 - leftAt]; // the server drops fractions
        // Samples that disagree with this one date from before a clock jumped.
        const agreeing = samples.filter((it) => it.least <= most && it.most >= least);
        samples = [{ least, most }, ...agreeing].slice(0, SAMPLES);
        for (const it of samples) [least, most] = [Math.max(least, it.least), Math.min(most, it.most)];
        [offset, known, spreadMs] = [Math.floor((least + most) / 2), true, most - least];
      };
    },
  };
}
