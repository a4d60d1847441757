import { useRef, useState } from "preact/hooks";
import { useAction } from "../api/useAction";
import { readText } from "./files";
import { Icon } from "./Icon";
import { Problem } from "./Status";
import "./forms.css";

interface Props {
  label: string;
  /** The endings of the files to offer, as in `.pgn,.txt`. */
  accept: string;
  /** If it fails, the cause is shown and the text stays to be mended. */
  onText(text: string): Promise<unknown>;
}

/** Takes a text that is pasted, or read from a file. */
export function PasteForm({ label, accept, onText }: Props) {
  const [text, setText] = useState("");
  const picker = useRef<HTMLInputElement>(null);
  const action = useAction();

  async function open(input: HTMLInputElement) {
    const [file] = input.files ?? [];
    if (!file) return;
    // Otherwise choosing the same file again would be no change.
    input.value = "";
    const contents = await readText(file);
    setText(contents);
    await onText(contents);
  }

  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        action.run(() => onText(text));
      }}
    >
      <label class="field">
        <span>{label}</span>
        <textarea
          class="code"
          rows={8}
          spellcheck={false}
          value={text}
          onInput={(e) => setText(e.currentTarget.value)}
        />
      </label>
      {action.error !== undefined && <Problem error={action.error} />}
      <div class="row spread">
        <input
          ref={picker}
          type="file"
          hidden
          accept={accept}
          onChange={(e) => action.run(() => open(e.currentTarget))}
        />
        <button type="button" class="button" onClick={() => picker.current?.click()}>
          <Icon name="upload" /> Open a file
        </button>
        <button type="submit" class="button primary" disabled={action.busy || !text.trim()}>
          Import
        </button>
      </div>
    </form>
  );
}
