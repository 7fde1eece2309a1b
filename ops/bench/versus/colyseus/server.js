// The pumpkin patch in Colyseus: click counts as a room's state. It stores nothing and answers no call.
import { Room, Server } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";

const PATCH_MS = 100; // at its default of 50 it holds fewer players

const Counts = schema({ clicks: t.map("number"), total: t.string() }, "Counts");

class Patch extends Room {
  onCreate() {
    let total = 0;
    this.state = new Counts();
    this.patchRate = PATCH_MS;
    this.onMessage("click", (_client, { element }) => {
      this.state.clicks.set(element, (this.state.clicks.get(element) ?? 0) + 1);
      this.state.total = `"total":${++total},`; // as text, so that one search finds it in both servers' frames
    });
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define("patch", Patch);
await server.listen(Number(process.env.PORT), "127.0.0.1");
