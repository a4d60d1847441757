import { useEffect, useState } from "preact/hooks";

export interface Loaded<T> {
  /** The latest answer. It stays while a newer one is on its way. */
  value?: T;
  error?: unknown;
  loading: boolean;
  retry(): void;
}

/** Runs `load` whenever `inputs` change, and drops the answers that come too late. */
export function useLoad<T>(load: (signal: AbortSignal) => Promise<T>, inputs: unknown[]): Loaded<T> {
  const [attempt, setAttempt] = useState(0);
  const [state, setState] = useState<Omit<Loaded<T>, "retry">>({ loading: true });
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    setState(({ value }) => ({ value, loading: true }));
    load(signal).then(
      (value) => signal.aborted || setState({ value, loading: false }),
      (error: unknown) => signal.aborted || setState({ error, loading: false }),
    );
    return () => controller.abort();
  }, [...inputs, attempt]);
  return { ...state, retry: () => setAttempt(attempt + 1) };
}
