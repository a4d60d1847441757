import type { NewEntrant } from "../../api/types";
import { counted } from "../../ui/words";

export const MOST_PLAYERS = 32;

/** A rating has three digits or more, so that the 2 of "Ann 2" stays in her name. */
const RATED = /^(.*?)[\s,;:(]+(\d{3,5})\)?$/;
/** In a cell it may be formatted, or marked as provisional: `2,050`, `1700.0`, `1700P`. */
const RATING = /^(\d[,.' ]?\d{3}|\d{3})([.,]\d\d?)?[\s*?a-z]?$/i;
const NAME_HEADING = /^((first|last|full|given|family|player) ?)?(name|player|surname)s?$/i;
const RATING_HEADING = /^((\w+ )?(rating|grade)s?( .*)?|elo|dwz)$/i;
const NO_NAME = /@.*\.|^\P{L}*$|^(unrated|unr|none|n\/a)$/iu;

function tidy(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .trim()
    .replace(/^"(.*)"$/, (_, inside: string) => inside.replaceAll('""', '"'));
}

function ratingIn(cell = ""): number | undefined {
  const digits = cell.match(RATING)?.[1];
  return digits === undefined ? undefined : Number(digits.replace(/\D/g, ""));
}

function readLine(line: string): NewEntrant {
  const text = tidy(line).replace(/[ ,;]+$/, "");
  const [, name, rating] = text.match(RATED) ?? [];
  return name ? { name: tidy(name), rating: Number(rating) } : { name: tidy(text) };
}

/** Without headings the rating is the first number after the name that can be one, or else the last before it. */
function readRow(cells: string[], headings: string[]): NewEntrant {
  const isName = (cell: string) => !NO_NAME.test(cell) && ratingIn(cell) === undefined;
  const first = cells.findIndex(isName);
  const end = cells.findIndex((cell, column) => column > first && !isName(cell));
  const names = headings.some((heading) => NAME_HEADING.test(heading))
    ? cells.filter((_, column) => NAME_HEADING.test(headings[column] ?? ""))
    : cells.slice(first, end < 0 ? undefined : end).filter(isName);
  const headed = headings.findIndex((heading) => RATING_HEADING.test(heading));
  const numbers = headed < 0 ? [...cells.slice(first), ...cells.slice(0, first).reverse()] : [cells[headed]];
  return { name: tidy(names.join(" ")), rating: numbers.map(ratingIn).find((rating) => rating !== undefined) };
}

/** A player on each line, perhaps with a rating, as typed or as pasted from a spreadsheet with its headings. */
export function readRoster(text: string): NewEntrant[] {
  const lines = text.split(/[\r\n]+/).filter((line) => /[^\s,;]/.test(line));
  const cellsOf = (line: string) => line.split("\t").map(tidy);
  const top = (lines[0] ?? "").split(/[\t,;]/).map(tidy);
  const isHeaded =
    top.some((cell) => NAME_HEADING.test(cell) || RATING_HEADING.test(cell)) &&
    top.every((cell) => ratingIn(cell) === undefined);
  const rows = lines.slice(Number(isHeaded));
  return rows.map((line) => (line.includes("\t") ? readRow(cellsOf(line), isHeaded ? top : []) : readLine(line)));
}

export function rosterInWords(players: NewEntrant[], isDouble: boolean): string {
  const count = players.length;
  if (count < 2 || count > MOST_PLAYERS) return `An evening has from 2 to ${MOST_PLAYERS} players.`;
  const rounds = (count - 1 + (count % 2)) * (isDouble ? 2 : 1);
  const unrated = players.filter(({ rating }) => rating === undefined).map(({ name }) => name);
  const byes = count % 2 === 1 ? ", with a bye in each" : "";
  const level = unrated.length > 0 ? ` No rating, and so no suggested odds: ${unrated.join(", ")}.` : "";
  return `${counted(count, "player")}, ${counted(rounds, "round")}${byes}.${level}`;
}
