/** @import {Snapshot} from "../wire.js" */
import { roughly, secondsTo } from "../challenges/phases.js";
import { h, setText, show } from "../dom.js";
import { t } from "../i18n.js";

/** A badge that counts down while points count twice. @param {(name: string) => void} [play] */
export function createDoubled(play, { rough = false } = {}) {
  const [sign, more] = [h("b"), h("span")];
  const element = h("span", { id: "doubled", hidden: true }, sign, more);
  return {
    element,
    /** @param {Snapshot} state @param {number} now */
    update({ doubledUntil, playing }, now) {
      const seconds = playing.last ? 0 : secondsTo(doubledUntil, now);
      if (seconds && element.hidden) play?.("doubled");
      show(element, seconds);
      setText(sign, seconds ? "×2" : "");
      setText(more, seconds ? ` ${t("stakes.doubled", { seconds: rough ? roughly(seconds) : seconds })}` : "");
    },
  };
}
