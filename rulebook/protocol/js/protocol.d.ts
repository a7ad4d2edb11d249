/* Generated from schema.json by json-schema-to-typescript. */

export type FishOrCutBaitTripleWithSnag = "chip-and-reroll" | "chip-saves" | "snag-wins";
export type FishOrCutBaitFace = "pole" | "lure" | "bobber" | "boat" | "snag" | "blank";
export type UkaiColumn = "a" | "b" | "c" | "d" | "e";
export type UkaiEmptiedSpaces = "open" | "closed";
export type UkaiBonusGoesTo = "drawer" | "holder";
export type UkaiSpace =
  | "a0"
  | "b0"
  | "c0"
  | "d0"
  | "e0"
  | "a1"
  | "b1"
  | "c1"
  | "d1"
  | "e1"
  | "a2"
  | "b2"
  | "c2"
  | "d2"
  | "e2"
  | "a3"
  | "b3"
  | "c3"
  | "d3"
  | "e3"
  | "a4"
  | "b4"
  | "c4"
  | "d4"
  | "e4"
  | "a5"
  | "b5"
  | "c5"
  | "d5"
  | "e5"
  | "a6"
  | "b6"
  | "c6"
  | "d6"
  | "e6"
  | "goal";
export type UkaiCard =
  | "ayu-1"
  | "ayu-2"
  | "ayu-3"
  | "ayu-4"
  | "ayu-5"
  | "rock-small"
  | "rock-medium"
  | "rock-large"
  | "peckish"
  | "black-bass"
  | "eyes"
  | "high-spirits"
  | "dancing-boat";
export type UkaiBack = "*" | ".";
export type FishOrCutBaitDie = "1" | "2" | "3" | "4" | "red" | "white" | "blue";
export type RevealReply = FishOrCutBaitRevealReply | UkaiRevealReply;
export type ViewReply = FishOrCutBaitViewReply | UkaiViewReply;
export type FishOrCutBaitEvent =
  | FishOrCutBaitTurnBegan
  | FishOrCutBaitTimerFlipped
  | FishOrCutBaitDiceThrown
  | FishOrCutBaitDiceLanded
  | FishOrCutBaitChipEarned
  | FishOrCutBaitRigSnagged
  | FishOrCutBaitSnagIgnored
  | FishOrCutBaitFishingBegan
  | FishOrCutBaitCatchSnagged
  | FishOrCutBaitClockRead
  | FishOrCutBaitStopped
  | FishOrCutBaitTimeRanOut
  | FishOrCutBaitChipReturned
  | FishOrCutBaitCatchReported
  | FishOrCutBaitCatchScored
  | FishOrCutBaitLuckySeven
  | FishOrCutBaitPointsTaken
  | FishOrCutBaitGameEnded;
export type UkaiEvent =
  | UkaiRowDealt
  | UkaiTurnBegan
  | UkaiTurnSkipped
  | UkaiSailed
  | UkaiNothingFound
  | UkaiCardFlipped
  | UkaiChoiceOffered
  | UkaiNoTarget
  | UkaiVictimChosen
  | UkaiCardStolen
  | UkaiCardDiscarded
  | UkaiPeekChosen
  | UkaiCardPeeked
  | UkaiDeclined
  | UkaiCardKept
  | UkaiBonusEarned
  | UkaiTorchWentOut
  | UkaiPlayEnded
  | UkaiHandShown
  | UkaiPenaltyPaid
  | UkaiGameEnded;
export type FramesReply = FishOrCutBaitFramesReply | UkaiFramesReply;
export type Basis = "printed" | "ruling" | "assumed";

export interface Methods {
  new: {
    params: NewParams;
    result: Status;
  };
  load: {
    params: LoadParams;
    result: Status;
  };
  play: {
    params: PlayParams;
    result: Status;
  };
  tick: {
    params: ClockParams;
    result: Status;
  };
  resume: {
    params: ClockParams;
    result: Status;
  };
  enter: {
    params: EnterParams;
    result: Status;
  };
  undo: {
    params: MatchParams;
    result: Status;
  };
  amend: {
    params: AmendParams;
    result: Status;
  };
  resign: {
    params: ResignParams;
    result: Status;
  };
  play_on: {
    params: PlayOnParams;
    result: Status;
  };
  at: {
    params: AtParams;
    result: Status;
  };
  moves: {
    params: MatchParams;
    result: MovesReply;
  };
  review: {
    params: ReviewParams;
    result: ReviewReply;
  };
  reveal: {
    params: RevealParams;
    result: RevealReply;
  };
  close: {
    params: MatchParams;
    result: Status;
  };
  view: {
    params: ViewParams;
    result: ViewReply;
  };
  narrate: {
    params: NarrateParams;
    result: NarrateReply;
  };
  scene: {
    params: SceneParams;
    result: SceneReply;
  };
  frames: {
    params: FramesParams;
    result: FramesReply;
  };
  parse: {
    params: ParseParams;
    result: ParseReply;
  };
  check: {
    params: CheckParams;
    result: CheckReply;
  };
  suggest: {
    params: SuggestParams;
    result: SuggestReply;
  };
  record: {
    params: MatchParams;
    result: FishOrCutBaitRecord | UkaiRecord;
  };
  rules: {
    params: RulesParams;
    result: RulesReply;
  };
}
/**
 * Start a match: at the beginning, or else from a position or a state.
 */
export interface NewParams {
  config: FishOrCutBaitOptions | UkaiOptions;
  seed?: string | number | null;
  names?: string[] | null;
  table?: boolean | null;
  realtime?: boolean | null;
  position?: FishOrCutBaitPosition | UkaiPosition | null;
  state?: FishOrCutBaitState | UkaiState | null;
  faces?: {
    [k: string]: string;
  } | null;
}
/**
 * The options of a game. Plain values will do, and a bad one is a `ConfigError`.
 */
export interface FishOrCutBaitOptions {
  game: "fish-or-cut-bait";
  players?: number | null;
  first_seat?: number | null;
  rounds?: number | null;
  turn_ms?: number | null;
  roll_ms?: number | null;
  lucky_seven?: boolean | null;
  negative_totals?: boolean | null;
  triple_with_snag?: FishOrCutBaitTripleWithSnag | null;
  rig_dice?: FishOrCutBaitFace[][] | null;
  fish_dice?: (number | "snag")[][] | null;
}
/**
 * The options of a game. Plain values will do, and a bad one is a `ConfigError`.
 */
export interface UkaiOptions {
  game: "ukai";
  players?: number | null;
  first_seat?: number | null;
  start_columns?: UkaiColumn[] | null;
  torches?: number | null;
  emptied_spaces?: UkaiEmptiedSpaces | null;
  peek_costs_turn?: boolean | null;
  bonus_goes_to?: UkaiBonusGoesTo | null;
  card_points?: {
    [k: string]: number;
  } | null;
  penalties?: number[] | null;
}
/**
 * The score sheet at the start of a turn.
 */
export interface FishOrCutBaitPosition {
  boxes: number[][];
  totals?: number[] | null;
}
/**
 * What lies on the table at the start of a turn.
 */
export interface UkaiPosition {
  boats: UkaiSpace[];
  hands?: (UkaiCard[] | null)[] | null;
  discards?: UkaiCard[][] | null;
  torches?: number | null;
  active?: number | null;
  river?: {
    [k: string]: UkaiBack | UkaiCard | null;
  } | null;
}
/**
 * A position. Get one from `start`, `apply` or `from_json`; the constructor checks nothing.
 */
export interface FishOrCutBaitState {
  config: FishOrCutBaitConfig;
  turn: number;
  sheet: FishOrCutBaitLine[];
  phase:
    | FishOrCutBaitReady
    | FishOrCutBaitRigging
    | FishOrCutBaitFishing
    | FishOrCutBaitInAir
    | FishOrCutBaitTaking
    | FishOrCutBaitOver;
}
/**
 * The options of a game. Plain values will do, and a bad one is a `ConfigError`.
 */
export interface FishOrCutBaitConfig {
  players: number;
  first_seat: number;
  rounds: number;
  turn_ms: number;
  roll_ms: number;
  lucky_seven: boolean;
  negative_totals: boolean;
  triple_with_snag: FishOrCutBaitTripleWithSnag;
  rig_dice: FishOrCutBaitFace[][];
  fish_dice: (number | "snag")[][];
}
/**
 * One seat's line of the score sheet: a box per round played, and the running total.
 */
export interface FishOrCutBaitLine {
  boxes: number[];
  taken: number;
  lost: number;
  total: number;
}
/**
 * The timer has yet to be flipped.
 */
export interface FishOrCutBaitReady {
  type: "ready";
}
/**
 * The player is building a rig. `faces` is what dice 1 to 4 show, or is empty.
 */
export interface FishOrCutBaitRigging {
  type: "rigging";
  faces: FishOrCutBaitFace[];
  chip: boolean;
  used_ms: number;
}
/**
 * The player is fishing with `dice`. `faces` is what they show, or is empty.
 */
export interface FishOrCutBaitFishing {
  type: "fishing";
  dice: FishOrCutBaitDie[];
  faces: (number | "snag")[];
  chip: boolean;
  used_ms: number;
}
/**
 * `dice` have been thrown out of the position `before`, and have yet to land.
 */
export interface FishOrCutBaitInAir {
  type: "in-air";
  before: FishOrCutBaitRigging | FishOrCutBaitFishing;
  dice: FishOrCutBaitDie[];
}
/**
 * After a Lucky 7, the player is choosing whom to take the points still `owed` from.
 */
export interface FishOrCutBaitTaking {
  type: "taking";
  owed: number;
}
/**
 * The game has ended.
 */
export interface FishOrCutBaitOver {
  type: "over";
}
/**
 * A position. It holds secrets, so give a seat its `view` instead.
 */
export interface UkaiState {
  config: UkaiConfig;
  phase:
    | UkaiDealing
    | UkaiSailing
    | UkaiFlipping
    | UkaiRobbing
    | UkaiStealing
    | UkaiDiscarding
    | UkaiEyeing
    | UkaiPeeking
    | UkaiSailingOn
    | UkaiOver;
  active: number;
  torches: number;
  river: (UkaiBack | null)[];
  boats: UkaiSpace[];
  carrying: UkaiCard[];
  resting: number | null;
  flipped: UkaiCard[][];
  hands: UkaiCard[][];
  losses: UkaiLoss[];
  glimpse: UkaiGlimpse | null;
  unseen: UkaiCard[];
}
/**
 * The options of a game. Plain values will do, and a bad one is a `ConfigError`.
 */
export interface UkaiConfig {
  players: number;
  first_seat: number;
  start_columns: UkaiColumn[];
  torches: number;
  emptied_spaces: UkaiEmptiedSpaces;
  peek_costs_turn: boolean;
  bonus_goes_to: UkaiBonusGoesTo;
  card_points: {
    [k: string]: number;
  };
  penalties: number[];
}
/**
 * The backs of the next row are due.
 */
export interface UkaiDealing {
  type: "dealing";
}
/**
 * The player must sail.
 */
export interface UkaiSailing {
  type: "sailing";
}
/**
 * The face of the card under the fisherman is due.
 */
export interface UkaiFlipping {
  type: "flipping";
}
/**
 * A bit peckish: the player must choose whom to rob.
 */
export interface UkaiRobbing {
  type: "robbing";
}
/**
 * The card drawn from the hand of `victim` is due.
 */
export interface UkaiStealing {
  type: "stealing";
  victim: number;
}
/**
 * Black bass: the player must discard.
 */
export interface UkaiDiscarding {
  type: "discarding";
}
/**
 * Eyes of a fisherman: the player may peek.
 */
export interface UkaiEyeing {
  type: "eyeing";
}
/**
 * The face of the card on `space` is due, for the player alone.
 */
export interface UkaiPeeking {
  type: "peeking";
  space: UkaiSpace;
}
/**
 * High spirits: the player may sail once more.
 */
export interface UkaiSailingOn {
  type: "sailing-on";
}
/**
 * The game has ended.
 */
export interface UkaiOver {
  type: "over";
}
/**
 * A card left the hand of `seat`: to `robber`, or out of the game if that is `None`.
 */
export interface UkaiLoss {
  seat: number;
  flipped: UkaiCard[];
  robber: number | null;
  card: UkaiCard;
}
/**
 * `seat` has peeked at `card`, which still lies on `space`.
 */
export interface UkaiGlimpse {
  seat: number;
  space: UkaiSpace;
  card: UkaiCard;
}
/**
 * Where a match stands.
 */
export interface Status {
  match: string;
  revision: number;
  to_act: number | null;
  deadline_ms: number | null;
  result: Result | null;
  resigned?: number[];
}
/**
 * How a game came out.
 */
export interface Result {
  scores: number[];
  winners: number[];
  breakdown: ScoreItem[][];
  resigned?: number[];
}
/**
 * One line of a final score: what it is, its points, and the id of the rule that counts it.
 */
export interface ScoreItem {
  label: string;
  points: number;
  rule: string;
}
/**
 * Open a saved match.
 */
export interface LoadParams {
  record: FishOrCutBaitRecord | UkaiRecord;
}
/**
 * All that it takes to go on with a match. It holds every secret, so no player may see it.
 */
export interface FishOrCutBaitRecord {
  format: number;
  game: "fish-or-cut-bait";
  rules_version: number;
  config: FishOrCutBaitConfig;
  names: string[];
  seed: string | null;
  table: boolean;
  realtime: boolean;
  revision: number;
  now_ms: number | null;
  deadline_ms: number | null;
  jumps: [number, number][];
  actions: string[];
  resignations?: [number, number][];
  moved_resignations?: [number, number][];
  state?: FishOrCutBaitState;
  faces?: {
    [k: string]: string;
  };
}
/**
 * All that it takes to go on with a match. It holds every secret, so no player may see it.
 */
export interface UkaiRecord {
  format: number;
  game: "ukai";
  rules_version: number;
  config: UkaiConfig;
  names: string[];
  seed: string | null;
  table: boolean;
  realtime: boolean;
  revision: number;
  now_ms: number | null;
  deadline_ms: number | null;
  jumps: [number, number][];
  actions: string[];
  resignations?: [number, number][];
  moved_resignations?: [number, number][];
  state?: UkaiState;
  faces?: {
    [k: string]: string;
  };
}
/**
 * Make a seat's move, in notation.
 */
export interface PlayParams {
  lang?: string | null;
  match: string;
  seat: number;
  move: string;
  at_ms?: number | null;
  revision?: number | null;
}
/**
 * Give a reading of the host's clock.
 */
export interface ClockParams {
  match: string;
  at_ms: number;
}
/**
 * At a table, enter an outcome or a report, in notation.
 */
export interface EnterParams {
  lang?: string | null;
  match: string;
  outcome: string;
}
/**
 * Name an open match.
 */
export interface MatchParams {
  match: string;
}
/**
 * At a table, replace the entry or move of a revision, in notation.
 */
export interface AmendParams {
  lang?: string | null;
  match: string;
  revision: number;
  entry: string;
}
/**
 * Resign for a seat.
 */
export interface ResignParams {
  lang?: string | null;
  match: string;
  seat: number;
}
/**
 * Let bots play, for at most so many moves. Each seat has a bot's name, or null.
 */
export interface PlayOnParams {
  match: string;
  bots: (string | null)[];
  at_ms?: number | null;
  moves?: number | null;
  pace_ms?: number | null;
  seed?: number | null;
  effort?: number | null;
}
/**
 * Open the match as it stood at a revision, under a name of its own.
 */
export interface AtParams {
  match: string;
  revision: number;
}
/**
 * Every move so far, in notation.
 */
export interface MovesReply {
  moves: Played[];
}
/**
 * A seat's move, and the revision that it led to.
 */
export interface Played {
  revision: number;
  seat: number;
  move: string;
}
/**
 * Ask for each move of a match with the best one.
 */
export interface ReviewParams {
  match: string;
  effort?: number | null;
}
/**
 * Each move with the best one, in notation, and the chance of winning that it cost.
 */
export interface ReviewReply {
  verdicts: BotsVerdict[];
}
/**
 * One move of a review.
 */
export interface BotsVerdict {
  revision: number;
  seat: number;
  move: string;
  best: string;
  chance: number;
  cost: number;
}
/**
 * Ask for everything about the position, now or at a revision.
 */
export interface RevealParams {
  lang?: string | null;
  match: string;
  revision?: number | null;
}
/**
 * Everything about a position. With lang, text has it in words.
 */
export interface FishOrCutBaitRevealReply {
  game: "fish-or-cut-bait";
  reveal: FishOrCutBaitReveal;
  text?: string | null;
}
/**
 * A position with all its secrets. It is not a `View`, so it cannot be mistaken for one.
 */
export interface FishOrCutBaitReveal {
  view: FishOrCutBaitView;
  state: FishOrCutBaitState;
  scores: number[];
  faces: {
    [k: string]: string;
  };
}
/**
 * The table as `seat` sees it, or a spectator if that is `None`.
 */
export interface FishOrCutBaitView {
  config: FishOrCutBaitConfig;
  seat: number | null;
  turn: number;
  round: number;
  active: number;
  sheet: FishOrCutBaitLine[];
  phase:
    | FishOrCutBaitReady
    | FishOrCutBaitRigging
    | FishOrCutBaitFishing
    | FishOrCutBaitInAir
    | FishOrCutBaitTaking
    | FishOrCutBaitOver;
  catch: number;
}
/**
 * Everything about a position. With lang, text has it in words.
 */
export interface UkaiRevealReply {
  game: "ukai";
  reveal: UkaiReveal;
  text?: string | null;
}
/**
 * A position with all its secrets. It is not a `View`, so it cannot be mistaken for one.
 */
export interface UkaiReveal {
  view: UkaiView;
  state: UkaiState;
  scores: number[];
  faces: {
    [k: string]: string;
  };
}
/**
 * The table as `seat` sees it, or a spectator if that is `None`.
 */
export interface UkaiView {
  config: UkaiConfig;
  seat: number | null;
  phase:
    | UkaiDealing
    | UkaiSailing
    | UkaiFlipping
    | UkaiRobbing
    | UkaiStealing
    | UkaiDiscarding
    | UkaiEyeing
    | UkaiPeeking
    | UkaiSailingOn
    | UkaiOver;
  active: number;
  torches: number;
  river: (UkaiBack | null)[];
  boats: UkaiSpace[];
  carrying: UkaiCard[];
  resting: number | null;
  flipped: UkaiCard[][];
  hand_sizes: number[];
  hands: (UkaiCard[] | null)[];
  scores: (number | null)[];
  losses: UkaiSeenLoss[];
  glimpse: UkaiSeenGlimpse | null;
}
/**
 * A `Loss` as one seat knows it: `card` is `None` for a theft between two others.
 */
export interface UkaiSeenLoss {
  seat: number;
  flipped: UkaiCard[];
  robber: number | null;
  card: UkaiCard | null;
}
/**
 * A `Glimpse` as one seat knows it: `card` is `None` unless that seat peeked.
 */
export interface UkaiSeenGlimpse {
  seat: number;
  space: UkaiSpace;
  card: UkaiCard | null;
}
/**
 * Ask what a seat may know. A seat of null is a spectator.
 */
export interface ViewParams {
  lang?: string | null;
  match: string;
  seat: number | null;
  since?: number | null;
  narrate?: boolean | null;
}
/**
 * All that may be sent to a seat. With narrate, log has a sentence for each event.
 */
export interface FishOrCutBaitViewReply {
  game: "fish-or-cut-bait";
  view: FishOrCutBaitView;
  legal_moves: string[];
  events: FishOrCutBaitEvent[];
  log?: ProtocolSentence[];
  words?: ProtocolWords | null;
}
/**
 * The dice passed to the next seat.
 */
export interface FishOrCutBaitTurnBegan {
  type: "turn-began";
  seat: number;
  turn: number;
  round: number;
}
/**
 * The timer started for this turn of the game.
 */
export interface FishOrCutBaitTimerFlipped {
  type: "timer-flipped";
  seat: number;
  turn: number;
}
/**
 * Dice left the hand. `again` is true if dice were showing already.
 */
export interface FishOrCutBaitDiceThrown {
  type: "dice-thrown";
  seat: number;
  dice: FishOrCutBaitDie[];
  again: boolean;
}
/**
 * The thrown `dice` show `faces`, and the turn has now used `used_ms`.
 */
export interface FishOrCutBaitDiceLanded {
  type: "dice-landed";
  seat: number;
  dice: FishOrCutBaitDie[];
  faces: (FishOrCutBaitFace | number)[];
  used_ms: number;
}
/**
 * Three dice showed `part`, which earned the snag-free chip.
 */
export interface FishOrCutBaitChipEarned {
  type: "chip-earned";
  seat: number;
  part: FishOrCutBaitFace;
}
/**
 * A snag cleared the rig dice, perhaps `despite` a triple or a partial rig beside it.
 */
export interface FishOrCutBaitRigSnagged {
  type: "rig-snagged";
  seat: number;
  despite: ("triple" | "rig") | null;
}
/**
 * A snag is showing, and the chip makes it harmless.
 */
export interface FishOrCutBaitSnagIgnored {
  type: "snag-ignored";
  seat: number;
}
/**
 * The player went fishing with these dice.
 */
export interface FishOrCutBaitFishingBegan {
  type: "fishing-began";
  seat: number;
  dice: FishOrCutBaitDie[];
}
/**
 * A snag lost the fish and the rig.
 */
export interface FishOrCutBaitCatchSnagged {
  type: "catch-snagged";
  seat: number;
}
/**
 * The host reported the time, and the turn has now used `used_ms`.
 */
export interface FishOrCutBaitClockRead {
  type: "clock-read";
  seat: number;
  used_ms: number;
}
/**
 * The player ended the turn.
 */
export interface FishOrCutBaitStopped {
  type: "stopped";
  seat: number;
}
/**
 * The timer ended the turn.
 */
export interface FishOrCutBaitTimeRanOut {
  type: "time-ran-out";
  seat: number;
}
/**
 * The turn is over, so the chip went back to the table.
 */
export interface FishOrCutBaitChipReturned {
  type: "chip-returned";
  seat: number;
}
/**
 * A scorekeeper reported a whole turn.
 */
export interface FishOrCutBaitCatchReported {
  type: "catch-reported";
  seat: number;
  points: number;
}
/**
 * `points` went into the box of this round, which makes the running `total`.
 */
export interface FishOrCutBaitCatchScored {
  type: "catch-scored";
  seat: number;
  round: number;
  points: number;
  total: number;
}
/**
 * The catch was exactly 7, so the others owe the player `owed` points.
 */
export interface FishOrCutBaitLuckySeven {
  type: "lucky-seven";
  seat: number;
  owed: number;
}
/**
 * Lucky 7 moved `points` from `victim`. The totals are those afterwards.
 */
export interface FishOrCutBaitPointsTaken {
  type: "points-taken";
  seat: number;
  victim: number;
  points: number;
  total: number;
  victim_total: number;
}
/**
 * The last turn is over.
 */
export interface FishOrCutBaitGameEnded {
  type: "game-ended";
  scores: number[];
  winners: number[];
}
/**
 * An event in words, with the code of its template and the rule that it cites.
 */
export interface ProtocolSentence {
  text: string;
  code: string;
  rule: string;
}
/**
 * What a seat sees, in words: a label for each seat, the view, each legal move, and the end.
 */
export interface ProtocolWords {
  names: string[];
  view: string;
  legal_moves: string[];
  result: string | null;
  breakdown: string[][];
}
/**
 * All that may be sent to a seat. With narrate, log has a sentence for each event.
 */
export interface UkaiViewReply {
  game: "ukai";
  view: UkaiView;
  legal_moves: string[];
  events: UkaiEvent[];
  log?: ProtocolSentence[];
  words?: ProtocolWords | null;
}
/**
 * A row of the river was laid face down.
 */
export interface UkaiRowDealt {
  type: "row-dealt";
  row: number;
  backs: UkaiBack[];
}
/**
 * It is this seat's turn to sail.
 */
export interface UkaiTurnBegan {
  type: "turn-began";
  seat: number;
}
/**
 * A seat's turn passed without a move.
 */
export interface UkaiTurnSkipped {
  type: "turn-skipped";
  seat: number;
  why: "arrived" | "peeked" | "blocked";
}
/**
 * A fisherman moved from `origin` to `space`.
 */
export interface UkaiSailed {
  type: "sailed";
  seat: number;
  origin: UkaiSpace;
  space: UkaiSpace;
}
/**
 * The card of the space sailed to was already gone.
 */
export interface UkaiNothingFound {
  type: "nothing-found";
  seat: number;
  space: UkaiSpace;
}
/**
 * A card left the river, face up.
 */
export interface UkaiCardFlipped {
  type: "card-flipped";
  seat: number;
  space: UkaiSpace;
  card: UkaiCard;
}
/**
 * The effect of `card` is waiting for the player's move.
 */
export interface UkaiChoiceOffered {
  type: "choice-offered";
  seat: number;
  card: "peckish" | "black-bass" | "eyes" | "high-spirits";
}
/**
 * The effect of `card` had nothing to act on.
 */
export interface UkaiNoTarget {
  type: "no-target";
  seat: number;
  card: UkaiCard;
}
/**
 * The player chose whom to rob.
 */
export interface UkaiVictimChosen {
  type: "victim-chosen";
  seat: number;
  victim: number;
}
/**
 * A card went from `victim` to `seat`. For everyone else, `card` is `None`.
 */
export interface UkaiCardStolen {
  type: "card-stolen";
  seat: number;
  victim: number;
  card: UkaiCard | null;
}
/**
 * A card left the game, face up.
 */
export interface UkaiCardDiscarded {
  type: "card-discarded";
  seat: number;
  card: UkaiCard;
}
/**
 * The player chose where to peek.
 */
export interface UkaiPeekChosen {
  type: "peek-chosen";
  seat: number;
  space: UkaiSpace;
}
/**
 * The player saw the card on `space`. For everyone else, `card` is `None`.
 */
export interface UkaiCardPeeked {
  type: "card-peeked";
  seat: number;
  space: UkaiSpace;
  card: UkaiCard | null;
}
/**
 * The player did without what `card` offered.
 */
export interface UkaiDeclined {
  type: "declined";
  seat: number;
  card: UkaiCard;
}
/**
 * A flipped card joined the hand.
 */
export interface UkaiCardKept {
  type: "card-kept";
  seat: number;
  card: UkaiCard;
}
/**
 * The card that joined the hand brought a bonus point.
 */
export interface UkaiBonusEarned {
  type: "bonus-earned";
  seat: number;
  card: UkaiCard;
}
/**
 * A torch went out. `why` is `skipped` for a round whose last seat was skipped.
 */
export interface UkaiTorchWentOut {
  type: "torch-went-out";
  left: number;
  why: "round" | "skipped" | "dancing-boat";
}
/**
 * There will be no more moves. The hands, penalties and winners follow.
 */
export interface UkaiPlayEnded {
  type: "play-ended";
  why: "dark" | "dancing-boat" | "all-arrived";
}
/**
 * A seat laid down its hand at the end.
 */
export interface UkaiHandShown {
  type: "hand-shown";
  seat: number;
  cards: UkaiCard[];
}
/**
 * A fisherman ended `distance` steps short of the goal, and lost `points`.
 */
export interface UkaiPenaltyPaid {
  type: "penalty-paid";
  seat: number;
  distance: number;
  points: number;
}
/**
 * The scores are final.
 */
export interface UkaiGameEnded {
  type: "game-ended";
  scores: number[];
  winners: number[];
}
/**
 * Ask for a seat's history in words. A seat of null is a spectator.
 */
export interface NarrateParams {
  lang?: string | null;
  match: string;
  seat: number | null;
  since?: number | null;
}
/**
 * A seat's history in words.
 */
export interface NarrateReply {
  sentences: Narration[];
}
/**
 * One thing that happened, in words for one seat.
 */
export interface Narration {
  text: string;
  code: string;
  rule: string;
  revision: number;
}
/**
 * Ask what a seat sees and can do, ready to draw. A seat of null is a spectator.
 */
export interface SceneParams {
  lang?: string | null;
  match: string;
  seat: number | null;
}
/**
 * A seat's scene. The move of each choice is in notation.
 */
export interface SceneReply {
  scene: Scene;
}
/**
 * All that one seat sees and can do, ready to draw. Get one from `Match.scene`.
 */
export interface Scene {
  status: string;
  places: Place[];
  pieces: Piece[];
  choices: Choice[];
  description: string;
  names: string[];
  scores: (number | null)[];
  active: number | null;
  progress: string;
  countdown: Countdown | null;
  sheet: string[][];
  colour: string;
}
/**
 * Somewhere that pieces can be, such as a space, a hand or the tray of dice.
 */
export interface Place {
  id: string;
  label: string;
  x: number;
  y: number;
  width: number;
  height: number;
  kind: "space" | "area" | "note";
  text: string;
  colour: string | null;
  seat: number | null;
}
/**
 * Something on the table, such as a card, a die, a boat, a torch or a chip.
 */
export interface Piece {
  id: string;
  place: string;
  kind: string;
  face: string | null;
  label: string;
  back: string | null;
  points: number | null;
  seat: number | null;
  text: string;
  caption: string;
  icon: string;
  colour: string | null;
}
/**
 * One way to make a legal move. With two copies of a card, a discard has two choices.
 */
export interface Choice {
  move: string;
  label: string;
  pick: string[];
}
/**
 * How much of a timed turn is left.
 */
export interface Countdown {
  left_ms: number;
  limit_ms: number;
  label: string;
}
/**
 * Ask what a seat saw happen after a revision. With -1, that includes the deal.
 */
export interface FramesParams {
  lang?: string | null;
  match: string;
  seat: number | null;
  since: number;
}
/**
 * Each thing that happened, with the scene just after it.
 */
export interface FishOrCutBaitFramesReply {
  game: "fish-or-cut-bait";
  frames: FishOrCutBaitFrame[];
}
/**
 * One thing that happened, as one seat saw it. Get them from `Match.frames`.
 */
export interface FishOrCutBaitFrame {
  revision: number;
  event: FishOrCutBaitEvent | null;
  text: string;
  code: string;
  rule: string;
  private: boolean;
  touched: string[];
  scene: Scene;
}
/**
 * Each thing that happened, with the scene just after it.
 */
export interface UkaiFramesReply {
  game: "ukai";
  frames: UkaiFrame[];
}
/**
 * One thing that happened, as one seat saw it. Get them from `Match.frames`.
 */
export interface UkaiFrame {
  revision: number;
  event: UkaiEvent | null;
  text: string;
  code: string;
  rule: string;
  private: boolean;
  touched: string[];
  scene: Scene;
}
/**
 * Ask what a person at the prompt means.
 */
export interface ParseParams {
  lang?: string | null;
  match: string;
  text: string;
}
/**
 * An action in notation, whether it is a move or a table's entry, and the action in words.
 */
export interface ParseReply {
  action: string;
  is_move: boolean;
  text: string;
}
/**
 * Ask whether a seat may make a move, in notation.
 */
export interface CheckParams {
  lang?: string | null;
  match: string;
  seat: number;
  move: string;
}
/**
 * Why the move would be refused, or null.
 */
export interface CheckReply {
  violation: Violation | null;
  text?: string | null;
}
/**
 * Why an action is refused.
 */
export interface Violation {
  rule: string;
  code: string;
  params: {
    [k: string]: number | string;
  };
  message: string;
}
/**
 * Ask what a bot would play for a seat: by default the expert, or else the master.
 */
export interface SuggestParams {
  lang?: string | null;
  match: string;
  seat: number;
  bot?: string | null;
  pace_ms?: number | null;
  seed?: number | null;
  effort?: number | null;
}
/**
 * A move, in notation.
 */
export interface SuggestReply {
  move: string;
  text?: string | null;
}
/**
 * Name a game.
 */
export interface RulesParams {
  lang?: string | null;
  game: string;
}
/**
 * A game's rules in the order of play and its templates, and those of any match.
 */
export interface RulesReply {
  rules: Rule[];
  messages: Message[];
  match_rules: Rule[];
  match_messages: Message[];
}
/**
 * One rule of a game. Violations and events name it by `id`.
 */
export interface Rule {
  id: string;
  title: string;
  basis: Basis;
  statement: string;
  grounds: string;
  options: string[];
}
/**
 * The English template of one violation or event, and the rule that it cites.
 */
export interface Message {
  code: string;
  rule: string;
  template: string;
}
