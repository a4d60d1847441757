import type { ComponentChildren } from "preact";
import { Dialog } from "./Dialog";

interface Props {
  question: string;
  /** The words of the button that does it. */
  verb: string;
  onConfirm(): void;
  onClose(): void;
  /** What would be lost. */
  children: ComponentChildren;
}

/** Asks before something that cannot be undone. */
export function Confirm({ question, verb, onConfirm, onClose, children }: Props) {
  function confirm() {
    onConfirm();
    onClose();
  }
  return (
    <Dialog title={question} onClose={onClose}>
      <p>{children}</p>
      <button type="button" class="button danger" onClick={confirm}>
        {verb}
      </button>
    </Dialog>
  );
}
