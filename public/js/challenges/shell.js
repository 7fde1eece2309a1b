// The screen of one run: its title and clock, the line that says what to do, the picture, the button and the result.

/** @import {Cue, Game, Kind, Result, Tools, Turn} from "./kind.js" */
import { h, setText, show } from "../dom.js";
import { clamp } from "../field/view.js";
import { has, t } from "../i18n.js";
import { drawConfetti } from "./art.js";
import { changes, countdown, roughly, secondsTo } from "./phases.js";
import { createResultCard } from "./result.js";
import { createStage } from "./stage.js";
import { createVillain } from "./villain.js";

/** @param {string} kind */
export const titleOf = (kind) => (has(`challenge.${kind}`) ? t(`challenge.${kind}`) : kind);

/** @param {Game} game @param {Turn} turn @param {Result | null} result @returns {Cue} */
function cueOf(game, turn, result) {
  if (result) return { text: result.title, tone: result.good ? "good" : "wait" };
  if (turn.phase === "intro") {
    const text = game.rule?.(turn) ?? t(`challenge.${turn.challenge.kind}.rule`);
    return { text, button: t("challenge.ready"), tone: "wait" };
  }
  const { tone = "go", ...words } = game.cue(turn);
  if (turn.phase === "play" || tone === "wait" || tone === "good") return { ...words, tone };
  return { text: t("challenge.over"), button: t("challenge.over"), tone: "wait" };
}

/**
 * @param {Game} game @param {Partial<Kind>} kind @param {Tools} tools
 * @param {() => unknown} tap what a touch does
 */
export function createShell(game, { light = "night", ownMusic }, { play, act }, tap) {
  const [title, seconds, bar] = [h("h2"), h("b", { role: "timer" }), h("i")];
  const line = h("p", { class: "challenge-cue", dir: "auto", "aria-live": "polite" });
  const count = h("b", { class: "challenge-count", "aria-hidden": true });
  const free = h("div", { class: "challenge-stage" }, game.element);
  // A finger counts as it lands, anywhere. A click that no pointer made comes from a screen reader.
  const onclick = (/** @type {MouseEvent} */ { detail }) => detail || tap();
  const button = act && game.tap && h("button", { class: "challenge-button primary", onclick });
  const [card, villain] = [createResultCard(), createVillain()];
  let draw = () => {};
  const stage = createStage(free, light, !act, () => draw());
  const element = h(
    "section",
    { class: `challenge ${act ? "on-phone" : "on-projector"}`, "data-own-music": ownMusic },
    stage.canvases,
    h("header", null, title, h("span", null, bar), seconds),
    line,
    free,
    h("footer", null, button, card.element, villain.element),
    count,
  );
  if (button) {
    element.classList.add("tapped");
    element.addEventListener("pointerdown", (event) => event.button === 0 && tap());
    element.addEventListener("contextmenu", (event) => event.preventDefault());
    // iOS zooms on a quick second tap despite `touch-action`.
    element.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  }
  const [counted, movedOn] = [changes(), changes()];
  /** @type {number | undefined} */
  let pointsBefore;

  /** Only phones count down to the start, since the projector may be seen late. @param {Turn} turn */
  function showClock({ challenge, phase, now }) {
    const { startsAt, endsAt } = challenge;
    const [from, digit] = [Math.max(now, startsAt), act ? countdown(challenge, now) : 0];
    const left = secondsTo(endsAt, from);
    setText(seconds, phase === "result" ? "" : act ? String(left) : roughly(left));
    bar.style.transform = `scaleX(${clamp((endsAt - from) / (endsAt - startsAt)).toFixed(3)})`;
    if (!counted(digit) && count.textContent === String(digit || "")) return;
    count.replaceChildren(digit ? h("span", null, digit) : "");
    play(digit ? "challenge.count" : "challenge.go");
  }

  return {
    element,
    close: stage.close,
    /** @param {Turn} turn */
    update(turn) {
      const { challenge, phase, profile } = turn;
      const result = phase === "result" ? game.result(turn) : null;
      const cue = cueOf(game, turn, result);
      for (const [name, value] of Object.entries({ kind: challenge.kind, phase, tone: cue.tone }))
        if (element.dataset[name] !== value) element.dataset[name] = value;
      setText(title, challenge.pausedAt ? t("challenge.paused") : (game.title?.(turn) ?? titleOf(challenge.kind)));
      setText(line, cue.text);
      line.classList.toggle("long", cue.text.length > 32);
      if (button) {
        setText(button, cue.button ?? "");
        show(button, !result);
      }
      if (game.element) show(game.element, phase !== "intro");
      show(card.element, result);
      showClock(turn);
      const points = profile?.points ?? 0;
      pointsBefore ??= points;
      if (result) card.update(turn, result, result.earned ?? points - pointsBefore);
      if (movedOn(Boolean(result?.title)) && result) play(result.good ? "win" : "challenge.lost");
      villain.update(turn);
      game.update?.(turn);

      draw = () => {
        const picture = stage.begin(turn.now);
        if (picture) game.draw?.(turn, picture);
        if (picture && result?.good) drawConfetti(picture);
      };
      draw();
    },
  };
}
