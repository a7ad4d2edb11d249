// What the build took from the library: artwork, the cards, translations and a few numbers.
const facts = await (await fetch(new URL("facts.json", import.meta.url))).json();
export const { art: ART, penaltyOfRow: PENALTY_OF_ROW, paceMs: PACE_MS, languages: LANGUAGES } = facts;
