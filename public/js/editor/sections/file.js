/** @import {Editor} from "../form.js" */
import { h } from "../../dom.js";
import { t } from "../../i18n.js";
import { download } from "../../panel/download.js";
import { editable } from "../document.js";
import { faultBox } from "../faults.js";
import { action, actions, filePicker, group } from "../fields.js";
import { exchange, Failure } from "../server.js";

/** It outlives a redraw, which a save on another panel can bring at any time. */
const outcome = h("div", { id: "uploaded" });

/** The whole show as one file. An uploaded one becomes the draft, so the room has it only once it is saved. @param {Editor} editor */
export function file({ draft, session, shipped, parts, save }) {
  async function keep() {
    if (await save()) download(session, "api/show", `${draft.show().title.replace(/[^\p{L}\p{N}]+/gu, "-")}.toml`);
  }

  /** @param {File} chosen */
  async function upload(chosen) {
    outcome.replaceChildren();
    try {
      const { show } = await exchange(session, "api/show?preview=true", chosen);
      if (draft.changed().length && !(await session.ask({ key: "discard" }))) return;
      draft.replace(editable(show, shipped, parts));
      session.tell(t("editor.uploaded", { title: show.title }));
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      outcome.replaceChildren(faultBox(t("editor.upload.failed"), error.faults));
      outcome.scrollIntoView({ block: "nearest" });
    }
  }

  // No `accept`: phones grey out a file whose ending they do not know.
  return [group("file", actions(action("download", keep), filePicker("upload", "", upload)), outcome)];
}
