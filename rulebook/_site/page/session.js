// One match on this device: what is on the screen, and saving it. It knows no rule of any game.
import { openElsewhere, saveGame } from "./store.js";
import { GAMES, LANG, say } from "./words.js";

export const asksForASplit = ({ choices }) => choices.length > 0 && choices.every((each) => each.follows_up);

export class Session {
  // What the screen shows: "frame" while things happen, "turn" while a person chooses, and "over".
  // Where there are secrets, "pass" and then "hand-over" come between two people.
  step = "frame";
  scene = null;
  log = [];
  kept = new Set(); // the ids that the player has marked
  // A run of follow-up moves, such as those that share out some points. It is chosen on a copy of
  // the match, and counts only once it is confirmed.
  split = null;
  #queue = Promise.resolve();
  #closed = false;

  // `bots` has a bot's name for each seat, or null for a person. `original` is the saved game that
  // this one tries again.
  constructor(match, record, { bots, quick = false, original = null }) {
    Object.assign(this, { match, record, bots, quick, original, status: match.status, facts: GAMES[match.game] });
    this.people = [...bots.keys()].filter((seat) => !bots[seat]);
  }

  run({ onChange, onError }) {
    Object.assign(this, { onChange, onError });
    this.inTurn(() => this.goOn());
  }

  close() {
    this.#closed = true;
    this.#queue.then(() => this.match.close());
  }

  get isStopped() {
    return this.#closed || openElsewhere();
  }

  get config() {
    return { game: this.record.game, ...this.record.config };
  }

  // Taps, ticks and bots take turns, so that none sees another half done.
  inTurn(task) {
    this.#queue = this.#queue.then(() => this.isStopped || task()).catch(this.onError);
  }

  // The choices leave the screen at once, so that nothing can be chosen twice.
  act(change) {
    if (this.step === "hand-over") this.step = "frame";
    else this.show({ step: "frame", hint: null, split: null });
    this.inTurn(async () => {
      await Promise.resolve(change()).catch(this.onError);
      await this.goOn();
    });
  }

  show(changes) {
    Object.assign(this, changes);
    this.onChange();
  }

  async onACopy(task, revision = this.status.revision) {
    const copy = await this.match.at({ revision });
    return task(copy).finally(copy.close);
  }

  // `attempt(moves)` gives the scene after some moves, and `confirm(moves)` really plays them.
  splitIn(scene, seat = this.status.to_act) {
    const attempt = (moves) => this.onACopy(async (copy) => {
      for (const move of moves) await copy.play({ seat, move, at_ms: 0 });
      return (await copy.scene({ seat, lang: LANG })).scene;
    });
    return asksForASplit(scene) ? { scene, chosen: [], attempt, confirm: (moves) => this.play(...moves) } : null;
  }

  chooseForTheSplit(chosen) {
    const { split } = this;
    this.inTurn(async () => {
      if (this.split !== split) return; // a second tap came before the first had been shown
      const scene = await split.attempt(chosen.map(({ move }) => move));
      if (this.split === split) this.show({ split: { ...split, scene, chosen }, hint: null });
    });
  }

  // The lines that are worth a place in the news.
  notable(lines) {
    return lines.filter(({ code }) => !this.facts.quiet.includes(code) && !this.facts.minor.includes(code));
  }

  async wordsOfTheResult() {
    return (await this.match.view({ seat: null, since: this.status.revision, lang: LANG })).words;
  }

  get saved() {
    const { record, bots, quick, original } = this;
    return { record, bots, quick, original };
  }

  async save() {
    this.record = await this.match.record();
    if (!this.#closed && !saveGame(this.saved)) {
      this.onError(new Error(say("This browser stores nothing, so a reload will lose the game.")));
    }
  }
}
