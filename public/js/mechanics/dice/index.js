/** @import {Mechanic, Moment, Phone, PhonePart} from "../../api/mechanic.js" */
/** @import {Dice} from "../../wire.js" */
import { PATCH } from "../../api/field.js";
import { byId, h, show } from "../../api/page.js";
import { onField, toy } from "./field.js";
import { diceAreOut, die } from "./table.js";

/**
 * Three dice. An attempt whose reply was lost is sent again, and gets the same dice.
 * @param {Phone} phone
 * @returns {PhonePart}
 */
function onPhone(phone) {
  let rolling = false;
  /** @type {Dice | null} */
  let undrawn = null;
  let drawnRound = -1;
  /** What this page has learnt from replies, which come before the player's view does. */
  let known = { round: -1, attempt: 0, openAt: 0 };

  /** @param {Moment} moment */
  function turn({ state, profile }) {
    const told = profile.views.dice ?? { attempt: 0, openAt: 0 };
    return known.round === state.round && known.attempt >= told.attempt ? known : told;
  }

  /** @param {Dice} faces */
  function land(faces) {
    undrawn = faces;
    phone.announce(faces.join(", "));
    if (!faces.every((face) => face === faces[0])) return;
    phone.play("win");
    phone.say(`dice.triple.${faces[0]}`);
    if (faces[0] < 6) phone.animate((frame, effects) => toy(frame, effects, faces[0]));
  }

  /** @param {Moment} moment */
  async function roll(moment) {
    const before = turn(moment);
    rolling = true;
    phone.play("dice");
    const reply = await phone.call("roll", { attempt: before.attempt + 1 });
    rolling = false;
    const attempt = reply.attempt ?? reply.last ?? before.attempt;
    known = { round: moment.state.round, attempt, openAt: reply.openAt ?? before.openAt };
    if (reply.ok) land(reply.dice);
  }

  /** @param {Moment} moment */
  function action(moment) {
    if (!diceAreOut(moment.state) || moment.state.dice.won) return null;
    const waiting = rolling || moment.now < turn(moment).openAt;
    return { name: "roll", icon: "🎲", run: waiting ? undefined : () => roll(moment) };
  }

  return {
    action,
    mount() {
      const onclick = () => byId("action").click();
      byId("cards").after(h("button", { id: "dice", "data-label": "action.roll", hidden: true, onclick }));
    },
    update({ state }) {
      if (state.round !== drawnRound) [drawnRound, undrawn] = [state.round, [1, 3, 5]];
      if (undrawn) byId("dice").replaceChildren(...undrawn.map(die));
      undrawn = null;
      const table = diceAreOut(state) && phone.locate({ kind: "ground", ...PATCH });
      show(byId("dice"), table);
      if (table) Object.assign(byId("dice").style, { left: `${table.x}px`, top: `${table.y}px` });
    },
  };
}

/** @type {Mechanic} */
export default {
  uses: ["flyers"],
  phone: onPhone,
  field: onField,
  host: () => import("./host.js"),
  styles: new URL("./dice.css", import.meta.url),
  sounds: {
    dice: [0, 0.07, 0.16, 0.22, 0.33].map((delay) => ["noise", 2600, 1500, 0.04, 0.5, delay]),
  },
  vibrations: { dice: [10, 50, 10, 50, 10] },
  heard: { owlRoll: "dice" },
  words: {
    en: {
      "action.roll": "Roll!",
      "dice.triple.1": "Three ones. Spooky!",
      "dice.triple.2": "Triple trouble!",
      "dice.triple.3": "Halfway to evil!",
      "dice.triple.4": "444: sixes not found",
      "dice.triple.5": "So close!",
      "dice.triple.6": "Six, six, six!",
      "goal.dice": "Roll three sixes",
      "figure.rolls": "rolls",
      "figure.rolls.one": "roll",
    },
  },
};
