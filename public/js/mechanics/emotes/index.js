/** @import {Mechanic, Phone, PhonePart} from "../../api/mechanic.js" */
import { FONT, INK, solid, variants } from "../../api/art.js";
import { holdUp } from "../../api/field.js";
import { byId, h, setText, themedIcon, wirePopup } from "../../api/page.js";

const TRAY = ["🎃", "👻", "😱", "😂", "❤️", "👏", "🍻", "🔥"];
const CHEER_MS = 500;

const bubble = variants([-56, -108, 112, 114], (g, /** @type {string} */ emoji) => {
  solid(g, "M-12 -18C-66 -26 -58 -102 0 -102C58 -102 66 -26 12 -18L0 0Z", "#ffffff", 4);
  g.font = `54px ${FONT}`;
  g.textAlign = "center";
  g.textBaseline = "middle";
  g.fillStyle = INK;
  g.fillText(emoji, 0, -56);
});

/** @param {Phone} phone @param {string} emoji */
function emote(phone, emoji) {
  phone.play("pop");
  return phone.call("emote", { emoji });
}

/** With nothing else to do, the large button applauds. @param {Phone} phone @returns {PhonePart} */
function onPhone(phone) {
  /** @type {HTMLElement[]} */
  let choices = [];
  let cheeredAt = -Infinity;
  /** A thumb that is still drumming from the last goal must not flood the room. @param {number} now */
  function cheer(now) {
    if (now - cheeredAt < CHEER_MS) return;
    cheeredAt = now;
    emote(phone, "👏");
  }

  function mount() {
    const popup = { "aria-controls": "emote-tray", "aria-expanded": false, "data-label": "emotes" };
    const button = h("button", { id: "emote-button", class: "round", "data-once": true, ...popup }, "😱");
    choices = TRAY.map((emoji) => h("button", { onclick: () => emote(phone, emoji) }));
    byId("action").before(button, h("div", { id: "emote-tray", role: "group", "data-label": "emotes", hidden: true }, choices));
    byId("keys").append(h("dt", null, h("kbd", null, 1), "–", h("kbd", null, 8)), h("dd", { "data-text": "emotes" }));
    wirePopup(button);
  }

  return {
    mount,
    update: () => choices.forEach((button, n) => setText(button, themedIcon(TRAY[n]))),
    action: ({ now }) => ({ name: "cheer", icon: "👏", run: () => cheer(now) }),
    key(code) {
      const emoji = TRAY[Number(/^Digit(\d)$/.exec(code)?.[1]) - 1];
      return emoji ? { run: () => emote(phone, emoji) } : null;
    },
  };
}

/** @type {Mechanic} */
export default {
  phone: onPhone,
  field: () => ({
    reactions: {
      emote: (frame, effects, { walker, emoji }) =>
        holdUp(frame, effects, walker, { art: bubble(themedIcon(emoji)), size: Math.max(32, frame.view.unit * 7.5), lifeMs: 2200 }),
    },
  }),
  words: {
    en: {
      "emotes": "Emotes",
      "action.cheer": "Cheer",
    },
  },
};
