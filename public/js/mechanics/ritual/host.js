/** @import {Mechanic} from "../../api/mechanic.js" */

/** @type {Mechanic} */
export default {
  words: {
    en: {
      "panel.figure.clicks": "Clicks this round",
      "panel.limit.pumpkin": "Taps for a pumpkin's stage",
      "panel.limit.bonfire": "Taps for the bonfire's stage",
      "panel.limit.circle": "Taps for the circle's stage",
    },
  },
};
