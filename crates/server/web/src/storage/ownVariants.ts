import { storedList } from "./stored";

/** A saved variant that this browser lists in its gallery. */
interface OwnVariant {
  id: string;
  title: string;
}

function isOwnVariant(value: Partial<OwnVariant> | null): boolean {
  return typeof value?.id === "string" && typeof value.title === "string";
}

const list = storedList<OwnVariant>("variants", isOwnVariant);

/** The latest first. */
export function ownVariants(): OwnVariant[] {
  return list.get();
}

export function keepVariant({ id, title }: OwnVariant): void {
  list.set([{ id, title }, ...ownVariants().filter((variant) => variant.id !== id)]);
}

export function forgetVariant(id: string): void {
  list.set(ownVariants().filter((variant) => variant.id !== id));
}
