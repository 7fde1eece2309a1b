/** @import {Mechanic} from "../api/mechanic.js" */
/** @import {Goal, Snapshot} from "../wire.js" */
import { h, onChange, setText, show } from "../dom.js";
import { goalText, t } from "../i18n.js";
import { partsOf } from "../mechanics/loader.js";

/** @type {NonNullable<Mechanic["goals"]>[]} */
const styles = partsOf(({ goals }) => goals);

/** A count of clicks tells a player nothing, so a mechanic can ask for another style. @param {string} [key] */
const styleOf = (key) => (key ? (styles.find((goals) => goals[key])?.[key] ?? "count") : "percent");

/** How far a goal has come. It reads 100% only once it is met. @param {Goal} goal */
export function progressOf({ key, done, need }) {
  const reached = Math.min(done, need);
  const percent = need > 0 ? Math.floor((100 * reached) / need) : 0;
  const counted = styleOf(key) === "count";
  return { percent, label: counted ? t("goal.count", { done: reached, need }) : `${percent}%` };
}

function createRow() {
  const name = h("span", { class: "goal-name", "aria-live": "polite" });
  const figure = h("span", { class: "goal-figure", "aria-hidden": true });
  const fill = h("div", { class: "goal-fill" });
  const track = h("div", { class: "goal-track", role: "progressbar" }, fill);
  const element = h("div", { class: "goal-row" }, name, figure, track);
  const update = onChange((/** @type {Goal | undefined} */ goal) => {
    show(element, goal);
    if (!goal) return;
    const { percent, label } = progressOf(goal);
    setText(name, goalText(goal));
    setText(figure, label);
    const measured = goal.need > 0 && styleOf(goal.key) !== "plain";
    for (const part of [figure, track]) show(part, measured);
    element.classList.toggle("goal-plain", !measured);
    fill.style.width = `${percent}%`;
    track.setAttribute("aria-label", goalText(goal));
    track.setAttribute("aria-valuenow", String(percent));
    track.setAttribute("aria-valuetext", label);
  });
  return { element, update };
}

/** Names the goal, shows its progress, and says whom a ready scene waits for. @param {HTMLElement} root */
export function createGoalBar(root) {
  const [first, second] = [createRow(), createRow()];
  const wait = h("p", { class: "goal-wait", "aria-live": "polite" });
  const element = h("div", { class: "goal" }, first.element, second.element, wait);
  root.append(element);
  return {
    /** @param {Snapshot} state @param {number} [_now] */
    update({ goal, ready, auto, ending }, _now) {
      const met = ready && goal.need > 0; // a cutscene is ready from its start
      const key = ending === "lost" ? `${goal.key}-lost` : goal.waiting && !goal.need ? "lobby" : goal.key;
      // A latecomer raises what a goal needs, but one that was met stays met.
      const shown = (/** @type {Goal} */ it) => (met ? { ...it, done: it.need } : it);
      first.update(shown({ ...goal, key }));
      second.update(goal.also && shown(goal.also));
      element.classList.toggle("goal-met", met);
      setText(wait, met ? t(auto ? "goal.moves" : "goal.waits") : goal.waiting && goal.need ? t("goal.lobby") : "");
    },
  };
}
