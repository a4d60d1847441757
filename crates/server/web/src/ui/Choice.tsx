import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import "./forms.css";

interface Props<T> {
  legend: string;
  /** Whether the legend is for screen readers only. */
  bare?: boolean;
  options: [value: T, label: ComponentChildren][];
  value: T;
  onChange(value: T): void;
}

/** Radio buttons, drawn as one strip. */
export function Choice<T extends string | number>({ legend, bare, options, value, onChange }: Props<T>) {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend class={bare ? "visually-hidden" : undefined}>{legend}</legend>
      <div>
        {options.map(([option, label]) => (
          <label key={option}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
