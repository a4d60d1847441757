import { useState } from "preact/hooks";
import { pause } from "../../api/pause";
import { api } from "../../api/routes";
import type { Board, Problem } from "../../api/types";
import { useLoad } from "../../api/useLoad";

/** A text that has no errors, with its board. */
export interface Playable {
  text: string;
  board: Board;
}

/** Checks the file as it is typed: for errors at once, and for warnings, which take longer, after a pause. */
export function useCheck(text: string) {
  const [checked, setChecked] = useState<{ text: string; problems: Problem[] }>();
  /** It outlasts errors, so that the board does not vanish in the middle of a word. */
  const [playable, setPlayable] = useState<Playable>();
  const { loading, error, retry } = useLoad(
    async (signal) => {
      if (checked) await pause(300, signal);
      const { problems, start } = await api.check({ text, warnings: false }, signal);
      setChecked({ text, problems });
      if (!start?.board) return;
      setPlayable({ text, board: start.board });
      await pause(400, signal);
      setChecked({ text, problems: (await api.check({ text }, signal)).problems });
    },
    [text],
  );
  const hasErrors = checked?.problems.some(({ severity }) => severity === "error") ?? false;
  return { checked, playable, hasErrors, isChecking: loading, error, retry };
}

export type Checking = ReturnType<typeof useCheck>;
