import { useEffect, useState } from "preact/hooks";
import { stored } from "./stored";

/** A preference that is on or off, and is kept between visits. */
export interface Switch {
  isOn(): boolean;
  toggle(): void;
  listeners: Set<(on: boolean) => void>;
}

export function storedSwitch(name: string, initially: boolean): Switch {
  const kept = stored(name, initially, (value) => typeof value === "boolean");
  const listeners = new Set<(on: boolean) => void>();
  let on = kept.get();
  function toggle() {
    on = !on;
    kept.set(on);
    for (const listener of listeners) listener(on);
  }
  return { isOn: () => on, toggle, listeners };
}

export function useSwitch({ isOn, listeners }: Switch): boolean {
  const [on, setOn] = useState(isOn);
  useEffect(() => {
    listeners.add(setOn);
    return () => listeners.delete(setOn);
  }, [listeners]);
  return on;
}
