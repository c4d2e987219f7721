// What dominokit's to_data gives. Generated from wire.schema.json.

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

export type Value =
  | View
  | Move
  | Event
  | DominoError
  | Choice
  | End
  | Estimate
  | HandResult
  | Hindsight
  | Placement
  | Solution
  | Standing
  | Step
  | Trick;

export type View =
  | LayoutView
  | TrickView
  | SolitaireView;

export type Move =
  | Play
  | Draw
  | Pass
  | Claim
  | Waive
  | Bid
  | Trump
  | Plunge
  | Splash
  | Discard
  | Remove
  | Clear;

export type Event =
  | HandStarted
  | TilesDealt
  | TilePlayed
  | TileDrawn
  | TileDiscarded
  | Passed
  | EndsOpened
  | CoverRequired
  | TrainMarked
  | TrainUnmarked
  | Claimed
  | Waived
  | BidMade
  | AuctionWon
  | TrumpNamed
  | TrickWon
  | BidSettled
  | TileTurned
  | TilesRemoved
  | Scored
  | ScoresReset
  | HandEnded
  | Resigned
  | MatchEnded;

/** A refusal. All but `public` is for the mover alone. */
export interface DominoError {
  type: "IllegalMove" | "InvalidRules" | "InvalidDeal" | "InvalidNotation" | "InvalidRecord" | "DominoError";
  code: string;
  details: { [key: string]: Json };
  public: string;
  text: string;
}

export type Integer = number;

/** High end first, as in 6-4. */
export type Tile = string;

/** One line, as in: solitaire; row 3-3 1-1 5-3; boneyard 6-6 4-0 */
export type Position = string;

/** What make_game(name, **options) rebuilds. `built_in` marks a game whose name a program's own may also have. */
export interface Game {
  name: string;
  options: { [key: string]: Json };
  built_in?: true;
}

/** Lay a tile on the layout, or play it to a trick. */
export interface Play {
  type: "Play";
  tile: Tile;
  end: Integer | null;
  showing?: Integer | null;
  text: string;
}

/** Take the next tile of the boneyard or the widow in Moon, or turn up the next tile in Solitaire. */
export interface Draw {
  type: "Draw";
  text: string;
}

/** Let the turn go by, in play or in an auction. */
export interface Pass {
  type: "Pass";
  text: string;
}

/** Say what the count is, in Muggins. */
export interface Claim {
  type: "Claim";
  points: Integer;
  text: string;
}

/** Claim nothing, in Muggins. */
export interface Waive {
  type: "Waive";
  text: string;
}

/** Bid in Texas 42 or Moon. Marks are written as points: two marks is `Bid(84)`. */
export interface Bid {
  type: "Bid";
  points: Integer;
  text: string;
}

/** Name trumps, or a special contract, after winning the auction. */
export interface Trump {
  type: "Trump";
  suit: Integer | "doubles" | "none" | "nello" | "sevens" | string;
  text: string;
}

/** Bid four marks or more on four doubles, in Texas 42. The caller's partner names trumps and leads. */
export interface Plunge {
  type: "Plunge";
  text: string;
}

/** Bid three marks on three doubles, in Texas 42. The caller's partner names trumps and leads. */
export interface Splash {
  type: "Splash";
  text: string;
}

/** Put a tile back face down, in Moon. The other seats see it as `Discard(None)`. */
export interface Discard {
  type: "Discard";
  tile: Tile | null;
  text: string;
}

/** Take a tile from between two that share a number, in Solitaire. */
export interface Remove {
  type: "Remove";
  tile: Tile;
  text: string;
}

/** Take a tile and both its neighbours when one number is on all three, in Solitaire. */
export interface Clear {
  type: "Clear";
  tile: Tile;
  text: string;
}

/** A hand begins. */
export interface HandStarted {
  type: "HandStarted";
  number: Integer;
  table: Tile[];
  names?: string[] | null;
  text: string;
}

/** A seat is dealt its hand. */
export interface TilesDealt {
  type: "TilesDealt";
  seat: Integer;
  count: Integer;
  tiles: Tile[] | null;
  names?: string[] | null;
  text: string;
}

/** A seat lays a tile, or plays one to a trick. */
export interface TilePlayed {
  type: "TilePlayed";
  seat: Integer;
  tile: Tile;
  end: Integer | null;
  names?: string[] | null;
  showing?: Integer | null;
  text: string;
}

/** A seat draws from the boneyard, or takes the widow. */
export interface TileDrawn {
  type: "TileDrawn";
  seat: Integer;
  tile: Tile | null;
  names?: string[] | null;
  chosen?: boolean;
  text: string;
}

/** The bidder puts a tile back face down, in Moon. */
export interface TileDiscarded {
  type: "TileDiscarded";
  seat: Integer;
  tile: Tile | null;
  names?: string[] | null;
  text: string;
}

/** A seat passes, in play or in an auction. */
export interface Passed {
  type: "Passed";
  seat: Integer;
  names?: string[] | null;
  chosen?: boolean;
  text: string;
}

/** A double makes new ends: a spinner's tips or a foot's toes. */
export interface EndsOpened {
  type: "EndsOpened";
  ends: Integer[];
  pip: Integer;
  names?: string[] | null;
  text: string;
}

/** Some ends must be covered before anything else is laid. */
export interface CoverRequired {
  type: "CoverRequired";
  ends: Integer[];
  pip: Integer;
  names?: string[] | null;
  text: string;
}

/** A seat's train is opened to everybody. */
export interface TrainMarked {
  type: "TrainMarked";
  seat: Integer;
  names?: string[] | null;
  text: string;
}

/** A seat's train is its own again. */
export interface TrainUnmarked {
  type: "TrainUnmarked";
  seat: Integer;
  names?: string[] | null;
  text: string;
}

/** A seat claims points in Muggins. */
export interface Claimed {
  type: "Claimed";
  seat: Integer;
  points: Integer;
  correct: boolean;
  names?: string[] | null;
  text: string;
}

/** A seat claims nothing in Muggins. */
export interface Waived {
  type: "Waived";
  seat: Integer;
  names?: string[] | null;
  text: string;
}

/** A seat bids. */
export interface BidMade {
  type: "BidMade";
  seat: Integer;
  points: Integer;
  names?: string[] | null;
  call?: "plunge" | "splash" | null;
  text: string;
}

/** The auction ends with a bidder. */
export interface AuctionWon {
  type: "AuctionWon";
  seat: Integer;
  points: Integer;
  names?: string[] | null;
  text: string;
}

/** Trumps, or another contract, are named. */
export interface TrumpNamed {
  type: "TrumpNamed";
  seat: Integer;
  suit: Integer | "doubles" | "none" | "nello" | "sevens" | string;
  names?: string[] | null;
  text: string;
}

/** A seat takes a trick. */
export interface TrickWon {
  type: "TrickWon";
  seat: Integer;
  points: Integer;
  tiles: Tile[];
  names?: string[] | null;
  text: string;
}

/** The bid is made or set. */
export interface BidSettled {
  type: "BidSettled";
  seat: Integer;
  points: Integer;
  taken: Integer;
  made: boolean;
  names?: string[] | null;
  text: string;
}

/** The next tile of the stock joins the row, in Solitaire. */
export interface TileTurned {
  type: "TileTurned";
  seat: Integer;
  tile: Tile;
  names?: string[] | null;
  text: string;
}

/** One tile or three leave the row, in Solitaire. */
export interface TilesRemoved {
  type: "TilesRemoved";
  seat: Integer;
  tiles: Tile[];
  names?: string[] | null;
  text: string;
}

/** A side gains or loses match points. */
export interface Scored {
  type: "Scored";
  seat: Integer;
  points: Integer;
  reason: string;
  side: Integer[];
  names?: string[] | null;
  terms?: Integer[];
  cause?: string | null;
  text: string;
}

/** Every total goes back to 0, as in six-love. */
export interface ScoresReset {
  type: "ScoresReset";
  names?: string[] | null;
  text: string;
}

/** The hand is over, and the tiles that are left are shown. */
export interface HandEnded {
  type: "HandEnded";
  result: HandResult;
  names?: string[] | null;
  text: string;
}

/** A seat gives up the match, for its partners too. */
export interface Resigned {
  type: "Resigned";
  seat: Integer;
  names?: string[] | null;
  text: string;
}

/** The match is over. */
export interface MatchEnded {
  type: "MatchEnded";
  winners: Integer[];
  scores: Integer[];
  names?: string[] | null;
  cause?: string | null;
  text: string;
}

/** What a seat may know of a layout hand: the members of `View`, and these. */
export interface LayoutView {
  type: "LayoutView";
  seat: Integer | "spectator";
  standing: Standing;
  to_move: Integer | null;
  result: HandResult | null;
  hand: Tile[];
  hand_sizes: Integer[];
  boneyard_size: Integer;
  scores: Integer[];
  history: Array<[Integer, Play | Draw | Pass | Claim | Waive]>;
  legal_moves: Array<Play | Draw | Pass | Claim | Waive>;
  game: Game;
  shape: "line" | "spinner" | "spinners" | "cross" | "feet" | "trains";
  leader: Integer;
  ends: End[];
  placements: Placement[];
  count: Integer;
  claiming: boolean;
  drawable: Integer;
  draws: Tile[];
  phase: "playing" | "claiming" | "over";
  names?: string[] | null;
  start?: string | null;
  resigned?: Integer | null;
}

/** A `View` of a hand of tricks. `boneyard_size` counts the tiles that sleep, or the widow. */
export interface TrickView {
  type: "TrickView";
  seat: Integer | "spectator";
  standing: Standing;
  to_move: Integer | null;
  result: HandResult | null;
  hand: Tile[];
  hand_sizes: Integer[];
  boneyard_size: Integer;
  scores: Integer[];
  history: Array<[Integer, Play | Pass | Bid | Trump | Plunge | Splash | Draw | Discard]>;
  legal_moves: Array<Play | Pass | Bid | Trump | Plunge | Splash | Draw | Discard>;
  game: Game;
  leader: Integer;
  auction: Array<[Integer, Bid | Pass | Plunge | Splash]>;
  bid: Integer | null;
  bidder: Integer | null;
  trump: Integer | "doubles" | "none" | "nello" | "sevens" | string | null;
  sitting_out: Integer | null;
  tricks: Trick[];
  trick: Array<[Integer, Tile]>;
  taken: Integer[];
  phase: "bidding" | "drawing" | "discarding" | "naming_trumps" | "playing" | "over";
  led: Integer | "doubles" | "none" | "nello" | "sevens" | string | null;
  winning: Integer | null;
  draws: Tile[];
  names?: string[] | null;
  start?: string | null;
  resigned?: Integer | null;
}

/** A `View` of Solitaire. `hand` is empty, and `boneyard_size` counts the stock. */
export interface SolitaireView {
  type: "SolitaireView";
  seat: Integer | "spectator";
  standing: Standing;
  to_move: Integer | null;
  result: HandResult | null;
  hand: Tile[];
  hand_sizes: Integer[];
  boneyard_size: Integer;
  scores: Integer[];
  history: Array<[Integer, Draw | Remove | Clear]>;
  legal_moves: Array<Draw | Remove | Clear>;
  game: Game;
  row: Tile[];
  turned: Tile[];
  phase: "playing" | "over";
  names?: string[] | null;
  start?: string | null;
  resigned?: Integer | null;
}

/** A move that was not forced, judged from what its seat could see. */
export interface Choice {
  type: "Choice";
  ply: Integer;
  hand: Integer;
  seat: Integer;
  move: Play | Draw | Pass | Claim | Waive | Bid | Trump | Plunge | Splash | Discard | Remove | Clear;
  better: Play | Draw | Pass | Claim | Waive | Bid | Trump | Plunge | Splash | Discard | Remove | Clear;
  cost: number;
  margin: number;
  measure: "match" | "bid";
  is_mistake: boolean;
  hindsight: Hindsight | null;
}

/** An open end. */
export interface End {
  type: "End";
  id: Integer;
  pip: Integer;
  placement: Integer;
  owner: Integer | null;
  marked: boolean;
  must_cover: boolean;
  locked?: boolean;
}

/** What the search makes of one move. */
export interface Estimate {
  type: "Estimate";
  move: Play | Draw | Pass | Claim | Waive | Bid | Trump | Plunge | Splash | Discard | Remove | Clear;
  chance: number;
  margin: number;
}

/** How a hand came out. */
export interface HandResult {
  type: "HandResult";
  ending: string;
  winners: Integer[];
  points: Integer[];
  remaining: Tile[][];
  standing: Standing;
}

/** A choice with every tile seen, and best play after it. It is exact, but the seat could not have known it. */
export interface Hindsight {
  type: "Hindsight";
  best: Play | Draw | Pass | Claim | Waive | Bid | Trump | Plunge | Splash | Discard | Remove | Clear;
  cost: Integer;
  changed_result: boolean;
  changed_match: boolean;
}

/** A tile on the table. Together the placements make a tree, with the first as its root. */
export interface Placement {
  type: "Placement";
  tile: Tile;
  seat: Integer | null;
  end: Integer | null;
  parent: Integer | null;
  inner: Integer;
  outer: Integer;
  spinner: boolean;
}

/** What best play on both sides comes to. */
export interface Solution {
  type: "Solution";
  value: Integer;
  move: Play | Draw | Pass | Claim | Waive | Bid | Trump | Plunge | Splash | Discard | Remove | Clear;
  wins_match: boolean | null;
}

/** A match between hands. */
export interface Standing {
  type: "Standing";
  scores: Integer[];
  hands_played: Integer;
  leader: Integer | null;
  winners: Integer[] | null;
  carried?: Integer;
  memory?: { [key: string]: Integer | Integer[] };
}

/** A move of a match. It is for the host, since a discard holds a secret. */
export interface Step {
  type: "Step";
  ply: Integer;
  seat: Integer;
  move: Play | Draw | Pass | Claim | Waive | Bid | Trump | Plunge | Splash | Discard | Remove | Clear;
  hand: Integer;
  comment: string | null;
}

/** A finished trick. */
export interface Trick {
  type: "Trick";
  plays: Array<[Integer, Tile]>;
  winner: Integer;
  points: Integer;
}
