/** @import {Tools, Turn} from "../../../api/challenge.js" */
import { changes } from "../../../api/challenge.js";
import { t } from "../../../api/page.js";

/**
 * Sends an answer that takes more than one tap. One that is ready when the time runs out is sent by itself.
 * @param {Tools} tools @param {() => Parameters<NonNullable<Tools["act"]>>[0] | null} ready the answer, if it is whole
 */
export function createSender({ act, play }, ready) {
  let [open, sending, failed] = [false, false, false];
  const movedOn = changes();

  async function send() {
    const answer = ready();
    if (!act || !answer || !open || sending) return;
    sending = true;
    failed = !(await act(answer)).ok;
    sending = false;
    if (failed) play("refuse");
  }

  return {
    send,
    isOpen: () => open && !sending,
    problem: () => (failed && open ? t("challenge.again") : ""),
    /** @param {Turn} turn */
    update({ live, own, phase }) {
      if (movedOn(phase) && phase === "over") send();
      open = Boolean(act) && phase === "play" && !(live.kind in own);
    },
  };
}
