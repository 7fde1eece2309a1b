/** @import {PanelSession, Piece} from "../session.js" */
import { h, setText, show } from "../../dom.js";
import { phrase } from "../../host/phrase.js";
import { formatNumber, t } from "../../i18n.js";
import { box, dial, facts, worded } from "../controls.js";

const MULTIPLIERS = [0.1, 0.2, 0.3, 0.5, 0.75, 1, 1.5, 2, 3, 5, 10];
const EXTRAS = [5, 10, 25, 50, 100, 250, 500, 1000, 2500, 10_000, 100_000, 1_000_000];
const BONUSES = [...EXTRAS.map((extra) => -extra).reverse(), 0, ...EXTRAS];

/** The multiplier, and the limits that follow from it. @param {PanelSession} session @returns {Piece} */
export function createDifficulty(session) {
  const k = dial("k", { rungs: MULTIPLIERS, step: "any", send: (k) => session.send("thresholds", { k }) });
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
      limits.set([fact("players", players), ...worded(targets, "panel.limit.").map(([name, value]) => fact(name, value))]);
    },
  };
}

/** A little more or less of one goal. @param {PanelSession} session @returns {Piece} */
export function createBonuses(session) {
  const element = box("bonuses");
  /** @type {Record<string, ReturnType<typeof dial>>} */
  const dials = {};

  /** @param {string} goal */
  function addDial(goal) {
    const added = dial(`bonus-${goal}`, { rungs: BONUSES, step: 1, send: (value) => session.send("bonus", { goal, value }) });
    element.append(added.element);
    return added;
  }

  return {
    element,
    update(state, panel) {
      for (const [goal, target] of worded(state.limits.limits, "panel.bonus-")) {
        const { set, detail } = (dials[goal] ??= addDial(goal));
        set(panel.bonus[goal] ?? 0);
        setText(detail, t("panel.bonus.target", { target }));
      }
    },
  };
}
