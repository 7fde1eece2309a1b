// The room chooses what happens next.

/** @import {ChallengeMechanic, Game, Tools, Turn} from "../../api/challenge.js" */
import { drawOwl, perch } from "../../api/art.js";
import { createChoices } from "../../api/challenge.js";
import { t } from "../../api/page.js";
import { pictureOf } from "./art.js";

/** @param {Turn} turn */
const heading = ({ live }) => t(`vote.${live.topic}`);

/** @param {Tools} tools @returns {Game} */
function create(tools) {
  /** @type {string[]} */
  let keys = [];
  const choices = createChoices(tools, (choice) => pictureOf(keys[choice - 1]));
  return {
    element: choices.element,
    key: choices.key,
    cue: (turn) => ({ text: choices.problem(turn) || heading(turn) }),
    update(turn) {
      const { votes, chosen } = turn.live;
      keys = turn.live.keys;
      choices.update(turn, { labels: keys.map((key) => t(`vote.option.${key}`)), votes, right: chosen && [chosen] });
    },
    draw({ phase }, { pen, x, y, unit, time }) {
      if (phase !== "intro") return;
      pen.put(perch, x(0.5) + unit * 42, y(0.97) - unit * 30, unit * 32);
      drawOwl(pen, { x: x(0.5) + unit * 42, y: y(0.97) - unit * 30, size: unit * 40 }, time, true, false);
    },
    result({ live: { votes, chosen, topic }, challenge }) {
      const key = challenge.live.keys[chosen - 1];
      const tied = votes.filter((/** @type {number} */ count) => count === votes[chosen - 1]).length > 1;
      const title = topic === "next" ? t("vote.chosen.next", { name: t(`vote.option.${key}`) }) : t(`vote.chosen.${key}`);
      return { title, good: true, note: t(tied ? "vote.tied" : "vote.first") };
    },
  };
}

/** @type {ChallengeMechanic} */
export default {
  uses: ["beat"],
  challenge: { name: "vote", light: "cursed", create },
  words: {
    en: {
      "challenge.vote": "Vote",
      "challenge.vote.rule": "Choose on your phone. What most of you choose will happen!",
      "vote.bargain": "The owl offers a bargain. Which do you take?",
      "vote.next": "What shall we play next?",
      "vote.option.charm": "A charm: the villain grows weaker",
      "vote.option.greed": "Greed: double points for 90 seconds, but a stronger villain",
      "vote.option.tug": "Tug of war",
      "vote.option.freeze": "Freeze",
      "vote.option.beat": "Beat",
      "vote.chosen.charm": "You take the charm!",
      "vote.chosen.greed": "Double points for 90 seconds!",
      "vote.chosen.next": "Up next: {name}!",
      "vote.first": "Theirs were the first votes for it.",
      "vote.tied": "It was a tie, so the owl chose.",
    },
  },
};
