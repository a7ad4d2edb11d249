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
export type FishOrCutBaitDie = "1" | "2" | "3" | "4" | "red" | "white" | "blue";
export type UkaiBack = "*" | ".";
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
export type NarrateReply = FishOrCutBaitNarrateReply | UkaiNarrateReply;
export type FramesReply = FishOrCutBaitFramesReply | UkaiFramesReply;
export type UpdateReply = FishOrCutBaitUpdateReply | UkaiUpdateReply;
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
  correct: {
    params: CorrectParams;
    result: CorrectReply;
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
  room_new: {
    params: RoomNewParams;
    result: RoomStatus;
  };
  room_load: {
    params: RoomLoadParams;
    result: RoomStatus;
  };
  room_play: {
    params: RoomPlayParams;
    result: RoomStatus;
  };
  room_resign: {
    params: RoomResignParams;
    result: RoomStatus;
  };
  room_advance: {
    params: ClockParams;
    result: RoomStatus;
  };
  room_update: {
    params: RoomUpdateParams;
    result: UpdateReply;
  };
  room_save: {
    params: MatchParams;
    result: SavedRoom;
  };
  rules: {
    params: RulesParams;
    result: RulesReply;
  };
  house_rules: {
    params: HouseRulesParams;
    result: HouseRulesReply;
  };
  how_to_play: {
    params: HowToPlayParams;
    result: HowToPlayReply;
  };
  reference: {
    params: HowToPlayParams;
    result: HowToPlayReply;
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
 * The options of the game, which are passed as keyword arguments.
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
 * The options of the game, which are passed as keyword arguments.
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
    [k: string]: string | null;
  } | null;
}
/**
 * The whole game at one moment.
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
 * The options of the game, which are passed as keyword arguments.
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
 * One player's line of the score sheet.
 */
export interface FishOrCutBaitLine {
  boxes: number[];
  taken: number;
  lost: number;
  total: number;
}
/**
 * The phase at the start of a turn, before the player has flipped the timer with `Flip`.
 */
export interface FishOrCutBaitReady {
  type: "ready";
}
/**
 * The phase in which the player rolls dice 1 to 4 to build a rig (their fishing gear).
 */
export interface FishOrCutBaitRigging {
  type: "rigging";
  faces: FishOrCutBaitFace[];
  chip: boolean;
  used_ms: number;
}
/**
 * The phase in which the player rolls the fish dice for points.
 */
export interface FishOrCutBaitFishing {
  type: "fishing";
  dice: FishOrCutBaitDie[];
  faces: (number | "snag")[];
  chip: boolean;
  used_ms: number;
}
/**
 * The phase in which dice have been thrown, and the game waits for their faces in `Rolled`.
 */
export interface FishOrCutBaitInAir {
  type: "in-air";
  before: FishOrCutBaitRigging | FishOrCutBaitFishing;
  dice: FishOrCutBaitDie[];
}
/**
 * The phase in which the player chooses whom to take points from, with `Take`.
 */
export interface FishOrCutBaitTaking {
  type: "taking";
  owed: number;
}
/**
 * The phase after the game has ended. No action is allowed.
 */
export interface FishOrCutBaitOver {
  type: "over";
}
/**
 * The whole game at one moment, including its secrets.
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
 * The options of the game, which are passed as keyword arguments.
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
 * The phase in which the game waits for chance to deal the next row, with `Dealt`.
 */
export interface UkaiDealing {
  type: "dealing";
}
/**
 * The phase in which the player must move their boat, with `Sail`.
 */
export interface UkaiSailing {
  type: "sailing";
}
/**
 * The phase in which the game waits for chance to reveal the card that the boat has reached.
 */
export interface UkaiFlipping {
  type: "flipping";
}
/**
 * The phase in which the player must choose whom to steal a card from, with `Rob`.
 */
export interface UkaiRobbing {
  type: "robbing";
}
/**
 * The phase in which the game waits for chance to pick the stolen card, with `Stolen`.
 */
export interface UkaiStealing {
  type: "stealing";
  victim: number;
}
/**
 * The phase in which the player must discard a card from their hand, with `Discard`.
 */
export interface UkaiDiscarding {
  type: "discarding";
}
/**
 * The phase in which the player may look at a nearby card with `Peek`, or else `Decline`.
 */
export interface UkaiEyeing {
  type: "eyeing";
}
/**
 * The phase in which the game waits for chance to reveal the card that is being peeked at.
 */
export interface UkaiPeeking {
  type: "peeking";
  space: UkaiSpace;
}
/**
 * The phase in which the player may take an extra step with `Sail`, or else `Decline`.
 */
export interface UkaiSailingOn {
  type: "sailing-on";
}
/**
 * The phase after the game has ended. No action is allowed.
 */
export interface UkaiOver {
  type: "over";
}
/**
 * A theft or a discard, in which a player lost a card from their hand.
 */
export interface UkaiLoss {
  seat: number;
  flipped: UkaiCard[];
  robber: number | null;
  card: UkaiCard;
}
/**
 * A card that a player has peeked at, and that still lies face down in the river.
 */
export interface UkaiGlimpse {
  seat: number;
  space: UkaiSpace;
  card: UkaiCard;
}
/**
 * The current status of a match.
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
 * The final scores and winners of a game.
 */
export interface Result {
  scores: number[];
  winners: number[];
  breakdown: ScoreItem[][];
  resigned?: number[];
}
/**
 * One part of a player's final score, like a line on a score sheet.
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
 * A saved match, with everything that is needed to continue it.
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
  state?: FishOrCutBaitState | null;
  faces?: {
    [k: string]: string;
  };
  timer_held?: boolean;
  moved_resignations?: [number, number][];
}
/**
 * A saved match, with everything that is needed to continue it.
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
  state?: UkaiState | null;
  faces?: {
    [k: string]: string;
  };
  timer_held?: boolean;
  moved_resignations?: [number, number][];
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
 * Identify an open match.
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
 * Amend an entry even if that changes a Lucky 7. `choices` has the takes chosen so far.
 */
export interface CorrectParams {
  lang?: string | null;
  match: string;
  revision: number;
  entry: string;
  choices?: string[] | null;
  choose_again?: boolean | null;
}
/**
 * The match has changed just if `waiting` is null. `dropped` has the takes that went.
 */
export interface CorrectReply {
  status: Status;
  waiting: Waiting | null;
  dropped: Played[];
}
/**
 * A move that a correction needs. `after` is the revision of the entry whose split it is.
 */
export interface Waiting {
  after: number;
  seat: number;
  scene: Scene;
}
/**
 * Everything that one player sees and can do, in a form that is ready to draw.
 */
export interface Scene {
  status: string;
  places: Place[];
  pieces: Piece[];
  choices: Choice[];
  prompt: string;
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
 * A part of a scene where pieces can be, such as a board space, a hand or the tray of dice.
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
 * An object in a scene, such as a card, a die, a boat, a torch or a chip.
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
 * One way to make a legal move in a scene, such as clicking a card.
 */
export interface Choice {
  move: string;
  label: string;
  pick: string[];
  follows_up?: boolean;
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
 * A move that was made in a match, as listed by `Match.moves`.
 */
export interface Played {
  revision: number;
  seat: number;
  move: string;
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
 * Let bots play, up to a limit of `moves`. `bots` has a bot's name or null for each seat.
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
 * Open a copy of the match as it was at a revision. The copy gets its own name.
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
 * Ask how each move of a match compares with the best move.
 */
export interface ReviewParams {
  match: string;
  revisions?: number[] | null;
  effort?: number | null;
}
/**
 * Each move and the best move, in notation, and how much chance of winning the move lost.
 */
export interface ReviewReply {
  verdicts: BotsVerdict[];
}
/**
 * What `review` found about one move.
 */
export interface BotsVerdict {
  revision: number;
  seat: number;
  move: string;
  best: string;
  chance: number;
  cost: number;
  timed_out?: boolean;
  points?: number | null;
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
 * A position with all of its secrets. With `lang`, `text` describes it in words.
 */
export interface FishOrCutBaitRevealReply {
  game: "fish-or-cut-bait";
  reveal: FishOrCutBaitReveal;
  text?: string | null;
}
/**
 * A position with all of its secrets shown, for a replay viewer.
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
 * The game as one player, or a spectator, sees it.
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
  resigned?: number[];
}
/**
 * A position with all of its secrets. With `lang`, `text` describes it in words.
 */
export interface UkaiRevealReply {
  game: "ukai";
  reveal: UkaiReveal;
  text?: string | null;
}
/**
 * A position with all of its secrets shown, for a replay viewer.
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
 * The part of a state that one player, or a spectator, may know.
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
  resigned?: number[];
}
/**
 * A theft or a discard, as one player or a spectator knows it.
 */
export interface UkaiSeenLoss {
  seat: number;
  flipped: UkaiCard[];
  robber: number | null;
  card: UkaiCard | null;
}
/**
 * A peek at a card, as one player or a spectator knows it.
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
 * Everything that a seat may be sent. With `narrate`, `log` has a sentence for each event.
 */
export interface FishOrCutBaitViewReply {
  game: "fish-or-cut-bait";
  view: FishOrCutBaitView;
  legal_moves: string[];
  events: FishOrCutBaitEvent[];
  log?: FishOrCutBaitNarration[];
  words?: ProtocolWords | null;
}
/**
 * The next player's turn began. `turn` and `round` are both counted from 1.
 */
export interface FishOrCutBaitTurnBegan {
  type: "turn-began";
  seat: number;
  turn: number;
  round: number;
}
/**
 * The player flipped the timer, which started it for this turn.
 */
export interface FishOrCutBaitTimerFlipped {
  type: "timer-flipped";
  seat: number;
  turn: number;
}
/**
 * The player threw `dice`. `again` is true if dice were already showing before this throw.
 */
export interface FishOrCutBaitDiceThrown {
  type: "dice-thrown";
  seat: number;
  dice: FishOrCutBaitDie[];
  again: boolean;
}
/**
 * The thrown `dice` landed on `faces`. The turn has now used `used_ms` milliseconds.
 */
export interface FishOrCutBaitDiceLanded {
  type: "dice-landed";
  seat: number;
  dice: FishOrCutBaitDie[];
  faces: (FishOrCutBaitFace | number)[];
  used_ms: number;
}
/**
 * Three or more dice showed `part`, so the player got the chip that protects against snags.
 */
export interface FishOrCutBaitChipEarned {
  type: "chip-earned";
  seat: number;
  part: FishOrCutBaitFace;
}
/**
 * A die showed a snag while the player was building a rig, so all four dice were cleared.
 */
export interface FishOrCutBaitRigSnagged {
  type: "rig-snagged";
  seat: number;
  despite: ("triple" | "rig") | null;
}
/**
 * A die shows a snag, but it does no harm because the player holds the snag-free chip.
 */
export interface FishOrCutBaitSnagIgnored {
  type: "snag-ignored";
  seat: number;
}
/**
 * The player began fishing with `dice`: two for a partial rig, or three for a full rig.
 */
export interface FishOrCutBaitFishingBegan {
  type: "fishing-began";
  seat: number;
  dice: FishOrCutBaitDie[];
}
/**
 * A fish die showed a snag, so the player lost this turn's fish and must build a new rig.
 */
export interface FishOrCutBaitCatchSnagged {
  type: "catch-snagged";
  seat: number;
}
/**
 * The time was reported with `Clock`. The turn has now used `used_ms` milliseconds.
 */
export interface FishOrCutBaitClockRead {
  type: "clock-read";
  seat: number;
  used_ms: number;
}
/**
 * The player chose to end the turn.
 */
export interface FishOrCutBaitStopped {
  type: "stopped";
  seat: number;
}
/**
 * The time ran out, which ended the turn.
 */
export interface FishOrCutBaitTimeRanOut {
  type: "time-ran-out";
  seat: number;
}
/**
 * The player gave back the snag-free chip, because the turn is over.
 */
export interface FishOrCutBaitChipReturned {
  type: "chip-returned";
  seat: number;
}
/**
 * The points of a whole turn were reported with `Caught`.
 */
export interface FishOrCutBaitCatchReported {
  type: "catch-reported";
  seat: number;
  points: number;
}
/**
 * The player scored `points` for this round, and their total is now `total`.
 */
export interface FishOrCutBaitCatchScored {
  type: "catch-scored";
  seat: number;
  round: number;
  points: number;
  total: number;
}
/**
 * The player caught exactly 7 in the Lucky 7 variant, so the others owe them `owed` points.
 */
export interface FishOrCutBaitLuckySeven {
  type: "lucky-seven";
  seat: number;
  owed: number;
}
/**
 * The player took `points` from the seat `victim`, under the Lucky 7 rule.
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
 * The game ended. `scores` has each player's score, and `winners` has the seats that won.
 */
export interface FishOrCutBaitGameEnded {
  type: "game-ended";
  scores: number[];
  winners: number[];
}
/**
 * A readable description of one thing that happened, as one player saw it.
 */
export interface FishOrCutBaitNarration {
  text: string;
  code: string;
  rule: string;
  revision: number;
  private: boolean;
  event: FishOrCutBaitEvent | null;
}
/**
 * Readable text for a seat: the players' names, the view, each legal move, and the result.
 */
export interface ProtocolWords {
  names: string[];
  view: string;
  legal_moves: string[];
  result: string | null;
  breakdown: string[][];
}
/**
 * Everything that a seat may be sent. With `narrate`, `log` has a sentence for each event.
 */
export interface UkaiViewReply {
  game: "ukai";
  view: UkaiView;
  legal_moves: string[];
  events: UkaiEvent[];
  log?: UkaiNarration[];
  words?: ProtocolWords | null;
}
/**
 * A row of the river was dealt face down. `row` is from 1 to 6.
 */
export interface UkaiRowDealt {
  type: "row-dealt";
  row: number;
  backs: UkaiBack[];
}
/**
 * A player's turn began, and they must now sail.
 */
export interface UkaiTurnBegan {
  type: "turn-began";
  seat: number;
}
/**
 * A player's turn was skipped, for the reason in `why`.
 */
export interface UkaiTurnSkipped {
  type: "turn-skipped";
  seat: number;
  why: "arrived" | "peeked" | "blocked";
}
/**
 * A player's boat moved from `origin` to `space`.
 */
export interface UkaiSailed {
  type: "sailed";
  seat: number;
  origin: UkaiSpace;
  space: UkaiSpace;
}
/**
 * A player sailed to a space whose card was already gone.
 */
export interface UkaiNothingFound {
  type: "nothing-found";
  seat: number;
  space: UkaiSpace;
}
/**
 * A player turned over the card on `space` for all to see, and took it out of the river.
 */
export interface UkaiCardFlipped {
  type: "card-flipped";
  seat: number;
  space: UkaiSpace;
  card: UkaiCard;
}
/**
 * A player flipped `card`, and its effect now requires them to make a choice.
 */
export interface UkaiChoiceOffered {
  type: "choice-offered";
  seat: number;
  card: "peckish" | "black-bass" | "eyes" | "high-spirits";
}
/**
 * The effect of `card` was skipped because it had no target, such as nobody to rob.
 */
export interface UkaiNoTarget {
  type: "no-target";
  seat: number;
  card: UkaiCard;
}
/**
 * A player chose to steal a card from the player in the seat `victim`.
 */
export interface UkaiVictimChosen {
  type: "victim-chosen";
  seat: number;
  victim: number;
}
/**
 * The player in `seat` stole a card from `victim`. For all other viewers, `card` is `None`.
 */
export interface UkaiCardStolen {
  type: "card-stolen";
  seat: number;
  victim: number;
  card: UkaiCard | null;
}
/**
 * A player discarded a card, which is shown to everyone and leaves the game.
 */
export interface UkaiCardDiscarded {
  type: "card-discarded";
  seat: number;
  card: UkaiCard;
}
/**
 * A player chose to peek at the face-down card on `space`.
 */
export interface UkaiPeekChosen {
  type: "peek-chosen";
  seat: number;
  space: UkaiSpace;
}
/**
 * A player looked at the card on `space`. For all other viewers, `card` is `None`.
 */
export interface UkaiCardPeeked {
  type: "card-peeked";
  seat: number;
  space: UkaiSpace;
  card: UkaiCard | null;
}
/**
 * A player turned down the peek or the extra step that `card` offered.
 */
export interface UkaiDeclined {
  type: "declined";
  seat: number;
  card: UkaiCard;
}
/**
 * A player added a card that they had flipped to their hand.
 */
export interface UkaiCardKept {
  type: "card-kept";
  seat: number;
  card: UkaiCard;
}
/**
 * A player earned a bonus point for `card`, which they had just added to their hand.
 */
export interface UkaiBonusEarned {
  type: "bonus-earned";
  seat: number;
  card: UkaiCard;
}
/**
 * One of the torches that count the rounds went out, and `left` of them are still lit.
 */
export interface UkaiTorchWentOut {
  type: "torch-went-out";
  left: number;
  why: "round" | "skipped" | "dancing-boat";
}
/**
 * There will be no more moves. The next events give the hands, penalties and winners.
 */
export interface UkaiPlayEnded {
  type: "play-ended";
  why: "dark" | "dancing-boat" | "all-arrived";
}
/**
 * A player showed their hand to everyone at the end of the game.
 */
export interface UkaiHandShown {
  type: "hand-shown";
  seat: number;
  cards: UkaiCard[];
}
/**
 * A player's boat ended `distance` steps short of the goal, which cost them `points`.
 */
export interface UkaiPenaltyPaid {
  type: "penalty-paid";
  seat: number;
  distance: number;
  points: number;
}
/**
 * The game ended. `scores` has each player's score, and `winners` has the seats that won.
 */
export interface UkaiGameEnded {
  type: "game-ended";
  scores: number[];
  winners: number[];
}
/**
 * A readable description of one thing that happened, as one player saw it.
 */
export interface UkaiNarration {
  text: string;
  code: string;
  rule: string;
  revision: number;
  private: boolean;
  event: UkaiEvent | null;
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
export interface FishOrCutBaitNarrateReply {
  game: "fish-or-cut-bait";
  sentences: FishOrCutBaitNarration[];
}
/**
 * A seat's history in words.
 */
export interface UkaiNarrateReply {
  game: "ukai";
  sentences: UkaiNarration[];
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
 * Ask what a seat saw happen after the revision `since`, and up to `until`.
 */
export interface FramesParams {
  lang?: string | null;
  match: string;
  seat: number | null;
  since?: number | null;
  until?: number | null;
}
/**
 * Each thing that happened, with the scene just after it.
 */
export interface FishOrCutBaitFramesReply {
  game: "fish-or-cut-bait";
  frames: FishOrCutBaitFrame[];
}
/**
 * One step of an animation: a `Narration`, with the scene just after it.
 */
export interface FishOrCutBaitFrame {
  text: string;
  code: string;
  rule: string;
  revision: number;
  private: boolean;
  event: FishOrCutBaitEvent | null;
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
 * One step of an animation: a `Narration`, with the scene just after it.
 */
export interface UkaiFrame {
  text: string;
  code: string;
  rule: string;
  revision: number;
  private: boolean;
  event: UkaiEvent | null;
  touched: string[];
  scene: Scene;
}
/**
 * Convert text that a person typed to an action.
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
  doubt?: string | null;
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
 * The reason why an action is not allowed.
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
 * Ask what a bot would play for a seat.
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
 * Make an open match into a room. `bots` has a bot's name or null for each seat.
 */
export interface RoomNewParams {
  match: string;
  at_ms: number;
  bots?: (string | null)[] | null;
  pause_ms?: number | null;
  effort?: number | null;
}
/**
 * The current status of a room. `wake_ms` is when to call `room_advance` next.
 */
export interface RoomStatus {
  match: string;
  revision: number;
  to_act: number | null;
  deadline_ms: number | null;
  result: Result | null;
  resigned?: number[];
  wake_ms: number | null;
}
/**
 * Open a saved room, and resume it at a reading of the host's clock.
 */
export interface RoomLoadParams {
  room: SavedRoom;
  at_ms: number;
}
/**
 * A saved room. It contains every secret.
 */
export interface SavedRoom {
  format: number;
  record: FishOrCutBaitRecord | UkaiRecord;
  bots: (string | null)[];
  pause_ms: number;
  effort: number;
  changed_ms: number;
}
/**
 * Make a person's move, from a choice of an update or from what they typed.
 */
export interface RoomPlayParams {
  lang?: string | null;
  match: string;
  at_ms: number;
  seat: number;
  text: string;
  revision: number;
}
/**
 * Resign for a person. A bot takes the seat over.
 */
export interface RoomResignParams {
  lang?: string | null;
  match: string;
  at_ms: number;
  seat: number;
}
/**
 * Ask for everything that a seat may be sent. A seat of null is a spectator.
 */
export interface RoomUpdateParams {
  lang?: string | null;
  match: string;
  at_ms: number;
  seat: number | null;
  since?: number | null;
  frames?: boolean | null;
}
/**
 * Everything that a seat may be sent. The move of each choice is text for `room_play`.
 */
export interface FishOrCutBaitUpdateReply {
  game: "fish-or-cut-bait";
  revision: number;
  view: FishOrCutBaitView;
  scene: Scene;
  lines: FishOrCutBaitNarration[];
  frames: FishOrCutBaitFrame[];
  left_ms: number | null;
  result: Result | null;
}
/**
 * Everything that a seat may be sent. The move of each choice is text for `room_play`.
 */
export interface UkaiUpdateReply {
  game: "ukai";
  revision: number;
  view: UkaiView;
  scene: Scene;
  lines: UkaiNarration[];
  frames: UkaiFrame[];
  left_ms: number | null;
  result: Result | null;
}
/**
 * Ask for a game's rules and message templates. With `config`, they are those in force.
 */
export interface RulesParams {
  lang?: string | null;
  game: string;
  config?: FishOrCutBaitOptions | UkaiOptions | null;
}
/**
 * A game's rules and message templates, and those that a match adds to every game.
 */
export interface RulesReply {
  rules: Rule[];
  messages: Message[];
  match_rules: Rule[];
  match_messages: Message[];
}
/**
 * The description of one rule of a game.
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
 * The English template for one kind of violation or event, and the rule that it comes from.
 */
export interface Message {
  code: string;
  rule: string;
  template: string;
}
/**
 * Read a house-rules file, in TOML or JSON. Give its text, or else its bytes in base 64.
 */
export interface HouseRulesParams {
  text?: string | null;
  base64?: string | null;
}
/**
 * The config with every option. If it is invalid, null and an error for each bad option.
 */
export interface HouseRulesReply {
  config: (FishOrCutBaitOptions | UkaiOptions) | null;
  errors: {
    [k: string]: string;
  };
  named?: string[] | null;
}
/**
 * Ask for the rules under some options, as Markdown or as a web page.
 */
export interface HowToPlayParams {
  lang?: string | null;
  config: FishOrCutBaitOptions | UkaiOptions;
  html?: boolean | null;
}
/**
 * The rules for players.
 */
export interface HowToPlayReply {
  text: string;
}
