// The villain, who wins or loses each challenge and has something to say about it.

/** @import {Tally} from "../wire.js" */
/** @import {Turn} from "./kind.js" */
import { Pen } from "../art/sprites.js";
import { h, prefersStillness, setText, show } from "../dom.js";
import { has, t } from "../i18n.js";
import { partsOf } from "../mechanics/loader.js";

const PIXELS = 360;

const figures = partsOf(({ villain }) => villain);

/** How large he is drawn, from about 0.6 when the room is far ahead to 1.3 when he is. @param {Tally | null} [tally] */
export const statureOf = (tally) => 0.95 + 0.38 * Math.tanh(tally ? (tally.villain - tally.room) / 6 : 0);

/**
 * The key of the show's taunt for this kind of challenge, or else of the next of its numbered ones.
 * @param {string} kind @param {"beaten" | "gloats"} mood @param {number} times that he has been in this mood
 */
export function tauntKey(kind, mood, times) {
  if (has(`taunt.${kind}.${mood}`)) return `taunt.${kind}.${mood}`;
  let count = 1;
  while (has(`taunt.${mood}.${count + 1}`)) count++;
  return `taunt.${mood}.${(Math.max(0, times - 1) % count) + 1}`;
}

/** His part of a result: his figure, which shrinks or swells, his taunt, and the score between him and the room. */
export function createVillain() {
  const canvas = h("canvas", { width: PIXELS, height: PIXELS, "aria-hidden": true });
  const pen = new Pen(/** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")), 1);
  const [taunt, room, ours, theirs, name] = [h("q", { dir: "auto" }), h("span"), h("b"), h("b"), h("bdi")];
  const score = h("p", { class: "villain-score" }, room, " ", ours, " : ", theirs, " ", name);
  const element = h("div", { class: "villain", hidden: true }, canvas, taunt, score);
  const calm = prefersStillness();
  return {
    element,
    /** @param {Turn} turn */
    update({ challenge: { kind, boon = 0 }, state, now }) {
      const { tally, playing } = state;
      show(element, boon && tally);
      if (!boon || !tally) return;
      const beaten = boon > 0;
      element.dataset.mood = beaten ? "beaten" : "gloats";
      setText(taunt, t(beaten ? tauntKey(kind, "beaten", tally.room) : tauntKey(kind, "gloats", tally.villain)));
      setText(room, t("villain.room"));
      setText(ours, String(tally.room));
      setText(theirs, String(tally.villain));
      setText(name, t(playing.scenery.monster ? "target.boss" : "villain.unknown"));
      pen.raw().clearRect(0, 0, PIXELS, PIXELS);
      const time = calm ? 0 : (now % 3_600_000) / 1000;
      figures[0]?.(pen, { x: PIXELS / 2, y: PIXELS * 1.12, size: PIXELS * 0.48 }, { state, beaten, time });
    },
  };
}
