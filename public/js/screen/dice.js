/** @import {Dice, ServerEvent, Snapshot} from "../wire.js" */
import { h, setText, show } from "../dom.js";
import { die } from "../hud/die.js";
import { mention, nameOf, t } from "../i18n.js";
import { diceAreOut } from "../mechanics/dice.js";

/** @typedef {{dice: Dice, by: string | null}} Throw `by` is a player's id, or null for the owl */

const SIXES = /** @type {Dice} */ ([6, 6, 6]);
const PLAIN_MS = 1400;
const NOTABLE_MS = 3000;

/**
 * One throw at a time, large enough for the back row: the owl's, a triple, or whichever came next.
 * @param {HTMLElement} root
 */
export function createDiceTable(root) {
  const tray = h("div", { role: "img" });
  const caption = h("p");
  const table = h("section", { id: "dice-table", hidden: true }, tray, caption);
  root.append(table);
  /** @type {Throw | null} */
  let latest = null;
  let heldUntil = 0;
  /** @type {Dice | undefined} */
  let drawn;

  /** @param {Snapshot} state @param {Throw} thrown */
  function captionOf({ dice, walkers }, { by }) {
    if (dice.won) return dice.winner ? t("screen.dice.won", { name: mention(dice.winner.name) }) : t("screen.dice.owl");
    return by ? mention(nameOf(walkers.find(({ id }) => id === by))) : t("screen.dice.owl");
  }

  return {
    /** @param {ServerEvent} event @param {number} now */
    hear(event, now) {
      // A round can begin at the dice, and a snapshot may follow a round that this page did not see begin.
      if (event.type === "reset" || event.type === "snapshot") [latest, heldUntil] = [null, 0];
      if (event.type !== "roll" && event.type !== "owlRoll") return;
      const by = event.type === "roll" ? event.walker : null;
      const notable = !by || new Set(event.dice).size === 1;
      if (!notable && now < heldUntil) return;
      latest = { dice: event.dice, by };
      heldUntil = now + (notable ? NOTABLE_MS : PLAIN_MS);
    },
    /** @param {Snapshot} state */
    update(state) {
      if (!diceAreOut(state)) latest = null;
      const thrown = diceAreOut(state) && state.dice.won ? { dice: SIXES, by: null } : latest;
      show(table, thrown);
      if (!thrown) return;
      setText(caption, captionOf(state, thrown));
      if (thrown.dice === drawn) return;
      drawn = thrown.dice;
      tray.setAttribute("aria-label", drawn.join(", "));
      tray.replaceChildren(...drawn.map(die));
    },
  };
}
