import { group, textField } from "../../api/editor.js";

export default {
  field: "sides",
  build: (editor) => [
    group(
      "sides",
      textField(editor, "sides.first", { maxlength: 30, placeholder: "Vampires" }),
      textField(editor, "sides.second", { maxlength: 30, placeholder: "Werewolves" }),
    ),
  ],
  words: {
    en: {
      "editor.section.sides": "Secret sides",
      "editor.sides": "The names of the sides",
      "editor.sides.first": "One side",
      "editor.sides.second": "The other side",
    },
  },
};
