import { useState } from "preact/hooks";
import { api } from "../../api/routes";
import type { Import, ImportedGame, RulesRef } from "../../api/types";
import { Dialog } from "../../ui/Dialog";
import { PasteForm } from "../../ui/PasteForm";
import { counted } from "../../ui/words";
import type { Subject } from "./studies";

/** A FEN is one line whose first word is ranks between slashes, and a result such as `1/2-1/2` is none. */
function isFen(text: string): boolean {
  return !text.includes("\n") && /^[^\s[{][^\s-]*\/[^\s-]*\//.test(text);
}

/** "Ann – Bob", from the tags named after seats, or else the usual two. */
export function playersIn(tags: [string, string][], seats = ["White", "Black"]): string {
  const names = seats.map((seat) => tags.find(([name]) => name === seat)?.[1] ?? "?");
  return names.some((name) => name !== "?") ? names.join(" – ") : "";
}

function subjectOf({ rules, startFen, tags, main, result }: ImportedGame): Subject {
  return { rules, fen: startFen, main, tags: [...tags.filter(([name]) => name !== "Result"), ["Result", result]] };
}

interface Props {
  /** Those of a FEN, and of moves that have no tags. */
  rules: RulesRef;
  title: string;
  onOpen(subject: Subject): void;
  onClose(): void;
}

export function ImportDialog({ rules, title, onOpen, onClose }: Props) {
  const [found, setFound] = useState<Import>();

  async function read(pasted: string) {
    const text = pasted.trim();
    setFound(undefined);
    if (isFen(text)) return onOpen({ rules, fen: (await api.position({ rules, fen: text })).startFen });
    const hasTags = /\[\s*\w+\s+"/.test(text);
    const answer = await api.importPgn({ pgn: pasted, rules: hasTags ? undefined : rules });
    const [first, second] = answer.games;
    if (!first) throw new Error(answer.errors[0] ?? "There is no game in that text.");
    if (second || answer.errors.length > 0) setFound(answer);
    else onOpen(subjectOf(first));
  }

  return (
    <Dialog title="Import a game or a position" onClose={onClose}>
      <PasteForm label={`PGN of any game, or a FEN of ${title}`} accept=".pgn,.fen,.txt" onText={read} />
      {found && (
        <>
          <h3>{found.isCutShort ? `The first ${found.games.length} games` : counted(found.games.length, "game")}</h3>
          <ul class="picks">
            {found.games.map((game, index) => (
              <li key={index}>
                <button type="button" class="pick" onClick={() => onOpen(subjectOf(game))}>
                  {playersIn(game.tags) || `Game ${index + 1}`}
                  <small class="muted">
                    {game.title} · {counted(game.main.plies.length, "move")} · {game.result}
                  </small>
                </button>
              </li>
            ))}
          </ul>
          {found.errors.map((error) => (
            <p key={error} class="notice warning">
              {error}
            </p>
          ))}
        </>
      )}
    </Dialog>
  );
}
