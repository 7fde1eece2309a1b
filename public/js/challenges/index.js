// The shell that every kind of challenge is played in. kind.js says what a kind gives it.

/** @import {Mechanic} from "../api/mechanic.js" */
import { tune } from "../sound/sound.js";
import { createFollower } from "./follower.js";

/** @type {Mechanic} */
export default {
  phone: createFollower,
  projector: createFollower,
  host: () => import("./host.js"),
  styles: new URL("./challenges.css", import.meta.url),
  sounds: {
    "challenge.begin": tune("triangle", 0.09, [392, 523, 659, 784]),
    "challenge.count": [["square", 440, 440, 0.16, 0.12]],
    "challenge.go": [["square", 880, 880, 0.4, 0.12]],
    "challenge.lost": tune("triangle", 0.18, [392, 370, 349, 262]),
  },
  vibrations: { "challenge.begin": [80, 60, 80], "challenge.go": [120] },
  words: {
    en: {
      "challenge.ready": "Get ready…",
      "figure.challenges": "challenges",
      "figure.challenges.one": "challenge",
      "challenge.paused": "⏸ Paused",
      "challenge.tap": "Tap!",
      "challenge.over": "Time!",
      "challenge.again": "That did not arrive. Choose again!",
      "villain.room": "You",
      "villain.unknown": "Something in the dark",
      "taunt.beaten.1": "Ow! Beginner's luck.",
      "taunt.beaten.2": "Stop that. I am trying to loom.",
      "taunt.beaten.3": "I was bigger than this a minute ago.",
      "taunt.beaten.4": "Enjoy it. The night is long.",
      "taunt.gloats.1": "Ha! I can feel myself growing.",
      "taunt.gloats.2": "Do that again. It was delicious.",
      "taunt.gloats.3": "Is that everyone? Oh dear.",
      "taunt.gloats.4": "At this rate I shall need a bigger hill.",
      "challenge.earned": "Your points: +{count}",
    },
  },
};
