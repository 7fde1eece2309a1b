/** @import {Field} from "../main.js" */
/** @import {Hands} from "../mechanics/mechanic.js" */
/** @import {Player} from "../state/player.js" */
/** @import {Dice} from "../wire.js" */
import { closeOnBack } from "../back.js";
import { byId, h, setText, show } from "../dom.js";
import { die } from "../hud/die.js";
import { t } from "../i18n.js";
import { diceAreOut } from "../mechanics/dice.js";
import { emote, TRAY } from "../mechanics/emotes.js";
import { oneAtATime } from "../mechanics/one-at-a-time.js";
import { guess, mayGuess } from "../mechanics/word.js";

/** @param {Dice} faces */
export const showDice = (faces) => byId("dice").replaceChildren(...faces.map(die));

/** Open the word box, or send what is in it. It sits at the top of the screen, where no keyboard reaches. */
export function askWord() {
  const typed = /** @type {HTMLInputElement} */ (byId("word")).value.trim();
  if (typed && !byId("word-form").hidden) return byId("word-say").click();
  show(byId("word-form"), true);
  byId("word").focus();
}

/**
 * The large button, the emote tray, the dice and the word box.
 * @param {Player} player @param {Hands} hands @param {Field} field
 */
export function createDock(player, hands, field) {
  const button = byId("action");
  const word = /** @type {HTMLInputElement} */ (byId("word"));

  for (const id of ["action", "dice"]) byId(id).addEventListener("click", () => player.action()?.run?.());
  byId("emote-tray").append(...TRAY.map((emoji) => h("button", { onclick: () => emote(hands, emoji) }, emoji)));
  /** @type {number | undefined} */
  let round;

  /** Nothing that the player did in one round shows in the next. */
  function startRound() {
    showDice([1, 3, 5]);
    word.value = "";
    setText(byId("announcer"), "");
    for (const card of byId("cards").querySelectorAll("details")) card.open = true;
  }

  function closeWordBox() {
    if (byId("word-form").contains(document.activeElement)) byId("field").focus();
    show(byId("word-form"), false);
  }
  word.addEventListener("keydown", ({ key }) => key === "Escape" && closeWordBox());
  closeOnBack(byId("word-form"), closeWordBox);
  const say = oneAtATime(async () => (await guess(hands, word.value)) && (word.value = ""));
  byId("word-form").addEventListener("submit", (event) => {
    event.preventDefault();
    if (word.value.trim()) say();
    else closeWordBox();
  });

  return {
    update() {
      const moment = player.moment();
      const action = player.action();
      if (moment && moment.state.round !== round) {
        round = moment.state.round;
        startRound();
      }
      setText(byId("action-icon"), action?.icon ?? "");
      setText(byId("action-label"), t(`action.${action?.name ?? "wait"}`));
      button.dataset.action = action?.name ?? "";
      button.setAttribute("aria-disabled", String(!action?.run)); // `disabled` would drop the keyboard's focus
      const table = moment && diceAreOut(moment.state) && field.locate({ kind: "element", id: "circle" });
      show(byId("dice"), table);
      if (table) Object.assign(byId("dice").style, { left: `${table.x}px`, top: `${table.y}px` });
      if (!moment || !mayGuess(moment)) closeWordBox();
    },
  };
}
