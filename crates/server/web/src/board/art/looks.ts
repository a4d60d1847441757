import { figures } from "virtual:art";
import type { Board, Kind } from "../../api/types";
import { storedSwitch, useSwitch } from "../../storage/switch";
import kinds from "./kinds.json";

/** Men that are traditionally written, not pictured. A kind has one character, or one for each army. */
interface Script {
  shape: string;
  characters: Record<string, string | undefined>;
}

/** How a game's men are drawn. */
export interface Looks {
  /** The tradition of the game, which also decides how the board is ruled. */
  script?: Script;
  /** False if there is no script, or the user prefers pictures. */
  isWritten: boolean;
  /** For each kind. One that has none shows its letter on a shield. */
  figures: (string | undefined)[];
}

export const picturesOnly = storedSwitch("pictures", false);

const byName = new Map([...figures.map((name) => [name, name] as const), ...Object.entries(kinds.names)]);
const byMoves = new Map(Object.entries(kinds.moves));

function scriptOf(board: Board): Script | undefined {
  if (board.grid !== "square" || board.armies.length !== 2) return undefined;
  const names = board.kinds.map((kind) => kind.name);
  return kinds.scripts.find(
    ({ needs, characters }) =>
      needs.every((name) => names.includes(name)) && names.every((name) => Object.hasOwn(characters, name)),
  );
}

function figuresOf(board: Board): (string | undefined)[] {
  const chosen = new Map<Kind, string>();
  const guesses: ((kind: Kind) => string | undefined)[] = [
    // A promoted form looks like the man that he was, and wears a crown.
    (kind) => (kind.drawnAs === kind.name && kind.isPromotedForm ? undefined : byName.get(kind.drawnAs)),
    (kind) => (kind.isRoyal && !kind.isPromotedForm ? "king" : undefined),
    (kind) => (kind.isPromotedForm ? undefined : byMoves.get(kind.betza.replaceAll(" ", ""))),
    (kind) => (kind.isPromotedForm ? undefined : byName.get(kind.name.split("-").at(-1) ?? "")),
  ];
  // Two kinds never share a figure, unless the file asks for that.
  for (const guess of guesses) {
    for (const kind of board.kinds.filter((kind) => !chosen.has(kind))) {
      const figure = guess(kind);
      const isAskedFor = guess === guesses[0] && (kind.drawnAs !== kind.name || figure === kind.name);
      const isTaken = [...chosen.values()].some((other) => other === figure);
      const isReserved = board.kinds.some((other) => other.drawnAs === figure && !other.isPromotedForm);
      if (figure && (isAskedFor || !(isTaken || isReserved))) chosen.set(kind, figure);
    }
  }
  return board.kinds.map((kind) => {
    const base = board.kinds.find((other) => `+${other.symbol}` === kind.symbol);
    return chosen.get(kind) ?? (base && chosen.get(base));
  });
}

const known = new WeakMap<Board, Omit<Looks, "isWritten">>();

export function useLooks(board: Board): Looks {
  const pictures = useSwitch(picturesOnly);
  const looks = known.get(board) ?? { script: scriptOf(board), figures: figuresOf(board) };
  known.set(board, looks);
  return { ...looks, isWritten: looks.script !== undefined && !pictures };
}
