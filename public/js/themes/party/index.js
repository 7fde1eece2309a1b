// The party theme, under the names that `themed` is asked for. Its words are in the party show's own files.

/** @import {Voice} from "../../sound/sound.js" */
import { tune } from "../../sound/sound.js";
import { drawCount } from "./count.js";
import { cake, memos, mirror, portrait, redTape, zombie } from "./props.js";

/** @type {Record<string, Voice[]>} */
const sounds = {
  strike: [["sine", 2100, 3100, 0.12, 0.12]],
  // A calendar's chime, over an organ.
  rise: [...tune("sine", 0.16, [988, 784]), ...tune("sawtooth", 0.45, [220, 196, 220, 147])],
};

export default {
  villain: { drawFrankenPhp: drawCount, server: cake, cage: redTape, arc: memos },
  blade: mirror,
  portrait,
  zombie,
  runes: "%$£€",
  sounds,
  "🗡️": "✨",
};
