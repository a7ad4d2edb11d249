// Plays a game of Ukai through `rulebook serve`, which must be on the PATH.
import { IllegalAction } from "tabletop-rulebook";
import { connect } from "tabletop-rulebook/node";

const rulebook = connect();
try {
  const match = await rulebook.new({ config: { game: "ukai", players: 2 }, seed: "typescript" });
  const room = await match.room({ bots: [null, "greedy"], at_ms: Date.now(), pause_ms: 0 });
  try {
    await room.play({ seat: 0, text: "sail e1", revision: 0, at_ms: Date.now() });
  } catch (error) {
    if (!(error instanceof IllegalAction)) throw error;
    console.log(`Refused by ${error.violation.rule}: ${error.message}`);
  }
  while (!room.status.result) {
    const at_ms = Date.now();
    const { scene, revision } = await room.update({ seat: 0, since: room.status.revision, at_ms });
    if (room.status.wake_ms !== null) await room.advance({ at_ms });
    else await room.play({ seat: 0, text: scene.choices[0].move, revision, at_ms });
  }
  for (const { event } of (await room.update({ seat: null, at_ms: Date.now() })).lines) {
    if (event?.type === "card-flipped") console.log(`Seat ${event.seat} flips ${event.card}`);
  }
  console.log("Final scores:", room.status.result.scores.join(", "));
} finally {
  await rulebook.close();
}
