/** @import {Mechanic, Projector, ProjectorPart} from "../../api/mechanic.js" */
/** @import {Dice, Snapshot} from "../../wire.js" */
import { button, phrase, sendOnce } from "../../api/host.js";
import { h, mention, nameOf, setText, show, t } from "../../api/page.js";
import { diceAreOut, die } from "./table.js";

/** @typedef {{dice: Dice, by: string | null}} Throw `by` is a player's id, or null for the owl */

const SIXES = /** @type {Dice} */ ([6, 6, 6]);
const PLAIN_MS = 1400;
const NOTABLE_MS = 3000;

/**
 * One throw at a time, large enough for the back row: the owl's, a triple, or whichever came next.
 * @param {Projector} projector
 * @returns {ProjectorPart}
 */
function onProjector({ cards }) {
  const tray = h("div", { role: "img" });
  const caption = h("p");
  const table = h("section", { id: "dice-table", hidden: true }, tray, caption);
  cards.append(table);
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
    update({ state }) {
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

/** @type {Mechanic} */
export default {
  projector: onProjector,
  panel(session) {
    const roll = button("owl-roll", () => sendOnce(session, "dice.owl", {}, "panel.done.roll"));
    const element = h("div", { class: "aside" }, h("span", { class: "hint" }, phrase("panel.owl-roll.hint")), roll);
    return {
      surprise: {
        element,
        update(state, panel) {
          show(element, panel.mechanics.includes("dice"));
          roll.disabled = !diceAreOut(state) || state.dice.won;
        },
      },
    };
  },
  words: {
    en: {
      "panel.figure.rolls": "Dice rolled",
      "screen.dice.owl": "The owl's throw",
      "screen.dice.won": "{name} wins!",
      "panel.next.owl-roll": "Roll for the owl",
      "panel.next.owl-roll.note": "The dice are dragging. Its third roll wins",
      "panel.owl-roll": "Owl's roll",
      "panel.owl-roll.hint": "At the dice, its third roll wins",
      "panel.limit.dice": "Triple sixes needed",
      "panel.done.roll": "The owl has rolled",
    },
  },
};
