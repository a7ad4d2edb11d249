import type {
  FishOrCutBaitPosition,
  LoadParams,
  Methods,
  NewParams,
  RevealReply,
  RoomLoadParams,
  RoomStatus,
  SavedRoom,
  Status,
  UkaiPosition,
  ViewReply,
  Violation,
} from "./protocol.js";

export type * from "./protocol.js";

/** The name of a game. */
export type Game = ViewReply["game"];

/** One running Python, and the matches that are open in it. */
export interface Client {
  /** Starts a match: at the beginning, or else from a `position` or a `state`. */
  "new"<G extends Game>(
    params: Omit<NewParams, "config" | "position" | "state"> & {
      config: { game: G } & OfGame<NewParams["config"], G>;
      position?: PositionOf<G> | null;
      state?: OfGame<RevealReply, G>["reveal"]["state"] | null;
    },
  ): Promise<Match<G>>;
  /** Opens a saved match. If the record may be any game's, narrow the match on `game`. */
  load<G extends Game>(params: { record: { game: G } & LoadParams["record"] }): Promise<Match<G>>;
  /** Opens a saved room, and resumes it at `at_ms`. */
  room_load<G extends Game>(params: RoomLoadParams & { room: { record: { game: G } } }): Promise<Room<G>>;
  /** A game's rules and templates, and those of any match. */
  rules(params: Methods["rules"]["params"]): Promise<Methods["rules"]["result"]>;
  /** Reads the text of a house-rules file. */
  house_rules(params: Methods["house_rules"]["params"]): Promise<Methods["house_rules"]["result"]>;
  /** The rules for players, under some options. */
  how_to_play(params: Methods["how_to_play"]["params"]): Promise<Methods["how_to_play"]["result"]>;
  /** Every rule, with its basis and grounds, under some options. */
  reference(params: Methods["reference"]["params"]): Promise<Methods["reference"]["result"]>;
  /** Lets pending calls finish, and then ends Python. Later calls reject. */
  close(): Promise<void>;
}

/** An open match. It has each method of the protocol that takes `match`, without that parameter. */
export type Match<G extends Game = Game> = { [Each in G]: MatchOf<Each> }[G];

interface MatchOf<G extends Game> extends Calls<G> {
  readonly game: G;
  /** Where the match stands, as of the latest reply. */
  readonly status: Status;
  /** Opens the match as it stood at a revision, as a match of its own. */
  at(params: Params<"at">): Promise<MatchOf<G>>;
  /** Makes the match into a room. From then on, only the room can change it. */
  room(params: Params<"room_new">): Promise<RoomOf<G>>;
}

/** A match together with the bots that sit in it. Its methods are those of the protocol that begin with `room_`. */
export type Room<G extends Game = Game> = { [Each in G]: RoomOf<Each> }[G];

interface RoomOf<G extends Game> {
  readonly game: G;
  /** Where the room stands, as of the latest reply. Call `advance` at its `wake_ms`. */
  readonly status: RoomStatus;
  /** The match, for whatever only reads it. */
  readonly match: Pick<MatchOf<G>, Question>;
  play(params: Params<"room_play">): Promise<RoomStatus>;
  resign(params: Params<"room_resign">): Promise<RoomStatus>;
  advance(params: Params<"room_advance">): Promise<RoomStatus>;
  update(params: Params<"room_update">): Promise<OfGame<Methods["room_update"]["result"], G>>;
  save(): Promise<SavedRoom & { record: { game: G } }>;
  close(): Promise<Status>;
}

type Question =
  | "game" | "at" | "view" | "narrate" | "scene" | "frames" | "parse" | "check" | "suggest" | "moves" | "reveal" | "review" | "record";

type Calls<G> = {
  [M in Exclude<keyof Methods, "new" | "load" | "rules" | "house_rules" | "how_to_play" | "reference" | "at" | `room_${string}`>]: (
    ...params: {} extends Params<M> ? [params?: Params<M>] : [params: Params<M>]
  ) => Promise<OfGame<Methods[M]["result"], G>>;
};
type PositionOf<G> = G extends "ukai" ? UkaiPosition : G extends "fish-or-cut-bait" ? FishOrCutBaitPosition : never;
type Params<M extends keyof Methods> = Omit<Methods[M]["params"], "match">;
type OfGame<T, G> = T extends { game: infer Its } ? (Its extends G ? T : never) : T;

/** Python answered with an error, or a parameter such as `NaN` has no JSON form. Nothing has changed. */
export class ProtocolError extends Error {
  constructor(message: string, code: number);
  readonly code: number;
}

/** The rules refuse the action. Its `code` is 1, and its `message` follows the call's `lang`. */
export class IllegalAction extends ProtocolError {
  constructor(message: string, violation: Violation);
  readonly violation: Violation;
}

/** Python did not start, has died or was closed. Its open matches are gone. */
export class ConnectionError extends Error {}

// Without this, a declaration file exports its private types too.
export {};
