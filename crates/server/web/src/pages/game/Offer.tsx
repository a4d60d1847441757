interface Props {
  text: string;
  /** The words for yes and no. Either button is left out if it has none. */
  yes?: string;
  no?: string;
  onAnswer?(agree: boolean): void;
}

/** Something that waits for an answer. */
export function Offer({ text, yes, no, onAnswer }: Props) {
  return (
    <div class="offer notice">
      <p role="alert">{text}</p>
      {yes && (
        <button type="button" class="button small good" onClick={() => onAnswer?.(true)}>
          {yes}
        </button>
      )}
      {no && (
        <button type="button" class="button small" onClick={() => onAnswer?.(false)}>
          {no}
        </button>
      )}
    </div>
  );
}
