// The editor of the room's show. The panel fetches it when the host first opens it.

/** @import {PanelSession} from "../panel/session.js" */
/** @import {Fault} from "./document.js" */
import { closeOnBack } from "../back.js";
import { h, onChange, setText, show } from "../dom.js";
import { phrase } from "../host/phrase.js";
import { addSection, addWords, language, t } from "../i18n.js";
import { addStylesheet } from "../stylesheet.js";
import { baseOf, rebased } from "./document.js";
import { faultBox, fieldName } from "./faults.js";
import { action, actions } from "./fields.js";
import { createPages } from "./pages.js";
import { loadParts } from "./parts.js";
import { createPreview } from "./preview.js";
import { Failure } from "./server.js";
import { openStore } from "./store.js";

const RETRY_MS = 3000;

/** @param {PanelSession} session @param {HTMLElement} invitation */
export async function createEditor(session, invitation) {
  const parts = await loadParts(session.state);
  const [{ draft, shipped, refresh, submit }] = await Promise.all([
    openStore(session, parts, () => pages.redraw()),
    addSection(new URL("./lang/", import.meta.url)),
    addStylesheet(new URL("./editor.css", import.meta.url)),
    ...parts.flatMap(({ words, styles }) => [addWords(words), styles && addStylesheet(styles)]),
  ]);
  const pages = createPages({ session, draft, shipped, parts, usualWords, save, playAs, redraw: (focus) => pages.redraw(focus) });
  const preview = createPreview(session, invitation);
  const [refusal, conflict, status] = [h("div"), h("div"), h("p", { id: "editor-status", role: "status" })];
  const [back, rehearseButton, discardButton, saveButton] = Object.entries({ close, rehearse, discard, save }).map(([name, onclick]) =>
    h("button", { id: `editor-${name}`, class: name === "save" ? "primary" : null, onclick }, phrase(`editor.${name}`)),
  );
  const element = h(
    "main",
    { id: "editor", hidden: true },
    h("div", { id: "editor-head" }, back, h("h1", null, phrase("panel.own-show")), rehearseButton),
    h("div", { id: "editor-aside" }, preview.element, h("p", { class: "hint" }, phrase("editor.when"))),
    h("div", { id: "editor-body" }, conflict, refusal, pages.element),
    h("div", { id: "editor-bar" }, status, discardButton, saveButton),
  );
  let saving = false;
  let refreshAt = 0;

  function usualWords() {
    const { words } = baseOf(draft.show(), shipped);
    return { ...words.en, ...words[language()] };
  }

  /** @param {Fault[]} faults */
  function complain(faults) {
    refusal.replaceChildren(faultBox(t("editor.unsaved"), faults));
    if (!pages.point(faults)) element.scrollIntoView();
  }

  async function save() {
    if (saving) return false;
    refusal.replaceChildren();
    if (!draft.changed().length) return true;
    saving = true;
    try {
      await submit();
      session.tell(t("editor.saved"));
      return true;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      complain(error.faults);
      return false;
    } finally {
      saving = false;
      if (!refusal.firstChild) pages.redraw();
    }
  }

  async function discard() {
    if (!(await session.ask({ key: "discard" }))) return;
    draft.discard();
    refusal.replaceChildren();
    pages.redraw();
  }

  async function rehearse() {
    const data = { round: session.state?.round, on: true };
    if ((await save()) && (await session.ask({ key: "rehearse" })) && (await session.send("rehearsal", data)).ok) close();
  }

  /** @param {string} name of a shipped show */
  async function playAs(name) {
    if (!(await session.ask({ key: "play-as" }))) return;
    const { acts, challenges } = shipped[name].show;
    draft.set({ ...rebased(draft.show(), name, shipped, parts), acts, challenges });
    if ((await save()) && (await session.send("reset", { round: session.state?.round })).ok) close();
  }

  function close() {
    show(element, false);
    document.body.classList.remove("editing");
  }

  /** @param {boolean} mine */
  function settle(mine) {
    draft.settle(mine);
    refusal.replaceChildren();
    pages.redraw();
  }

  const showConflicts = onChange((/** @type {string[]} */ fields) => {
    const words = t("editor.conflict", { fields: fields.map(fieldName).join(", ") });
    const choices = actions(action("keep-mine", () => settle(true)), action("take-theirs", () => settle(false)));
    conflict.replaceChildren(fields.length ? h("div", { class: "box warning alert", role: "alert" }, words, choices) : "");
  });

  /** Follow a save made elsewhere, or one of ours whose reply was lost. */
  async function catchUp() {
    if (saving || performance.now() < refreshAt || session.state?.views.show.revision === draft.revision) return;
    refreshAt = Infinity;
    await refresh().then(() => pages.redraw(), () => {}); // the next try is soon, and saving says what is wrong
    if (!draft.changed().length) refusal.replaceChildren();
    refreshAt = performance.now() + RETRY_MS;
  }

  closeOnBack(element, close);
  return {
    element,
    open() {
      document.body.classList.add("editing");
      show(element, true);
      pages.redraw();
      scrollTo(0, 0);
      back.focus();
    },
    update() {
      if (element.hidden) return;
      const [changed, current] = [draft.changed(), draft.show()];
      const later = changed.includes("acts") ? "unsaved-acts" : "unsaved";
      const settled = session.state?.views.show.actsWait ? "acts-wait" : "saved";
      setText(status, t(`editor.status.${saving ? "saving" : changed.length ? later : settled}`));
      saveButton.disabled = discardButton.disabled = saving || !changed.length;
      rehearseButton.disabled = Boolean(session.panel?.rehearsal);
      showConflicts(draft.conflicts());
      preview.update(current, pages.spoken() || current.welcome || usualWords()["owl.welcome"]);
      catchUp();
    },
  };
}
