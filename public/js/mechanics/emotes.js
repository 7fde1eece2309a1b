/** @import {Hands, Mechanic} from "./mechanic.js" */

export const TRAY = ["🎃", "👻", "😱", "😂", "❤️", "👏", "🍻", "🔥"];
const CHEER_MS = 500;

/** @param {Hands} hands @param {string} emoji */
export function emote(hands, emoji) {
  hands.play("pop");
  return hands.call("emote", { emoji });
}

/** With nothing else to do, the large button applauds. @param {Hands} hands @returns {Mechanic} */
export function emotes(hands) {
  let cheeredAt = -Infinity;
  /** A thumb that is still drumming from the last goal must not flood the room. @param {number} now */
  function cheer(now) {
    if (now - cheeredAt < CHEER_MS) return;
    cheeredAt = now;
    emote(hands, "👏");
  }
  return { action: ({ now }) => ({ name: "cheer", icon: "👏", run: () => cheer(now) }) };
}
