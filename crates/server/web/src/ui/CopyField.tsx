import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Icon } from "./Icon";

interface Props {
  label: string;
  value: string;
  /** Further buttons. */
  children?: ComponentChildren;
}

/** A link or other text to hand on, with a button that copies it. */
export function CopyField({ label, value, children }: Props) {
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
      {children}
    </div>
  );
}
