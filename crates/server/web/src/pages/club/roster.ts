import type { NewEntrant } from "../../api/types";
import { counted } from "../../ui/words";

export const MOST_PLAYERS = 32;

/** A rating has three digits or more, so that the 2 of "Ann 2" stays in her name. */
const RATED = /^(.*?)[\s,;:(]+(\d{3,5})\)?$/;

/** A player on each line, perhaps with a rating after the name, as typed or as pasted from a spreadsheet. */
export function readRoster(text: string): NewEntrant[] {
  const lines = text.split("\n").map((line) => line.replace(/\s+/g, " ").replace(/^ |[ ,;]+$/g, ""));
  return lines.filter(Boolean).map((line) => {
    const [, name, rating] = line.match(RATED) ?? [];
    return name ? { name, rating: Number(rating) } : { name: line };
  });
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
