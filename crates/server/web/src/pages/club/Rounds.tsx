import { useEffect, useState } from "preact/hooks";
import type { Pairing } from "../../api/types";
import { groupBy } from "../../ui/groupBy";
import { PairingRow } from "./PairingRow";
import type { Club } from "./useEvening";

type Numbered = [index: number, pairing: Pairing];

/** With so few games, all rounds start unfolded. */
const FEW_GAMES = 10;

/** Those that are not off, by round. */
function pairingsOf({ evening }: Club): Numbered[] {
  return [...evening.pairings.entries()].filter(([, { isOff }]) => !isOff).sort(([, a], [, b]) => a.round - b.round);
}

function List({ club, pairings }: { club: Club; pairings: Numbered[] }) {
  return (
    <ul class="pairings">
      {pairings.map(([index, pairing]) => (
        <PairingRow key={index} club={club} index={index} pairing={pairing} />
      ))}
    </ul>
  );
}

interface RoundProps {
  club: Club;
  round: string;
  pairings: Numbered[];
  /** It unfolds when this comes true, and is folded only by hand. */
  isDue: boolean;
}

function Round({ club, round, pairings, isDue }: RoundProps) {
  const [isOpen, setOpen] = useState(isDue);
  useEffect(() => setOpen((open) => open || isDue), [isDue]);
  const finished = pairings.filter(([, { score }]) => score !== null).length;
  const isPaired = (player: number) => pairings.some(([, { players }]) => players.includes(player));
  const free = club.evening.players.filter(({ hasLeft }, player) => !hasLeft && !isPaired(player));
  return (
    <details class="card round" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <h2>Round {round}</h2>{" "}
        <span class="muted">
          {finished} of {pairings.length} played
        </span>
      </summary>
      {isOpen && <List club={club} pairings={pairings} />}
      {free.length > 0 && <p class="muted">Bye: {free.map(({ name }) => name).join(", ")}</p>}
    </details>
  );
}

export function Rounds({ club }: { club: Club }) {
  const all = pairingsOf(club);
  const current = all.find(([, { score }]) => score === null)?.[1].round;
  return groupBy(all, ([, { round }]) => String(round)).map(([round, pairings]) => {
    const isDue = all.length <= FEW_GAMES || round === String(current);
    return <Round key={round} club={club} round={round} pairings={pairings} isDue={isDue} />;
  });
}

/** The next game of the player whose link was opened. */
export function NextGame({ club }: { club: Club }) {
  const { player } = club.access;
  const next = pairingsOf(club).find(([, it]) => player !== null && it.players.includes(player) && it.score === null);
  if (!next) return null;
  return (
    <section class="card round" aria-label="Your next game">
      <h2>Your next game</h2> <span class="muted">in round {next[1].round}</span>
      <List club={club} pairings={[next]} />
    </section>
  );
}
