import { CREDITS } from "../../board/art/credits";
import { useTitle } from "../../ui/useTitle";

export default function CreditsPage() {
  useTitle("Credits");
  return (
    <div class="page narrow">
      <article class="card stack">
        <h1>Credits and licences</h1>
        <p>
          oddchess is under the MIT licence or the Apache License 2.0, at your choice. The inventor of each game is
          named on its page of rules.
        </p>
        {Object.values(CREDITS).map(({ work, authors, source, licence, terms, changes }) => (
          <section key={work}>
            <h2>{work}</h2>
            <p>
              <a href={source}>{authors}</a>, under <a href={terms}>{licence}</a>. {changes}
            </p>
          </section>
        ))}
        <section>
          <h2>Software in this app</h2>
          <p>
            Preact, CodeMirror, uqr and their parts are under the MIT licence. Their{" "}
            <a href="/licences.txt" target="_blank" rel="noopener">
              notices
            </a>{" "}
            come with the app.
          </p>
        </section>
      </article>
    </div>
  );
}
