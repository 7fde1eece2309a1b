/** @import {Snapshot} from "../../wire.js" */
import { formatNumber, h, has, nameOf, t } from "../../api/page.js";

/** The winner of the count that it is `for`. @typedef {{for: string, id: string, name: string, figure: number}} Award */

/** @param {Snapshot} state @returns {Award[]} */
export const awardsOf = ({ playing, views }) => (playing.last && views.prizes?.awards) || [];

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
    h("bdi", null, nameOf(award) || t("someone")),
    h("i", null, counted(award.for, award.figure)),
  );
