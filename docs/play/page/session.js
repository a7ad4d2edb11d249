// One match on this device: what is on the screen, and saving it. It knows no rule of any game.
import { openElsewhere, saveGame } from "./store.js";
import { GAMES, LANG, say } from "./words.js";

export class Session {
  // What the screen shows: "frame" while things happen, "turn" while a person chooses, and "over".
  // Where there are secrets, "pass" and then "hand-over" come between two people.
  step = "frame";
  scene = null;
  log = [];
  kept = new Set(); // the ids of the pieces that are held back from a move
  #queue = Promise.resolve();
  #closed = false;

  // `bots` has a bot's name for each seat, or null for a person.
  constructor(match, record, { bots, quick = false }) {
    Object.assign(this, { match, record, bots, quick, status: match.status, facts: GAMES[match.game] });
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

  // Taps, ticks and bots take turns, so that none sees another half done.
  inTurn(task) {
    this.#queue = this.#queue.then(() => this.isStopped || task()).catch(this.onError);
  }

  // The choices leave the screen at once, so that nothing can be chosen twice.
  act(change) {
    if (this.step === "hand-over") this.step = "frame";
    else this.show({ step: "frame", hint: null });
    this.inTurn(async () => {
      await Promise.resolve(change()).catch(this.onError);
      await this.goOn();
    });
  }

  show(changes) {
    Object.assign(this, changes);
    this.onChange();
  }

  async wordsOfTheResult() {
    return (await this.match.view({ seat: null, since: this.status.revision, lang: LANG })).words;
  }

  async save(more) {
    const { bots, quick } = this;
    this.record = await this.match.record();
    if (!this.#closed && !saveGame({ record: this.record, bots, quick, ...more })) {
      this.onError(new Error(say("This browser stores nothing, so a reload will lose the game.")));
    }
  }
}
