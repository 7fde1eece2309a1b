// Reads batches of events from stdin, and writes the room as the pages hold it after each batch.

import { json } from "node:stream/consumers";
import "../../../public/js/mechanics/registry.js";
import { applyEvent } from "../../../public/js/state/room.js";

let state = null;
const states = (await json(process.stdin)).map((events) => structuredClone((state = events.reduce(applyEvent, state))));
console.log(JSON.stringify(states));
