// Plays a game of Ukai through `rulebook serve`, which must be on the PATH.
import { IllegalAction } from "tabletop-rulebook";
import { connect } from "tabletop-rulebook/node";

const rulebook = connect();
try {
  const match = await rulebook.new({ config: { game: "ukai", players: 2 }, seed: "typescript" });
  try {
    await match.play({ seat: 0, move: "sail e1" });
  } catch (error) {
    if (!(error instanceof IllegalAction)) throw error;
    console.log(`Refused by ${error.violation.rule}: ${error.message}`);
  }
  while (match.status.to_act !== null) {
    const { legal_moves } = await match.view({ seat: 0 });
    await match.play({ seat: 0, move: legal_moves[0] });
    await match.play_on({ bots: [null, "greedy"] });
  }
  for (const event of (await match.view({ seat: null })).events) {
    if (event.type === "card-flipped") console.log(`Seat ${event.seat} flips ${event.card}`);
  }
  console.log("Final scores:", match.status.result?.scores.join(", "));
} finally {
  await rulebook.close();
}
