/** @import {EditorPart} from "../../api/editor.js" */
import { textField } from "../../api/editor.js";

/** @type {EditorPart} */
export default {
  field: "villain",
  section: "words",
  build: (editor) => [textField(editor, "villain", { maxlength: 40, placeholder: editor.usualWords()["target.boss"] })],
  words: { en: { "editor.villain": "The villain's name" } },
};
