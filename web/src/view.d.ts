// The shape of app.View, which Go sends as JSON. Go writes an empty list as null.

interface Command {
  type: string;
  name?: string;
  index?: number;
  input?: number;
  x?: number[];
  label?: number;
  value?: unknown;
  gesture?: string;
}

interface Row {
  label: string;
  lines: string[];
}

interface Field {
  name: string;
  value: string;
}

interface Message {
  text: string;
  serial: number;
}

interface Shown {
  stretch?: boolean;
  proof?: boolean;
  panel?: string;
  turning?: boolean;
  orbit?: [number, number];
  hideVerdict?: boolean;
  hideStep?: boolean;
}

interface PointTable {
  columns: string[];
  rows: { values: string[]; label: number; class: string; current: boolean }[];
  from: number;
  size: number;
  total: number;
  range: string;
}

interface View {
  language: string;
  display: { dark: boolean; presenting: boolean; epochs: number };
  tool: string;
  presets: { value: string; text: string }[];
  preset: string;
  title: string;
  note: string;
  positive: string;
  negative: string;
  shortClasses: [string, string];
  hint: string;
  counter: string;
  status: string;
  statusKind: string;
  accuracy: string[] | null;
  verdict: { kind: string; headline: string; brief: string; facts: Row[] | null; reasons: string[] | null };
  working: {
    heading: string;
    rows: Row[] | null;
    notes: string[] | null;
    summary: string;
    offerExact: boolean;
    hidden: boolean;
  };
  ruleName: string;
  description: string;
  panelText: string;
  playing: boolean;
  canStep: boolean;
  canBack: boolean;
  canUndo: boolean;
  canRedo: boolean;
  speed: { at: number; text: string };
  rate: { at: number; text: string; stops: number[] };
  rateNote: string;
  timeline: { first: number; end: number; at: number; text: string };
  weights: Field[];
  units: Field[][] | null;
  settings: {
    rule: string;
    order: string;
    learner: string;
    arithmetic: string;
    scale: string;
    bias: boolean;
    seed: string;
    holdOut: number;
    lift: string[] | null;
    race: string;
    rounded: boolean;
  };
  shown: Shown;
  names: { inputs: string[]; positive?: string; negative?: string };
  points: PointTable | null;
  trace: { columns: string[]; rows: { step: number; updated: boolean; cells: string[] }[] | null } | null;
  notice: Message;
  announcement: Message;
  lessons: LessonsView;
  transfers: unknown;
}
