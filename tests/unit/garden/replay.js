// Reads {catalogue, games: [{garden, chores}]} and prints each chore's refusal and the garden after it.
import { readFileSync } from "node:fs";
import { apply } from "../../../public/js/garden/rules.js";

const { catalogue, games } = JSON.parse(readFileSync(0, "utf8"));
const replay = ({ garden, chores }) => chores.map((chore) => [apply(garden, catalogue, chore), structuredClone(garden)]);
console.log(JSON.stringify(games.map(replay)));
