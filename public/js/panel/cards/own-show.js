/** @import {PanelSession, Piece} from "../session.js" */
import { h, show } from "../../dom.js";
import { phrase } from "../../host/phrase.js";
import { t } from "../../i18n.js";
import { load, save } from "../../storage.js";
import { box, button, row } from "../controls.js";
import { EDITS } from "../access/sign-in.js";

const OPEN = "panel.editor-open";

/**
 * The way into the editor and to the printer. Their code is fetched when it is first needed.
 * @param {PanelSession} session @param {{element: HTMLElement, unreachable: boolean}} invitation @returns {Piece}
 */
export function createOwnShow(session, invitation) {
  /** @type {{element: HTMLElement, open(): void, update(): void} | undefined} */
  let editor;
  let opening = false;
  let hasEdits = Boolean(load(EDITS));
  let reopen = hasEdits && load(OPEN); // after a reload in mid-edit
  const failed = () => session.tell(t("panel.own-show.failed"), true);

  async function build() {
    const built = await (await import("../../editor/editor.js")).createEditor(session, invitation.element);
    document.body.append(built.element);
    new MutationObserver(() => {
      save(OPEN, !built.element.hidden || null);
      hasEdits = Boolean(load(EDITS));
      if (built.element.hidden) edit.focus();
    }).observe(built.element, { attributeFilter: ["hidden"] });
    return built;
  }

  async function open() {
    if (opening) return;
    [opening, reopen] = [true, false];
    editor ??= await build().catch(() => void failed());
    editor?.open();
    opening = false;
  }

  const edit = button("edit-show", open);
  const prints = /** @type {const} */ (["poster", "cards"]).map((kind) =>
    button(`print-${kind}`, () => import("../../editor/print.js").then((it) => it.printSheets(session, kind)).catch(failed)),
  );
  const unsaved = h("p", { class: "note" }, phrase("panel.own-show.unsaved"));
  const restart = () => session.give({ method: "reset", data: { round: session.state?.round }, confirmation: { key: "reset" } });
  const waiting = h("div", { id: "acts-wait", class: "aside note" }, phrase("panel.own-show.acts-wait"), button("new-round", restart));
  return {
    element: box("own-show", unsaved, waiting, edit, row(prints)),
    update({ views }) {
      if (reopen) open();
      show(unsaved, hasEdits);
      show(waiting, views.show?.actsWait);
      for (const it of prints) it.disabled = invitation.unreachable;
      editor?.update();
    },
  };
}
