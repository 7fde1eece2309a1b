/** @import {Field} from "../field/field.js" */
/** @import {Target} from "../api/mechanic.js" */
/** @import {Player} from "../state/player.js" */
import { byId, setText } from "../dom.js";
import { nameOf, t } from "../i18n.js";

/** @param {Target | null} one @param {Target | null} other */
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** Turn fingers and keys into taps on the field. @param {Player} player @param {Field} field */
export function createControls(player, field) {
  const canvas = byId("field");
  /** @type {Target | null} */
  let aimed = null;

  /** @param {Target | null} target */
  function aim(target) {
    aimed = target;
    field.highlight(target);
  }

  /** @param {boolean} inSky @param {number} direction */
  function aimNext(inSky, direction) {
    const targets = player.targets().filter((target) => Boolean(target.inSky) === inSky);
    const index = Math.max(
      targets.findIndex((target) => same(target, aimed)),
      Math.min(0, -direction),
    );
    aim(targets[(index + direction + targets.length) % targets.length] ?? null);
    canvas.focus();
    setText(byId("announcer"), describe());
  }

  function describe() {
    const id = aimed?.id ?? "";
    if (aimed?.kind === "walker") return nameOf(player.moment()?.state.walkers.find((walker) => walker.id === id));
    const [type, number = ""] = id.split("-");
    return aimed?.kind === "element" ? `${t(`target.${type}`)} ${number}` : t(`target.${aimed?.kind ?? "none"}`);
  }

  /** @param {KeyboardEvent} event @returns {(() => unknown) | undefined} */
  function commandFor({ code, shiftKey, target }) {
    if (code === "KeyE" || code === "KeyF") return () => aimNext(code === "KeyF", shiftKey ? -1 : 1);
    if (code === "Escape") return () => aim(null);
    if (target instanceof HTMLButtonElement) return undefined; // Enter and Space are the button's own
    if (code === "Enter") return () => (aimed ? player.tap(aimed) : player.action()?.run?.());
    return code === "Space" ? () => player.action()?.run?.() : undefined;
  }

  addEventListener("keydown", (event) => {
    const elsewhere = /** @type {Element} */ (event.target).closest("input, [role=dialog], #garden-root");
    if (elsewhere || byId("hud").hidden || event.ctrlKey || event.metaKey || event.altKey) return;
    const claimed = player.key(event.code) || null;
    const command = claimed?.run ?? commandFor(event);
    if (!command) return;
    event.preventDefault();
    if (!event.repeat || claimed?.repeats) command();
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
