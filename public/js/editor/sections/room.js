/** @import {Editor} from "../form.js" */
import { group, textField } from "../fields.js";

/** @param {Editor} editor @param {HTMLElement[]} joined the mechanics' boxes */
export function room(editor, joined) {
  const verbatim = { autocapitalize: "off", autocorrect: "off", spellcheck: "false" };
  return [
    ...joined,
    group(
      "wifi",
      textField(editor, "wifi.name", { maxlength: 32, ...verbatim }),
      textField(editor, "wifi.password", { maxlength: 64, ...verbatim }),
    ),
  ];
}
