// Plays a game of Ukai through `rulebook serve`, which must be on the PATH.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import type { Methods } from "../../../rulebook/protocol/protocol.js";

const server = spawn("rulebook", ["serve"], { stdio: ["pipe", "pipe", "inherit"] });
const lines = createInterface(server.stdout)[Symbol.asyncIterator]();
let id = 0;

async function call<M extends keyof Methods>(method: M, params: Methods[M]["params"]) {
  server.stdin.write(JSON.stringify({ jsonrpc: "2.0", id: ++id, method, params }) + "\n");
  const response = JSON.parse((await lines.next()).value);
  if (response.error) throw new Error(response.error.message);
  return response.result as Methods[M]["result"];
}

let status = await call("new", { config: { game: "ukai", players: 2 }, seed: "typescript" });
const { match } = status;
while (status.to_act !== null) {
  const { to_act: seat, revision } = status;
  const { move } = await call("suggest", { match, seat, bot: "greedy" });
  status = await call("play", { match, seat, move, revision });
}
for (const event of (await call("view", { match, seat: null })).events) {
  if (event.type === "card-flipped") console.log(`Seat ${event.seat} flips ${event.card}`);
}
console.log("Final scores:", status.result?.scores.join(", "));
server.stdin.end();
