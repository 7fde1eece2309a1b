/** @import {Boss} from "../../wire.js" */
/** @import {Mechanic, Projector, ProjectorPart, RoomMoment} from "../mechanic.js" */
import { h, onChange, setText, show } from "../../dom.js";
import { t } from "../../i18n.js";
import { isFought } from "./monster.js";

/** @param {RoomMoment} moment */
const bossInPlay = ({ state }) => (isFought(state) ? state.boss : null);

/**
 * FrankenPHP's health, with a pale trail that shows what the last blows took.
 * @param {Projector} projector
 * @returns {ProjectorPart}
 */
function onProjector({ heading }) {
  const [name, figure] = [h("b"), h("span")];
  const meter = h("div", { class: "boss-meter", role: "progressbar" }, h("i"), h("i"));
  const element = h("section", { id: "boss-health", class: "card", hidden: true }, name, figure, meter);
  heading.append(element);
  const render = onChange((/** @type {Boss | null} */ boss) => {
    show(element, boss);
    if (!boss) return;
    const percent = Math.ceil((100 * boss.hp) / boss.max);
    setText(name, t("goal.boss"));
    setText(figure, t("goal.count", { done: boss.hp, need: boss.max }));
    meter.style.setProperty("--left", `${percent}%`);
    meter.setAttribute("aria-label", t("target.boss"));
    meter.setAttribute("aria-valuenow", String(percent));
  });
  return { update: (moment) => render(bossInPlay(moment)), replacesGoal: bossInPlay };
}

/** @type {Mechanic} */
export default {
  projector: onProjector,
  styles: new URL("./host.css", import.meta.url),
  words: {
    en: {
      "panel.figure.strikes": "Strikes",
      "panel.bonus-boss": "Boss health",
    },
    ru: {
      "panel.figure.strikes": "Ударов",
      "panel.bonus-boss": "Здоровье босса",
    },
  },
};
