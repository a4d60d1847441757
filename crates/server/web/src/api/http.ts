import type { ErrorBody } from "./types";

/** A refusal by the server, or a failure to reach it (status 0). The message is fit to show. */
export class ApiError extends Error {
  readonly status: number;

  constructor(message: string, status: number) {
    super(message);
    this.status = status;
  }
}

async function request<T>(path: string, init: RequestInit): Promise<T> {
  let response: Response;
  try {
    response = await fetch(path, init);
  } catch (error) {
    if (init.signal?.aborted) throw error;
    throw new ApiError("The server cannot be reached.", 0);
  }
  if (response.ok) return (await response.json()) as T;
  const body: ErrorBody | undefined = await response.json().catch(() => undefined);
  throw new ApiError(body?.error?.message ?? `The server answered with status ${response.status}.`, response.status);
}

export function get<T>(path: string, signal?: AbortSignal): Promise<T> {
  return request(path, { signal });
}

/** Sends `body` as JSON. Name both types, as in `post<Answer, Question>(…)`, to have the body checked. */
export function post<T, Body = unknown>(path: string, body: Body, signal?: AbortSignal): Promise<T> {
  const headers = { "content-type": "application/json" };
  return request(path, { method: "POST", headers, body: JSON.stringify(body), signal });
}
