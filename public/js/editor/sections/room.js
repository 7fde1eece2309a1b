/** @import {Editor} from "../editor.js" */
import { group, labelled, textField, typed } from "../fields.js";

/** @param {Editor} editor */
export function room(editor) {
  const { draft } = editor;
  const names = typed(draft.show().teams?.join("\n"), (text) => draft.set({ teams: text.split("\n") }), { name: "teams", rows: 5 });
  const verbatim = { autocapitalize: "off", autocorrect: "off", spellcheck: "false" };
  return [
    group("teams", labelled("team-names", names)),
    group(
      "wifi",
      textField(editor, "wifi.name", { maxlength: 32, ...verbatim }),
      textField(editor, "wifi.password", { maxlength: 64, ...verbatim }),
    ),
  ];
}
