/** @import {PanelSession} from "../../api/host.js" */
/** @import {Mechanic, PanelPart, Projector, ProjectorPart, RoomMoment} from "../../api/mechanic.js" */
/** @import {Boss} from "../../wire.js" */
import { owlIsTalking } from "../../api/field.js";
import { button } from "../../api/host.js";
import { h, onChange, setText, show, t } from "../../api/page.js";
import { BOON_MS, boonText, createDeadline } from "./clock.js";
import { isFought } from "./monster.js";

/** @param {RoomMoment} moment */
const bossInPlay = ({ state }) => (isFought(state) ? state.boss : null);

/**
 * FrankenPHP's health, with a pale trail that shows what the last blows took, and the time that is left.
 * @param {Projector} projector
 * @returns {ProjectorPart}
 */
function onProjector({ heading, play }) {
  const [name, figure] = [h("b"), h("span")];
  const meter = h("div", { class: "boss-meter", role: "progressbar" }, h("i"), h("i"));
  const element = h("section", { id: "boss-health", class: "card", hidden: true }, name, figure, meter);
  const deadline = createDeadline(play, { rough: true });
  const [boon, advice] = ["boon", "advice"].map((id) => h("p", { id, hidden: true }));
  heading.append(element, deadline.element, boon);
  heading.after(advice);
  let wokeAt = 0;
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
  return {
    replacesGoal: bossInPlay,
    update({ state, now }) {
      render(bossInPlay({ state, now }));
      deadline.update(state, now);
      wokeAt = boonText(state) ? wokeAt || now : 0;
      setText(boon, now < wokeAt + BOON_MS ? boonText(state) : "");
      setText(advice, !deadline.element.hidden && !owlIsTalking({ state, now }) ? t("stakes.advice") : "");
      for (const line of [boon, advice]) show(line, line.textContent);
    },
  };
}

/** @param {PanelSession} session @returns {PanelPart} */
function onPanel(session) {
  const deadline = createDeadline();
  const boon = h("span", { class: "hint" });
  const again = () => session.give({ method: "rematch", data: { round: session.state?.round }, confirmation: { key: "rematch" } });
  const rematch = button("rematch", again, "primary");
  const element = h("div", { id: "fight" }, deadline.element, boon, rematch);
  return {
    now: {
      element,
      update(state, _panel, now) {
        deadline.update(state, now);
        setText(boon, boonText(state));
        show(boon, boon.textContent);
        show(rematch, state.ending === "lost");
        show(element, element.querySelector(":scope > :not([hidden])"));
      },
    },
  };
}

/** @type {Mechanic} */
export default {
  projector: onProjector,
  panel: onPanel,
  styles: new URL("./host.css", import.meta.url),
  words: {
    en: {
      "stakes.advice": "🗡️ A blade? Strike!\n🏮 None yet? Dazzle him to win time",
      "panel.rematch": "Rematch…",
      "panel.ask.rematch": "Fight him again?",
      "panel.ask.rematch.text": "The room goes back to the duel, and he is a fifth weaker. Points stay, and the winners' codes change.",
      "panel.ask.rematch.yes": "Rematch",
      "panel.figure.strikes": "Strikes",
      "panel.bonus-boss": "Boss health",
    },
  },
};
