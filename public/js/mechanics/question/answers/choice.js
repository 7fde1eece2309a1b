/** @import {Tools} from "../../../api/challenge.js" */
/** @import {Form} from "./form.js" */
import { createChoices } from "../../../api/challenge.js";
import { shapeOf } from "../art.js";
import { wordingOf } from "../text.js";

/** One of up to six answers. In a poll, those that most chose are marked as the right ones are. @param {Tools} tools @returns {Form} */
export function createChoice(tools) {
  const choices = createChoices(tools, shapeOf);
  return {
    ...choices,
    update(turn) {
      const { counts, poll, chosen, correct } = turn.live;
      choices.update(turn, { labels: wordingOf(turn).options, votes: counts, right: poll ? chosen : correct });
    },
  };
}
