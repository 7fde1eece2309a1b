/** @import {PanelSession, Piece} from "../../api/host.js" */
/** @import {Mechanic, Projector, ProjectorPart} from "../../api/mechanic.js" */
/** @import {ListedEntry} from "../../wire.js" */
/** @import {Honour} from "../entries/picture.js" */
import { box, button, download, phrase, row, sendOnce, toggle } from "../../api/host.js";
import { h, mention, onChange, setText, show, t } from "../../api/page.js";
import { honoursOf, pictureOf } from "../entries/picture.js";
import { isOpen } from "./booth.js";
import { createFramer } from "./framer.js";
import { portraitOf } from "./game.js";

/** @param {PanelSession} session @returns {Piece} */
function createCard(session) {
  const open = toggle(session, "parade-open", "parade.entries");
  const [status, winner] = [h("p", { class: "hint" }), h("p", { id: "parade-winner" })];
  const start = button("parade-start", () => sendOnce(session, "challenge.start", { kind: "parade" }));
  const save = button("parade-save", () => download(session, "api/parade/photos.zip", "hellowin-costumes.zip"));
  const name = h("input", { id: "parade-name", dir: "auto", autocomplete: "off", maxlength: 24, required: true });
  const framer = createFramer(session.request, name);
  const summary = h("summary", null, h("b", null, phrase("panel.parade-other")));
  const other = h("details", { id: "parade-other" }, summary, h("label", { class: "field" }, phrase("panel.parade-name"), name), framer.element);
  return {
    element: box("parade", open.element, status, winner, row(start, save), other),
    update(state, { views, rehearsal }) {
      const { approved = 0, waiting = 0, declined = 0 } = views.entries?.counts.parade ?? {};
      /** @type {ListedEntry | undefined} */
      const crowned = views.entries?.crowned.find((/** @type {ListedEntry} */ it) => it.kind === "parade");
      open.set(isOpen({ state }));
      setText(status, t("panel.parade.counts", { approved, waiting }));
      show(winner, crowned);
      setText(winner, crowned ? t("panel.parade.winner", { name: mention(crowned.name), code: crowned.claim ?? "" }) : "");
      start.disabled = Boolean(state.challenge) || !(approved || rehearsal);
      save.disabled = !(approved + waiting + declined);
      framer.update(false);
    },
  };
}

/** A call for entries while they are open, and the winner at the ending. @param {Projector} projector @returns {ProjectorPart} */
function onProjector({ cards, heading }) {
  const [call, winner] = [h("p", { id: "parade-call" }), h("div", { id: "parade-crowned", class: "portrait", "data-place": 1 })];
  heading.append(call);
  cards.after(winner);
  const render = onChange((/** @type {Honour | undefined} */ it) =>
    winner.replaceChildren(...(it ? portraitOf({ ...it, text: t("honour.parade") }, pictureOf(it)) : [])),
  );
  return {
    update(moment) {
      const { state } = moment;
      show(call, isOpen(moment) && !state.playing.last);
      setText(call, t("parade.call"));
      render(state.playing.last ? honoursOf(state, "parade").find(({ place }) => place === 1) : undefined);
    },
  };
}

/** @type {Mechanic} */
export default {
  projector: onProjector,
  panel: (session) => ({ cards: { show: createCard(session) } }),
  words: {
    en: {
      "parade.call": "In costume? Tap 📸 on your phone",
      "cue.parade": "Show us your costume! Tap the camera on your phone, or have a friend take the photo.",
      "panel.parade": "Costume parade",
      "panel.parade-open": "Take entries",
      "panel.parade-open.hint": "Guests send photos while the game goes on. You approve each.",
      "panel.parade.counts": "In the parade: {approved}. Waiting for you: {waiting}.",
      "panel.parade.winner": "👑 {name} has the prize code {code}",
      "panel.parade-start": "Start the parade",
      "panel.parade-save": "Download the photos",
      "panel.parade-other": "Enter someone who has no phone",
      "panel.parade-name": "Their name",
      "panel.refused.no entries": "Approve a photo first.",
    },
  },
};
