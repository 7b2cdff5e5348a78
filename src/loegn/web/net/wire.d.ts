// Generated from docs/schemas/protocol.json by scripts/schemas. Do not edit.

export type Anything =
  | ClientMessage
  | ServerMessage
  | ClubCommand
  | TournamentCommand
  | TournamentClientMessage
  | TournamentServerMessage
  | DiceView
  | Rules
  | Said
  | Offer
  | Reveal
  | Bid
  | ShownCup
  | CardView
  | Rules1
  | Claim
  | Verdict
  | Choice
  | Number
  | Lay
  | Doubt
  | Coaster
  | Hints
  | Lie
  | Coming
  | LayTable
  | LayPractice
  | Join
  | OwnSeat
  | Erasure
  | AskForTicket
  | IssuedTicket
  | Ticket
  | Seated
  | Invitation
  | Catalogue
  | GameInfo
  | Failure
  | Evening
  | PastGame
  | Honours
  | Tally
  | Review
  | Habit
  | Moment
  | Decision
  | Option
  | Reason
  | NewPlayer
  | Recognised
  | ShowCode
  | IssuedCode
  | EditProfile
  | RuleSet
  | Me
  | DeviceView
  | Membership
  | Rivalry
  | MyTables
  | TableGlance
  | TournamentGlance
  | MyGames
  | MyGame
  | MyProgress
  | GameProgress
  | Progress
  | Point
  | Change
  | Weakness
  | MyPuzzles
  | Puzzle
  | DailyPuzzles
  | DailyPuzzle
  | Batch
  | FoundClub
  | Founded
  | AskForPass
  | ShowInvitation
  | Door
  | NameOnTheDoor
  | ClubView
  | HouseRules
  | MemberView
  | KnockView
  | SeasonView
  | Standings
  | Standing
  | BookPage
  | GameLine
  | DeedLine
  | HoldTournament
  | AskForEstimate
  | Estimate
  | NextRound
  | AskForPlace
  | TournamentView
  | Setup
  | EntrantRow
  | RoundView
  | HeatView
  | ReportView
  | Hello
  | Ask
  | Say
  | Ping
  | Move
  | Rename
  | Leave
  | TakeBack
  | SitOut
  | StandIn
  | Start
  | SetUp
  | AddBot
  | Remove
  | Arrange
  | HandOver
  | Pause
  | Abandon
  | Correct
  | Wipe
  | Lock
  | AllowTalk
  | Sync
  | TableView
  | PersonView
  | SittingView
  | Notice
  | Result
  | Player
  | DirectionView
  | Practice
  | ClockView
  | Update
  | Refused
  | Advice
  | Spoken
  | Pong
  | Bye
  | Score
  | LeaveClub
  | RenameMember
  | RenameClub
  | SetHouseRules
  | AddMember
  | RemoveMember
  | Appoint
  | AnswerKnock
  | CorrectGame
  | OpenSeason
  | CloseSeason
  | WithdrawSeason
  | LeaveTournament
  | ReportResult
  | SettleTable
  | CallRound
  | PlanRounds
  | PauseTournament
  | LockEntries
  | AddEntrant
  | RenameEntrant
  | RemoveEntrant
  | Watch
  | Brief
  | Status
  | Everything
  | Overview;
export type ClientMessage =
  | Hello
  | Ask
  | Say
  | Ping
  | Move
  | Rename
  | Leave
  | TakeBack
  | SitOut
  | StandIn
  | Start
  | SetUp
  | AddBot
  | Remove
  | Arrange
  | HandOver
  | Pause
  | Abandon
  | Correct
  | Wipe
  | Lock
  | AllowTalk;
export type ServerMessage = Sync | Update | Refused | Advice | Spoken | Pong | Bye;
export type ClubCommand =
  | Score
  | LeaveClub
  | RenameMember
  | RenameClub
  | SetHouseRules
  | AddMember
  | RemoveMember
  | Appoint
  | AnswerKnock
  | CorrectGame
  | OpenSeason
  | CloseSeason
  | WithdrawSeason;
export type TournamentCommand =
  | LeaveTournament
  | ReportResult
  | SettleTable
  | CallRound
  | PlanRounds
  | PauseTournament
  | LockEntries
  | AddEntrant
  | RenameEntrant
  | RemoveEntrant;
export type TournamentClientMessage = Hello | Watch | Ping;
export type TournamentServerMessage = Brief | Everything | Pong | Refused | Bye;

/**
 * A client's first message. The token travels here, and so stays out of URLs and logs.
 */
export interface Hello {
  type: "hello";
  protocol: number;
  token?: string | null;
}
/**
 * A question for the game's hints.
 */
export interface Ask {
  type: "ask";
  id: string;
  question?: {
    [k: string]: unknown;
  };
}
/**
 * One of the game's phrases, for the whole table. It is never stored.
 */
export interface Say {
  type: "say";
  id: string;
  phrase: string;
}
/**
 * For browsers, which cannot send the WebSocket's own ping.
 */
export interface Ping {
  type: "ping";
}
export interface Move {
  type: "move";
  id: string;
  turn: number;
  move: string | Lay | Doubt | "wave";
}
export interface Lay {
  play: string[];
  as: string;
}
export interface Doubt {
  doubt: number;
}
export interface Rename {
  type: "rename";
  id: string;
  name: string;
}
export interface Leave {
  type: "leave";
  id: string;
}
/**
 * Take your seat back from a stand-in.
 */
export interface TakeBack {
  type: "take_back";
  id: string;
}
/**
 * From the next game. For yourself, or as host for anyone.
 */
export interface SitOut {
  type: "sit_out";
  id: string;
  person: number;
  out: boolean;
}
/**
 * Let a bot play a seat: your own, or as host anyone's.
 */
export interface StandIn {
  type: "stand_in";
  id: string;
  person: number;
}
export interface Start {
  type: "start";
  id: string;
}
/**
 * During a game, only `hints` and `rules_name` may change.
 */
export interface SetUp {
  type: "set_up";
  id: string;
  game: string;
  rules?: {};
  hints?: boolean;
  rules_name?: string | null;
}
export interface AddBot {
  type: "add_bot";
  id: string;
  level: "easy" | "hard" | "medium";
}
export interface Remove {
  type: "remove";
  id: string;
  person: number;
  lock?: boolean;
}
/**
 * Seat people clockwise in this order from the next game. Any left out follow at the end.
 */
export interface Arrange {
  type: "arrange";
  id: string;
  order: number[];
}
/**
 * Give the seat of `person`, whose phone is gone, to the device that has joined as `to`.
 */
export interface HandOver {
  type: "hand_over";
  id: string;
  person: number;
  to: number;
}
export interface Pause {
  type: "pause";
  id: string;
  paused: boolean;
}
/**
 * End the game with this number, so that it counts for nobody.
 */
export interface Abandon {
  type: "abandon";
  id: string;
  game: number;
}
export interface Correct {
  type: "correct";
  id: string;
  person: number;
  marks: {
    [k: string]: boolean | number;
  };
}
export interface Wipe {
  type: "wipe";
  id: string;
}
export interface Lock {
  type: "lock";
  id: string;
  locked: boolean;
}
export interface AllowTalk {
  type: "allow_talk";
  id: string;
  allowed: boolean;
}
/**
 * All that this client may know.
 */
export interface Sync {
  type: "sync";
  seq: number;
  you: number | null;
  table: TableView;
  view: (DiceView | CardView) | null;
  turn: number;
  clock: ClockView | null;
  done?: string | null;
}
export interface TableView {
  code: string;
  people: PersonView[];
  host: number;
  acting_host: number;
  setup: Setup;
  sitting: SittingView | null;
  locked: boolean;
  paused: boolean;
  stalled: boolean;
  notices: Notice[];
  result?: Result | null;
  rules_name?: string | null;
  games_ended?: number;
  talk?: boolean;
  context?: string | null;
  tournament?: DirectionView | null;
  practice?: Practice | null;
}
export interface PersonView {
  id: number;
  name: string;
  human: boolean;
  bot: string | null;
  away: boolean;
  sits_out: boolean;
  gone: boolean;
  marks: {
    [k: string]: boolean | number;
  };
  waits?: boolean;
  program?: boolean;
}
/**
 * What the host has chosen for the next game.
 */
export interface Setup {
  game: string;
  rules: {
    [k: string]: boolean | number | string | null;
  };
  hints: boolean;
}
export interface SittingView {
  game: string;
  number: number;
  seats: number[];
  over: boolean;
}
/**
 * Something that the whole table should see was done, and by whom.
 */
export interface Notice {
  number: number;
  kind: string;
  by: string;
  about: string | null;
}
export interface Result {
  game: string;
  number: number;
  ending: string;
  players: Player[];
  loser: number | null;
  winner: number | null;
}
export interface Player {
  person: number;
  name: string;
  bot: string | null;
  score: number;
  marks: {
    [k: string]: boolean | number;
  };
}
/**
 * Where a table belongs in its tournament.
 */
export interface DirectionView {
  code: string;
  round: number;
  number: number;
  final: boolean;
  gathering: boolean;
  stood_in?: number[];
}
/**
 * What a table has that began in the middle of a game, and counts for nothing.
 */
export interface Practice {
  waiting: boolean;
}
export interface DiceView {
  game: "dice";
  rules: Rules;
  seat: number | null;
  phase: "bidding" | "over" | "shaking";
  dice: (number | null)[];
  cup: number[] | null;
  locked: boolean;
  turn: number;
  bids: Said[];
  offer: Offer | null;
  shaken: number[];
  may_shake: boolean;
  reveal: Reveal | null;
  loser: number | null;
}
export interface Rules {
  jokers?: boolean;
  stairs?: "always" | "end" | "off";
  any_kind?: boolean;
  peek_once?: boolean;
  must_show?: boolean;
  turn_seconds?: number | null;
  hidden_count?: boolean;
  classic_lift?: boolean;
  stay_in_viborg?: boolean;
  dice?: number;
}
/**
 * A bid as the table heard it.
 */
export interface Said {
  seat: number;
  count: number;
  face: number;
  by_clock?: boolean;
}
/**
 * The legal moves, in a form that is short on the wire.
 */
export interface Offer {
  faces: number[];
  lowest: number[];
  highest: number;
  lift: boolean;
}
export interface Reveal {
  bid: Bid;
  bidder: number;
  lifter: number;
  by_clock: boolean;
  face: number;
  cups: ShownCup[];
  unshown: boolean;
  count: number;
  held: boolean;
  loser: number;
  dice: number[];
}
/**
 * A claim about all the dice on the table. The higher bid compares as greater.
 */
export interface Bid {
  count: number;
  face: number;
}
export interface ShownCup {
  dice: number[];
  roles: ("face" | "joker" | "miss" | "stair")[];
  stairs: boolean;
  gives: number;
}
export interface CardView {
  game: "cards";
  rules: Rules1;
  seat: number | null;
  phase: "doubted" | "held" | "last_card" | "laying" | "over";
  dealer: number;
  turn: number;
  ranks: string[];
  cards: number[];
  piles: number[];
  hand: string[];
  laid: string[];
  plays: number;
  open: Claim[];
  waved: number[];
  doubters: number[];
  may_lay: number;
  may_doubt: number[];
  may_wave: boolean;
  verdict: Verdict | null;
  took: string[];
  winner: number | null;
}
export interface Rules1 {
  pile?: "own" | "shared";
  doubt_tie?: "first" | "left";
  doubt_until?: "next_play" | "one_later";
  claims?: "adjacent" | "fixed";
  doubt_seconds?: number;
}
/**
 * All that is public about a play.
 */
export interface Claim {
  number: number;
  seat: number;
  count: number;
  rank: string;
}
/**
 * A doubt, settled. All of it is public.
 */
export interface Verdict {
  claim: Claim;
  cards: string[];
  doubters: number[];
  doubter: number;
  honest: boolean;
  taker: number;
  taken: number;
  after: number;
}
/**
 * Given as time left, so that a device's own clock does not matter.
 */
export interface ClockView {
  seconds: number;
  left: number;
  running: boolean;
}
/**
 * The game has moved and the table has not. Without `clock`, there is none.
 */
export interface Update {
  type: "update";
  seq: number;
  turn: number;
  view: DiceView1 | CardView1;
  clock?: ClockView | null;
  done?: string | null;
}
export interface DiceView1 {
  game?: "dice";
  rules?: Rules;
  seat?: number | null;
  phase?: "bidding" | "over" | "shaking";
  dice?: (number | null)[];
  cup?: number[] | null;
  locked?: boolean;
  turn?: number;
  bids?: Said[];
  offer?: Offer | null;
  shaken?: number[];
  may_shake?: boolean;
  reveal?: Reveal | null;
  loser?: number | null;
}
export interface CardView1 {
  game?: "cards";
  rules?: Rules1;
  seat?: number | null;
  phase?: "doubted" | "held" | "last_card" | "laying" | "over";
  dealer?: number;
  turn?: number;
  ranks?: string[];
  cards?: number[];
  piles?: number[];
  hand?: string[];
  laid?: string[];
  plays?: number;
  open?: Claim[];
  waved?: number[];
  doubters?: number[];
  may_lay?: number;
  may_doubt?: number[];
  may_wave?: boolean;
  verdict?: Verdict | null;
  took?: string[];
  winner?: number | null;
}
/**
 * Nothing was changed, unless `not_stored` leaves that open.
 *
 * If the socket then closes, connecting again later may help.
 */
export interface Refused {
  type: "refused";
  id: string | null;
  error: string;
  message: string;
  details: {
    [k: string]: number | string;
  };
}
export interface Advice {
  type: "advice";
  id: string;
  advice: unknown;
}
/**
 * Someone at the table has said this. Pass over a phrase that you do not know.
 */
export interface Spoken {
  type: "said";
  person: number;
  phrase: string;
  done?: string | null;
}
export interface Pong {
  type: "pong";
}
/**
 * The socket is closing, and connecting again will not help.
 */
export interface Bye {
  type: "bye";
  error: string;
  message: string;
  done?: string | null;
}
/**
 * A game with real cups or cards. The same `id` again is the same game.
 */
export interface Score {
  type: "score";
  id: string;
  game: string;
  /**
   * @maxItems 12
   */
  seats: (number | string | null)[];
  singled_out: number;
  rules?: {};
  counts?: boolean;
  revision?: number | null;
}
export interface LeaveClub {
  type: "leave";
}
/**
 * Yourself, or as a keeper anyone.
 */
export interface RenameMember {
  type: "rename_member";
  member: number;
  name: string;
}
export interface RenameClub {
  type: "rename";
  name: string;
}
/**
 * The game that the club's tables start with, and its rules. The other game keeps its own.
 */
export interface SetHouseRules {
  type: "set_up";
  game: string;
  rules?: {};
  rules_name?: string | null;
}
/**
 * Someone with no phone, who can claim the name later.
 */
export interface AddMember {
  type: "add_member";
  name: string;
}
export interface RemoveMember {
  type: "remove";
  member: number;
  removed?: boolean;
}
export interface Appoint {
  type: "appoint";
  member: number;
  keeper?: boolean;
}
export interface AnswerKnock {
  type: "answer";
  knock: number;
  admit: boolean;
}
export interface CorrectGame {
  type: "correct";
  line: number;
  singled_out: number | null;
}
/**
 * The next one, which closes the one before; or the last one again, to undo closing it.
 */
export interface OpenSeason {
  type: "open_season";
  season: number;
  name?: string | null;
}
export interface CloseSeason {
  type: "close_season";
  season: number;
}
/**
 * Undoes opening the last one, while it has no games. The one before stays closed.
 */
export interface WithdrawSeason {
  type: "withdraw_season";
  season: number;
}
export interface LeaveTournament {
  type: "leave";
  id?: string | null;
}
/**
 * With real cups. It counts once another at the table has reported the same.
 */
export interface ReportResult {
  type: "report";
  round: number;
  table: number;
  singled_out: number;
  scores?: number[] | null;
  id?: string | null;
}
/**
 * End a game that is in play, or correct one that is over.
 */
export interface SettleTable {
  type: "settle";
  round: number;
  table: number;
  singled_out: number;
  scores?: number[] | null;
  id?: string | null;
}
export interface CallRound {
  type: "call";
  round: number;
  id?: string | null;
}
export interface PlanRounds {
  type: "plan";
  rounds: number;
  id?: string | null;
}
export interface PauseTournament {
  type: "pause";
  paused: boolean;
  id?: string | null;
}
export interface LockEntries {
  type: "lock";
  locked: boolean;
  id?: string | null;
}
/**
 * Someone with no phone.
 */
export interface AddEntrant {
  type: "add";
  name: string;
  id?: string | null;
}
export interface RenameEntrant {
  type: "rename";
  entrant: number;
  name: string;
  id?: string | null;
}
export interface RemoveEntrant {
  type: "remove";
  entrant: number;
  removed?: boolean;
  id?: string | null;
}
/**
 * Ask for an `overview` now and whenever it changes, or for no more of them.
 */
export interface Watch {
  type: "watch";
  on?: boolean;
}
/**
 * The little that one phone needs. It comes at once, and whenever it changes.
 */
export interface Brief {
  type: "brief";
  status: Status;
  you: EntrantRow | null;
  organiser: boolean;
  table: string | null;
  heat: HeatView | null;
  next_in: number | null;
}
export interface Status {
  code: string;
  name: string;
  setup: Setup;
  rules_name: string | null;
  real_cups: boolean;
  table_size: number;
  for_club: boolean;
  phase: string;
  round: number;
  planned: number;
  entered: number;
  entries_open: boolean;
  locked: boolean;
  paused: boolean;
  champion: string | null;
}
export interface EntrantRow {
  id: number;
  name: string;
  rank: number;
  state: string;
  phone: boolean;
  program: boolean;
  games: number;
  missed: number;
  lost: number;
  wins: number;
  rounds_lost: number;
  cards_left: number;
  opposition: number;
  marks: {
    [k: string]: boolean | number;
  };
}
export interface HeatView {
  round: number;
  number: number;
  code: string | null;
  players: string[];
  entrants: number[];
  over: boolean;
  singled_out: number | null;
  scores: number[] | null;
  decided_by: string | null;
  corrected: boolean;
  report: ReportView | null;
  progress?: number | null;
}
export interface ReportView {
  by: number;
  singled_out: number;
  scores: number[];
}
/**
 * It may lag some seconds behind the brief, when many are watching.
 */
export interface Everything {
  type: "overview";
  overview: Overview;
}
export interface Overview {
  code: string;
  name: string;
  setup: Setup;
  rules_name: string | null;
  real_cups: boolean;
  table_size: number;
  for_club: boolean;
  phase: string;
  round: number;
  planned: number;
  entered: number;
  entries_open: boolean;
  locked: boolean;
  paused: boolean;
  champion: string | null;
  standings: EntrantRow[];
  rounds: RoundView[];
}
export interface RoundView {
  final: boolean;
  tables: HeatView[];
}
/**
 * A rule that takes one of a few values.
 */
export interface Choice {
  choices: (boolean | number | string | null)[];
}
/**
 * A rule that takes a whole number, or perhaps nothing.
 */
export interface Number {
  min: number;
  max: number;
  nullable?: boolean;
}
export interface Coaster {
  hidden: number;
  divisor: number;
  share: number;
  estimate: boolean;
  own?: number | null;
  preben?: number | null;
  chance?: number | null;
}
export interface Hints {
  lies: Lie[];
  coming: Coming[];
}
/**
 * A claim that the seat's own hand disproves.
 */
export interface Lie {
  claim: Claim;
  held: number;
}
export interface Coming {
  rank: string;
  held: number;
}
export interface LayTable {
  name: string;
  game: string;
  rules?: {};
  /**
   * @maxItems 11
   */
  bots?: ("easy" | "hard" | "medium")[];
  start?: boolean;
  rules_name?: string | null;
  player?: string | null;
  club?: string | null;
}
export interface LayPractice {
  name: string;
  place: number;
}
export interface Join {
  name: string;
  token?: string | null;
  player?: string | null;
  program?: boolean;
}
export interface OwnSeat {
  token: string;
  player: string;
}
export interface Erasure {
  player: string;
}
export interface AskForTicket {
  token: string;
  person: number;
}
export interface IssuedTicket {
  ticket: string;
  link: string;
  qr: string;
}
export interface Ticket {
  ticket: string;
  token?: string | null;
}
export interface Seated {
  code: string;
  token: string;
}
export interface Invitation {
  code: string;
  link: string;
  host: string;
  game: string;
  locked: boolean;
  locked_by?: string | null;
  acting_host?: string | null;
  confined_to?: ("machine" | "network") | null;
  temporary?: boolean;
  for_club?: boolean;
  tournament?: string | null;
  practice?: boolean;
}
export interface Catalogue {
  games: {
    [k: string]: GameInfo;
  };
  levels: ("easy" | "hard" | "medium")[];
}
export interface GameInfo {
  presets: {
    [k: string]: {
      [k: string]: boolean | number | string | null;
    };
  };
  options: {
    [k: string]: Choice | Number;
  };
  marks: {
    [k: string]: boolean | number;
  };
  preset_names?: string[];
  phrases?: string[];
}
export interface Failure {
  error: string;
  message: string;
  details: {
    [k: string]: number | string;
  };
}
export interface Evening {
  games: PastGame[];
  honours: {
    [k: string]: Honours;
  };
}
export interface PastGame {
  number: number;
  game: string;
  seats: number[];
  names: string[];
}
/**
 * For one game. Titles are held by places in `players`, and a tie shares them.
 */
export interface Honours {
  players: Tally[];
  bluffed_most: number | null;
  challenged_best: number | null;
  bluffers: number[];
  challengers: number[];
}
export interface Tally {
  name: string;
  claims: number;
  bluffs: number;
  challenges: number;
  right: number;
}
/**
 * Figures are chances of a good end: not losing at dice, winning at cards.
 *
 * They add up: `start + skill + luck + others` is the last moment's outlook.
 */
export interface Review {
  game: string;
  names: string[];
  seat: number;
  start: number;
  skill: number;
  luck: number;
  others: number;
  turning_points: number[];
  habits: Habit[];
  verdict: "blunder" | "good" | "mistake" | "slip";
  moments: Moment[];
}
/**
 * The decisions that one fault made costly.
 */
export interface Habit {
  fault: string;
  theme: "bluff" | "counting" | "last_card" | "lift_or_raise" | "reading" | "staircase";
  times: number;
  cost: number;
}
export interface Moment {
  view: DiceView | CardView;
  face_up: (number | string)[][];
  seat: number;
  by: "clock" | "player" | "stand_in";
  move: {} | unknown[] | string | number | boolean | null;
  held: boolean;
  outcome: {} | unknown[] | string | number | boolean | null;
  outlook: number;
  decision: Decision | null;
}
/**
 * One of the reviewed seat's own.
 */
export interface Decision {
  move: {} | unknown[] | string | number | boolean | null;
  best: {} | unknown[] | string | number | boolean | null;
  cost: number;
  grade: "blunder" | "good" | "mistake" | "slip";
  chance: number | null;
  reading: number | null;
  solved: boolean;
  options: Option[];
  fault: string | null;
}
export interface Option {
  move: {} | unknown[] | string | number | boolean | null;
  cost: number;
  grade: "blunder" | "good" | "mistake" | "slip";
  share: number;
  reason: Reason;
}
/**
 * One sentence, for any language. It is its clauses in a row, with their blanks filled in.
 */
export interface Reason {
  clauses: string[];
  chances?: {
    [k: string]: number;
  };
  counts?: {
    [k: string]: number;
  };
  moves?: {
    [k: string]: {} | unknown[] | string | number | boolean | null;
  };
}
export interface NewPlayer {
  name: string;
  device?: string;
}
export interface Recognised {
  id: string;
  token: string;
  name: string;
}
export interface ShowCode {
  code: string;
  device?: string;
  token?: string | null;
}
export interface IssuedCode {
  code: string;
  link: string;
  qr: string;
  seconds?: number | null;
}
export interface EditProfile {
  name?: string | null;
  keep?: RuleSet[];
  forget?: RuleSet[];
}
export interface RuleSet {
  game: string;
  name: string;
  rules?: {
    [k: string]: boolean | number | string | null;
  };
}
export interface Me {
  id: string;
  name: string;
  rule_sets: RuleSet[];
  devices: DeviceView[];
  has_recovery: boolean;
  clubs: Membership[];
  marks: {
    [k: string]: boolean | number;
  };
  rivals: Rivalry[];
}
export interface DeviceView {
  id: string;
  label: string;
  added: number;
  seen: number;
  this: boolean;
}
export interface Membership {
  id: string;
  name: string;
  keeper: boolean;
  open_tables: number;
}
/**
 * With one regular, at one game. A game that singled out neither counts only in `games`.
 */
export interface Rivalry {
  game: string;
  name: string;
  level: string;
  games?: number;
  won?: number;
  lost?: number;
}
export interface MyTables {
  tables: TableGlance[];
  tournaments?: TournamentGlance[];
}
export interface TableGlance {
  code: string;
  game: string;
  players: string[];
  only_bots: boolean;
  running: boolean;
  asked: string[];
  your_turn: boolean;
  seated: boolean;
  club: string | null;
}
export interface TournamentGlance {
  code: string;
  name: string;
  game: string;
  phase: string;
  champion: string | null;
  dormant?: boolean;
}
export interface MyGames {
  games: MyGame[];
  next: string | null;
}
export interface MyGame {
  id: string;
  game: string;
  players: string[];
  you: number;
  ended: number;
  bots: number[];
  loser?: number | null;
  winner?: number | null;
}
export interface MyProgress {
  kinds: GameProgress[];
}
export interface GameProgress {
  game: string;
  games: MyGame[];
  progress: Progress;
  pending: number;
}
export interface Progress {
  points: Point[];
  change: Change | null;
  habit: Weakness | null;
  games_wanted: number;
}
/**
 * One game.
 */
export interface Point {
  decisions: number;
  cost: number;
  average: number;
}
/**
 * The cost per decision in the earlier half of the games, and in the later.
 */
export interface Change {
  trend: "better" | "steady" | "worse";
  before: number;
  after: number;
}
export interface Weakness {
  fault: string;
  theme: "bluff" | "counting" | "last_card" | "lift_or_raise" | "reading" | "staircase";
  times: number;
  games: number;
  cost: number;
}
export interface MyPuzzles {
  puzzles: Puzzle[];
  pending: number;
}
export interface Puzzle {
  id: string;
  game: string;
  theme: "bluff" | "counting" | "last_card" | "lift_or_raise" | "reading" | "staircase";
  level: number;
  view: DiceView | CardView;
  options: Option[];
  solved: boolean;
}
export interface DailyPuzzles {
  days: DailyPuzzle[];
}
export interface DailyPuzzle {
  date: string;
  puzzle: Puzzle;
}
export interface Batch {
  puzzles: Puzzle[];
}
export interface FoundClub {
  name: string;
}
export interface Founded {
  id: string;
  invitation: string;
}
export interface AskForPass {
  kind?: "invitation" | "screen";
  replace?: boolean;
}
export interface ShowInvitation {
  invitation: string;
  member?: number | null;
  name?: string | null;
}
/**
 * What an invitation shows.
 */
export interface Door {
  name: string;
  members: NameOnTheDoor[];
  you: number | null;
  knock: number | null;
  for_keeper: string | null;
}
export interface NameOnTheDoor {
  id: number;
  name: string;
}
export interface ClubView {
  id: string;
  name: string;
  you: number;
  game: string;
  house_rules: {
    [k: string]: HouseRules;
  };
  members: MemberView[];
  knocks: KnockView[];
  seasons: SeasonView[];
  tables: TableGlance[];
  lines: number;
  tournaments?: TournamentGlance[];
}
export interface HouseRules {
  rules: {
    [k: string]: boolean | number | string | null;
  };
  name: string | null;
}
export interface MemberView {
  id: number;
  name: string;
  keeper: boolean;
  has_phone: boolean;
  state: string;
}
export interface KnockView {
  number: number;
  member: number;
}
export interface SeasonView {
  number: number;
  name: string | null;
  opened: number;
  closed: number | null;
  played: boolean;
}
export interface Standings {
  club: string;
  season: SeasonView;
  games: number;
  needed: number;
  rows: Standing[];
  times: number[];
}
export interface Standing {
  member: number;
  name: string;
  rank: number | null;
  games: number;
  lost: number;
  fair_losses: number;
  viborg: boolean;
  strokes: number;
  card_wins: number;
  fair_wins: number;
  edge: number;
  course: number[];
}
export interface BookPage {
  lines: (GameLine | DeedLine)[];
  next: number | null;
}
export interface GameLine {
  type: "game";
  number: number;
  at: number;
  season: number | null;
  game: string;
  rules?: {
    [k: string]: boolean | number | string | null;
  };
  seats: (number | null)[];
  bots?: number[];
  played: number;
  stands: number | null;
  id?: string | null;
  revision?: number;
  scored_by?: number | null;
  corrected_by?: number | null;
}
export interface DeedLine {
  type: "deed";
  number: number;
  at: number;
  deed: string;
  by: number;
  member?: number | null;
  season?: number | null;
  line?: number | null;
  was?: number | null;
  struck?: boolean;
}
export interface HoldTournament {
  game: string;
  rules?: {};
  rounds?: number;
  table_size?: number;
  real_cups?: boolean;
  name: string;
  rules_name?: string | null;
  hints?: boolean;
  player?: string | null;
  club?: string | null;
}
export interface AskForEstimate {
  game: string;
  rules?: {};
  rounds?: number;
  table_size?: number;
  real_cups?: boolean;
  entrants: number;
}
export interface Estimate {
  minutes: number;
}
export interface NextRound {
  round: number;
}
export interface AskForPlace {
  entrant?: number | null;
}
/**
 * All of it, as the caller sees it.
 */
export interface TournamentView {
  code: string;
  name: string;
  setup: Setup;
  rules_name: string | null;
  real_cups: boolean;
  table_size: number;
  for_club: boolean;
  phase: string;
  round: number;
  planned: number;
  entered: number;
  entries_open: boolean;
  locked: boolean;
  paused: boolean;
  champion: string | null;
  standings: EntrantRow[];
  rounds: RoundView[];
  you: number | null;
  organiser: boolean;
  table: string | null;
  next_in: number | null;
  link: string;
  confined_to: ("machine" | "network") | null;
}
