// The show's acts, as the host names them and moves between them.

/** @import {Snapshot} from "../wire.js" */
import { has, t } from "../i18n.js";

/** @param {string} [name] */
export const actTitle = (name = "") => (has(`act.${name}`) ? t(`act.${name}`) : name);

/** The server passes over an act that is for longer evenings. @param {Snapshot} state @param {{ahead: string}} panel */
export const nextAct = ({ playing }, { ahead }) => (playing.last ? undefined : ahead);

/** Calls number the acts before the finale as scenes, and the rest as its steps. @param {Snapshot} state @param {number} index */
export const actNumbers = ({ sceneStages }, index) =>
  index < sceneStages ? { scene: index } : { scene: sceneStages, step: index - sceneStages };

/** The call that leaves the current act, whether or not its goal is met. @param {Snapshot} state */
export function forcedExit({ scene, finale }) {
  if (finale) return { method: "finale.step", data: { step: finale.step + 1, force: true } };
  return { method: "scene.next", data: { scene, force: true } };
}
