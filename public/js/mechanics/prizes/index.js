/** @import {Mechanic, Phone, PhonePart} from "../../api/mechanic.js" */
/** @import {Award} from "./awards.js" */
import { byId, h, onChange, show, t, tune, wirePopup } from "../../api/page.js";
import { awardRow, awardsOf } from "./awards.js";
import { describe, drawKeepsake, keepsakeOf } from "./keepsake.js";

/** The guest's own picture, with a link that saves it. Phones also save a picture that is pressed and held. */
function createSheet() {
  const picture = h("img", { id: "keepsake", alt: "" });
  const save = h("a", { id: "keepsake-save", download: "hellowin.png", "data-text": "keepsake.save" });
  const close = h("button", { class: "round close", "data-once": true, "data-label": "close" }, "✕");
  const props = { id: "keepsake-sheet", class: "sheet", role: "dialog", tabindex: -1, "data-label": "own.title", hidden: true };
  const ways = h("div", null, save, h("p", { "data-text": "keepsake.hold" }));
  const body = h("div", { class: "keepsake" }, picture, ways);
  const element = h("section", props, h("h2", { "data-text": "own.title" }), close, body);
  const logo = h("img");
  const render = onChange((/** @type {import("./keepsake.js").Keepsake} */ keepsake) => {
    /** @type {(own?: HTMLImageElement) => unknown} */
    const draw = (own) => (picture.src = save.href = drawKeepsake(keepsake, Date.now(), own));
    draw();
    logo.onload = () => draw(logo);
    if (keepsake.logo) logo.src = keepsake.logo;
    picture.alt = describe(keepsake);
  });
  return { element, close, render };
}

/** At the ending: a winner's code, everyone's awards, and a picture to keep. @param {Phone} phone @returns {PhonePart} */
function onPhone(phone) {
  const sheet = createSheet();
  const claim = h("p", { id: "claim", role: "status" });
  const popup = { "aria-controls": "keepsake-sheet", "aria-expanded": false, "data-once": true };
  const open = h("button", { id: "keepsake-open", "data-text": "keepsake.open", ...popup });
  const card = h("div", { id: "prize", class: "card", hidden: true }, claim, open);
  const awards = h("ul", { class: "awards" });

  const renderClaim = onChange((/** @type {string | undefined} */ code) => {
    claim.replaceChildren(...(code ? [h("small", null, t("prize.claim")), h("b", { id: "claim-code" }, code)] : []));
    card.classList.toggle("won", Boolean(code));
    if (code) phone.play("prize");
  });
  const renderAwards = onChange((/** @type {Award[]} */ list) => awards.replaceChildren(...list.map(awardRow)));

  return {
    key: (code, { state }) => code === "KeyC" && state.playing.last && { run: () => open.click() },
    mount() {
      byId("note").before(card);
      byId("own-figures").before(awards);
      byId("menu-sheet").after(sheet.element);
      byId("keys").append(h("dt", null, h("kbd", null, "C")), h("dd", { "data-text": "keepsake.key" }));
      wirePopup(open);
    },
    update(moment) {
      const { state, profile } = moment;
      show(card, state.playing.last);
      renderClaim(state.playing.last ? profile.views.prizes?.claim : undefined);
      renderAwards(awardsOf(state));
      // A picture that is open when the next round begins stays as it is, so that it can still be saved.
      if (state.playing.last && !sheet.element.hidden) sheet.render(keepsakeOf(moment));
    },
  };
}

/** @type {Mechanic} */
export default {
  uses: ["teams"],
  phone: onPhone,
  host: () => import("./host.js"),
  styles: new URL("./prizes.css", import.meta.url),
  sounds: { prize: tune("triangle", 0.09, [659, 784, 1047, 1319, 1568]) },
  vibrations: { prize: [80, 60, 80, 60, 240] },
  words: {
    en: {
      "prize.claim": "A prize! Show the host",
      "award.other": "Most {what}",
      "keepsake.open": "📸 My\u00a0card",
      "keepsake.key": "My card, at the end",
      "keepsake.save": "Save the picture",
      "keepsake.hold": "Or press and hold it.",
      "keepsake.rank": "place {rank}",
      "keepsake.won": "I survived the night!",
      "keepsake.lost": "I fought to the last second",
    },
  },
};
