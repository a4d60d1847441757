import { useState } from "preact/hooks";
import { api } from "../../api/routes";
import { useLoad } from "../../api/useLoad";
import { Choice } from "../../ui/Choice";
import { Problem, Spinner } from "../../ui/Status";
import { RulesText } from "../rules/RulesText";
import { Reference } from "./Reference";
import { TrialBoard } from "./TrialBoard";
import type { Checking } from "./useCheck";

function RulesInWords({ text }: { text: string }) {
  const { value, error, retry } = useLoad((signal) => api.rules({ rules: { text } }, signal), [text]);
  if (error !== undefined) return <Problem error={error} onRetry={retry} />;
  return value ? <RulesText page={value} /> : <Spinner />;
}

/** What the file means, beside the editor. */
export function Preview({ check: { playable, hasErrors } }: { check: Checking }) {
  const [tab, setTab] = useState("board");
  const isAboutFile = tab !== "reference";
  return (
    <section class="stack workshop-preview" aria-label="Preview">
      <Choice<string>
        bare
        legend="Show"
        value={tab}
        onChange={setTab}
        options={[
          ["board", "Try it"],
          ["rules", "Rules in words"],
          ["reference", "Reference"],
        ]}
      />
      {isAboutFile &&
        !playable &&
        (hasErrors ? (
          <p class="card centred muted">The game appears here once its file has no errors.</p>
        ) : (
          <Spinner />
        ))}
      {playable && (
        <div hidden={tab !== "board"}>
          <TrialBoard playable={playable} />
        </div>
      )}
      {(!isAboutFile || (playable && tab === "rules")) && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and the keyboard must reach it for that
        <article class="card reading" tabIndex={0}>
          {isAboutFile && playable ? <RulesInWords text={playable.text} /> : <Reference />}
        </article>
      )}
    </section>
  );
}
