// What the build took from the library: artwork, the cards' names and a few numbers.
const facts = await (await fetch(new URL("facts.json", import.meta.url))).json();
export const { art: ART, cards: CARDS, penaltyOfRow: PENALTY_OF_ROW, paceMs: PACE_MS } = facts;
