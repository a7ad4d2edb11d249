// What the browser keeps. Only the tab that was opened last may write it.
const GAME = "rulebook-play";
const CHOICES = "rulebook-play-choices";
const HOLDER = "rulebook-play-tab";
const me = String(Math.random());

function read(key) {
  try {
    return JSON.parse(localStorage.getItem(key));
  } catch {
    return null;
  }
}

function write(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

// Claimed before the game is read, so that no other tab plays on in between.
const claimed = write(HOLDER, me);

export const openElsewhere = () => claimed && (read(HOLDER) ?? me) !== me;
export const savedGame = () => upgradedGame(read(GAME));
export const saveGame = (game) => openElsewhere() || write(GAME, game);
export const choices = () => upgradedChoices(read(CHOICES) ?? {});
export const choose = (changed) => write(CHOICES, { ...choices(), ...changed });

// Up to release 0.2.0, the first seat was the only person, and all the bots had one `skill`.
function upgradedGame(game) {
  if (!game || game.bots) return game;
  const { record, skill, quick, kept = [] } = game;
  const bots = record?.names?.map((_, seat) => (seat ? skill : null));
  return { record, bots, quick, kept: kept.map((die) => `die-${die}`) };
}

// Those releases also had a field of the menu for each of these choices.
function upgradedChoices({ player, opponents, skill, timer, rounds, lucky, ...others }) {
  if (![player, opponents, skill, timer, rounds, lucky].some(Boolean)) return others;
  const bots = Array.from({ length: opponents ?? 2 }, () => ({ name: "", bot: skill ?? "master" }));
  const early = { rounds: Number(rounds ?? 8), roll_ms: timer === "paced" ? 3000 : 0, lucky_seven: Boolean(lucky) };
  return { seats: [{ name: player ?? "", bot: null }, ...bots], earlyRules: early, ...others };
}

// For each game, the options that were changed. The early ones belong to the game that has them all.
export function savedHouseRules(games) {
  const { rules, earlyRules } = choices();
  const hasThem = ({ defaults }) => earlyRules && Object.keys(earlyRules).every((name) => name in Object.values(defaults)[0]);
  return rules ?? Object.fromEntries(Object.keys(games).filter((name) => hasThem(games[name])).map((name) => [name, earlyRules]));
}
