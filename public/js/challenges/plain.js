// How a kind is played that has no page half, or whose half has not arrived: by its answers, or else by taps.

/** @import {Challenge, Game, Tools} from "./kind.js" */
import { t } from "../i18n.js";
import { createChoices } from "./choices.js";

/** @param {Challenge} challenge @param {Tools} tools @returns {Game} */
export function createPlainGame({ text, options }, tools) {
  const choices = createChoices(tools);
  /** @type {Game} */
  const game = {
    rule: () => t("challenge.ready"),
    cue: (turn) => ({ text: choices.problem(turn) || text || "", button: t("challenge.tap") }),
    result: () => ({ title: t("challenge.over"), good: false }),
  };
  if (!options) return { ...game, tap: ({ now }) => tools.act?.({ at: Math.round(now) }) };
  const { element, key, update } = choices;
  return { ...game, element, key, update: (turn) => update(turn, { labels: options }) };
}
