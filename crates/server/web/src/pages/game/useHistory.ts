import { useEffect, useMemo, useState } from "preact/hooks";
import { api } from "../../api/routes";
import type { View } from "../../api/types";
import { useKeys } from "../../ui/useKeys";
import type { Live } from "./useGame";

export interface History {
  /** How many plies are shown as made. */
  ply: number;
  view: View;
  /** Whether the present position is the one that is shown. */
  isPresent: boolean;
  go(ply: number): void;
}

/** Stepping back through a game, with buttons or the arrow keys, while it goes on. */
export function useHistory({ game, revision }: Live): History {
  const { state } = game;
  const [wanted, setWanted] = useState<number>();
  const [past, setPast] = useState<View>();
  const views = useMemo(() => new Map<number, View>(), [revision]);
  views.set(state.ply, state.view);

  const isPresent = wanted === undefined || wanted >= state.ply;
  const ply = isPresent ? state.ply : wanted;
  const go = (to: number) => setWanted(to >= state.ply ? undefined : Math.max(0, to));

  useEffect(() => {
    if (isPresent) {
      setWanted(undefined);
      setPast(undefined);
      return undefined;
    }
    const leaving = new AbortController();
    const known = views.get(ply);
    (known ? Promise.resolve(known) : api.view(game.id, ply, leaving.signal)).then(
      (view) => {
        views.set(ply, view);
        setPast(view);
      },
      () => leaving.signal.aborted || setWanted(undefined),
    );
    return () => leaving.abort();
  }, [ply, isPresent, views]);

  useKeys({ ArrowLeft: ply - 1, ArrowRight: ply + 1, Home: 0, End: state.ply }, go);

  return { ply, view: views.get(ply) ?? past ?? state.view, isPresent, go };
}
