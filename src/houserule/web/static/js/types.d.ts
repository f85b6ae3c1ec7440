// The shapes of docs/api.md, as far as the client reads them. Only the type checker loads this file.

type Content = Node | string | false | null | undefined;
type Child = Content | Content[];

interface Panel {
  id: string;
  title: string;
  width: number;
  height: number;
  place: "main" | "mine" | "side";
  zoom: boolean;
  body: string;
}

interface Option {
  move: string;
  words: string[];
  labels: string[];
  hint: string;
}

interface Asked {
  text: string;
  decline: string | null;
  window: string;
}

interface Seat {
  name: string;
  kind?: "human" | "open" | "bot";
  level?: string;
  role?: string | null;
  resigned?: boolean;
  seconds_left?: number | null;
}

interface RuleSet {
  game: string;
  players: number;
  modules: string[];
  settings: Record<string, unknown>;
  house_rules?: string[];
}

/** A house rule in sentences. */
interface Wording {
  id: string;
  title: string;
  wording: string[];
}

/** What a table and a replay both show. */
interface Scene {
  seat: number | null;
  panels: Panel[];
  frames: { panels: Panel[]; log_length: number }[];
  describe: string[];
  log: string[];
  log_start: number;
  routine?: string[];
  to_act: number[];
  over: boolean;
  scores: number[];
  view?: { standing?: number[] };
  offer?: Offer | null;
  winners: number[];
  result: { text: string; breakdown: [string, number][][] } | null;
}

interface Item {
  id: string;
  label: string;
  seat?: number | null;
  worth?: string;
  reason?: string;
}

interface Offer {
  stage: "draft" | "answer" | "pay";
  warning?: string;
  withheld?: Item[];
  kind: "trade" | "alliance" | "division" | "vote";
  from: number;
  to: number[];
  give: Item[];
  ask: Item[];
  paid: Item[];
  shares: Item[];
  accepted: number[];
}

interface Message {
  id: string;
  kind: "table" | "private" | "channel" | "note";
  seat: number | null;
  name: string;
  at: number;
  own: boolean;
  unread: boolean;
  to: number | null;
  to_name: string | null;
  channel: string | null;
  text: string;
}

type Role = "seat" | "host" | "referee" | "spectator";

interface State extends Scene {
  prompt: string | null;
  paused: string | null;
  asked: Asked | null;
  options: Option[];
  asides: Option[];
  chance: { prompt: string; asked: Asked; options: Option[]; sampled: boolean } | null;
  can_undo: boolean;
  seats: Seat[];
  chat?: Message[];
  table: RuleSet & {
    id: string;
    title: string;
    teams: number[][];
    referee: boolean;
    referee_seats: number[];
    wordings: Wording[];
    chance: string;
    secrets: boolean;
    uploaded: boolean;
    rematch: string | null;
  };
  you: {
    role: Role;
    seat: number | null;
    host: boolean;
    referee: boolean;
    email: string | null;
    webhook: string | null;
    discord: string;
    push: string[];
    undelivered: string[];
    mail_links: boolean;
    log_at_move: number;
    standing: string[];
    windows: { id: string; title: string }[];
    can_roll_back: boolean;
    can_invite: boolean;
    can_hint: boolean;
    can_view_as: boolean;
  };
  talk: { table: boolean; private: boolean; channels: { id: string; title: string; open: boolean }[] };
}

/** A token that this device holds. `shared` seats take turns on it; a `linked` one came by a link;
 * a `united` one has been joined with this device's other keys. */
interface Key {
  token: string;
  role: Role;
  seat: number | null;
  shared?: boolean;
  linked?: boolean;
  united?: boolean;
}

interface ServerFacts {
  url: string;
  password: boolean;
  mail: boolean;
  webhook_hosts: string[];
  bots: { id: string; title: string; lobby: boolean; games: string[] }[];
  push_key: string;
  presets: (RuleSet & { titles: string[] })[];
}

interface Step {
  at: number;
  seat: number | null;
  scores: number[];
}

interface Replay extends RuleSet {
  id: string;
  names: string[];
  roles: string[];
  teams: number[][];
  kept: boolean;
  wordings: Wording[];
  over: boolean;
  steps: Step[];
  stops: { at: number; seat: number | null }[];
}

interface TableSummary {
  id: string;
  game: string;
  title: string;
  names: string[];
  to_act: number[];
  your_turn: boolean;
  over: boolean;
  winners: number[];
  paused: string | null;
  updated: number;
  seat: number | null;
  scores: number[];
  rules: string[];
  rematch: string | null;
}
