/** @import {Mechanic} from "../../api/mechanic.js" */

/** @type {Mechanic} */
export default {
  words: {
    en: {
      "panel.figure.mugs": "Mugs drunk",
      "panel.bonus-bar": "Bar mugs",
      "panel.bonus-drinks": "Cursed mugs",
    },
  },
};
