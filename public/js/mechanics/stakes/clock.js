/** @import {Snapshot} from "../../wire.js" */
import { h, setText, show } from "../../dom.js";
import { t } from "../../i18n.js";
import { deadlineOf, isFought } from "../boss/monster.js";

const URGENT_S = 10;

/** @param {number} until @param {number} now */
export const secondsLeft = (until, now) => Math.max(0, Math.ceil((until - now) / 1000));

/** What the room's challenges did to the monster, if anything, once he is awake. @param {Snapshot} state */
export function boonText(state) {
  const { boon, boss } = state;
  return boon && boss && isFought(state) ? t(boon > 0 ? "stakes.boon" : "stakes.curse", { percent: Math.abs(boon) }) : "";
}

/** The seconds left in the fight. It ticks through the last ten. @param {(name: string) => void} [play] */
export function createDeadline(play) {
  const [figure, label] = [h("b"), h("small")];
  const element = h("p", { id: "deadline", role: "timer", hidden: true }, figure, label);
  let fewest = Infinity;
  return {
    element,
    /** @param {Snapshot} state @param {number} now */
    update(state, now) {
      const deadline = deadlineOf(state);
      const seconds = deadline ? secondsLeft(deadline, now) : Infinity;
      const urgent = seconds <= URGENT_S;
      // A pause holds the deadline off in steps, and must not tick at each.
      if (urgent && seconds < fewest) play?.("deadline");
      fewest = urgent ? Math.min(fewest, seconds) : Infinity;
      show(element, deadline);
      if (!deadline) return;
      element.classList.toggle("urgent", urgent);
      setText(figure, String(seconds));
      setText(label, t("stakes.left", { count: seconds }));
    },
  };
}

/** A badge that counts down while points count twice. @param {(name: string) => void} [play] */
export function createDoubled(play) {
  const [sign, more] = [h("b"), h("span")];
  const element = h("span", { id: "doubled", hidden: true }, sign, more);
  return {
    element,
    /** @param {Snapshot} state @param {number} now */
    update({ doubledUntil, playing }, now) {
      const seconds = playing.last ? 0 : secondsLeft(doubledUntil, now);
      if (seconds && element.hidden) play?.("doubled");
      show(element, seconds);
      setText(sign, seconds ? "×2" : "");
      setText(more, seconds ? ` ${t("stakes.doubled", { seconds })}` : "");
    },
  };
}
