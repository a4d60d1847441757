import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import type { EngineLine } from "../../api/types";
import { useLoad } from "../../api/useLoad";
import { nextRotation } from "../../board/layout";
import type { Arrow } from "../../board/marks";
import { PlayBoard } from "../../board/PlayBoard";
import { SetupEditor } from "../../setup/SetupEditor";
import { Pending } from "../../ui/Pending";
import { Problem, Spinner } from "../../ui/Status";
import { useTitle } from "../../ui/useTitle";
import { EnginePanel } from "./EnginePanel";
import { EvaluationBar, EvaluationGraph } from "./Evaluation";
import { MoveTools } from "./MoveTools";
import { MoveTree } from "./MoveTree";
import { addressOfNew, loadStudy, type Study } from "./studies";
import { Toolbar } from "./Toolbar";
import { useEngine, useScores } from "./useEngine";
import { useExplorer } from "./useExplorer";
import "./analysis.css";
import "./panel.css";

/** The best move is bold, and the others fade as they fall behind it. */
function arrowsFor(lines: EngineLine[]): Arrow[] {
  const best = lines[0]?.score.advantage ?? 0;
  return lines.flatMap(({ from, to, score }, index) => {
    const weight = index === 0 ? 1 : 0.4 - Math.abs(best - score.advantage) * 2;
    return to === null || weight <= 0 ? [] : { from: from ?? undefined, to, weight };
  });
}

function Analysis({ study }: { study: Study }) {
  const { board, rules } = study;
  const { route, query } = useLocation();
  const [isSettingUp, setSettingUp] = useState("setup" in query);
  const [rotation, setRotation] = useState(board.armies[Number(query.army ?? 0)]?.rotation ?? 0);
  const explorer = useExplorer(study);
  const engine = useEngine(study, explorer.current);
  const scores = useScores(study, engine.isOn);
  const { view, current } = explorer;
  useTitle(`Analysis of ${board.title}`);

  if (isSettingUp && view) {
    return (
      <div class="page stack analysis">
        <h1 class="visually-hidden">{board.title}</h1>
        <SetupEditor
          {...{ board, rules, view, rotation }}
          onDone={(fen) => route(addressOfNew({ rules, fen }))}
          onCancel={() => setSettingUp(false)}
        />
      </div>
    );
  }
  return (
    <div class="page analysis analysis-grid">
      <Toolbar study={study} fen={view?.fen ?? study.fen} onSetUp={() => setSettingUp(true)} />
      <div class="analysis-board">
        {explorer.error !== undefined && <Problem error={explorer.error} onRetry={explorer.retry} />}
        {explorer.error === undefined && !view && <Spinner />}
        {view && (
          <PlayBoard
            {...{ board, rules, view, rotation }}
            legal={explorer.position?.legal ?? []}
            arrows={arrowsFor(engine.analysis?.lines ?? [])}
            onMove={explorer.play}
            onFlip={() => setRotation(nextRotation(board, rotation))}
          >
            {engine.isOn && <EvaluationBar board={board} score={engine.score} rotation={rotation} />}
          </PlayBoard>
        )}
      </div>
      <div class="card analysis-panel">
        <EnginePanel board={board} engine={engine} onFollow={explorer.follow} />
        <MoveTree explorer={explorer} />
        {engine.isOn && scores.line.length > 2 && (
          <EvaluationGraph board={board} line={scores.line} current={current} onPick={explorer.go} />
        )}
        {scores.error !== undefined && <Problem error={scores.error} onRetry={scores.retry} />}
        <MoveTools explorer={explorer} />
      </div>
    </div>
  );
}

export default function AnalysisPage() {
  const { url, query } = useLocation();
  const loaded = useLoad(async (signal) => ({ url, study: await loadStudy(query, signal) }), [url]);
  if (loaded.value?.url !== url) return <Pending loaded={loaded} what="game" />;
  return <Analysis key={url} study={loaded.value.study} />;
}
