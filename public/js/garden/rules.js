// The twin of src/domain/garden/rules.py, for what the phone predicts. Every number comes from the catalogue.

/**
 * @typedef {{id: string, cost: number, growMs: number, yield: number}} Seed
 * @typedef {{id: string, cost: number}} Item
 * @typedef {{seeds: Seed[], items: Item[], plots: number, waterPercent: number, fireworkCost: number,
 *   batchCommands: number, batchMs: number}} Catalogue
 * @typedef {{seed: string, plantedAt: number, readyAt: number, watered: boolean}} Crop
 * @typedef {{revision: number, batch: number, clock: number, candy: number, plots: (Crop | null)[], owned: string[],
 *   wearing: string | null}} Garden
 * @typedef {{type: "plant", plot: number, seed: string} | {type: "water" | "harvest", plot: number} |
 *   {type: "buy", item: string}} Intent
 * @typedef {Intent & {at: number}} Chore
 * @typedef {{type: "wear", item: string | null} | {type: "firework"}} Show
 */

/**
 * Change the garden and return null, or return the refusal and leave it as it was.
 * @param {Garden} garden @param {Catalogue} catalogue @param {Chore} chore
 */
export function apply(garden, catalogue, chore) {
  if (chore.at < garden.clock) return "bad time";
  const refusal = chore.type === "buy" ? buy(garden, catalogue, chore.item) : tend(garden, catalogue, chore);
  if (!refusal) garden.clock = chore.at;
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

/** @param {Garden} garden @param {Catalogue} catalogue @param {Exclude<Chore, {type: "buy"}>} chore */
function tend(garden, catalogue, chore) {
  const crop = garden.plots[chore.plot];
  if (crop === undefined) return "unknown plot";
  if (chore.type === "plant") {
    if (crop) return "plot taken";
    const seed = catalogue.seeds.find(({ id }) => id === chore.seed);
    if (!seed) return "unknown seed";
    if (!pay(garden, price(garden, catalogue, seed))) return "not enough candy";
    garden.plots[chore.plot] = { seed: seed.id, plantedAt: chore.at, readyAt: chore.at + seed.growMs, watered: false };
  } else if (!crop) {
    return "plot empty";
  } else if (chore.type === "water") {
    if (crop.watered) return "already watered";
    crop.watered = true;
    crop.readyAt -= Math.floor((seedOf(catalogue, crop).growMs * catalogue.waterPercent) / 100);
  } else {
    if (chore.at < crop.readyAt) return "not ripe";
    garden.candy += seedOf(catalogue, crop).yield;
    garden.plots[chore.plot] = null;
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
