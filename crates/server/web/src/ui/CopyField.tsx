import { useEffect, useRef, useState } from "preact/hooks";
import { Icon } from "./Icon";

/** A link or other text to hand on, with a button that copies it. */
export function CopyField({ label, value }: { label: string; value: string }) {
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    const timer = copied ? setTimeout(() => setCopied(false), 2000) : undefined;
    return () => clearTimeout(timer);
  }, [copied]);

  async function copy() {
    input.current?.select();
    try {
      await navigator.clipboard.writeText(value);
      setCopied(true);
    } catch {
      // A page served over plain HTTP on a local network has no `navigator.clipboard`.
      setCopied(document.execCommand("copy"));
    }
  }

  return (
    <div class="copy-field">
      <input ref={input} readOnly value={value} aria-label={label} onFocus={() => input.current?.select()} />
      <button type="button" class="button" aria-label={`Copy: ${label}`} onClick={copy}>
        <Icon name={copied ? "check" : "copy"} />
        <span aria-live="polite">{copied ? "Copied" : "Copy"}</span>
      </button>
    </div>
  );
}
