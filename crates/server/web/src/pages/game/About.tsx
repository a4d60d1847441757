import { useState } from "preact/hooks";
import type { Game } from "../../api/types";
import { CopyField } from "../../ui/CopyField";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { controlInWords } from "./ClockFace";
import { InvitationLinks, LocalWarning } from "./Invitations";
import { RulesDialog } from "./RulesDialog";
import { analysisAddress } from "./seating";
import type { Live } from "./useGame";

function termsOf({ state, odds, touchMove }: Game): string[] {
  const { match, seats, spectators } = state;
  const clocks = new Set(seats.map(({ clock }) => (clock ? controlInWords(clock.control) : "No clock")));
  const terms = [
    [...clocks].join(" against "),
    odds && `Odds: ${odds.replaceAll(",", ", ")}`,
    touchMove && "Touch-move",
    match && `Game ${match.round}${match.games ? ` of ${match.games}` : " of a match"}`,
    match?.stakes && `Stakes: ${match.stakes}`,
    spectators > 0 && `${spectators} watching`,
  ];
  return terms.filter((term) => typeof term === "string");
}

function Sharing({ live, onClose }: { live: Live; onClose(): void }) {
  return (
    <Dialog title="Share this game" onClose={onClose}>
      <div class="field">
        <span>To watch</span>
        <CopyField label="Link for spectators" value={live.url} />
      </div>
      <InvitationLinks live={live} joined={false} />
      <InvitationLinks live={live} joined={true} />
      {live.isLocalOnly && <LocalWarning />}
    </Dialog>
  );
}

/** The game's name and terms, and the ways out of the page. */
export function About({ live, ply }: { live: Live; ply: number }) {
  const [opened, setOpened] = useState<"rules" | "sharing">();
  const close = () => setOpened(undefined);
  const { id, board, previous, evening } = live.game;
  return (
    <section class="card about">
      <h1>{board.title}</h1>
      <ul class="row">
        {termsOf(live.game).map((term) => (
          <li key={term} class="tag">
            {term}
          </li>
        ))}
      </ul>
      <div class="links">
        <button type="button" class="icon-button" onClick={() => setOpened("rules")}>
          <Icon name="book" /> Rules
        </button>
        <a class="icon-button" href={analysisAddress(live, ply)}>
          <Icon name="analysis" /> Analysis
        </a>
        <a class="icon-button" href={`/api/v1/games/${id}/pgn`} download>
          <Icon name="download" /> PGN
        </a>
        <button type="button" class="icon-button" onClick={() => setOpened("sharing")}>
          <Icon name="link" /> Share
        </button>
        {evening && (
          <a class="icon-button" href={`/club/${evening}`}>
            <Icon name="previous" /> The evening
          </a>
        )}
        {previous && (
          <a class="icon-button" href={`/game/${previous}`}>
            <Icon name="previous" /> Last game
          </a>
        )}
      </div>
      {opened === "rules" && <RulesDialog game={live.game} onClose={close} />}
      {opened === "sharing" && <Sharing live={live} onClose={close} />}
    </section>
  );
}
