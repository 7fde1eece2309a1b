/** @import {Session} from "../state/session.js" */
/** @import {Profile, TopRow} from "../wire.js" */
import { byId, h, onChange, setText, show } from "../dom.js";
import { ownFiguresOf } from "../hud/figures.js";
import { formatNumber, nameOf, t } from "../i18n.js";
import { ranked } from "../state/room.js";

/** @param {TopRow} row @param {number} rank @param {boolean} mine */
function topRow(row, rank, mine) {
  const you = mine && h("small", null, t("top.you"));
  const cells = [h("span", null, formatNumber(rank)), h("bdi", null, nameOf(row) || t("someone")), you];
  return h("li", { class: mine ? "mine" : null }, cells, h("b", null, formatNumber(row.points)));
}

/** The player's points and rank, the top ten, and their own figures at the end. @param {Session} session */
export function createScore(session) {
  const renderTop = onChange((/** @type {TopRow[]} */ top, /** @type {TopRow & {rank: number | null}} */ own) => {
    const rows = ranked(top).map((row) => topRow(row, row.rank, row.id === own.id));
    if (own.rank && !top.some(({ id }) => id === own.id)) rows.push(topRow(own, own.rank, true));
    byId("top").replaceChildren(...rows);
  });

  const renderFigures = onChange((/** @type {[string, number][]} */ figures) => {
    const cells = figures.map(([key, count]) =>
      h("div", null, h("dt", null, t(`figure.${key}`, { count })), h("dd", null, formatNumber(count))),
    );
    byId("own-figures").replaceChildren(h("h2", null, t("own.title")), h("dl", { class: "figures" }, cells));
  });

  /** @param {Profile} profile */
  const standing = ({ id, name, points, rank }) => ({ id, name: session.me?.name ?? name, points, rank });

  return {
    update() {
      const { state, profile } = session;
      if (!state || !profile) return;
      const atEnd = state.playing.last;
      setText(byId("points"), formatNumber(profile.points));
      setText(byId("rank"), profile.rank && profile.points ? t("rank", { rank: profile.rank }) : "");
      setText(byId("crowd"), t("crowd", { count: state.crowd }));
      renderTop(state.top, standing(profile));
      show(byId("dawn"), atEnd);
      if (atEnd) renderFigures(ownFiguresOf(profile));
    },
  };
}
