import type { Move } from "../../api/types";
import type { Lifted } from "../useDrag";

export function movesOf(legal: Move[], man: Lifted): Move[] {
  return legal.filter((move) => (man.cell === undefined ? move.drop === man.kind : move.from === man.cell));
}

/** The cells at which these moves can be aimed. A king may castle by going to his partner's. */
export function targetsOf(moves: Move[]): number[] {
  const cells = moves.flatMap((move) => [move.to === move.from ? undefined : move.to, move.partner?.from]);
  return [...new Set(cells)].filter((cell) => cell !== undefined);
}

/** Those of one man's moves that are meant by taking him to a cell. */
export function movesTo(moves: Move[], cell: number): Move[] {
  const aimed = moves.filter((move) => (move.to === cell && move.from !== cell) || move.partner?.from === cell);
  const plain = aimed.filter((move) => move.type !== "castle");
  // A king's step is not doubted for the sake of a castling that can be aimed at the partner.
  return plain.length === 0 ? aimed : aimed.filter((move) => !move.partner || move.partner.from === cell);
}

/** The ways in which moves to one cell can differ, in the order in which they are asked about. */
const ASPECTS = {
  way: (move: Move) => (move.type === "castle" ? 1 : move.type === "enPassant" ? 2 : 0),
  landing: (move: Move) => move.to,
  partner: (move: Move) => move.partner?.to,
  promotion: (move: Move) => move.promotion,
  exit: (move: Move) => move.exit,
  removal: (move: Move) => move.removes,
};

type Aspect = keyof typeof ASPECTS;

export interface Answer {
  /** A kind for a promotion, and otherwise a cell. None is the answer that declines. */
  value?: number;
  moves: Move[];
}

export interface Question {
  /** Moves that differ in no known way are offered by name. A foul is the one move that needs confirming. */
  about: Aspect | "name" | "foul";
  moves: Move[];
  answers: Answer[];
}

/** What must be asked before one of these moves is made, if anything. */
export function questionAbout(moves: Move[]): Question | undefined {
  for (const [about, aspectOf] of Object.entries(ASPECTS) as [Aspect, (move: Move) => number | undefined][]) {
    const values = [...new Set(moves.map(aspectOf))];
    const answers = values.map((value) => ({ value, moves: moves.filter((move) => aspectOf(move) === value) }));
    if (answers.length > 1) return { about, moves, answers };
  }
  if (moves.length > 1) return { about: "name", moves, answers: moves.map((move) => ({ moves: [move] })) };
  return moves[0]?.foul ? { about: "foul", moves, answers: [] } : undefined;
}

/** The answers that are given by pointing at a cell. To decline, one points at the man who moves. */
export function answersByCell({ about, answers, moves }: Question): Map<number, Answer> {
  const isAboutCells = about === "landing" || about === "partner" || about === "exit" || about === "removal";
  const pairs = (isAboutCells ? answers : []).map((answer) => [answer.value ?? moves[0]?.to, answer] as const);
  return new Map(pairs.filter((pair): pair is [number, Answer] => pair[0] !== undefined));
}
