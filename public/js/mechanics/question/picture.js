/** @import {Turn} from "../../api/challenge.js" */
import { h, onChange, show, t } from "../../api/page.js";

/** The picture that the room shows now. One copy stays until the next has arrived. @param {boolean} large for the projector */
export function createPicture(large) {
  const element = h("img", { class: "question-picture", alt: t("question.picture"), hidden: true, draggable: "false" });
  const load = onChange((/** @type {string | undefined} */ address) => {
    show(element, address);
    if (address) element.src = large ? `${address}?large=true` : address;
  });
  return { element, update: (/** @type {Turn["challenge"] | null} */ challenge) => load(challenge?.picture ?? undefined) };
}
