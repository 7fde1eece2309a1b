// Follows the room's challenge on one page: opens a shell for each run, keeps it moving, and passes the input on.

/** @import {Profile, Reply, Snapshot, Walker} from "../wire.js" */
/** @import {Challenge, Kind, Tools, Turn} from "./kind.js" */
import { partsOf, switchedOff } from "../mechanics/loader.js";
import { createOutbox } from "./outbox.js";
import { phaseOf } from "./phases.js";
import { createPlainGame } from "./plain.js";
import { createShell } from "./shell.js";

/**
 * @typedef {{state: Snapshot, now: number, me?: Walker, profile?: Profile}} Sight
 * @typedef {{play: Tools["play"], board?: Tools["board"], call?: (method: string, data: object) => Promise<Reply>}} Page
 */

const LEAST_TAP_MS = 55; // below the server's rate limit, however many fingers drum

/** @type {Kind[]} */
const kinds = partsOf((mechanic) => mechanic.challenge);

/** @param {Page} page @param {Kind | undefined} kind @param {Sight} sight @param {Challenge} challenge */
function openRun({ play, call, board }, kind, sight, challenge) {
  const { id } = challenge;
  /** @type {Turn["own"]} */
  let own = {};
  /** The player's view that `own` last took in. @type {Turn["own"] | undefined} */
  let told;
  let [seenAt, tappedAt, frame] = [performance.now(), -Infinity, 0];

  const outbox =
    call &&
    createOutbox(async (data) => {
      const reply = await call("challenge.act", { challenge: id, ...data });
      if (reply.own) own = { ...own, ...reply.own };
      return reply;
    });
  /** @type {Tools["act"]} */
  const act = outbox && ((data) => outbox.post({ at: Math.round(turn().now), ...data }));
  const tools = { play, act, board };
  const game = kind?.create(tools, challenge) ?? createPlainGame(challenge, tools);
  const shell = createShell(game, kind ?? {}, tools, tap);

  /** The page tells the time a few times a second, and a beat needs it to the millisecond. @returns {Turn} */
  function turn() {
    const now = challenge.pausedAt ?? sight.now + performance.now() - seenAt;
    return { ...sight, now, challenge, live: challenge.live, phase: phaseOf(challenge, now), own };
  }

  function tap() {
    const current = turn();
    if (current.phase !== "play" || current.now - tappedAt < LEAST_TAP_MS) return;
    tappedAt = current.now;
    game.tap?.(current);
  }

  function animate() {
    frame = 0;
    if (!shell.element.isConnected) return;
    frame = requestAnimationFrame(animate);
    shell.update(turn());
  }

  return {
    id,
    kind,
    element: shell.element,
    /** @param {string} code */
    key: (code) => (game.tap && ["Space", "Enter"].includes(code) ? tap : game.key?.(code, turn())),
    /** @param {Sight} latest @param {Challenge} current */
    follow(latest, current) {
      [sight, challenge, seenAt] = [latest, current, performance.now()];
      const view = sight.profile?.views.challenge;
      if (view !== told && view?.id === id) own = { ...own, ...view };
      told = view;
      frame ||= requestAnimationFrame(animate);
    },
    close() {
      cancelAnimationFrame(frame);
      outbox?.close();
      shell.close();
    },
  };
}

/** @param {Page} page */
export function createFollower(page) {
  /** @type {ReturnType<typeof openRun> | null} */
  let run = null;
  return {
    /** @param {Sight} sight */
    fullScreen(sight) {
      const { challenge } = sight.state;
      const kind = kinds.find(({ name }) => name === challenge?.kind && !switchedOff.has(name));
      if (run && (run.id !== challenge?.id || run.kind !== kind)) {
        run.close();
        run = null;
      }
      if (!challenge) return null;
      if (!run) page.play("challenge.begin");
      run ??= openRun(page, kind, sight, challenge);
      run.follow(sight, challenge);
      return run.element;
    },
    /** @param {string} code */
    key(code) {
      const command = run?.key(code);
      return command && { run: command };
    },
    /** The large button is out of sight, but Space would still press it. */
    action: () => run && { name: "wait", icon: "" },
  };
}
