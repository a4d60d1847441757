import { useState } from "preact/hooks";
import { pause } from "../api/pause";
import { api } from "../api/routes";
import type { Held, Man, RulesRef, View } from "../api/types";
import { useLoad } from "../api/useLoad";

/** What a click on a cell does: puts this man there, or empties it. */
type Tool = Omit<Man, "cell"> | "erase";

interface Arrangement {
  men: Man[];
  hands: Held[];
  turn: number;
  castling: boolean;
}

/** An arrangement that is a position. `castling` is undefined where there was no choice. */
export interface Composed extends Omit<Arrangement, "castling"> {
  fen: string;
  castling?: boolean;
}

function arrangementOf({ men, hands, turn }: View): Arrangement {
  return { men, hands, turn: turn?.army ?? 0, castling: true };
}

export function isSameMan(a: Omit<Man, "cell">, b: Omit<Man, "cell">): boolean {
  return a.army === b.army && a.kind === b.kind;
}

/** A position that is being set up, with the server's verdict on it. */
export function useSetup(rules: RulesRef, initial: View) {
  const [arrangement, setArrangement] = useState(() => arrangementOf(initial));
  const [tool, setTool] = useState<Tool>();
  const verdict = useLoad(
    async (signal) => {
      await pause(150, signal);
      return { of: arrangement, reply: await api.setup({ rules, ...arrangement }, signal) };
    },
    [arrangement],
  );
  // No position has rights to castle unless the game's start has some.
  const start = useLoad((signal) => api.position({ rules }, signal), []);
  const hasCastling = start.value ? start.value.startFen.split(" ")[2] !== "-" : start.error !== undefined;
  const { men, hands } = arrangement;
  const change = (changes: Partial<Arrangement>) => setArrangement((old) => ({ ...old, ...changes }));
  const without = (...cells: (number | undefined)[]) => men.filter((man) => !cells.includes(man.cell));

  function apply(cell: number) {
    if (!tool) return;
    const isErasing = tool === "erase" || men.some((man) => man.cell === cell && isSameMan(man, tool));
    change({ men: isErasing ? without(cell) : [...without(cell), { ...tool, cell }] });
  }

  function drag(from: number, to: number | undefined) {
    const man = men.find(({ cell }) => cell === from);
    change({ men: man && to !== undefined ? [...without(from, to), { ...man, cell: to }] : without(from) });
  }

  function hold(held: Held) {
    change({ hands: [...hands.filter((other) => !isSameMan(other, held)), held].filter(({ count }) => count > 0) });
  }

  return {
    ...arrangement,
    hasCastling,
    tool,
    setTool,
    change,
    apply,
    drag,
    hold,
    copy: (view: View) => setArrangement(arrangementOf(view)),
    /** Undefined unless the arrangement, as it stands, is a position. */
    fen: verdict.value?.of === arrangement ? verdict.value.reply.view.fen : undefined,
    error: verdict.error,
  };
}

export type Setup = ReturnType<typeof useSetup>;
