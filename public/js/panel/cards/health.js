/** @import {PanelSession, Fault, Health, Piece} from "../session.js" */
import { h, onChange, show } from "../../dom.js";
import { formatNumber, language, t } from "../../i18n.js";
import { box, facts } from "../controls.js";
import { clock } from "../figures.js";

/** @param {Health} health @returns {Record<string, string>} */
const readings = (health) => ({
  room: t(health.ready ? "panel.health.ready" : "panel.health.down"),
  reply: t("panel.health.ms", { ms: health.replyMs }),
  frame: t("panel.health.ms", { ms: health.frameMs }),
  sockets: formatNumber(health.sockets),
  guests: formatNumber(health.guests),
  backlog: formatNumber(health.gardenBacklog),
  failed: formatNumber(health.gardenFailed),
  uptime: clock(health.uptimeS * 1000),
});

/** How the server and the gardens are doing. @param {PanelSession} session @returns {Piece} */
export function createHealth(session) {
  const list = facts();
  const element = box("health", list.element);
  return {
    element,
    update(_state, { policy, faults }) {
      const { health } = session;
      const known = health ? readings(health) : { room: t("panel.health.down") };
      const all = { ...known, errors: formatNumber(faults.reduce((sum, { count }) => sum + count, 0)), policy };
      list.set(Object.entries(all).map(([name, value]) => [t(`panel.health.${name}`), value]));
      element.classList.toggle("warning", Boolean(health && (!health.ready || health.gardenFailed)));
    },
  };
}

/** Errors that the game has survived, the latest first. @returns {Piece} */
export function createFaults() {
  const list = h("ul");
  const element = box("faults", list);
  element.classList.add("warning");
  const render = onChange((/** @type {Fault[]} */ faults) => {
    show(element, faults.length);
    const items = [...faults]
      .sort((a, b) => b.at - a.at)
      .map(({ message, at, count }) => {
        const when = `${new Date(at).toLocaleTimeString(language())} · ×${formatNumber(count)}`;
        return h("li", null, h("code", null, message), h("span", { class: "hint" }, when));
      });
    list.replaceChildren(...items);
  });
  return { element, update: (_state, panel) => render(panel.faults) };
}
