/** @import {Snapshot} from "../../wire.js" */
/** @import {PanelSession} from "../session.js" */
import { h } from "../../dom.js";
import { createField } from "../../field/field.js";
import { createOwlBubble } from "../../hud/owl.js";

const FRAME_MS = 60; // a glance needs few frames, and the host's battery has to last

/**
 * What the room sees, in small. It rests while scrolled away.
 * @param {PanelSession} session
 * @param {{id?: string, altered?: (state: Snapshot) => Snapshot}} [options] `altered` gives the room to draw in its place
 */
export function createLiveView(session, { id = "live-view", altered = (state) => state } = {}) {
  const canvas = h("canvas", { "aria-hidden": true });
  const element = h("div", { id }, canvas);
  const field = createField(canvas);
  const owl = createOwlBubble(element);
  let inSight = false;

  /** @param {(state: Snapshot, now: number) => void} render */
  function whileWatched(render) {
    if (session.state && inSight && !document.hidden) render(altered(session.state), session.connection.now());
  }

  new IntersectionObserver((entries) => (inSight = entries[entries.length - 1].isIntersecting)).observe(canvas);
  session.witness((event) => whileWatched((state, now) => field.show(event, state, now)));
  setInterval(whileWatched, FRAME_MS, (/** @type {Snapshot} */ state, /** @type {number} */ now) => {
    field.draw(state, null, now);
    owl.update(state, now);
  });
  return { element };
}
