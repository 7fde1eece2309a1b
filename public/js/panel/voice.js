/** @import {Confirmation, Voice} from "./session.js" */
import { h, setText, show } from "../dom.js";
import { t } from "../i18n.js";

const TOAST_MS = 4000;
const LETTER_MS = 80; // a long note stays until it can have been read

/**
 * How the panel speaks to the host: passing notes, and confirmations that wait for an answer.
 * @returns {Voice & {element: HTMLElement}}
 */
export function createVoice() {
  const toast = h("p", { id: "toast", role: "status" });
  const [title, consequence] = [h("h2", { id: "confirmation-title" }), h("p", { id: "confirmation-text" })];
  const no = h("button", { id: "confirmation-no", onclick: () => answer(false) });
  const yes = h("button", { id: "confirmation-yes", class: "danger", onclick: () => answer(true) });
  const labels = { "aria-labelledby": title.id, "aria-describedby": consequence.id };
  const box = h("div", { role: "alertdialog", "aria-modal": true, ...labels }, title, consequence, no, yes);
  const scrim = h("div", { id: "confirmation", hidden: true }, box);
  /** @type {(confirmed: boolean) => void} */
  let answer = () => {};
  let toastTimer = 0;

  addEventListener("keydown", (event) => {
    if (scrim.hidden) return;
    if (event.key === "Escape") answer(false);
    if (event.key !== "Tab") return;
    event.preventDefault();
    (document.activeElement === no ? yes : no).focus();
  });

  /** Answer an open confirmation with no. False if there is none. */
  function withdraw() {
    if (scrim.hidden) return false;
    answer(false);
    return true;
  }

  return {
    element: h("div", null, scrim, toast),
    tell(text, failed = false) {
      setText(toast, text);
      toast.classList.toggle("failed", failed);
      clearTimeout(toastTimer);
      toastTimer = setTimeout(setText, Math.max(TOAST_MS, text.length * LETTER_MS), toast, "");
    },
    withdraw,
    /** @param {Confirmation} confirmation */
    ask({ key, vars }) {
      withdraw();
      const asker = /** @type {HTMLElement | null} */ (document.activeElement);
      setText(title, t(`panel.ask.${key}`, vars));
      setText(consequence, t(`panel.ask.${key}.text`, vars));
      setText(yes, t(`panel.ask.${key}.yes`));
      setText(no, t("panel.ask.no"));
      show(scrim, true);
      no.focus();
      return new Promise((resolve) => {
        answer = (confirmed) => {
          show(scrim, false);
          title.textContent = ""; // it may hold a name that is about to be removed
          asker?.focus({ preventScroll: true });
          resolve(confirmed);
        };
      });
    },
  };
}
