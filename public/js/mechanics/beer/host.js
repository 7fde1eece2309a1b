/** @import {Mechanic} from "../../api/mechanic.js" */

/** @type {Mechanic} */
export default {
  words: {
    en: {
      "panel.figure.mugs": "Mugs drunk",
      "panel.bonus-bar": "Bar mugs",
      "panel.bonus-drinks": "Cursed mugs",
    },
    ru: {
      "panel.figure.mugs": "Выпито кружек",
      "panel.bonus-bar": "Кружки в баре",
      "panel.bonus-drinks": "Проклятое пиво",
    },
  },
};
