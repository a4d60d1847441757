import type { Evening, Handicap } from "../../api/types";
import { inWords } from "../../ui/words";

const FRACTIONS: Record<number, string> = { 0.25: "¼", 0.5: "½", 0.75: "¾" };

/** 2.5 as "2½". */
export function points(count: number): string {
  const fraction = FRACTIONS[count % 1];
  return fraction ? `${Math.floor(count) || ""}${fraction}` : String(Number(count.toFixed(2)));
}

/** The result in which the first seat has this score. */
export function result(score: number): string {
  return `${points(score)}–${points(1 - score)}`;
}

export function nameOf(evening: Evening, player: number): string {
  return evening.players[player]?.name ?? "";
}

export function oddsInWords(evening: Evening, odds: Handicap | null): string {
  return odds ? `${nameOf(evening, odds.giver)} gives ${inWords(odds.name).toLowerCase()}` : "No odds";
}
