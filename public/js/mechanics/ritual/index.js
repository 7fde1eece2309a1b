/** @import {Mechanic, Phone, PhonePart} from "../../api/mechanic.js" */
/** @import {ElementState} from "../../wire.js" */
import { nearest } from "../../api/field.js";
import { mention, nameOf, t } from "../../api/page.js";
import { onField } from "./field.js";

/** @type {Record<string, string>} */
const ICONS = { carve: "🎃", light: "🕯️", enchant: "✨", bonfire: "🔥", circle: "🔮" };

/** @param {ElementState} element */
const unfinished = ({ open, stage, stageMax }) => open && stage < stageMax;

/**
 * Pumpkins, the bonfire and the circle. The spark flies at once; counts wait for the server.
 * @param {Phone} phone
 * @returns {PhonePart}
 */
function onPhone(phone) {
  /** @param {string} [id] */
  function click(id) {
    const target = { kind: "element", id };
    phone.spark(target);
    phone.play("tap");
    return phone.call("click", { element: id }, target);
  }

  return {
    tap: (target) => target.kind === "element" && click(target.id),
    targets: ({ state }) => state.elements.filter(unfinished).map(({ id }) => ({ kind: "element", id })),
    action(moment) {
      const element = nearest(moment.state.elements.filter(unfinished), moment);
      const key = moment.state.goal.key ?? "";
      if (!element) return null;
      return { name: key in ICONS ? key : "tap", icon: ICONS[key] ?? ICONS.carve, run: () => click(element.id) };
    },
  };
}

/** @type {Mechanic} */
export default {
  phone: onPhone,
  field: onField,
  host: () => import("./host.js"),
  remark: ({ lastPumpkin }) => lastPumpkin && t("reveal.last", { name: mention(nameOf(lastPumpkin)) }),
  reducers: {
    pumpkin(state, { element: id, stage }) {
      for (const element of state.elements) if (element.id === id) Object.assign(element, { stage, clicks: 0 });
    },
    clicks(state, { total, elements }) {
      state.total = total;
      for (const element of state.elements) element.clicks = elements[element.id] ?? element.clicks;
    },
    rulings(state, { rulings }) {
      for (const { elements, threshold, stageMax, open } of rulings) {
        for (const element of state.elements) {
          if (elements.includes(element.id)) Object.assign(element, { threshold, stageMax, open });
        }
        if (elements.includes("pumpkin-1")) Object.assign(state, { threshold, stageMax });
      }
    },
  },
  goals: Object.fromEntries(Object.keys(ICONS).map((key) => [key, "percent"])),
  sounds: {
    tap: [
      ["triangle", 420, 180, 0.07, 0.3],
      ["noise", 2400, 900, 0.04, 0.15],
    ],
  },
  vibrations: { tap: [8] },
  heard: { pumpkin: "stage" },
  words: {
    en: {
      "action.carve": "Carve!",
      "action.light": "Light!",
      "action.enchant": "Enchant!",
      "action.bonfire": "Stoke!",
      "action.circle": "Draw!",
      "action.tap": "Tap!",
      "refused.locked": "Not yet!",
      "target.pumpkin": "Pumpkin",
      "target.bonfire": "Bonfire",
      "target.circle": "Circle",
      "goal.carve": "Tap the pumpkins to carve them",
      "goal.light": "Tap the pumpkins to light them",
      "goal.enchant": "Tap the pumpkins to enchant them",
      "goal.bonfire": "Tap the bonfire to feed it",
      "goal.circle": "Tap the circle to draw it",
      "reveal.last": "Last pumpkin: {name}",
      "figure.clicks": "clicks",
      "figure.clicks.one": "click",
      "figure.burnt": "wasted clicks",
      "figure.burnt.one": "wasted click",
      "figure.transitions": "level-ups",
      "figure.transitions.one": "level-up",
    },
  },
};
