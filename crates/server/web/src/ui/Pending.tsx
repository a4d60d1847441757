import { ApiError } from "../api/http";
import type { Loaded } from "../api/useLoad";
import { NotFound } from "../shell/NotFound";
import { Problem, Spinner } from "./Status";

/** Stands in for a page whose subject has not come, or will not. */
export function Pending({ loaded, what }: { loaded: Loaded<unknown>; what: string }) {
  const { error, retry } = loaded;
  if (error === undefined) return <Spinner />;
  if (error instanceof ApiError && error.status === 404) return <NotFound what={what} />;
  return (
    <div class="page narrow">
      <Problem error={error} onRetry={retry} />
    </div>
  );
}
