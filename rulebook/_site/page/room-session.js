// A game that is played on the screen. The library's room runs the bots and the timer.
import { markable } from "./board.js";
import { Stopwatch } from "./clock.js";
import { Session } from "./session.js";
import { LANG } from "./words.js";

const FRAME_MS = 350;
const LONG_FRAME_MS = 900;
const TICK_MS = 100;
const BOT_EFFORT = 0.5; // Python is slower in a browser

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export class RoomSession extends Session {
  viewer = null; // the seat whose secrets are on the screen
  movedAt = 0; // the revision of that seat's latest move
  hint = null;
  isThinking = false;
  #isVisible = () => true;
  #clock = new Stopwatch(() => this.step === "turn" && !this.isThinking && this.#isVisible());
  #ticker;
  #resigning = null;

  // `seen` has the last revision that each person was shown.
  static async open(match, record, { seen = [], kept = [], ...saved }) {
    const session = new RoomSession(match, record, saved);
    const { bots, people, facts } = session;
    const room = await match.room({ bots, at_ms: 0, pause_ms: 0, effort: BOT_EFFORT }); // the frames set the pace
    const passesAround = facts.hasSecrets && people.length > 1;
    Object.assign(session, { room, seen, passesAround, kept: new Set(kept), status: room.status });
    await session.#lookAs(people.length === 1 ? people[0] : null, room.status.revision);
    return session;
  }

  run({ isVisible, ...listeners }) {
    this.#isVisible = isVisible;
    this.#ticker = setInterval(() => this.#tick(), TICK_MS);
    super.run(listeners);
  }

  close() {
    clearInterval(this.#ticker);
    super.close();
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
    return !this.status.result && this.#isPerson(seat) ? seat : null;
  }

  // What the people do

  play(...moves) {
    const { nowMs: at_ms, status: { to_act: seat, revision, deadline_ms } } = this;
    if (at_ms >= (deadline_ms ?? Infinity)) return;
    if (!this.facts.picksByKeeping) this.kept.clear();
    this.act(async () => {
      for (const [n, text] of moves.entries()) {
        this.status = await this.room.play({ seat, text, revision: revision + n, at_ms, lang: LANG });
      }
      this.movedAt = this.status.revision;
    });
  }

  resign(seat) {
    this.#resigning = seat; // it happens between two moves, even those of bots
    this.act(() => {});
  }

  pass() {
    if (this.step === "pass") this.act(() => this.#lookAs(null, this.status.revision));
  }

  takeOver() {
    const seat = this.status.to_act;
    if (this.step === "hand-over") this.act(() => this.#lookAs(seat, Math.min(this.seen[seat] ?? 0, this.status.revision)));
  }

  toggleKept(id) {
    if (!this.kept.delete(id)) this.kept.add(id);
    this.show({ hint: null });
    this.inTurn(() => this.save());
  }

  setQuick(quick) {
    this.quick = quick;
    this.inTurn(() => this.save());
  }

  askForHint() {
    if (this.step !== "turn" || this.isThinking) return;
    this.show({ isThinking: true });
    this.inTurn(async () => {
      const asked = { seat: this.status.to_act, lang: LANG };
      const hint = this.step === "turn" ? await this.match.suggest(asked).catch(this.onError) : null;
      const pick = this.scene.choices.find(({ move }) => move === hint?.move)?.pick;
      if (pick?.length) this.kept = new Set(markable(this.scene).filter((id) => pick.includes(id) !== this.facts.picksByKeeping));
      this.show({ hint, isThinking: false });
      await this.save();
    });
  }

  // How the game goes on

  #isPerson(seat) {
    return this.people.includes(seat) && !this.status.resigned?.includes(seat);
  }

  async #advance() {
    this.status = await this.room.advance({ at_ms: this.nowMs });
  }

  #tick() {
    const { timeLeftMs, nowMs: at_ms, status } = this;
    if (timeLeftMs === null || at_ms < status.wake_ms) return;
    if (at_ms >= status.deadline_ms) return this.act(() => this.#advance());
    this.inTurn(async () => {
      if (this.status !== status) return;
      this.status = await this.room.advance({ at_ms });
      await this.save(); // so that a reload gives no time back
    });
  }

  // Show what has happened, and let the bots play until a person has to.
  async goOn() {
    for (let byBot = false; ; byBot = true) {
      await this.save(); // first, so that what has been seen cannot be played again
      await this.#showNews(byBot);
      if (this.isStopped) return;
      const { to_act: seat, result } = this.status;
      if (this.#isPerson(this.#resigning) && !result) {
        this.status = await this.room.resign({ seat: this.#resigning, at_ms: this.nowMs });
      } else if (result || this.#isPerson(seat)) return this.#waitFor(seat);
      else await this.#advance();
    }
  }

  #update(seat, more) {
    return this.room.update({ seat, since: this.shown, at_ms: this.nowMs, lang: LANG, ...more });
  }

  async #showNews(byBot) {
    const { frames, revision } = await this.#update(this.viewer, { frames: true });
    for (const [n, frame] of frames.entries()) {
      if (this.isStopped) return;
      this.log.push(frame);
      // Without a table, the last position stays in sight while the news comes.
      this.show({ step: "frame", scene: frame.scene.places.length ? frame.scene : { ...frame.scene, description: this.scene?.description ?? "" } });
      const isLast = n === frames.length - 1;
      const isSlow = byBot ? !this.quick : !isLast;
      const isLong = !this.quick && !isLast && this.facts.slow.includes(frame.code);
      if (isSlow && (frame.touched.length || isLast)) await sleep(isLong ? LONG_FRAME_MS : FRAME_MS);
    }
    this.shown = revision;
    if (this.viewer !== null) this.seen[this.viewer] = revision;
  }

  async #waitFor(seat) {
    let step = seat === null ? "over" : "turn";
    if (this.passesAround && seat === null) await this.#lookAs(null, this.status.revision);
    else if (this.passesAround && seat !== this.viewer) step = this.viewer === null ? "hand-over" : "pass";
    const { scene } = await this.#update(step === "turn" ? seat : this.viewer);
    if (step === "over") this.words = await this.wordsOfTheResult();
    this.kept = new Set(markable(scene).filter((id) => this.kept.has(id)));
    await this.save();
    if (!this.isStopped) this.show({ step, scene, split: this.splitIn(scene) });
  }

  // Start the log again for another viewer. Whatever came after `revision` is still news to them.
  async #lookAs(viewer, revision) {
    const { lines } = await this.#update(viewer, { since: -1 });
    const movedAt = (await this.match.moves()).moves.findLast(({ seat }) => seat === viewer)?.revision ?? 0;
    Object.assign(this, { viewer, movedAt, shown: revision, log: lines.filter((line) => line.revision <= revision) });
  }

  show(changes) {
    Object.assign(this, changes);
    this.#clock.read();
    this.onChange();
  }

  get saved() {
    return { ...super.saved, seen: this.seen, kept: [...this.kept] };
  }
}
