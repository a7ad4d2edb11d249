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
export const savedGame = () => read(GAME);
export const saveGame = (game) => openElsewhere() || write(GAME, game);
export const choices = () => read(CHOICES) ?? {};
export const choose = (changed) => write(CHOICES, { ...choices(), ...changed });
