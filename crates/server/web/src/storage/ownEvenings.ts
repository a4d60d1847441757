import { storedList } from "./stored";

/** A club evening that this browser has opened. */
export interface OwnEvening {
  id: string;
  title: string;
  /** The organiser's, a player's, both or none. */
  secrets: string[];
  /** When it was last opened, in milliseconds since 1970. */
  seen: number;
}

function isOwnEvening(value: Partial<OwnEvening> | null): boolean {
  return typeof value?.id === "string" && typeof value.title === "string" && Array.isArray(value.secrets);
}

const list = storedList<OwnEvening>("evenings", isOwnEvening);

/** The latest first. */
export function ownEvenings(): OwnEvening[] {
  return list.get();
}

/** Puts the evening at the head of the list, with these changes to what is known of it. */
export function rememberEvening(id: string, changes: Partial<Pick<OwnEvening, "title" | "secrets">>): void {
  const known = ownEvenings().find((evening) => evening.id === id);
  const evening = { id, title: "Evening", secrets: [], ...known, ...changes, seen: Date.now() };
  list.set([evening, ...ownEvenings().filter((other) => other.id !== id)]);
}

export function forgetEvening(id: string): void {
  list.set(ownEvenings().filter((evening) => evening.id !== id));
}
