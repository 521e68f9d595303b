// What the server sends. docs/developing/page.md describes the exchange.

type Point = [x: number, y: number];

interface Button {
  press: string;
  label: string;
}

interface Row {
  press?: string;
  label: string;
  id?: string | null;
  value?: string | null;
  about?: string | null;
  token?: { colour: string; number: number };
}

interface Ground {
  size: number;
  squares: { at: Point; colour: string | null; mark: string | null; number: number | null; turn: number }[];
  yards: { at: Point; colour: string; turn: number; places: Point[] }[];
}

interface Token {
  colour: string;
  number: number;
  at: Point;
  way: Point[];
  sent_back: boolean;
  press: string | null;
  target: Point | null;
}

interface Player {
  name: string;
  label: string;
  colour: string;
  turn: boolean;
  won: string | null;
}

interface Levels {
  music: { file: string; gain: number };
  effects: number;
  step: number;
}

// Each message has only the parts that have changed.
interface Frame {
  visit?: string;
  seen?: number;
  language?: string;
  direction?: string;
  words?: Record<string, string>;
  screen?: string;
  first?: boolean;
  title?: string;
  subtitle?: string | null;
  note?: string | null;
  link?: string | null;
  rows?: Row[];
  focus?: string | null;
  entry?: (Button & { text: string }) | null;
  back?: Button | null;
  mute?: { label: string; on: boolean };
  roll?: (Button & { ready: boolean }) | null;
  tools?: Button[] | null;
  ground?: Ground | null;
  tokens?: Token[] | null;
  players?: Player[] | null;
  die?: { face: number | null; colour: string; throw: number } | null;
  sound?: Levels;
}

interface Line {
  type: "line";
  number: number;
  text: string;
  history: boolean;
}

interface Speak {
  type: "speak";
  number: number;
  text: string;
  rate: number;
  interrupt: boolean;
}

interface Effect {
  file: string;
  ears: [left: number, right: number];
}

type Happening =
  | Line
  | Speak
  | { type: "hush" }
  | { type: "notice"; text: string }
  | { type: "focus"; row: number }
  | { type: "sounds"; series: Effect[] }
  | { type: "history"; lines: string[] }
  | { type: "download"; name: string; text: string }
  | { type: "copy"; text: string }
  | { type: "end"; text: string };

interface Delivery {
  frame: Frame;
  events: Happening[];
  acted?: boolean;
}

interface Navigator {
  audioSession?: { type: string };
}
