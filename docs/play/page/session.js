// One match on this device. It speaks the protocol, and knows no rule of any game.
import { Stopwatch } from "./clock.js";
import { openElsewhere, saveGame } from "./store.js";
import { GAMES, LANG, say } from "./words.js";

const FRAME_MS = 350;
const LONG_FRAME_MS = 900;
const TICK_MS = 250;
const STAND_IN = "expert"; // the bot that plays for someone who has resigned
const BOT_EFFORT = 0.5; // Python is slower in a browser

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export class Session {
  // What the screen shows: "frame" while things happen, "turn" while a person chooses, and "over".
  // Where there are secrets, "pass" and then "hand-over" come between two people.
  step = "frame";
  scene = null;
  viewer = null; // the seat whose secrets are on the screen
  log = [];
  hint = null;
  isThinking = false;
  #isVisible = () => true;
  #clock = new Stopwatch(() => this.step === "turn" && !this.isThinking && this.#isVisible());
  #queue = Promise.resolve();
  #ticker;
  #closed = false;
  #resigning = null;

  // `bots` has a bot's name for each seat, or null for a person. `seen` has the last revision that
  // each person was shown, and `kept` the ids of the pieces that are held back from a move.
  constructor(match, record, { bots, seen = [], quick = false, kept = [] }) {
    Object.assign(this, { match, record, bots, seen, quick, kept: new Set(kept), status: match.status });
    this.facts = GAMES[match.game];
    this.people = [...bots.keys()].filter((seat) => !bots[seat]);
    this.passesAround = this.facts.hasSecrets && this.people.length > 1;
    if (this.people.length === 1) this.viewer = this.people[0];
  }

  static async open(match, saved) {
    const record = await match.record();
    if (!record.table || match.status.result) await match.resume({ at_ms: 0 });
    else if (GAMES[match.game].can_keep_score && match.status.to_act !== null && !record.realtime) {
      saved = { ...saved, bots: record.names.map(() => null) };
    } else {
      await match.close();
      throw new Error(say("That game is being played at a real table, so it opens here only once it is over."));
    }
    return new Session(match, record, saved);
  }

  run({ onChange, onError, isVisible }) {
    Object.assign(this, { onChange, onError });
    this.#isVisible = isVisible;
    this.#ticker = setInterval(() => this.#tick(), TICK_MS);
    this.#then(async () => {
      await this.#lookAs(this.viewer, this.status.revision);
      await this.#goOn();
    });
  }

  close() {
    this.#closed = true;
    clearInterval(this.#ticker);
    this.#queue.then(() => this.match.close());
  }

  get keepsScore() {
    return this.record.table && this.facts.can_keep_score;
  }

  // Also starts or stops the clock, as the screen now requires.
  get nowMs() {
    return this.#clock.read();
  }

  get timeLeftMs() {
    return this.step === "turn" && this.status.deadline_ms !== null ? this.status.deadline_ms - this.nowMs : null;
  }

  // The person whom the button "Resign" is for, or null.
  get resigner() {
    const seat = this.#isPerson(this.status.to_act) && !this.passesAround ? this.status.to_act : this.viewer;
    return !this.status.result && !this.keepsScore && this.#isPerson(seat) ? seat : null;
  }

  // What the people do

  play(move) {
    const { to_act: seat, revision } = this.status;
    this.#act(async (at_ms) => {
      this.status = await this.match.tick({ at_ms });
      if (this.status.revision === revision) this.status = await this.match.play({ seat, move, at_ms, revision, lang: LANG });
    });
  }

  enter(text) {
    this.#act(async () => {
      const { action } = await this.match.parse({ text, lang: LANG });
      this.status = await this.match.enter({ outcome: action, lang: LANG });
    });
  }

  undo() {
    this.#act(() => this.#rewrite(() => this.match.undo()));
  }

  amend(revision, text) {
    this.#act(async () => {
      const then = await this.match.at({ revision: revision - 1 });
      const { action } = await then.parse({ text, lang: LANG }).finally(then.close);
      await this.#rewrite(() => this.match.amend({ revision, entry: action, lang: LANG }));
    });
  }

  resign(seat) {
    this.#resigning = seat;
    this.#act(() => {});
  }

  pass() {
    if (this.step !== "pass") return;
    this.#act(() => this.#lookAs(null, this.status.revision));
  }

  takeOver() {
    if (this.step !== "hand-over") return;
    const seat = this.status.to_act;
    this.#act(() => this.#lookAs(seat, Math.min(this.seen[seat] ?? 0, this.status.revision)));
  }

  toggleKept(id) {
    if (!this.kept.delete(id)) this.kept.add(id);
    this.hint = null;
    this.onChange();
    this.#then(() => this.#save());
  }

  setQuick(quick) {
    this.quick = quick;
    this.#then(() => this.#save());
  }

  askForHint() {
    if (this.step !== "turn" || this.isThinking) return;
    this.#show({ isThinking: true });
    this.#then(async () => {
      const asked = { seat: this.status.to_act, lang: LANG };
      const hint = this.step === "turn" ? await this.match.suggest(asked).catch(this.onError) : null;
      const pick = this.scene.choices.find(({ move }) => move === hint?.move)?.pick;
      if (pick?.length) this.kept = new Set(keepable(this.scene).filter((id) => !pick.includes(id)));
      this.#show({ hint, isThinking: false });
      await this.#save();
    });
  }

  // How the game goes on

  #isPerson(seat) {
    return this.people.includes(seat) && !this.status.resigned?.includes(seat);
  }

  get #stopped() {
    return this.#closed || openElsewhere();
  }

  // Taps, ticks and bots take turns, so that none sees another half done.
  #then(task) {
    this.#queue = this.#queue.then(() => this.#stopped || task()).catch(this.onError);
  }

  // The choices leave the screen at once, so that nothing can be chosen twice.
  #act(change) {
    const at_ms = this.nowMs;
    if (this.step === "hand-over") this.step = "frame";
    else this.#show({ step: "frame", hint: null });
    this.#then(async () => {
      await Promise.resolve(change(at_ms)).catch(this.onError);
      await this.#goOn();
    });
  }

  #tick() {
    if (this.timeLeftMs === null) return;
    if (this.timeLeftMs <= 0) return this.#act(async (at_ms) => (this.status = await this.match.tick({ at_ms })));
    const { nowMs: at_ms, status } = this;
    // So that a reload gives no time back.
    this.#then(() => this.status === status && at_ms < status.deadline_ms && this.match.tick({ at_ms }).then(() => this.#save()));
  }

  // Show what has happened, and let the bots play until a person has to.
  async #goOn() {
    let byBot = false;
    for (;;) {
      await this.#save(); // first, so that what has been seen cannot be played again
      await this.#showNews(byBot);
      if (this.#stopped) return;
      const seat = this.status.to_act;
      if (this.#resigning !== null && !this.status.result) {
        this.status = await this.match.resign({ seat: this.#resigning });
        this.#resigning = null;
      } else if (seat !== null && !this.#isPerson(seat)) {
        const bots = this.bots.map((bot, each) => (this.#isPerson(each) ? null : bot ?? STAND_IN));
        const how = { at_ms: this.nowMs, moves: 1, effort: BOT_EFFORT };
        this.status = await this.match.play_on({ bots, ...how });
        byBot = true;
      } else return this.#waitFor(seat);
    }
  }

  async #showNews(byBot) {
    const { frames } = await this.match.frames({ seat: this.viewer, since: this.shown, lang: LANG });
    for (const [n, frame] of frames.entries()) {
      if (this.#stopped) return;
      this.log.push(frame);
      this.#show({ step: "frame", scene: frame.scene });
      const isLast = n === frames.length - 1;
      const isSlow = byBot ? !this.quick : !isLast && !this.keepsScore;
      const isLong = !this.quick && !isLast && this.facts.dwelt_on.includes(frame.code);
      if (isSlow && (frame.touched.length || isLast)) await sleep(isLong ? LONG_FRAME_MS : FRAME_MS);
    }
    this.shown = this.status.revision;
    if (this.viewer !== null) this.seen[this.viewer] = this.shown;
  }

  async #waitFor(seat) {
    let step = seat === null ? "over" : "turn";
    if (this.passesAround && seat === null) await this.#lookAs(null, this.status.revision);
    else if (this.passesAround && seat !== this.viewer) step = this.viewer === null ? "hand-over" : "pass";
    const asked = { seat: step === "turn" ? seat : this.viewer, lang: LANG };
    const { scene } = await this.match.scene(asked);
    if (step === "over") this.words = (await this.match.view({ ...asked, since: this.shown })).words;
    this.kept = new Set(keepable(scene).filter((id) => this.kept.has(id)));
    await this.#save();
    if (!this.#stopped) this.#show({ step, scene });
  }

  // Start the log again for another viewer. Whatever came after `revision` is still news to them.
  async #lookAs(viewer, revision) {
    const { sentences } = await this.match.narrate({ seat: viewer, lang: LANG });
    this.log = sentences.filter((line) => line.revision <= revision);
    Object.assign(this, { viewer, shown: revision });
  }

  async #rewrite(correct) {
    this.status = await correct();
    await this.#lookAs(this.viewer, this.status.revision);
  }

  #show(changes) {
    Object.assign(this, changes);
    this.#clock.read();
    this.onChange();
  }

  async #save() {
    const { bots, seen, quick } = this;
    this.record = await this.match.record();
    if (!this.#closed && !saveGame({ record: this.record, bots, seen, quick, kept: [...this.kept] })) {
      this.onError(new Error(say("This browser stores nothing, so a reload will lose the game.")));
    }
  }
}

// Where a move picks several pieces, as a roll does, the player marks those to keep out of it.
export function keepable({ pieces, choices }) {
  const ids = new Set(choices.flatMap(({ pick }) => (pick.length > 1 ? pick : [])));
  return pieces.map(({ id }) => id).filter((id) => ids.has(id));
}
