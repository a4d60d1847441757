import { useState } from "preact/hooks";

export interface Action {
  /** Runs `work`, unless earlier work is still under way. */
  run(work: () => Promise<unknown>): void;
  busy: boolean;
  /** Why the latest work failed. */
  error?: unknown;
}

/** The state of what a button sets off. */
export function useAction(): Action {
  const [state, setState] = useState<Omit<Action, "run">>({ busy: false });
  function run(work: () => Promise<unknown>) {
    if (state.busy) return;
    setState({ busy: true });
    work().then(
      () => setState({ busy: false }),
      (error: unknown) => setState({ busy: false, error }),
    );
  }
  return { ...state, run };
}
