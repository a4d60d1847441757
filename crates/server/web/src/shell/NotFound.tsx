import { useTitle } from "../ui/useTitle";

export function NotFound({ what = "page" }: { what?: string }) {
  useTitle("Not found");
  return (
    <div class="page narrow">
      <section class="card stack centred">
        <h1>No such {what}</h1>
        <p class="muted">The link may be incomplete, or meant for another server.</p>
        <p>
          <a class="button primary" href="/">
            Choose a game
          </a>
        </p>
      </section>
    </div>
  );
}
