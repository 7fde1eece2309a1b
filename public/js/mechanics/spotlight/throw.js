// Where a throw stands. No DOM: the time is an argument.

/** @import {Turn} from "../../api/challenge.js" */
import { TAU } from "../../api/art.js";
import { clamp } from "../../api/field.js";

/** From -1 to 1, as the server reckons it. @param {{turnAt: number, swingMs: number}} live @param {number} now */
export const swingAt = ({ turnAt, swingMs }, now) => Math.cos(((now - turnAt) / swingMs) * TAU);

/** How far the pumpkin has flown, from 0 to 1. A throw moves the end of play to its landing. @param {Turn} turn */
export const flightOf = ({ live, challenge, now }) =>
  live.aim === null ? 0 : clamp(1 - (challenge.endsAt - now) / live.flightMs);

/** @param {Turn} turn */
export const isThrower = ({ me, live }) => Boolean(me) && live.thrower?.id === me?.id;
