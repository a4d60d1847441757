import { useMemo, useRef } from "preact/hooks";
import type { Board, Man } from "../api/types";
import { Figure } from "./art/Figure";
import type { Looks } from "./art/looks";
import { centreOf, type Layout } from "./layout";
import { type Tracked, track } from "./tracking";

interface Props {
  board: Board;
  layout: Layout;
  looks: Looks;
  men: Man[];
  commanders?: (number | null)[];
  /** The cell of a man who is being dragged. */
  lifted?: number;
}

/** The army of the player who has conquered this one. Between two armies a change of command is no conquest. */
function overlordOf(board: Board, commanders: (number | null)[] | undefined, army: number): number | undefined {
  const seat = commanders?.[army];
  if (board.armies.length <= 2 || seat === board.armies[army]?.owner) return undefined;
  const overlord = board.armies.findIndex(({ owner }) => owner === seat);
  return overlord < 0 ? undefined : overlord;
}

/** The men, who glide from one position to the next. */
export function Men({ board, layout, looks, men, commanders, lifted }: Props) {
  const latest = useRef<Tracked[]>([]);
  const tracked = useMemo(() => track(latest.current, men, layout), [men, layout]);
  latest.current = tracked;
  // A man who was dragged is where he should be already.
  const carried = useRef<number | undefined>(undefined);
  const dropped = carried.current;
  carried.current = tracked.find((man) => man.cell === lifted && !man.isGone)?.id;
  return (
    <g class="men">
      {tracked.map((man) => {
        const { x, y } = centreOf(layout, man.cell);
        const isFaint = man.cell === lifted || commanders?.[man.army] === null;
        const classes = ["man", man.isGone && "gone", isFaint && "faint", man.id === dropped && "dropped"];
        return (
          <g
            key={man.id}
            class={classes.filter(Boolean).join(" ")}
            style={{ transform: `translate(${x}px, ${y}px) scale(${layout.figureScale})` }}
          >
            <Figure
              board={board}
              looks={looks}
              man={man}
              rotation={layout.rotation}
              overlord={overlordOf(board, commanders, man.army)}
            />
          </g>
        );
      })}
    </g>
  );
}
