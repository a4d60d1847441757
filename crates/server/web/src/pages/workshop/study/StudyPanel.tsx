import { useLocation } from "preact-iso";
import type { BestVersion, StudyReport } from "../../../api/types";
import { useDraft } from "../../../storage/draft";
import { download } from "../../../ui/files";
import { Icon } from "../../../ui/Icon";
import { Problem } from "../../../ui/Status";
import { addressOf, startDraft } from "../drafts";
import { ReportPage } from "./ReportPage";
import type { Run } from "./runner";
import { askedBy, isReady, TestOptions, USUAL } from "./TestOptions";
import { SIZES, type Studying } from "./useStudy";
import "./study.css";

function Progress({ run, onStop }: { run: Run; onStop(): void }) {
  return (
    <>
      <p>The computer is playing your game against itself. You can go on editing, or visit other pages here.</p>
      {run.isRepeated && <p class="muted">The test was cut off, and has begun again.</p>}
      <progress aria-label={run.stage ?? "Games played"} value={run.played} max={run.planned} />
      <div class="row spread">
        <span class="muted">
          {run.stage
            ? `${run.stage}: ${Math.round((100 * run.played) / Math.max(run.planned, 1))}%`
            : `${run.played} of ${run.planned} games`}
        </span>
        <button type="button" class="button small" disabled={run.isStopping} onClick={onStop}>
          {run.isStopping ? "Stopping…" : "Stop and report"}
        </button>
      </div>
    </>
  );
}

/** The version becomes a draft of its own, and the tested one stays as it is. */
function Best({ best: { change, title, text } }: { best: BestVersion }) {
  const { route } = useLocation();
  const open = () => route(addressOf(startDraft({ title, text, edited: Date.now() })));
  return (
    <div class="notice row spread study-best">
      <span>
        <strong>{change}</strong>
        <small class="muted">It opens as a new draft. This one stays under Drafts.</small>
      </span>
      <button type="button" class="button small primary" onClick={open}>
        Open this version
      </button>
    </div>
  );
}

function Findings({ report, isOutdated }: { report: StudyReport; isOutdated: boolean }) {
  return (
    <>
      {isOutdated && <p class="notice warning">The file has changed since this test.</p>}
      {report.best && <Best best={report.best} />}
      <ReportPage html={report.html} />
      {report.isOutOfTime && (
        <p class="notice">
          The time for this test ran out. <code>oddchess lab</code> studies a downloaded file with no limit.
        </p>
      )}
    </>
  );
}

interface Props {
  /** What its drafts' names begin with. */
  name: string;
  study: Studying;
  text: string;
  hasErrors: boolean;
}

/** A test of the file by self-play: the offer of one, its progress, or its report. */
export function StudyPanel({ name, study: { run, findings, isRunning, start, stop }, text, hasErrors }: Props) {
  const [options, setOptions] = useDraft(`${name}.options`, USUAL);
  const report = isRunning ? undefined : findings?.report;
  const offers = Object.entries(SIZES).map(([size, games]) => (
    <button
      key={size}
      type="button"
      class="button small"
      disabled={hasErrors || !isReady(options)}
      onClick={() => start(text, games, askedBy(options))}
    >
      Run a {size} test {options.aim === "study" && <span class="muted">{games} games</span>}
    </button>
  ));
  return (
    <div class="stack study">
      <p class="visually-hidden" role="status">
        {report && "The report is ready."}
      </p>
      {!isRunning && <TestOptions options={options} isFolded={report !== undefined} onChange={setOptions} />}
      {run && isRunning ? (
        <Progress run={run} onStop={stop} />
      ) : (
        <div class="row">
          {offers}
          {report && (
            <button
              type="button"
              class="button small"
              onClick={() => download(`${report.title} report`, "html", report.html)}
            >
              <Icon name="download" /> Download the report
            </button>
          )}
        </div>
      )}
      {run?.error !== undefined && <Problem error={run.error} />}
      {report && <Findings report={report} isOutdated={findings?.text !== text} />}
    </div>
  );
}
