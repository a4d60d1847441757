import { useLayoutEffect, useRef } from "preact/hooks";
import type { Board, Man, Move } from "../../api/types";
import { cellName, manName } from "../words";
import type { Question } from "./choices";
import type { Moving } from "./useMoving";

function wording(board: Board, men: Man[], { about, moves }: Question): string {
  const [move] = moves;
  switch (about) {
    case "landing":
      return "Castling: choose where the king goes.";
    case "partner":
      return "Castling: choose where his partner goes.";
    case "promotion":
      return moves.some((move) => move.recovery) ? "Choose a lost piece to recover." : "Choose what he becomes.";
    case "exit":
      return "A portal: choose the cell to go on to.";
    case "removal":
      return move?.foul ? "A capture is due, so this is a foul. Choose the man it removes." : "Choose a man to strike.";
    case "foul": {
      const victim = men.find(({ cell }) => cell === move?.removes);
      const loss = victim ? ` The ${manName(board, victim)} on ${cellName(board, victim.cell)} is removed anyway.` : "";
      return `A capture is due, so this is a foul.${loss}`;
    }
    default:
      return "Which move do you mean?";
  }
}

function wayOf(move: Move | undefined): string {
  return move?.type === "castle" ? "Castle" : move?.type === "enPassant" ? "En passant" : (move?.san ?? "");
}

/** The answers that have no place on the board. */
function buttons({ about, answers }: Question): [string, Move[]][] {
  if (about === "way") return answers.map(({ moves }) => [wayOf(moves[0]), moves]);
  if (about === "name") return answers.map(({ moves }) => [moves[0]?.san ?? "", moves]);
  const declining = answers.find(({ value }) => value === undefined);
  if (!declining || about === "promotion") return [];
  return [[about === "exit" ? "Stay" : about === "removal" ? "Strike nobody" : "King alone", declining.moves]];
}

interface Props {
  board: Board;
  /** As they stand before the move. */
  men: Man[];
  moving: Moving;
  question: Question;
}

/** The open question in words, under the board. */
export function Asking({ board, men, moving, question }: Props) {
  const foul = question.about === "foul" ? question.moves[0] : undefined;
  const bar = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    bar.current?.scrollIntoView({ block: "nearest" });
    if (!foul) return undefined;
    const opener = document.activeElement;
    bar.current?.querySelector("button")?.focus();
    return () => (opener as HTMLElement | SVGElement | null)?.focus({ preventScroll: true });
  }, [foul]);
  return (
    <div ref={bar} class={`asking notice ${question.moves[0]?.foul ? "warning" : ""}`}>
      <p role="alert">{wording(board, men, question)}</p>
      <div class="row">
        {foul && (
          <button type="button" class="button small danger" onClick={() => moving.send(foul)}>
            Play the foul
          </button>
        )}
        {buttons(question).map(([label, moves]) => (
          <button key={label} type="button" class="button small primary" onClick={() => moving.narrow(moves)}>
            {label}
          </button>
        ))}
        <button type="button" class="button small" onClick={moving.cancel}>
          Cancel
        </button>
      </div>
    </div>
  );
}
