// A game of each kind. Each @ts-expect-error fails the build if the types let its line through.
import assert from "node:assert/strict";
import { IllegalAction, ProtocolError } from "tabletop-rulebook";
import type { FishOrCutBaitRecord, Match, UkaiRecord, UkaiView } from "tabletop-rulebook";
import { connect } from "tabletop-rulebook/node";

const client = connect();
const bots = ["greedy", "greedy"];

const ukai = await client.new({ config: { game: "ukai", players: 2 }, seed: 1 });
const refusal = await ukai.play({ seat: 0, move: "sail e1", lang: "ja" }).catch((e: unknown) => e);
assert(refusal instanceof IllegalAction && refusal instanceof ProtocolError);
assert.deepEqual([refusal.code, refusal.violation.code], [1, "too-far"]);
assert.notEqual(refusal.message, refusal.violation.message);

const { move } = await ukai.suggest({ seat: 0, bot: "greedy" });
assert.equal(await ukai.play({ seat: 0, move }), ukai.status);
assert.equal(ukai.status.revision, 1);
await ukai.play_on({ bots });
const seen = await ukai.view({ seat: 0 });
const view: UkaiView = seen.view;
assert.deepEqual(view.scores, ukai.status.result!.scores);
assert(seen.events.some((event) => event.type === "card-flipped" && event.card));

const { frames } = await ukai.frames({ seat: 0, since: 0, lang: null });
assert(frames.some(({ event }) => event?.type === "card-flipped" && event.card));
assert.deepEqual(frames.at(-1)!.scene.pieces, (await ukai.scene({ seat: 0 })).scene.pieces);

const past = await ukai.at({ revision: 1 });
assert.deepEqual((await past.moves()).moves, [{ revision: 1, seat: 0, move }]);
assert((await past.reveal()).reveal.state.unseen.length);
await past.close();
await assert.rejects(past.record(), { name: "ProtocolError", code: 2 });

const fish = await client.new({ config: { game: "fish-or-cut-bait", players: 2, rounds: 2 } });
await fish.play_on({ bots, at_ms: 0 });
const { sheet } = (await fish.view({ seat: null })).view;
assert.deepEqual(sheet.map((line) => line.total), fish.status.result!.scores);

// The server cannot read the id of so long a line, and the next call must still get its own reply.
const [long, next] = [fish.parse({ text: "x".repeat(9e6) }), fish.record()];
await assert.rejects(long, { name: "ProtocolError", code: -32700 });
assert.equal((await next).game, "fish-or-cut-bait");

const matches: Match[] = [ukai, fish];
for (const match of matches) {
  const loaded = await client.load({ record: JSON.parse(JSON.stringify(await match.record())) });
  assert.deepEqual([loaded.game, loaded.status.result], [match.game, match.status.result]);
  // @ts-expect-error: it may be either game
  (await loaded.view({ seat: 0 })).view.river;
  if (loaded.game === "ukai") assert.deepEqual((await loaded.view({ seat: 0 })).view.river, view.river);
  else assert.deepEqual((await loaded.view({ seat: 0 })).view.sheet, sheet);
}

const puzzle = await client.new({
  config: { game: "ukai", players: 2 },
  position: { boats: ["b6", "goal"], hands: [["ayu-5"], null], river: { c6: "*", a1: null } },
  faces: { c6: "black-bass" },
});
const { state, faces } = (await puzzle.reveal()).reveal;
const again = await client.new({ config: { game: "ukai" }, state, faces });
assert.equal((await again.reveal()).reveal.faces.c6, "black-bass");
const joined = await client.new({ config: { game: "fish-or-cut-bait" }, position: { boxes: [[4], []] } });
assert.equal(joined.status.to_act, 1);

const room = await (await client.new({ config: { game: "ukai", players: 2 } })).room({ bots: [null, "greedy"], at_ms: 0 });
const update = await room.update({ seat: 0, at_ms: 0 });
update.view satisfies UkaiView;
await room.play({ seat: 0, text: update.scene.choices[0].move, revision: update.revision, at_ms: 10 });
const reopened = await client.room_load({ room: await room.save(), at_ms: 7000 });
await reopened.resign({ seat: 0, at_ms: 7000 });
assert.deepEqual([reopened.game, reopened.status.result!.winners, reopened.status.wake_ms], ["ukai", [1], null]);
while (room.status.wake_ms !== null) await room.advance({ at_ms: room.status.wake_ms });
assert.deepEqual((await room.match.moves()).moves.length, room.status.revision);
assert.equal(room.status.to_act, 0);

async function onlyCompiled(record: UkaiRecord | FishOrCutBaitRecord, error: ProtocolError) {
  (await client.load({ record: await ukai.record() })) satisfies Match<"ukai">;
  // @ts-expect-error: it may be either game
  (await client.load({ record })) satisfies Match<"ukai">;
  // @ts-expect-error: the other game's view
  seen.view.sheet;
  // @ts-expect-error: the other game's event
  seen.events[0].type === "dice-landed";
  // @ts-expect-error: the past is of the same game
  (await past.reveal()).reveal.state.sheet;
  // @ts-expect-error: the other game's option
  client.new({ config: { game: "ukai", rounds: 2 } });
  // @ts-expect-error: the other game's position
  client.new({ config: { game: "ukai" }, position: { boxes: [[], []] } });
  // @ts-expect-error: no such space
  client.new({ config: { game: "ukai" }, position: { boats: ["f9"] } });
  // @ts-expect-error: the other game's state
  client.new({ config: { game: "fish-or-cut-bait" }, state });
  // @ts-expect-error: no such game
  client.new({ config: { game: "chess" } });
  // @ts-expect-error: a view needs a seat
  ukai.view();
  // @ts-expect-error: only the room can change its match
  room.match.play({ seat: 0, move });
  // @ts-expect-error: a move in a room needs its revision
  room.play({ seat: 0, text: move, at_ms: 0 });
  // @ts-expect-error: the other game's view
  (await reopened.update({ seat: 0, at_ms: 0 })).view.sheet;
  // @ts-expect-error: only a refusal has one
  error.violation;
}

const last = client.new({ config: { game: "ukai" } });
await client.close();
assert.equal((await last).status.revision, 0);
await assert.rejects(ukai.record(), { name: "ConnectionError", message: "the client is closed" });
const ofARoom = Object.keys(room).filter((name) => !["game", "status", "match", "close"].includes(name));
const ofAMatch = Object.keys(ukai).map((name) => (name === "room" ? "room_new" : name));
console.log(JSON.stringify([...Object.keys(client), ...ofAMatch, ...ofARoom.map((name) => `room_${name}`)]));
