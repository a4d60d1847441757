import type { Man } from "../api/types";
import { centreOf } from "./layout";
import type { Stage } from "./Scene";

/** The name of every empty cell, written in it. */
export function CellNames({ stage: { board, layout }, men }: { stage: Stage; men: Man[] }) {
  const taken = new Set(men.map(({ cell }) => cell));
  return (
    <g class="cell-names">
      {board.cells.map(
        ({ name }, cell) =>
          !taken.has(cell) && (
            <text key={cell} {...centreOf(layout, cell)}>
              {name}
            </text>
          ),
      )}
    </g>
  );
}
