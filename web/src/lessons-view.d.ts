// The shape of View.lessons: lessonsView in cmd/internal/app, Card and Sheet in cmd/internal/lesson.

interface LessonCard {
  id: string;
  builtIn: boolean;
  title: string;
  credit: string;
  at: number;
  place: string;
  say: string;
  ask: string;
  kind: "choice" | "number" | "task";
  choices: { text: string; state: string }[];
  buttons: string[];
  change: string[];
  spoilt: string;
  tone: string;
  reply: string;
  replies: number;
  passed: boolean;
  canShow: boolean;
  canNext: boolean;
  last: boolean;
}

interface PracticeSheet {
  seed: string;
  rule: string;
  title: string;
  given: string;
  method: string[];
  columns: string[];
  blank: string[][];
  symbols: string[];
  solved: string[][];
  at: number;
  finished: boolean;
  place: string;
  question: string[];
  fields: string[];
  field: number;
  tone: string;
  reply: string;
  replies: number;
}

interface LessonsView {
  menu: { id: string; title: string; summary: string; progress: string; finished: boolean }[];
  progress: Record<string, unknown> | null;
  card: LessonCard | null;
  following: string;
  sheet: PracticeSheet | null;
  key: string[][] | null;
  maxBytes: number;
  maxSeed: number;
}
