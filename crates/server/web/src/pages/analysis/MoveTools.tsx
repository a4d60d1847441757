import { useState } from "preact/hooks";
import { moveName } from "../../board/words";
import { Confirm } from "../../ui/Confirm";
import { Dialog } from "../../ui/Dialog";
import { IconButton } from "../../ui/IconButton";
import { counted } from "../../ui/words";
import { GLYPHS, judgesMove } from "./notation";
import { isOnMainLine, lineFrom, makeMainLine, remove } from "./tree";
import type { Explorer } from "./useExplorer";

function Annotation({ explorer: { current, touch } }: { explorer: Explorer }) {
  function toggle(nag: number) {
    const others = current.nags.filter((other) => judgesMove(other) !== judgesMove(nag));
    current.nags = (current.nags.includes(nag) ? others : [...others, nag]).sort((a, b) => a - b);
    touch();
  }
  return (
    <>
      <div class="row">
        {[...GLYPHS].map(([nag, [glyph, meaning]]) => (
          <button
            key={nag}
            type="button"
            class="button small"
            title={meaning}
            aria-label={meaning}
            aria-pressed={current.nags.includes(nag)}
            onClick={() => toggle(nag)}
          >
            {glyph}
          </button>
        ))}
      </div>
      <label class="field">
        <span>Comment</span>
        <textarea
          rows={4}
          value={current.comment}
          onInput={(event) => {
            current.comment = event.currentTarget.value;
            touch();
          }}
        />
      </label>
    </>
  );
}

/** The buttons that step through the tree, and those that change it at the current move. */
export function MoveTools({ explorer }: { explorer: Explorer }) {
  const { current, steps, go } = explorer;
  const [dialog, setDialog] = useState<"annotate" | "delete">();
  const close = () => setDialog(undefined);
  function promote() {
    makeMainLine(current);
    explorer.touch();
  }
  function prune() {
    remove(current);
    go(current.parent);
  }
  return (
    <div class="move-tools">
      <IconButton icon="first" label="First position" disabled={!steps.first} onClick={() => go(steps.first)} />
      <IconButton icon="previous" label="Previous move" disabled={!steps.previous} onClick={() => go(steps.previous)} />
      <IconButton icon="next" label="Next move" disabled={!steps.next} onClick={() => go(steps.next)} />
      <IconButton icon="last" label="Last move" disabled={!steps.last} onClick={() => go(steps.last)} />
      <hr />
      <IconButton icon="upload" label="Make this the main line" disabled={isOnMainLine(current)} onClick={promote} />
      <IconButton icon="edit" label="Annotate" disabled={!current.ply} onClick={() => setDialog("annotate")} />
      <IconButton
        icon="trash"
        label="Delete from here"
        disabled={!current.ply}
        onClick={steps.next ? () => setDialog("delete") : prune}
      />
      {dialog === "annotate" && (
        <Dialog title={`Annotate ${moveName(current.ply)}`} onClose={close}>
          <Annotation explorer={explorer} />
          <button type="button" class="button primary" onClick={close}>
            Done
          </button>
        </Dialog>
      )}
      {dialog === "delete" && (
        <Confirm question={`Delete from ${moveName(current.ply)}?`} verb="Delete" onConfirm={prune} onClose={close}>
          This removes {counted(lineFrom(current).length, "move")}, and any variations among them.
        </Confirm>
      )}
    </div>
  );
}
