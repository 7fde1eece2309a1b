// Follows the room's challenge on one page: opens a shell for each run, keeps it moving, and passes the input on.

/** @import {Profile, Reply, Snapshot, Walker} from "../../wire.js" */
/** @import {Challenge, Kind, Tools, Turn} from "./kind.js" */
import { partsOf } from "../loader.js";
import { createOutbox } from "./outbox.js";
import { phaseOf } from "./phases.js";
import { createPlainGame } from "./plain.js";
import { createShell } from "./shell.js";

/**
 * @typedef {{state: Snapshot, now: number, me?: Walker, profile?: Profile}} Sight
 * @typedef {{play: Tools["play"], call?: (method: string, data: object) => Promise<Reply>}} Page
 */

const LEAST_TAP_MS = 55; // below the server's rate limit, however many fingers drum

const kinds = partsOf((mechanic) => /** @type {{challenge?: Kind}} */ (mechanic).challenge);

/** @param {Page} page @param {Kind | undefined} kind @param {Sight} sight @param {Challenge} challenge */
function openRun({ play, call }, kind, sight, challenge) {
  const { id } = challenge;
  /** @type {Turn["own"]} */
  let own = {};
  /** @type {Profile | undefined} */
  let profile;
  let [seenAt, tappedAt, frame, justAnswered] = [performance.now(), -Infinity, 0, false];

  const outbox =
    call &&
    createOutbox(async (data) => {
      const reply = await call("challenge.act", { challenge: id, ...data });
      if (reply.own) [own, justAnswered] = [{ ...own, ...reply.own }, true];
      return reply;
    });
  /** @type {Tools["act"]} */
  const act = outbox && ((data) => outbox.post({ at: Math.round(turn().now), ...data }));
  const tools = { play, act };
  const game = kind?.create(tools) ?? createPlainGame(challenge, tools);
  const shell = createShell(game, kind ?? {}, tools, tap);

  /** The page tells the time a few times a second, and a beat needs it to the millisecond. @returns {Turn} */
  function turn() {
    const now = sight.now + performance.now() - seenAt;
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
      // After a reload, or a tap in another tab, only `me` knows the player's part. A reply may be newer than it.
      const told = sight.profile !== profile && sight.profile?.more?.challenge;
      if (told?.id === id && !justAnswered) own = told;
      [profile, justAnswered] = [sight.profile, false];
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
      const kind = kinds.find(({ name }) => name === challenge?.kind);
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
