/** @import {FieldPart, Mechanic, Moment, Phone, PhonePart, Target} from "../../api/mechanic.js" */
import { GOLD, SLIME, glow, heart, solid, sprite, tube } from "../../api/art.js";
import { holdUp } from "../../api/field.js";
import { byId, closeOnBack, h, oneAtATime, show, themed, tune } from "../../api/page.js";
import { createCard } from "./card.js";

/** @param {Moment} moment */
const isAsked = ({ state }) => "riddle" in state.playing.mechanics;

/** The box sits at the top of the screen, where no keyboard reaches. @param {(text: string) => Promise<boolean>} guess */
function createWordBox(guess) {
  const plain = { autocomplete: "off", autocorrect: "off", autocapitalize: "none", spellcheck: "false" };
  const labels = { "data-label": "word.label", "data-placeholder": "word.label" };
  const input = h("input", { id: "word", dir: "auto", maxlength: 60, enterkeyhint: "send", ...plain, ...labels });
  const button = h("button", { id: "word-say", class: "primary", "data-text": "word.say", "data-once": true });
  const form = h("form", { id: "word-form", hidden: true }, input, button);
  const say = oneAtATime(async () => (await guess(input.value)) && (input.value = ""));

  function close() {
    if (form.contains(document.activeElement)) byId("field").focus();
    show(form, false);
  }

  /** Open the box, or send what is in it. */
  function ask() {
    if (input.value.trim() && !form.hidden) return button.click();
    show(form, true);
    input.focus();
  }

  input.addEventListener("keydown", ({ key }) => key === "Escape" && close());
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (input.value.trim()) say();
    else close();
  });
  closeOnBack(form, close);
  byId("words").prepend(form);
  return { ask, close, input };
}

/**
 * The magic word earns a blade. A wrong one makes a zombie, whom anyone can cure.
 * @param {Phone} phone
 * @returns {PhonePart}
 */
function onPhone(phone) {
  /** @type {ReturnType<typeof createWordBox>} */
  let box;
  /** @type {ReturnType<typeof createCard>} */
  let renderCard;
  let round = -1;

  /** Only the server knows the word. @param {string} text */
  async function guess(text) {
    const reply = await phone.call("word", { text });
    if (reply.ok) {
      phone.play(reply.correct ? "win" : "curse");
      phone.say(reply.correct ? "word.right" : "word.wrong");
    }
    return reply.ok;
  }

  /** @param {Target} target */
  function cure(target) {
    phone.spark(target);
    return phone.call("cure", { walker: target.id }, target);
  }

  return {
    action(moment) {
      if (!isAsked(moment) || (moment.me.armed && !moment.me.zombie)) return null;
      if (moment.me.zombie) return { name: "help", icon: "🧟", run: () => phone.call("emote", { emoji: "😱" }) };
      return { name: "word", icon: "💬", run: () => box.ask() };
    },

    tap: (target, moment) => isAsked(moment) && target.kind === "walker" && target.id !== moment.me.id && cure(target),

    targets: ({ state, me }) =>
      state.walkers.filter(({ id, zombie }) => zombie && id !== me.id).map(({ id }) => ({ kind: "walker", id })),

    hear(event, { me }) {
      if (event.type !== "cure" || ![event.walker, event.by].includes(me.id)) return;
      phone.play("cure");
      if (event.walker === me.id) phone.say("word.cured");
    },

    mount() {
      const [title, clue] = [h("summary", { "data-text": "riddle.title", "data-once": true }), h("div", { id: "riddle" })];
      byId("note").after(h("details", { id: "riddle-card", class: "card", open: true, hidden: true }, title, clue));
      byId("help").after(h("p", { "data-text": "riddle.help" }));
      renderCard = createCard(clue);
      box = createWordBox(guess);
    },

    update(moment) {
      const { state, me } = moment;
      if (state.round !== round) [round, box.input.value] = [state.round, ""];
      renderCard(state.riddle);
      show(byId("riddle-card"), state.riddle && !me.armed);
      if (!isAsked(moment) || me.armed || me.zombie) box.close();
    },
  };
}

const blade = sprite([-18, -84, 36, 104], (g) => {
  glow(g, 0, -42, 15, "#9fe8ff", 0.6, 42);
  solid(g, "M-2.4 -6L0 -76L2.4 -6Z", "#f2fbff", 1.6);
  tube(g, "M0 -4L0 12M8 -5Q13 8 0 12", 2.6, GOLD, 1.6);
  solid(g, "M-10 -3Q0 -17 10 -3Z", GOLD, 1.8);
});

/** @returns {FieldPart} */
const onField = () => ({
  carried({ pen }, { walker, facing }, { x, y, size, scale, time }) {
    if (walker.armed && !walker.mug)
      pen.put(themed("blade", blade), x, y, size, facing * scale, scale, facing * (0.4 + Math.sin(time * 6) * 0.28));
  },
  ails: ({ zombie }) => zombie,
  tappable: ({ state, me, actors }) =>
    [...actors.values()]
      .filter(({ walker }) => walker.id !== me?.id && walker.zombie && walker.act >= state.act)
      .map(({ walker }) => ({ kind: "walker", id: walker.id })),
  reactions: {
    cure: (frame, effects, { walker }) =>
      holdUp(frame, effects, walker, { art: heart, size: frame.view.unit * 5, lifeMs: 1200 }, SLIME),
  },
});

/** @type {Mechanic} */
export default {
  phone: onPhone,
  field: onField,
  host: () => import("./host.js"),
  editor: () => import("./editor.js"),
  styles: new URL("./riddle.css", import.meta.url),
  goals: { word: "plain" }, // a guess has no halfway
  sounds: {
    cure: tune("sine", 0.06, [784, 988, 1175, 1568]),
  },
  words: {
    en: {
      "action.word": "Answer",
      "action.help": "Cure me!",
      "refused.zombified": "Zombies need a cure first",
      "word.label": "The magic word",
      "word.say": "Say it",
      "word.right": "The blade is yours!",
      "word.wrong": "Wrong! You're a zombie",
      "word.cured": "Cured!",
      "goal.word": "Guess the magic word",
      "riddle.title": "The riddle",
      "riddle.text": "Thin as a whisper, sharp as a frost, a musketeer's friend when the argument's lost. What am I?",
      "riddle.hint.1": "It's a kind of sword.",
      "riddle.hint.2": "A slender duelling sword, made for thrusting.",
      "riddle.hint.3": "A sharp wit is named after it. Fill in the gaps!",
      "riddle.mask": "Letters so far: {mask}",
      "award.cures": "Best healer",
      "award.cures.icon": "💚",
      "riddle.help": "Tap a zombie friend to cure them.",
      "refused.one guess": "One guess at a time, please",
      "figure.cures": "cures",
      "figure.cures.one": "cure",
    },
  },
};
