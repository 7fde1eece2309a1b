/** @import {Snapshot} from "../../wire.js" */
import { roughly, secondsTo } from "../../api/challenge.js";
import { h, setText, show, t } from "../../api/page.js";
import { deadlineOf, isFought } from "./monster.js";

export const BOON_MS = 7000; // and then it leaves the monster's face clear
const URGENT_S = 10;

/** What the room's challenges and its rematches did to the monster, if anything, once he is awake. @param {Snapshot} state */
export function boonText(state) {
  const weaker = isFought(state) && state.boss?.weaker;
  return weaker ? t(weaker > 0 ? "stakes.boon" : "stakes.curse", { percent: Math.abs(weaker) }) : "";
}

/** The seconds left in the fight. It ticks through the last ten. @param {(name: string) => void} [play] */
export function createDeadline(play, { rough = false } = {}) {
  const [figure, label] = [h("b"), h("small")];
  const element = h("p", { id: "deadline", role: "timer", hidden: true }, figure, label);
  let fewest = Infinity;
  return {
    element,
    /** @param {Snapshot} state @param {number} now */
    update(state, now) {
      const deadline = deadlineOf(state);
      const seconds = deadline ? secondsTo(deadline, now) : Infinity;
      const urgent = seconds <= URGENT_S;
      // A pause holds the deadline off in steps, and must not tick at each.
      if (urgent && seconds < fewest) play?.("deadline");
      fewest = urgent ? Math.min(fewest, seconds) : Infinity;
      show(element, deadline);
      if (!deadline) return;
      element.classList.toggle("urgent", urgent);
      setText(figure, rough ? roughly(seconds) : String(seconds));
      setText(label, t("stakes.left", { count: rough ? URGENT_S : seconds }));
    },
  };
}
