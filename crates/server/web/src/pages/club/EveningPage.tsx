import { useState } from "preact/hooks";
import { useRoute } from "preact-iso";
import { downloads } from "../../api/routes";
import { NotFound } from "../../shell/NotFound";
import { Icon } from "../../ui/Icon";
import { Pending } from "../../ui/Pending";
import { ToolHead } from "../../ui/ToolHead";
import { useTitle } from "../../ui/useTitle";
import { LinksDialog } from "./LinksDialog";
import { PlayersDialog } from "./PlayersDialog";
import { NextGame, Rounds } from "./Rounds";
import { Standings } from "./Standings";
import { Terms } from "./Terms";
import { type Club, useEvening } from "./useEvening";
import { nameOf } from "./words";
import "./club.css";

function Head({ club }: { club: Club }) {
  const { evening, access, isOrganiser } = club;
  const [dialog, setDialog] = useState<"links" | "players">();
  const close = () => setDialog(undefined);
  const roles = [access.player !== null && nameOf(evening, access.player), isOrganiser && "the organiser"];
  const buttons = (
    <>
      <button
        type="button"
        class="button small to-standings"
        onClick={() => document.querySelector(".standings")?.scrollIntoView()}
      >
        Standings
      </button>
      {isOrganiser && (
        <button type="button" class="button small" onClick={() => setDialog("players")}>
          <Icon name="person" /> Players
        </button>
      )}
      <a class="button small" href={downloads.evening(evening.id, "csv")} download>
        <Icon name="download" /> Results as CSV
      </a>
      {evening.pairings.some(({ game }) => game !== null) && (
        <a class="button small" href={downloads.evening(evening.id, "pgn")} download>
          <Icon name="download" /> Games as PGN
        </a>
      )}
      <button type="button" class="button small primary" onClick={() => setDialog("links")}>
        <Icon name="link" /> Share
      </button>
    </>
  );
  const subtitle = roles.some(Boolean) ? `You are ${roles.filter(Boolean).join(", and ")}` : undefined;
  return (
    <ToolHead title={evening.title} subtitle={subtitle} buttons={buttons}>
      {dialog === "links" && <LinksDialog club={club} onClose={close} />}
      {dialog === "players" && <PlayersDialog club={club} onClose={close} />}
    </ToolHead>
  );
}

function OneEvening({ id }: { id: string }) {
  const { club, rights, trouble, isStranger } = useEvening(id);
  useTitle(club?.evening.title);
  if (trouble?.code === "notFound") return <NotFound what="evening" />;
  return (
    <>
      {trouble && (
        <p class="notice error centred outage" role="alert">
          {trouble.message} Trying again…
        </p>
      )}
      {isStranger && <p class="notice warning centred">The secret in that link is not one of this evening's.</p>}
      {club ? (
        <div class="page club evening">
          <Head club={club} />
          <div class="stack">
            <NextGame club={club} />
            <Rounds club={club} />
          </div>
          <div class="stack">
            <Standings club={club} />
            <Terms evening={club.evening} />
          </div>
        </div>
      ) : (
        <Pending loaded={rights} what="evening" />
      )}
    </>
  );
}

export default function EveningPage() {
  const { id = "" } = useRoute().params;
  return <OneEvening key={id} id={id} />;
}
