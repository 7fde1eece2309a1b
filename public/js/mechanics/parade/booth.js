// The sheet in which a guest enters the parade, follows their entry and withdraws it.

/** @import {Moment, Phone, PhonePart} from "../../api/mechanic.js" */
/** @import {ListedEntry} from "../../wire.js" */
import { byId, h, onChange, setText, show, t, wirePopup } from "../../api/page.js";
import { privatePicture } from "../entries/picture.js";
import { createFramer } from "./framer.js";

/** @param {Pick<Moment, "state">} moment @returns {boolean} */
export const isOpen = ({ state }) => Boolean(state.views.entries?.open.includes("parade"));

/** A winner's earlier entry stays without its photo. @param {Pick<Partial<Moment>, "profile">} moment @returns {ListedEntry | undefined} */
export function ownEntry({ profile }) {
  /** @type {ListedEntry[]} */
  const entries = profile?.views.entries?.entries ?? [];
  return entries.find(({ photo }) => photo) ?? entries.find(({ kind }) => kind === "parade");
}

/** @param {ListedEntry} entry */
const statusOf = ({ claim, status }) => (claim ? t("parade.claim", { code: claim }) : t(`parade.status.${status}`));

/** @param {Phone} phone @returns {PhonePart} */
export function createBooth(phone) {
  const framer = createFramer(phone.request);
  const [own, problem] = [h("div", { id: "booth-own", class: "framer-draft" }), h("p", { role: "alert" })];
  const close = h("button", { class: "round close", "data-once": true, "data-label": "close" }, "✕");
  const notice = h("p", { id: "booth-notice" });
  const props = { id: "booth", class: "sheet", role: "dialog", tabindex: -1, "data-label": "challenge.parade", hidden: true };
  const sheet = h("section", props, h("h2", { "data-text": "challenge.parade" }), close, own, problem, framer.element, notice);
  const popup = { "aria-controls": "booth", "aria-expanded": false, "data-once": true };
  const opener = h("button", { id: "booth-open", class: "round", "data-label": "parade.enter", hidden: true, ...popup }, "📸");
  const invitation = h("button", { id: "booth-invitation", "data-once": true, onclick: () => opener.click() });
  let hasLooked = false;

  /** @param {string} entry */
  async function withdraw(entry) {
    setText(problem, (await phone.call("entry.withdraw", { entry })).ok ? "" : t("parade.problem"));
  }

  const render = onChange((/** @type {ListedEntry | undefined} */ it) => {
    if (!it) return own.replaceChildren();
    const away = it.photo && h("button", { id: "booth-withdraw", class: "danger", onclick: () => withdraw(it.entry) }, t("parade.withdraw"));
    const words = h("div", null, h("b", { dir: "auto" }, it.text), h("p", { role: "status" }, statusOf(it)), away);
    own.replaceChildren(it.photo ? privatePicture(phone.request, it.entry, true) : "", words);
  });

  /** @param {Moment} moment */
  const isInAct = (moment) => isOpen(moment) && Boolean(moment.state.playing.mechanics.parade);

  return {
    mount() {
      byId("tools").prepend(opener);
      byId("menu-sheet").after(sheet);
      wirePopup(opener);
    },
    action: (moment) => isInAct(moment) && !ownEntry(moment) && { name: "pose", icon: "📸", run: () => opener.click() },
    card: (moment) => isOpen(moment) && !isInAct(moment) && !hasLooked && !ownEntry(moment) && invitation,
    update(moment) {
      const entry = ownEntry(moment);
      show(opener, isOpen(moment) || entry);
      setText(invitation, `📸 ${t("parade.enter")}`);
      hasLooked ||= !sheet.hidden;
      if (sheet.hidden) return;
      show(framer.element, isOpen(moment));
      show(own, entry && !(isOpen(moment) && framer.isFraming()));
      setText(notice, t(isOpen(moment) || entry ? "parade.notice" : "parade.problem.entries closed"));
      framer.update(Boolean(entry));
      render(entry);
    },
  };
}
