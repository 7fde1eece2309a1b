/** @import {EditorPart} from "../../api/editor.js" */
import { questions } from "./editor/list.js";
import { checkQuestion, tidyQuestion } from "./editor/question.js";
import { rounds } from "./editor/rounds.js";

/** @type {EditorPart} */
const questionList = {
  field: "questions",
  inherited: "filled",
  build: questions,
  tidy: (list) => list.map(tidyQuestion),
  checks: (list) => list.flatMap(checkQuestion),
  words: new URL("./editor/lang/", import.meta.url),
  styles: new URL("./editor/list.css", import.meta.url),
};

export default [questionList, rounds];
