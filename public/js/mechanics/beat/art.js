import { CREAM, GOLD, line, oval, solid, sprite } from "../../api/art.js";

/** The middle of its skin is at the origin. */
export const drum = sprite([-54, -28, 108, 96], (g) => {
  solid(g, "M-46 0L-42 42Q0 74 42 42L46 0Z", "#8d4ae0");
  line(g, "M-43 12L-30 46L-16 22L0 54L16 22L30 46L43 12", 3, GOLD);
  solid(g, oval(0, 0, 48, 22), "#ff9233");
  solid(g, oval(0, -1, 40, 16), CREAM, 1.5);
});
