import { createChoices } from "../../api/challenge.js";
import { t } from "../../api/page.js";

/** The projector has no side of its own, so it shows `otherwise`. */
const secret = ({ own, challenge }, otherwise) =>
  own.side ? t("sides.yours", { side: challenge.options[own.side - 1] }) : t(otherwise);

function create(tools) {
  const choices = createChoices(tools);
  return {
    element: choices.element,
    key: choices.key,
    rule: (turn) => secret(turn, "challenge.sides.rule"),
    cue: (turn) => ({ text: choices.problem(turn) || secret(turn, "sides.ask") }),
    update: (turn) => choices.update(turn, { labels: turn.challenge.options, right: turn.live.larger }),
    result: ({ live: { larger }, challenge, own, me }) => ({
      title: larger.length > 1 ? t("sides.level") : t("sides.larger", { side: challenge.options[larger[0] - 1] }),
      good: !me || larger.includes(own.choice),
      figure: ({ points }) => `+${points}`,
    }),
  };
}

export default {
  challenge: { name: "sides", create },
  editor: () => import("./editor.js"),
  words: {
    en: {
      "challenge.sides": "Secret sides",
      "challenge.sides.rule": "Your phone tells you your side. Ask around, but anyone may lie!",
      "sides.ask": "Which side is larger?",
      "sides.yours": "Your secret side: {side}. Ask around: which side is larger?",
      "sides.larger": "The larger side: {side}!",
      "sides.level": "The sides are level!",
    },
  },
};
