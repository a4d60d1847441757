import type { Man } from "../api/types";
import { centreOf, distance, type Layout } from "./layout";

/** A man with an identity that lasts from one position to the next, so that he can be seen to move. */
export interface Tracked extends Man {
  id: number;
  /** He has just left the board. */
  isGone?: boolean;
}

let lastId = 0;

/** Matches the men of a position with those of the one before, whatever lies between the two. */
export function track(before: Tracked[], men: Man[], layout: Layout): Tracked[] {
  const unmatched = new Set(before.filter((man) => !man.isGone));
  const ids = new Map<Man, number>();
  const isAlike = (a: Man, b: Man) => a.army === b.army && a.kind === b.kind;
  const likenesses = [
    (a: Man, b: Man) => isAlike(a, b) && a.cell === b.cell,
    isAlike,
    (a: Man, b: Man) => a.army === b.army,
  ];
  for (const likeness of likenesses) {
    for (const man of men.filter((man) => !ids.has(man))) {
      const gap = (other: Man) => distance(centreOf(layout, man.cell), centreOf(layout, other.cell));
      const [match] = [...unmatched].filter((other) => likeness(man, other)).sort((a, b) => gap(a) - gap(b));
      if (!match) continue;
      ids.set(man, match.id);
      unmatched.delete(match);
    }
  }
  const present = men.map((man) => ({ ...man, id: ids.get(man) ?? ++lastId }));
  const gone = [...unmatched].map((man) => ({ ...man, isGone: true }));
  // An element that changes its place in the document loses its transition.
  return [...present, ...gone].sort((a, b) => a.id - b.id);
}
