/** @import {Field} from "../field/field.js" */
/** @import {Sound} from "../sound/sound.js" */
/** @import {Phone} from "../api/mechanic.js" */
/** @import {Session} from "../state/session.js" */
import { byId, h, setText } from "../dom.js";
import { has, t } from "../i18n.js";
import { playerSecret } from "../state/session.js";

const REPEAT_MS = 1500;

/**
 * Give the mechanics their effects on this page.
 * @param {Session} session
 * @param {Field} field
 * @param {Sound} sound
 * @returns {Phone}
 */
export function createPhoneApi(session, field, sound) {
  let last = { key: "", at: 0 };

  /** @param {string} text */
  const announce = (text) => setText(byId("announcer"), text);

  /** @param {string} key */
  function say(key) {
    if (key === last.key && performance.now() - last.at < REPEAT_MS) return;
    last = { key, at: performance.now() };
    field.popup(t(key));
    announce(t(key));
  }

  return {
    say,
    announce,
    t,
    h,
    play: sound.play,
    request: (path, init) => fetch(path, { ...init, headers: { "X-Player-Secret": playerSecret() } }),
    locate: field.locate,
    animate: field.animate,
    spark(target) {
      const point = field.locate(target);
      if (point) field.spark(point.x, point.y);
    },
    async call(method, data, target) {
      const point = target && field.locate(target); // now, since it may be gone by the time of the reply
      const reply = await session.call(method, data);
      if (reply.points) {
        field.popup(`+${reply.points}`, point?.x, point?.y);
        sound.play("point");
      } else if (has(`refused.${reply.error}`)) {
        say(`refused.${reply.error}`);
        sound.play("refuse");
      }
      return reply;
    },
  };
}
