/** @import {Boss, Snapshot} from "../wire.js" */
import { h, onChange, setText, show } from "../dom.js";
import { t } from "../i18n.js";
import { STEP } from "../state/room.js";

/** @param {Snapshot} state */
export const bossInPlay = (state) => (state.finale?.step === STEP.boss ? state.boss : null);

/** FrankenPHP's health, with a pale trail that shows what the last blows took. @param {HTMLElement} root */
export function createBossHealth(root) {
  const [name, figure] = [h("b"), h("span")];
  const meter = h("div", { class: "boss-meter", role: "progressbar" }, h("i"), h("i"));
  const element = h("section", { id: "boss-health", class: "card", hidden: true }, name, figure, meter);
  root.append(element);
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
  return { update: (/** @type {Snapshot} */ state) => render(bossInPlay(state)) };
}
