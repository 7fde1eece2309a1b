/** @import {Player} from "../state/player.js" */
import { byId, setText } from "../dom.js";
import { createSlots } from "../hud/slots.js";
import { t } from "../i18n.js";
import { themedIcon } from "../themes/theme.js";
import { translatePage } from "./menus.js";

/** The large button, and whatever the mechanics show on the page. @param {Player} player */
export function createDock(player) {
  const button = byId("action");
  const updateSlots = createSlots(player.parts, byId("cards"), byId("takeover"));
  const mounted = new Set();
  /** @type {number | undefined} */
  let round;

  button.addEventListener("click", () => player.action()?.run?.());

  function mountNewParts() {
    for (const part of player.parts) {
      if (!mounted.has(part)) part.mount?.();
      mounted.add(part);
    }
    translatePage();
  }

  /** Nothing that the player did in one round shows in the next. */
  function startRound() {
    setText(byId("announcer"), "");
    for (const card of byId("cards").querySelectorAll("details")) card.open = true;
  }

  return {
    update() {
      const moment = player.moment();
      const action = player.action();
      if (mounted.size < player.parts.length) mountNewParts();
      if (moment && moment.state.round !== round) {
        round = moment.state.round;
        startRound();
      }
      setText(byId("action-icon"), themedIcon(action?.icon ?? ""));
      setText(byId("action-label"), t(`action.${action?.name ?? "wait"}`));
      button.dataset.action = action?.name ?? "";
      button.setAttribute("aria-disabled", String(!action?.run)); // `disabled` would drop the keyboard's focus
      if (moment) for (const part of player.parts) part.update?.(moment);
      updateSlots(moment);
    },
  };
}
