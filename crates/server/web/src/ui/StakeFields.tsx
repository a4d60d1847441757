import type { ComponentChildren } from "preact";

const MOST_COUNTERS = 10;

/** How many counters somebody starts with. */
export function CountField({
  children,
  value,
  onChange,
}: {
  children: ComponentChildren;
  value?: number;
  onChange(count: number): void;
}) {
  return (
    <label class="field">
      <span>{children}</span>
      <select value={value ?? MOST_COUNTERS} onChange={(event) => onChange(Number(event.currentTarget.value))}>
        {Array.from({ length: MOST_COUNTERS }, (_, index) => (
          <option key={index}>{index + 1}</option>
        ))}
      </select>
    </label>
  );
}

export function CounterNameField({ value = "", onChange }: { value?: string; onChange(name: string): void }) {
  return (
    <label class="field">
      <span>Counters are called</span>
      <input
        placeholder="tokens"
        maxLength={24}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
