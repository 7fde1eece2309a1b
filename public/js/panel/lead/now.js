/** @import {Snapshot} from "../../wire.js" */
/** @import {Panel, Piece} from "../session.js" */
import { h, onChange, setText, show } from "../../dom.js";
import { phrase } from "../../host/phrase.js";
import { createGoalBar } from "../../hud/goal.js";
import { t } from "../../i18n.js";
import { followPieces } from "../controls.js";
import { cueKey } from "./cue.js";
import { clock } from "../figures.js";
import { actTitle } from "../acts.js";

/** @param {Snapshot} state @param {Panel} panel @returns {[kind: string, text: string][]} */
function chipsOf({ crowd, ready }, { paused, auto, locked, rehearsal, etaMs, leftMs }) {
  /** @type {[string, unknown, Record<string, string | number>?][]} */
  const chips = [
    ["crowd", true, { count: crowd }],
    ["eta", etaMs && !ready && !paused, { time: clock(etaMs ?? 0) }],
    ["left", leftMs !== null, { time: clock(leftMs ?? 0) }],
    ["rehearsal", rehearsal],
    ["paused", paused],
    ["auto", auto],
    ["locked", locked],
  ];
  return chips.filter(([, shown]) => shown).map(([kind, , vars]) => [kind, t(`panel.chip.${kind}`, vars)]);
}

/**
 * Where the evening stands, and what the host might say about it.
 * @param {{element: HTMLElement}} liveView
 * @param {{now?: Piece}[]} parts the mechanics
 * @returns {Piece}
 */
export function createNow(liveView, parts) {
  const [name, count] = [h("h2", { id: "part", "aria-live": "polite" }), h("span", { class: "hint" })];
  const route = h("div", { id: "route", "aria-hidden": true });
  const chips = h("p", { id: "chips" });
  const cue = h("p", { id: "cue" });
  const sayAloud = h("div", { class: "cue" }, h("h3", null, phrase("panel.say")), cue);
  const goal = h("div", { id: "goal" });
  const goalBar = createGoalBar(goal);
  const updateParts = followPieces(goal, () => parts.map(({ now }) => now));
  const element = h(
    "section",
    { id: "now", class: "box" },
    h("div", { class: "now-title" }, name, count),
    route,
    liveView.element,
    goal,
    chips,
    sayAloud,
  );
  const renderRoute = onChange((/** @type {number} */ index, /** @type {number} */ parts) => {
    setText(count, t("panel.part.count", { index: index + 1, parts }));
    const stop = (/** @type {number} */ n) => h("i", { class: n < index ? "past" : n === index ? "here" : null });
    route.replaceChildren(...Array.from({ length: parts }, (_, n) => stop(n)));
  });
  const renderChips = onChange((/** @type {[string, string][]} */ list) =>
    chips.replaceChildren(...list.map(([kind, text]) => h("span", { class: `chip ${kind}` }, text))),
  );
  return {
    element,
    update(state, panel, now) {
      setText(name, actTitle(state.playing.name));
      setText(cue, t(cueKey(state)));
      show(sayAloud, cue.textContent);
      renderRoute(state.playing.index, state.acts.length);
      renderChips(chipsOf(state, panel));
      goalBar.update(state);
      updateParts(state, panel, now);
    },
  };
}
