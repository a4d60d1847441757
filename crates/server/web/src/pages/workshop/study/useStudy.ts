import { useEffect } from "preact/hooks";
import { useDraft } from "../../../storage/draft";
import {
  type Asked,
  CONNECTION_LOST,
  draftsOf,
  type Findings,
  isUnderWay,
  type Run,
  startTest,
  stopTest,
} from "./runner";

export const SIZES = { quick: 300, thorough: 1200 };

/** A file's test on the server and its latest report, as drafts whose names begin with `name`. */
export function useStudy(name: string) {
  const [run] = useDraft<Run | undefined>(draftsOf(name).run, undefined);
  const [findings] = useDraft<Findings | undefined>(draftsOf(name).findings, undefined);
  useEffect(() => {
    // A test lasts only as long as its connection. It is seeded, so another plays the same games.
    const isCutOff = run && !isUnderWay(name) && (run.error ?? CONNECTION_LOST) === CONNECTION_LOST;
    if (isCutOff)
      startTest(name, { text: run.text, played: 0, planned: run.planned, asked: run.asked, isRepeated: true });
  }, [name]);
  return {
    run,
    findings,
    isRunning: run !== undefined && run.error === undefined,
    start: (text: string, games: number, more: Asked = {}) =>
      startTest(name, { text, played: 0, planned: games, asked: { games, ...more } }),
    stop: () => stopTest(name),
  };
}

export type Studying = ReturnType<typeof useStudy>;
