import { connect } from "tabletop-rulebook/pyodide";

/** Lets bots play a game, and shows its last sentence in Japanese, or else the error. */
export async function play(options) {
  const output = document.createElement("output");
  const client = connect({ runtime: "/runtime", ...options });
  try {
    const match = await client.new({ config: { game: "ukai", players: 2 }, seed: "bundled" });
    await match.play_on({ bots: ["greedy", "greedy"], seed: 1 });
    const { sentences } = await match.narrate({ seat: null, lang: "ja" });
    output.textContent = sentences.at(-1).text;
  } catch (error) {
    output.textContent = String(error);
  }
  await client.close();
  document.body.append(output);
}
