import { storedList } from "../../storage/stored";

/** A variant file in the making. Each start makes a new one, so that none is ever overwritten. */
export interface Draft {
  key: string;
  title: string;
  text: string;
  /** When it was last changed, in milliseconds since 1970; 0 if it is still a built-in game or the like. */
  edited: number;
  /** The id that it was last saved under. */
  savedAs?: string;
}

function isDraft(value: Partial<Draft> | null): boolean {
  const texts = [value?.key, value?.title, value?.text];
  return texts.every((text) => typeof text === "string") && typeof value?.edited === "number";
}

const list = storedList<Draft>("drafts", isDraft);

/** The latest first. */
export function drafts(): Draft[] {
  return list.get();
}

function newKey(): string {
  return Date.now().toString(36);
}

/** `keptText` is what this page last stored. Other text has come from another tab, and stays as a draft of its own. */
export function keepDraft(draft: Draft, keptText: string): void {
  const others = drafts().flatMap((other) => {
    if (other.key !== draft.key) return [other];
    return other.text === keptText ? [] : [{ ...other, key: newKey() }];
  });
  list.set([draft, ...others]);
}

export function forgetDraft(key: string): void {
  list.set(drafts().filter((draft) => draft.key !== key));
}

/** A draft with this text. Those that were only looked at make way for it. */
export function startDraft(start: Omit<Draft, "key">): Draft {
  const draft = drafts().find(({ text }) => text === start.text) ?? { ...start, key: newKey() };
  list.set([draft, ...drafts().filter(({ key, edited }) => key !== draft.key && edited > 0)]);
  return draft;
}

export function addressOf({ key }: Draft): string {
  return `/workshop?draft=${key}`;
}
