import { useLayoutEffect, useRef } from "preact/hooks";
import { centreOf, PITCH } from "../layout";
import { PieceIcon } from "../PieceIcon";
import type { Stage } from "../Scene";
import { kindName } from "../words";
import type { Question } from "./choices";
import type { Moving } from "./useMoving";

/** The kinds that a man may become, laid over the board beside his cell. */
export function Picker({ stage, moving, question }: { stage: Stage; moving: Moving; question: Question }) {
  const { board, layout, frame } = stage;
  const list = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    list.current?.querySelector("button")?.focus({ preventScroll: true });
    return () => (opener as HTMLElement | SVGElement | null)?.focus({ preventScroll: true });
  }, []);

  const to = question.moves[0]?.to ?? 0;
  const present = moving.men.find(({ cell }) => cell === to)?.kind ?? 0;
  // Nine buttons fill the board's width, so that they are large enough on any board.
  const size = Math.max(PITCH, frame.width / 9);
  const rows = Math.min(question.answers.length, Math.floor((frame.height * 0.6) / size) || 1);
  const width = Math.ceil(question.answers.length / rows) * size;
  const { x, y } = centreOf(layout, to);
  const left = Math.max(0, Math.min(x - frame.x - size / 2, frame.width - width));
  const isDownward = y - frame.y < frame.height / 2;
  const edge = Math.max(0, (isDownward ? y - frame.y : frame.y + frame.height - y) - size / 2);
  const style = {
    left: `${(left / frame.width) * 100}%`,
    width: `${(width / frame.width) * 100}%`,
    [isDownward ? "top" : "bottom"]: `${(Math.min(edge, frame.height - rows * size) / frame.height) * 100}%`,
    "--columns": width / size,
  };
  const answers = question.answers.toSorted((a, b) => Number(a.value === undefined) - Number(b.value === undefined));
  return (
    <fieldset ref={list} class={isDownward ? "picker" : "picker upward"} style={style} aria-label="Choose a piece">
      {answers.map(({ value, moves }) => {
        const name = value === undefined ? `Stay a ${kindName(board, present)}` : kindName(board, value);
        return (
          <button key={name} type="button" title={name} aria-label={name} onClick={() => moving.narrow(moves)}>
            <PieceIcon board={board} army={moving.army} kind={value ?? present} rotation={layout.rotation} />
          </button>
        );
      })}
    </fieldset>
  );
}
