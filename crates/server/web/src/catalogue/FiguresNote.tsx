import type { FiguresSource } from "../api/types";

/** Says what suggested odds rest on, and warns if that is another game. */
export function FiguresNote({ figures: { source, game, isForThisGame } }: { figures: FiguresSource }) {
  if (isForThisGame) {
    return (
      <small class="muted">The figures are from {source}. The same odds are worth more between stronger players.</small>
    );
  }
  return (
    <p class="notice warning">
      These figures are for orthodox {game.toLowerCase()} from its usual start, not for this game. Here the same odds
      may be worth much more or less, or even help the giver. <code>oddchess lab --odds</code> measures them.
    </p>
  );
}
