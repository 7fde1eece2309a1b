// Pieces of the wire for tests to start from.

export const standing = (x, y, at = 0) => ({ path: [[x, y]], startedAt: at, arrivesAt: at });

export const walker = (id, more) => ({
  id,
  name: id,
  look: { body: 0, color: 0, hat: 0 },
  home: [10, 90],
  act: 0,
  walk: standing(50, 90),
  ...more,
});

export const pumpkin = (number, more) => ({
  id: `pumpkin-${number}`,
  type: "pumpkin",
  x: 10 * number,
  y: 60,
  stage: 0,
  clicks: 0,
  threshold: 2,
  stageMax: 4,
  open: true,
  ...more,
});

export const profile = (more) => ({
  id: "me",
  name: "me",
  look: { body: 1, color: 2, hat: 3 },
  banned: false,
  points: 0,
  attempt: 0,
  openAt: 0,
  walker: walker("me"),
  ...more,
});

export const room = (more) => ({
  round: 1,
  scene: 1,
  setting: "day",
  act: 0,
  ready: false,
  now: 0,
  goal: { key: "carve", text: "Carve", done: 0, need: 10 },
  crowd: 1,
  auto: false,
  elements: [],
  finale: null,
  walkers: [],
  flyers: [],
  bar: { mugs: 0, pouring: null },
  dice: { won: false, winner: null },
  boss: null,
  owl: [],
  top: [],
  ...more,
});

/** Let every promise that can settle do so. */
export const settled = () => new Promise(setImmediate);
