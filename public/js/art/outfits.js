// Hats, drawn with their brim on y = 0, and the costumes from the garden's shop.
import { CREAM, GOLD, fade, flat, glow, inside, line, oval, pair, solid, star, tube, box } from "./ink.js";

/** @typedef {(g: import("./ink.js").Ctx) => void} Painter */

/** @type {Painter[]} */
export const HATS = [
  function witch(g) {
    solid(g, oval(0, 1, 31, 6.5), "#54318f");
    solid(g, "M-16 0Q-11 -20 -4 -31Q6 -41 22 -29Q11 -29 9 -23Q12 -10 16 0Q0 5 -16 0Z", "#6a3fb0");
    flat(g, "M-16 0L-14 -7Q0 -3 14 -7L16 0Q0 5 -16 0Z", "#ff9233");
    line(g, box(-3, -5, 7, 7, 1), 2, CREAM);
  },
  function topHat(g) {
    solid(g, "M-25 -2Q0 4 25 -2Q24 7 0 7Q-24 7 -25 -2Z", "#453a63");
    solid(g, "M-14 1L-18 -28Q0 -34 18 -28L14 1Q0 4 -14 1Z", "#453a63");
    flat(g, "M-14 1L-15 -7Q0 -4 15 -7L14 1Q0 4 -14 1Z", "#f4524d");
  },
  function pumpkinLid(g) {
    tube(g, "M0 -14Q-1 -23 6 -26", 5, "#5aa63c");
    solid(g, "M-24 5C-26 -22 26 -22 24 5L16 1L9 7L0 2L-9 7L-16 1Z", "#ff8420");
    line(g, pair("M4 -14Q12 -8 11 1"), 1.6, "#b8470f");
    solid(g, "M-2 -16Q-10 -28 -19 -20Q-12 -13 -2 -16Z", "#79cf4f", 1.8);
  },
  function pirate(g) {
    solid(g, "M-33 3Q-30 -11 -19 -11Q0 -38 19 -11Q30 -11 33 3Q0 -3 -33 3Z", "#3d3357");
    line(g, "M-30 1Q0 -5 30 1", 2.4, GOLD);
    flat(g, oval(0, -14, 5.5, 5) + box(-3, -11, 6, 5, 1), CREAM);
    flat(g, pair(oval(2.2, -14, 1.5)));
  },
  function bow(g) {
    solid(g, pair("M2 -5Q14 -25 25 -17Q28 -6 23 4Q12 5 2 -3Z"), "#ff4f8b");
    flat(g, pair(oval(17, -12, 2.2) + oval(19, -2, 1.8) + oval(11, -5, 1.5)), CREAM);
    solid(g, oval(0, -4, 5.5, 6), "#ff7fab");
  },
  function candle(g) {
    glow(g, 0, -26, 17, GOLD, 0.7);
    solid(g, "M-8 -17L8 -17L8 -2Q19 0 15 5Q11 3 8 8Q3 3 -3 6Q-20 7 -14 0L-8 -2Z", CREAM);
    line(g, "M-3 -16L-3 -9M3 -16L3 -12", 2.4, "#ffffff");
    solid(g, "M1 -36Q11 -22 0 -20Q-9 -22 1 -36Z", "#ffb02e", 1.5);
  },
  function candyCorn(g) {
    const cone = "M-17 2Q-12 -22 -3 -33Q0 -36 3 -33Q12 -22 17 2Q0 8 -17 2Z";
    solid(g, cone, "#ff8420");
    inside(g, cone, () => {
      flat(g, oval(0, -33, 20, 12), CREAM);
      flat(g, "M-20 -8Q0 -2 20 -8L20 9L-20 9Z", "#ffd84a");
    });
  },
  function toadstool(g) {
    const cap = "M-30 2C-30 -32 30 -32 30 2Q0 10 -30 2Z";
    solid(g, cap, "#f0433f");
    inside(g, cap, () =>
      flat(g, oval(-15, -9, 6, 5) + oval(4, -17, 6, 4) + oval(19, -4, 5) + oval(0, -2, 3.4, 3), CREAM),
    );
  },
];

/**
 * What each costume puts behind the body, on the head in place of the hat, and in front.
 * @type {Record<string, {behind?: Painter, hat?: Painter, front?: Painter}>}
 */
export const COSTUMES = {
  cape: {
    behind(g) {
      solid(
        g,
        "M-20 -40L-36 -52Q-30 -38 -26 -34Q-40 -20 -43 -3Q-32 -9 -24 -2Q0 -9 22 -2Q30 -9 39 -4Q37 -20 26 -34Q30 -38 36 -52L20 -40Z",
        "#d92b4b",
      );
    },
    front: (g) => solid(g, oval(1, -29, 3.6), GOLD, 1.5),
  },
  crown: {
    hat(g) {
      glow(g, 0, -12, 28, GOLD, 0.6);
      solid(g, "M-18 3L-23 -21L-10 -11L0 -27L10 -11L23 -21L18 3Q0 7 -18 3Z", GOLD);
      solid(g, pair(oval(23, -22, 2.6)) + oval(0, -28, 3), CREAM, 1.6);
      solid(g, star(0, -5, 5.5, 3.6, 4), "#f0433f", 1);
      flat(g, pair(oval(12, -3, 2.4)), "#3aa0ff");
    },
  },
  wings: {
    behind(g) {
      solid(g, pair("M12 -30Q26 -72 49 -68Q52 -42 34 -31Q46 -22 41 -9Q22 -8 12 -26Z"), "#7ee8f0");
      flat(g, pair(oval(40, -55, 4.5, 6) + oval(35, -17, 3)), fade("#ffffff", 0.85));
    },
  },
  lantern: {
    front(g) {
      glow(g, -32, -17, 20, GOLD, 0.9);
      line(g, "M-37 -23Q-32 -36 -26 -23", 2);
      solid(g, box(-39, -23, 14, 17, 4), "#ffe27a", 2);
      flat(g, oval(-32, -14, 3, 4.5), "#ffffff");
      tube(g, "M-38 -24L-26 -24M-38 -5L-26 -5", 2, "#8a5a2b", 1.4);
    },
  },
};
