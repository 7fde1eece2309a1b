/** @import {Desk, Piece} from "../desk.js" */
import { h, setText, show } from "../../dom.js";
import { phrase } from "../../host/phrase.js";
import { formatNumber, t } from "../../i18n.js";
import { box, dial, facts } from "../controls.js";

const MULTIPLIERS = [0.1, 0.2, 0.3, 0.5, 0.75, 1, 1.5, 2, 3, 5, 10];
const EXTRAS = [5, 10, 25, 50, 100, 250, 500, 1000, 2500, 10_000, 100_000, 1_000_000];
const BONUSES = [...EXTRAS.map((extra) => -extra).reverse(), 0, ...EXTRAS];
const BONUS_GOALS = /** @type {const} */ (["bar", "drinks", "zombies", "boss"]);
const OTHER_LIMITS = /** @type {const} */ (["pumpkin", "bonfire", "circle", "dice"]);

/** The multiplier, and the limits that follow from it. @param {Desk} desk @returns {Piece} */
export function createDifficulty(desk) {
  const k = dial("k", { rungs: MULTIPLIERS, step: "any", send: (k) => desk.send("thresholds", { k }) });
  const paced = h("p", { class: "note" }, phrase("panel.k.paced"));
  const limits = facts();
  return {
    element: box("difficulty", k.element, paced, limits.element),
    update(state, panel) {
      k.set(state.limits.k);
      show(paced, panel.pace);
      const { players, limits: targets } = state.limits;
      /** @type {(name: string, value: number) => [string, string]} */
      const fact = (name, value) => [t(`panel.limit.${name}`), formatNumber(value)];
      limits.set([fact("players", players), ...OTHER_LIMITS.map((name) => fact(name, targets[name]))]);
    },
  };
}

/** A little more or less of one goal. @param {Desk} desk @returns {Piece} */
export function createBonuses(desk) {
  const dials = BONUS_GOALS.map((goal) => {
    const send = (/** @type {number} */ value) => desk.send("bonus", { goal, value });
    return { goal, ...dial(`bonus-${goal}`, { rungs: BONUSES, step: 1, send }) };
  });
  return {
    element: box("bonuses", ...dials.map(({ element }) => element)),
    update(state, panel) {
      for (const { goal, set, detail } of dials) {
        set(panel.bonus[goal] ?? 0);
        setText(detail, t("panel.bonus.target", { target: state.limits.limits[goal] }));
      }
    },
  };
}
