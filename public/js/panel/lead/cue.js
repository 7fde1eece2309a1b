/** @import {Snapshot} from "../../wire.js" */
import { has } from "../../i18n.js";

/** The ending's line, by how many players stand on the podium. */
const PODIUMS = ["nobody", "winner", "two"];

/** Which of the show's lines for the host fits this moment, if any does. @param {Snapshot} state */
export function cueKey({ ready, goal, locked, top, ending, playing: { name, last } }) {
  const fitting = [
    ending && `${name}-${ending}`,
    ready && goal.need > 0 && "ready",
    locked && `${name}-locked`,
    last && `${name}-${PODIUMS[top.length]}`,
    !has(`act.${goal.key}`) && goal.key, // a goal's own line, unless it is the line of an act of that name
    name,
  ];
  return fitting.map((cue) => `cue.${cue}`).find(has) ?? "";
}
