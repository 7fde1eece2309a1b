/** @import {Person, Snapshot} from "../../wire.js" */
import { formatNumber, h, has, nameOf, t } from "../../api/page.js";

/** Up to three guests share the award for a count. @typedef {{for: string, figure: number, winners: Person[]}} Award */

/** @param {Snapshot} state @returns {Award[]} */
export function awardsOf({ playing, views }) {
  /** @type {(Person & {for: string, figure: number})[]} */
  const wins = (playing.last && views.prizes?.awards) || [];
  return [...new Set(wins.map((win) => win.for))].map((count) => {
    const winners = wins.filter((win) => win.for === count);
    return { for: count, figure: winners[0].figure, winners };
  });
}

/** @param {Snapshot} state @param {string} id */
export const awardsWonBy = (state, id) => awardsOf(state).filter(({ winners }) => winners.some((it) => it.id === id));

/** @param {Award} award */
export const awardIcon = (award) => (has(`award.${award.for}.icon`) ? t(`award.${award.for}.icon`) : "🏅");

/** Each mechanic names its own, with the words `award.<count>` and `award.<count>.icon`. @param {Award} award */
export const awardTitle = (award) => t(has(`award.${award.for}`) ? `award.${award.for}` : "award.other", { what: award.for });

/** A count with its unit, as in "3 hits". @param {string} name @param {number} count */
export const counted = (name, count) => `${formatNumber(count)} ${has(`figure.${name}`) ? t(`figure.${name}`, { count }) : ""}`.trim();

/** @param {Award} award */
export const awardRow = (award) =>
  h(
    "li",
    null,
    h("span", { "aria-hidden": true }, awardIcon(award)),
    h("small", null, awardTitle(award)),
    h("p", null, award.winners.flatMap((it) => [", ", h("bdi", null, nameOf(it) || t("someone"))]).slice(1)),
    h("i", null, counted(award.for, award.figure)),
  );
