/** @import {ElementState} from "../wire.js" */
/** @import {Hands, Mechanic} from "./mechanic.js" */
import { nearest } from "./walking.js";

/** @type {Record<string, string>} */
const ICONS = { carve: "🎃", light: "🕯️", enchant: "✨", bonfire: "🔥", circle: "🔮" };

/** @param {ElementState} element */
const unfinished = ({ open, stage, stageMax }) => open && stage < stageMax;

/**
 * Pumpkins, the bonfire and the circle. The spark flies at once; counts wait for the server.
 * @param {Hands} hands
 * @returns {Mechanic}
 */
export function clicks(hands) {
  /** @param {string} id */
  function click(id) {
    const target = /** @type {const} */ ({ kind: "element", id });
    hands.spark(target);
    hands.play("tap");
    return hands.call("click", { element: id }, target);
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
