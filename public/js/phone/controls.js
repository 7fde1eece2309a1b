/** @import {Field} from "../main.js" */
/** @import {Hands, Target} from "../mechanics/mechanic.js" */
/** @import {Player} from "../state/player.js" */
import { byId, setText } from "../dom.js";
import { alongWalk } from "../field/motion.js";
import { nameOf, t } from "../i18n.js";
import { emote, TRAY } from "../mechanics/emotes.js";

/** Keys go by position, so that they work in any layout. @type {Record<string, [number, number]>} */
const HEADINGS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  KeyA: [-1, 0],
  KeyD: [1, 0],
  KeyW: [0, -1],
  KeyS: [0, 1],
};
const STRIDE = 6; // field units for each press
const STRIDE_MS = 200; // a held key stays well under the limit on moves

/** @param {Target | null} one @param {Target | null} other */
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** Turn fingers and keys into taps on the field. @param {Player} player @param {Hands} hands @param {Field} field */
export function createControls(player, hands, field) {
  const canvas = byId("field");
  /** @type {Target | null} */
  let aimed = null;
  let strodeAt = -Infinity;

  /** @param {Target | null} target */
  function aim(target) {
    aimed = target;
    field.highlight(target);
  }

  /** @param {boolean} atFlyers @param {number} direction */
  function aimNext(atFlyers, direction) {
    const targets = player.targets().filter(({ kind }) => (kind === "flyer") === atFlyers);
    const index = Math.max(
      targets.findIndex((target) => same(target, aimed)),
      Math.min(0, -direction),
    );
    aim(targets[(index + direction + targets.length) % targets.length] ?? null);
    canvas.focus();
    setText(byId("announcer"), describe());
  }

  function describe() {
    const id = aimed && "id" in aimed ? aimed.id : "";
    if (aimed?.kind === "walker") return nameOf(player.moment()?.state.walkers.find((walker) => walker.id === id));
    const [type, number = ""] = id.split("-");
    return aimed?.kind === "element" ? `${t(`target.${type}`)} ${number}` : t(`target.${aimed?.kind ?? "none"}`);
  }

  /** @param {[number, number]} heading */
  function stride([right, down]) {
    const moment = player.moment();
    if (!moment || moment.now - strodeAt < STRIDE_MS) return;
    strodeAt = moment.now;
    const { x, y } = alongWalk(moment.me.walk, moment.now);
    player.tap({ kind: "ground", x: x + right * STRIDE, y: y + down * STRIDE });
  }

  /** @param {KeyboardEvent} event @returns {(() => unknown) | undefined} */
  function commandFor({ code, shiftKey, target }) {
    const emoji = TRAY[Number(/^Digit(\d)$/.exec(code)?.[1]) - 1];
    if (emoji) return () => emote(hands, emoji);
    if (code in HEADINGS) return () => stride(HEADINGS[code]);
    if (code === "KeyE" || code === "KeyF") return () => aimNext(code === "KeyF", shiftKey ? -1 : 1);
    if (code === "Escape") return () => aim(null);
    if (target instanceof HTMLButtonElement) return undefined; // Enter and Space are the button's own
    if (code === "Enter") return () => (aimed ? player.tap(aimed) : player.action()?.run?.());
    return code === "Space" ? () => player.action()?.run?.() : undefined;
  }

  addEventListener("keydown", (event) => {
    const elsewhere = /** @type {Element} */ (event.target).closest("input, [role=dialog], #garden-root");
    if (elsewhere || byId("hud").hidden || event.ctrlKey || event.metaKey || event.altKey) return;
    const command = commandFor(event);
    if (!command) return;
    event.preventDefault();
    if (!event.repeat || event.code in HEADINGS) command();
  });

  // Every finger counts as it lands: `click` would wait for it to lift, and ignore a second one.
  canvas.addEventListener("pointerdown", ({ button, clientX, clientY }) => {
    const target = button === 0 && field.pick(clientX, clientY);
    aim(null);
    if (target) player.tap(target);
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // iOS zooms on a quick second tap despite `touch-action`.
  canvas.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());

  return {
    update() {
      if (aimed && !player.targets().some((target) => same(target, aimed))) aim(null);
    },
  };
}
