// The family theme, under the names that `themed` is asked for. Its words are in the family show's own files.

/** @import {Voice} from "../../sound/sound.js" */
import { tune } from "../../sound/sound.js";
import { drawPatches } from "./patches.js";
import { carving, cauldrons, feather, flower, jar, portrait, potion, stardust, sweets, zombie } from "./props.js";

/** Short rising blips. @type {(gap: number, pitches: number[]) => Voice[]} */
const bubbles = (gap, pitches) => pitches.map((hz, n) => ["sine", hz, hz * 1.8, 0.07, 0.22, n * gap]);

/** @type {Record<string, Voice[]>} */
const sounds = {
  pour: bubbles(0.07, [300, 420, 350, 520, 460, 640]),
  drink: [...bubbles(0.1, [380, 480]), ["sine", 1568, 2093, 0.4, 0.14, 0.22]],
  shoot: bubbles(0.05, [520, 780]),
  // A giggle, a sneeze, a yawn that ends in a toot, and a slide whistle.
  strike: [0, 1, 2].map((n) => ["triangle", 1050 - n * 90, 820 - n * 90, 0.06, 0.16, n * 0.07]),
  curse: [
    ["triangle", 330, 620, 0.35, 0.18],
    ["noise", 4200, 1400, 0.25, 0.4, 0.35],
  ],
  rise: [...tune("sine", 0.28, [262, 330, 392, 523, 659]), ["triangle", 480, 220, 1, 0.22, 1.5], ["triangle", 392, 784, 0.5, 0.22, 2.5]],
  lost: [
    ["sine", 1200, 300, 1.1, 0.2],
    ["triangle", 196, 392, 0.3, 0.2, 1],
  ],
};

export default {
  villain: { drawFrankenPhp: drawPatches, server: sweets, cage: jar, arc: stardust },
  mug: potion,
  blade: feather,
  kegs: cauldrons,
  portrait,
  carving,
  zombie,
  heptagram: flower,
  runes: "★☾✦♦",
  sounds,
  tunes: { battle: "day", lost: "sunset" },
  "🍺": "🧪",
  "🍻": "✨",
  "🗡️": "🪶",
};
