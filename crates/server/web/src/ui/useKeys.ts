import { useLayoutEffect } from "preact/hooks";

/** Goes to the target of a key that is pressed alone, unless a field or a dialog has the focus. */
export function useKeys<T>(targets: Record<string, T | undefined>, go: (target: T) => void): void {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      const target = targets[event.key];
      const isTyping =
        event.target instanceof Element && event.target.closest("input:not([type=checkbox]), textarea, select, dialog");
      if (target === undefined || isTyping || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      go(target);
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });
}
