/** Waits, so that a request is only sent once its cause has stopped changing. Rejects if aborted meanwhile. */
export function pause(millis: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    setTimeout(() => (signal.aborted ? reject(signal.reason) : resolve()), millis);
  });
}
