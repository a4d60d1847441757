import type { Man, Move } from "../../api/types";

/** The men as they would stand after the part that all these moves share, before the server has spoken. */
export function preview(men: Man[], moves: Move[], army: number): Man[] {
  const [move] = moves;
  const shared = (part: (move: Move) => number | undefined) =>
    move && moves.every((other) => part(other) === part(move)) ? part(move) : undefined;
  const to = shared((move) => move.exit) ?? shared((move) => move.to);
  if (!move || to === undefined) return men;

  const mover = men.find(({ cell }) => cell === move.from);
  const kind = shared((move) => move.promotion) ?? move.drop ?? mover?.kind;
  const arrivals: Man[] = kind === undefined ? [] : [{ ...mover, army, kind, cell: to }];
  const partner = men.find(({ cell }) => cell === shared((move) => move.partner?.from));
  const partnerTo = shared((move) => move.partner?.to);
  if (partner && partnerTo !== undefined) arrivals.push({ ...partner, cell: partnerTo });

  const vacated = [move.from, move.to, to, partnerTo === undefined ? undefined : partner?.cell];
  return [...men.filter(({ cell }) => !vacated.includes(cell)), ...arrivals];
}
