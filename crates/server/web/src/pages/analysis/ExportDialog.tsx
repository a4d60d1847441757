import { api } from "../../api/routes";
import { useLoad } from "../../api/useLoad";
import { CopyField } from "../../ui/CopyField";
import { Dialog } from "../../ui/Dialog";
import { download } from "../../ui/files";
import { Icon } from "../../ui/Icon";
import { Problem, Spinner } from "../../ui/Status";
import type { Study } from "./studies";
import { exported, variationOf } from "./tree";

/** `fen` is that of the position on the board. */
export function ExportDialog({ study, fen, onClose }: { study: Study; fen: string; onClose(): void }) {
  const { rules, tags, root, board } = study;
  const { value, error, retry } = useLoad(
    (signal) => api.exportPgn({ rules, fen: study.fen, tags, plies: exported(variationOf(root)) }, signal),
    [],
  );
  return (
    <Dialog title="Export" onClose={onClose}>
      <div class="field">
        <span>This position, as FEN{"variant" in rules && " and as a link"}</span>
        <CopyField label="FEN" value={fen} />
        {"variant" in rules && (
          <CopyField
            label="Link to this position"
            value={`${location.origin}/analysis?${new URLSearchParams({ variant: rules.variant, fen })}`}
          />
        )}
      </div>
      {error !== undefined && <Problem error={error} onRetry={retry} />}
      {error === undefined && !value && <Spinner />}
      {value && (
        <>
          <label class="field">
            <span>PGN, with all variations</span>
            <textarea class="code" rows={10} readOnly value={value.text} onFocus={(e) => e.currentTarget.select()} />
          </label>
          <button type="button" class="button primary" onClick={() => download(board.title, "pgn", value.text)}>
            <Icon name="download" /> Download the PGN
          </button>
        </>
      )}
    </Dialog>
  );
}
