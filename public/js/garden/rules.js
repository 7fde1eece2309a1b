// The twin of src/domain/garden/rules.py, for what the phone predicts. Every number comes from the catalogue.

/**
 * @typedef {{id: string, cost: number, growMs: number, yield: number}} Seed
 * @typedef {{id: string, cost: number}} Item
 * @typedef {{seeds: Seed[], items: Item[], plots: number, waterPercent: number, fireworkCost: number,
 *   batchCommands: number, batchMs: number}} Catalogue
 * @typedef {{seed: string, plantedAt: number, readyAt: number, watered: boolean}} Crop
 * @typedef {{revision: number, batch: number, clock: number, candy: number, plots: (Crop | null)[], owned: string[],
 *   wearing: string | null, wipes: number}} Garden
 * @typedef {{type: "plant", plot: number, seed: string} | {type: "water" | "harvest", plot: number} |
 *   {type: "buy", item: string}} Intent
 * @typedef {Intent & {at: number}} PrivateAction
 * @typedef {{type: "wear", item: string | null} | {type: "firework"}} VisibleAction
 */

/**
 * Change the garden and return null, or return the refusal and leave it as it was.
 * @param {Garden} garden @param {Catalogue} catalogue @param {PrivateAction} action
 */
export function apply(garden, catalogue, action) {
  if (action.at < garden.clock) return "bad time";
  const refusal = action.type === "buy" ? buy(garden, catalogue, action.item) : tend(garden, catalogue, action);
  if (!refusal) garden.clock = action.at;
  return refusal;
}

/**
 * The cheapest seed is free to someone with no candy and no crop.
 * @param {Garden} garden @param {Catalogue} catalogue @param {Seed} seed
 */
export function price(garden, catalogue, seed) {
  const stuck = garden.candy < seed.cost && !garden.plots.some(Boolean);
  return stuck && seed === catalogue.seeds[0] ? 0 : seed.cost;
}

/** @param {Catalogue} catalogue @param {Crop} crop */
export const seedOf = (catalogue, crop) => /** @type {Seed} */ (catalogue.seeds.find(({ id }) => id === crop.seed));

/** @param {Garden} garden @param {Catalogue} catalogue @param {Exclude<PrivateAction, {type: "buy"}>} action */
function tend(garden, catalogue, action) {
  const crop = garden.plots[action.plot];
  if (crop === undefined) return "unknown plot";
  if (action.type === "plant") {
    if (crop) return "plot taken";
    const seed = catalogue.seeds.find(({ id }) => id === action.seed);
    if (!seed) return "unknown seed";
    if (!pay(garden, price(garden, catalogue, seed))) return "not enough candy";
    garden.plots[action.plot] = { seed: seed.id, plantedAt: action.at, readyAt: action.at + seed.growMs, watered: false };
  } else if (!crop) {
    return "plot empty";
  } else if (action.type === "water") {
    if (crop.watered) return "already watered";
    crop.watered = true;
    crop.readyAt -= Math.floor((seedOf(catalogue, crop).growMs * catalogue.waterPercent) / 100);
  } else {
    if (action.at < crop.readyAt) return "not ripe";
    garden.candy += seedOf(catalogue, crop).yield;
    garden.plots[action.plot] = null;
  }
  return null;
}

/** @param {Garden} garden @param {Catalogue} catalogue @param {string} wanted */
function buy(garden, catalogue, wanted) {
  const item = catalogue.items.find(({ id }) => id === wanted);
  if (!item) return "unknown item";
  if (garden.owned.includes(item.id)) return "already owned";
  if (!pay(garden, item.cost)) return "not enough candy";
  garden.owned.push(item.id);
  return null;
}

/** @param {Garden} garden @param {number} cost */
function pay(garden, cost) {
  if (garden.candy < cost) return false;
  garden.candy -= cost;
  return true;
}
