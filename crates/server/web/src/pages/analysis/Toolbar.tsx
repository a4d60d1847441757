import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { useAction } from "../../api/useAction";
import { variantIdOf } from "../../catalogue/catalogue";
import { VariantSelect } from "../../catalogue/VariantSelect";
import { Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Status";
import { ToolHead } from "../../ui/ToolHead";
import { ExportDialog } from "./ExportDialog";
import { ImportDialog, playersIn } from "./ImportDialog";
import { addressOfNew, type Study, type Subject } from "./studies";

interface Props {
  study: Study;
  /** Of the position on the board. */
  fen: string;
  onSetUp(): void;
}

/** What is analysed, and the ways to bring in something else or take this away. */
export function Toolbar({ study, fen, onSetUp }: Props) {
  const { board, rules, tags } = study;
  const { route } = useLocation();
  const [dialog, setDialog] = useState<"import" | "export">();
  const action = useAction();
  const close = () => setDialog(undefined);
  const open = (subject: Subject) => route(addressOfNew(subject));
  const playOn = async () => route(`/new/${await variantIdOf(rules)}?${new URLSearchParams({ fen })}`);
  const players = playersIn(
    tags,
    board.seats.map(({ name }) => name),
  );
  const result = tags.find(([name, value]) => name === "Result" && value !== "*")?.[1];
  const buttons = (
    <>
      <VariantSelect
        label="Start a new analysis"
        prompt="New analysis"
        onChoose={(variant) => open({ rules: { variant } })}
      />
      <button type="button" class="button small" onClick={onSetUp}>
        <Icon name="edit" /> Set up
      </button>
      <button type="button" class="button small" onClick={() => setDialog("import")}>
        <Icon name="upload" /> Import
      </button>
      <button type="button" class="button small" onClick={() => setDialog("export")}>
        <Icon name="download" /> Export
      </button>
      <button type="button" class="button small" disabled={action.busy} onClick={() => action.run(playOn)}>
        <Icon name="play" /> Play from here
      </button>
    </>
  );
  return (
    <ToolHead title={board.title} subtitle={[players, result].filter(Boolean).join(", ")} buttons={buttons}>
      {action.error !== undefined && <Problem error={action.error} />}
      {dialog === "import" && <ImportDialog rules={rules} title={board.title} onOpen={open} onClose={close} />}
      {dialog === "export" && <ExportDialog study={study} fen={fen} onClose={close} />}
    </ToolHead>
  );
}
