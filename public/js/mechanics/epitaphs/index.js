// Guests write epitaphs, and the best are carved on gravestones.

/** @import {ChallengeMechanic} from "../../api/challenge.js" */
import { createGame } from "./game.js";
import { stones } from "./stones.js";

/** @type {ChallengeMechanic} */
export default {
  uses: ["entries"],
  challenge: { name: "epitaphs", light: "cursed", create: createGame },
  field: () => stones,
  host: () => import("./host.js"),
  styles: new URL("./epitaphs.css", import.meta.url),
  words: {
    en: {
      "act.epitaphs": "Epitaphs",
      "challenge.epitaphs": "Epitaphs",
      "challenge.epitaphs.rule": "Write one line for a gravestone. The room picks the best, and those are carved!",
      "honour.epitaphs": "Best epitaph",
      "honour.epitaphs.icon": "🪦",
      "epitaphs.blank": "R.I.P.",
      "epitaphs.yours": "Your line for the stone",
      "epitaphs.send": "Send",
      "epitaphs.change": "Change",
      "epitaphs.sent": "Sent! Your name shows only if it wins.",
      "epitaphs.again": "That did not arrive. Send it again!",
      "epitaphs.invalid": "That has signs that cannot be carved.",
      "epitaphs.written": "Write its epitaph on your phone · Lines so far: {count}",
      "epitaphs.reading": "The owl is reading · Picked so far: {count}",
      "epitaphs.choose": "Tap the better one",
      "epitaphs.verdicts": "Tap the better line on your phone · Votes: {count}",
      "epitaphs.done": "That is all for you. Watch the stones!",
      "epitaphs.none": "The stones stay blank this time",
      "epitaph.1": "Here lies our office printer",
      "epitaph.2": "Here lies the Wi-Fi",
      "epitaph.3": "Here lies my New Year's resolution",
      "epitaph.4": "Here lies a vampire who loved the beach",
      "epitaph.5": "Here lies the last slice of pizza",
      "epitaph.6": "Here lies the other sock",
      "epitaph.7": "Here lies a houseplant that trusted us",
      "epitaph.8": "Here lies my phone's battery",
      "epitaph.9": "Here lies the world's worst magician",
      "epitaph.10": "Here lies the group chat",
      "epitaph.11": "Here lies a zombie, for the third time",
      "epitaph.12": "Here lies Monday morning's alarm clock",
    },
  },
};
