// The workshop's shapes, as docs/workshop.md has them. Only the type checker loads this file.

/** A rule file, or a part of one, as plain data. */
type Data = Record<string, any>;

interface Labelled {
  id: any;
  label: string;
}

interface Slot extends Labelled {
  blank: string;
  kind: string;
}

/** A moment, a fact or an action. */
interface Term extends Labelled {
  arguments: Slot[];
  singular?: string;
  gives?: string | null;
  sort?: string;
}

interface EditWords {
  edits: Term[];
  kinds: Record<string, { label: string; things: Labelled[] }>;
}

interface Words extends EditWords {
  moments: Term[];
  facts: Term[];
  actions: Term[];
  comparisons: Labelled[];
  ranks: Labelled[];
  card: { label: string; fields: Data[] } | null;
  modules: Labelled[];
}

/** What fits one clause. */
interface Fit {
  sort: string;
  values: Slot[];
  who: Labelled[];
  limits: Labelled[];
  each: string[];
  own_actions: Labelled[];
  takes_actions: boolean;
  gives: string | null;
  bounds: [number, number] | null;
}

/** A rule that can be played. */
interface Made {
  id: string;
  title: string;
  sentences: string[];
  players: number[];
  settings: Data[];
}

interface Draft {
  text: string;
  choices: (Fit | null)[];
  made: Made | null;
  problem: { text: string; clause: number | null } | null;
}

/** A rule that this browser keeps, with what the server last said of it in `lang`. */
interface Kept {
  key: string;
  rule: Data;
  text?: string;
  made?: Made | null;
  lang?: string;
}
