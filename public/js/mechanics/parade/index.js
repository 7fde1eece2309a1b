// The costume parade.

/** @import {ChallengeMechanic} from "../../api/challenge.js" */
import { tune } from "../../api/page.js";
import { createBooth } from "./booth.js";
import { createGame } from "./game.js";

/** @type {ChallengeMechanic} */
export default {
  uses: ["entries"],
  challenge: { name: "parade", create: createGame },
  phone: createBooth,
  host: () => import("./host.js"),
  styles: new URL("./parade.css", import.meta.url),
  sounds: { "parade.heat": tune("triangle", 0.1, [523, 523, 659, 784]) },
  vibrations: { "parade.heat": [80] },
  words: {
    en: {
      "act.parade": "The costume parade",
      "goal.parade": "Enter the costume parade",
      "action.pose": "Enter!",
      "challenge.parade": "Costume parade",
      "challenge.parade.rule": "The costumes walk in heats. Tap your favourite in each!",
      "honour.parade": "Best costume",
      "honour.parade.icon": "👑",
      "parade.enter": "Enter the costume parade",
      "parade.choose": "Take or pick a photo",
      "parade.choose.again": "Use another photo",
      "parade.frame": "Drag it, and zoom here",
      "parade.caption": "Who are you?",
      "parade.send": "Enter",
      "parade.sending": "Sending…",
      "parade.withdraw": "Erase my photo",
      "parade.notice":
        "The host sees your photo first, and can save it. Once it is approved, everyone who has this room's address can see it, and so can the big screen. You can erase it here at any time.",
      "parade.status.waiting": "The host has yet to approve it.",
      "parade.status.approved": "You are in the parade!",
      "parade.status.declined": "The host has left this one out.",
      "parade.problem": "That did not go through. Try again.",
      "parade.problem.bad photo": "That photo could not be read. Try another.",
      "parade.problem.entries closed": "The entries are closed.",
      "parade.problem.parade full": "The parade is full.",
      "parade.problem.no space": "This room has no space for another photo.",
      "parade.problem.invalid text": "The caption has signs that cannot be shown.",
      "parade.problem.invalid name": "A name has 1 to 24 letters.",
      "parade.heat": "Heat {heat} of {heats}",
      "parade.semi": "Semi-final {heat} of {heats}",
      "parade.final": "The final",
      "parade.vote": "{round}: tap the best",
      "parade.voted": "{round}: voted ✓",
      "parade.how": "Vote on your phone",
      "parade.through": "Through: {names}",
      "parade.crowned": "{name} takes the crown!",
      "parade.tied": "The final was a tie. The heats settled it, or else the owl.",
      "parade.over": "The parade is over",
      "parade.claim": "You won! Show the host the code {code}",
    },
  },
};
