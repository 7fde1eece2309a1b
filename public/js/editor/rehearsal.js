/** @import {PanelSession} from "../panel/session.js" */
import { load, save } from "../storage.js";

const BOTS = 12;
const MINUTES = 5;
const BEFORE = "panel.before-rehearsal";

/** @param {PanelSession} session */
export const isRehearsing = ({ panel }) => Boolean(panel?.bots && load(BEFORE));

/** Begin a round with these settings. False if any was refused. @param {PanelSession} session @param {{bots: number, pace: number | null, auto: boolean}} settings */
async function beginRound(session, { bots, pace, auto }) {
  const calls = Object.entries({ bots: { count: bots }, pace: { minutes: pace }, auto: { on: auto }, reset: { round: session.state?.round } });
  for (const [method, data] of calls) if (!(await session.send(method, data)).ok) return false;
  return true;
}

/** Bots play the saved show from its start, under the autopilot. @param {PanelSession} session */
export async function startRehearsal(session) {
  if (!session.panel || !(await session.ask({ key: "rehearse" }))) return false;
  const { pace, auto } = session.panel;
  save(BEFORE, { pace, auto });
  return beginRound(session, { bots: BOTS, pace: MINUTES, auto: true });
}

/** The length and the autopilot go back to what the host had chosen. @param {PanelSession} session */
export async function endRehearsal(session) {
  if (!(await session.ask({ key: "reset" }))) return;
  if (await beginRound(session, { ...load(BEFORE), bots: 0 })) save(BEFORE, null);
}
