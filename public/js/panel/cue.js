/** @import {Snapshot} from "../wire.js" */
import { currentPart } from "./parts.js";

/** The line at dawn, by how many players stand on the podium. */
const DAWN = ["dawn-nobody", "dawn-winner", "dawn-two"];

/** Which of the host's lines fits this moment. @param {Snapshot} state */
export function cueKey(state) {
  const part = currentPart(state).key;
  if (state.ready && state.goal.need > 0) return "panel.say.ready";
  if (state.goal.key === "bonfire" || state.goal.key === "word") return `panel.say.${state.goal.key}`;
  if (part === "bar" && state.locked) return "panel.say.bar-locked";
  if (part === "dawn") return `panel.say.${DAWN[state.top.length] ?? part}`;
  return `panel.say.${part}`;
}
