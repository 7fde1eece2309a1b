// The eight bodies. Each stands on y = 0 with the top of its head at y = -78, so that any hat fits.
import { CREAM, INK, eye, fade, flat, inside, line, mix, oval, pair, solid, tube } from "./ink.js";

/** @typedef {import("./ink.js").Ctx} Ctx */

export const COLORS = ["#ff9233", "#a673f5", "#5fd068", "#ff6fae", "#4db8ff", "#ffd84a", "#f4524d", "#e9e6f5"];

const TORSO = "M-16 -36C-22 -24 -21 -8 -12 -7L12 -7C21 -8 22 -24 16 -36Z";
const HEAD = "M-27 -52C-27 -70 -15 -78 0 -78C15 -78 27 -70 27 -52C27 -37 15 -31 0 -31C-15 -31 -27 -37 -27 -52Z";

/** @type {(g: Ctx, color: string, belly?: string) => void} */
function trunk(g, color, belly) {
  tube(g, pair("M16 -29Q24 -26 26 -19"), 6.5, color);
  solid(g, TORSO, color);
  if (belly) flat(g, oval(1, -18, 9.5, 8.5), belly);
}

/** @type {(g: Ctx, white?: string) => void} */
function face(g, white) {
  flat(g, oval(-17, -43, 5, 3) + oval(20, -43, 4.5, 3), fade("#ff4f7b", 0.4));
  eye(g, -8, -54, 6.4, white);
  eye(g, 12, -54, 6.4, white);
}

/** @type {(g: Ctx) => void} */
function fangs(g) {
  solid(g, "M-4 -41L-2 -35L1 -40ZM4 -40L7 -35L9 -41Z", "#ffffff", 0.8);
  line(g, "M-6 -42Q2 -37 11 -42", 2.2);
}

/** @type {((g: Ctx, color: string) => void)[]} */
export const BODIES = [
  function ghost(g, color) {
    const sheet = mix(color, "#ffffff", 0.3);
    solid(g, pair("M22 -40Q36 -40 35 -29Q29 -26 22 -28Z"), sheet);
    solid(
      g,
      "M-26 -50C-26 -88 26 -88 26 -50Q25 -26 29 -9Q22 -3 16 -11Q9 -1 1 -10Q-7 -1 -14 -11Q-22 -3 -30 -8Q-25 -28 -26 -50Z",
      sheet,
    );
    flat(g, oval(-16, -42, 5, 3) + oval(19, -42, 4.5, 3), fade("#ff4f7b", 0.4));
    flat(g, oval(-7, -53, 5, 7.5) + oval(12, -53, 5, 7.5) + oval(2.5, -38, 4.5, 5.5));
    flat(g, oval(-5.5, -56, 2) + oval(13.5, -56, 2), "#ffffff");
    flat(g, oval(2.5, -35, 3, 2), "#ff6f91");
  },
  function cat(g, color) {
    tube(g, "M-16 -13C-36 -10 -27 -30 -36 -36", 6, color);
    trunk(g, color, CREAM);
    solid(g, pair("M9 -74L30 -86Q32 -72 25 -58Z"), color);
    flat(g, pair("M18 -73L27 -79L25 -67Z"), "#ffb3c7");
    solid(g, HEAD, color);
    face(g, "#eaff7a");
    flat(g, "M-1 -46L5 -46L2 -42Z");
    line(g, "M-4 -40Q-1 -36 2 -41Q5 -36 8 -40" + pair("M22 -46L33 -48M22 -42L32 -40"), 1.8);
  },
  function skeleton(g, color) {
    trunk(g, color);
    line(g, "M0 -30L0 -12M-10 -25Q0 -22 10 -25M-9 -19Q0 -16 9 -19M-6 -12L6 -12", 3, "#ffffff");
    solid(g, "M-27 -55C-27 -86 27 -86 27 -55Q27 -43 16 -41L15 -32Q1 -28 -13 -32L-14 -41Q-27 -43 -27 -55Z", CREAM);
    flat(g, oval(-9, -55, 8, 8.5) + oval(12, -55, 8, 8.5) + "M2 -48L5 -42L-1 -42Z");
    flat(g, oval(-8, -55, 3.4) + oval(13, -55, 3.4), color);
    line(g, "M-6 -37L-6 -32M1 -36L1 -31M8 -37L8 -32", 1.8);
  },
  function bat(g, color) {
    solid(g, pair("M14 -32Q30 -48 44 -36Q38 -30 39 -20Q32 -24 29 -14Q22 -20 14 -14Z"), mix(color, INK, 0.35));
    solid(g, TORSO, color);
    solid(g, pair("M14 -72Q26 -86 37 -85Q40 -64 25 -52Z"), color);
    flat(g, pair("M23 -69Q28 -77 33 -78Q33 -68 27 -61Z"), "#ffb3c7");
    solid(g, HEAD, color);
    inside(g, HEAD, () => flat(g, "M-30 -58Q-10 -74 2 -61Q14 -74 30 -58L30 -80L-30 -80Z", mix(color, INK, 0.6)));
    face(g);
    fangs(g);
  },
  function mummy(g, color) {
    const cloth = mix(color, CREAM, 0.35);
    tube(g, "M-22 -62Q-36 -60 -32 -48Q-30 -42 -36 -38", 4.5, cloth, 2);
    trunk(g, cloth);
    const wraps = mix(color, INK, 0.5);
    inside(g, TORSO, () => line(g, "M-22 -28L22 -22M-22 -16L22 -26M-22 -19L22 -11", 1.6, wraps));
    solid(g, HEAD, cloth);
    inside(g, HEAD, () => {
      line(g, "M-28 -68L28 -74M-22 -76L28 -62M-28 -44L28 -38M-20 -33L28 -46", 1.6, wraps);
      flat(g, "M-28 -60L28 -63L28 -49L-28 -46Z");
    });
    eye(g, -8, -54, 6.6, "#fff27a", 0.45);
    eye(g, 12, -55, 4.6, "#fff27a", 0.45);
  },
  function cyclops(g, color) {
    tube(g, pair("M22 -32Q32 -30 33 -20"), 6.5, color);
    solid(g, pair("M16 -72Q28 -72 31 -84Q38 -68 24 -60Z"), CREAM);
    solid(g, "M-25 -52C-25 -87 25 -87 25 -52L30 -46L26 -42C32 -16 22 -7 0 -7C-22 -7 -32 -16 -26 -42L-30 -46Z", color);
    flat(g, oval(-17, -22, 3) + oval(-11, -15, 2) + oval(19, -19, 2.4), mix(color, INK, 0.25));
    eye(g, 2, -54, 12, "#ffffff", 0.52);
    flat(g, "M-12 -35Q2 -31 16 -35Q13 -20 2 -20Q-9 -20 -12 -35Z");
    flat(g, oval(2, -23.5, 5, 3), "#ff6f91");
    flat(g, "M-7 -34L-4 -28L-1 -33ZM5 -33L8 -28L11 -34Z", "#ffffff");
  },
  function wolf(g, color) {
    solid(g, "M-14 -10Q-40 -8 -38 -36Q-30 -24 -15 -24Z", color);
    trunk(g, color, mix(color, CREAM, 0.7));
    solid(g, pair("M10 -74Q18 -86 27 -89Q31 -76 25 -60Z"), mix(color, INK, 0.25));
    solid(
      g,
      "M-25 -58C-22 -85 22 -85 25 -58L34 -49L27 -46L31 -38Q14 -30 0 -31Q-14 -30 -31 -38L-27 -46L-34 -49Z",
      color,
    );
    flat(g, oval(3, -41, 14, 9), mix(color, CREAM, 0.75));
    eye(g, -8, -56, 5.6);
    eye(g, 12, -56, 5.6);
    line(g, "M-15 -66L-4 -63M19 -66L8 -63", 3);
    flat(g, oval(3, -46, 4.6, 3.2));
    fangs(g);
  },
  function frog(g, color) {
    trunk(g, color, "#fff3b8");
    solid(
      g,
      oval(-20, -66, 12) +
        oval(20, -66, 12) +
        "M-31 -47C-31 -66 -15 -76 0 -76C15 -76 31 -66 31 -47C31 -26 -31 -26 -31 -47Z",
      color,
    );
    eye(g, -19, -64, 7.4);
    eye(g, 20, -64, 7.4);
    flat(g, oval(-22, -45, 5, 3) + oval(23, -45, 5, 3), fade("#ff4f7b", 0.4));
    solid(g, "M3 -42L12 -44Q14 -33 8 -33Q3 -33 3 -42Z", "#ff6f91", 1);
    line(g, "M-14 -47Q1 -37 17 -47", 2.4);
    flat(g, oval(-2, -53, 1.2) + oval(5, -53, 1.2));
  },
];
