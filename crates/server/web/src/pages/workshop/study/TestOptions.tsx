import { Choice } from "../../../ui/Choice";
import type { Asked } from "./runner";

type Aim = "study" | "vary" | "arrays" | "balance";

export interface Options {
  aim: Aim;
  /** A `KEY=A,B,C` on each line. */
  keys: string;
  seconds: number;
  learn: number;
}

export const USUAL: Options = { aim: "study", keys: "", seconds: 180, learn: 0 };

const AIMS: [Aim, string][] = [
  ["study", "As it is"],
  ["balance", "Balance"],
  ["vary", "Vary"],
  ["arrays", "Arrays"],
];

const ABOUT: Record<Aim, string> = {
  study: `The computer plays your game against itself. It tells whether the game is fair, how often it is drawn, how much
    skill matters, what the pieces are worth, and which rules never come into play.`,
  balance: `If one side wins too often, this looks for a small change that makes the game fair: a piece more or less, or
    who moves first.`,
  vary: `This tries other values for keys of your file, and ranks up to 64 versions by how fair and decisive they are, and
    how much skill matters.`,
  arrays: "In a game with a shuffled start, this ranks up to 64 of the start positions.",
};

const TIMES = { 30: "30 seconds", 60: "1 minute", 120: "2 minutes", 180: "3 minutes" };
const LESSONS = { 0: "No", 60: "For 1 minute", 300: "For 5 minutes" };

const linesOf = (text: string) => text.split("\n").filter((line) => line.trim() !== "");

export const isReady = ({ aim, keys }: Options) => aim !== "vary" || linesOf(keys).length > 0;

export function askedBy({ aim, keys, seconds, learn }: Options): Asked {
  const aims = { study: {}, vary: { vary: linesOf(keys) }, arrays: { arrays: true }, balance: { balance: true } };
  return { seconds, learn, ...aims[aim] };
}

interface Props {
  options: Options;
  /** Whether they make room for a report. */
  isFolded: boolean;
  onChange(options: Options): void;
}

/** What a test is to find out, and how long it may take. */
export function TestOptions({ options, isFolded, onChange }: Props) {
  const seconds = (label: string, key: "seconds" | "learn", choices: Record<number, string>) => (
    <label class="field">
      <span>{label}</span>
      <select value={options[key]} onChange={(event) => onChange({ ...options, [key]: +event.currentTarget.value })}>
        {Object.entries(choices).map(([value, words]) => (
          <option key={value} value={value}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
  const fields = (
    <div class="stack">
      <Choice bare legend="Aim" options={AIMS} value={options.aim} onChange={(aim) => onChange({ ...options, aim })} />
      <p>{ABOUT[options.aim]}</p>
      {options.aim === "vary" && (
        <label class="field">
          <span>Keys and values</span>
          <textarea
            class="code"
            rows={3}
            spellcheck={false}
            autocapitalize="off"
            placeholder={"end.stalemate = draw, loss\npieces.knight.moves = N, NN, NW"}
            value={options.keys}
            onInput={(event) => onChange({ ...options, keys: event.currentTarget.value })}
          />
          <small>One key on each line, with commas between its values. Every combination is tried.</small>
        </label>
      )}
      <div class="pair">
        {seconds("Time limit", "seconds", TIMES)}
        {seconds("Learn it first", "learn", LESSONS)}
      </div>
    </div>
  );
  if (!isFolded) return fields;
  return (
    <details>
      <summary>Options: {AIMS.find(([aim]) => aim === options.aim)?.[1]}</summary>
      {fields}
    </details>
  );
}
