// The evening as a list of parts: the scenes, then the steps of the finale.

/** @import {Snapshot} from "../wire.js" */
import { t } from "../i18n.js";
import { STEP } from "../state/room.js";

/**
 * `key` names a part in the language files, and is `scene` for one that we know only by number.
 * @typedef {{key: string, scene: number, step?: number}} Part
 * @typedef {Pick<Snapshot, "scene" | "sceneStages" | "setting" | "finale">} Place
 */

const USUAL_SCENES = ["bar", "day", "sunset", "night"];

/**
 * The snapshot gives the look of the current scene only, so the rest of a changed list go by number.
 * @param {Place} state
 * @returns {Part[]}
 */
export function partsOf({ scene, sceneStages, setting, finale }) {
  const usual = sceneStages === USUAL_SCENES.length && (finale || USUAL_SCENES[scene] === setting);
  const scenes = Array.from({ length: sceneStages }, (_, n) => ({
    key: n === scene ? setting : usual ? USUAL_SCENES[n] : "scene",
    scene: n,
  }));
  return [...scenes, ...Object.entries(STEP).map(([key, step]) => ({ key, scene: sceneStages, step }))];
}

/** @param {Place} state */
export const partIndex = ({ scene, finale }) => scene + (finale?.step ?? 0);

/** @param {Place} state */
export const currentPart = (state) => partsOf(state)[partIndex(state)];

/** @param {Place} state @returns {Part | undefined} */
export const nextPart = (state) => partsOf(state)[partIndex(state) + 1];

/** @param {Part} part */
export const partName = ({ key, scene }) => t(`panel.part.${key}`, { scene });

/** The call that leaves the current part, whether or not its goal is met. @param {Place} state */
export function forcedExit({ scene, finale }) {
  if (finale) return { method: "finale.step", data: { step: finale.step + 1, force: true } };
  return { method: "scene.next", data: { scene, force: true } };
}
