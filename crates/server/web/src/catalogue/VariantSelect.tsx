import { useLoad } from "../api/useLoad";
import { ownVariants } from "../storage/ownVariants";
import { groupBy } from "../ui/groupBy";
import { loadCatalogue } from "./catalogue";

interface Props {
  label: string;
  /** What it shows until a game is chosen. */
  prompt?: string;
  /** With this it keeps showing the chosen game. */
  value?: string;
  /** Leaves out the built-in games that are for another number of players. */
  seats?: number;
  onChoose(id: string): void;
}

/** A menu of the built-in games and one's own variants. */
export function VariantSelect({ label, prompt, value = "", seats, onChoose }: Props) {
  const all = useLoad(loadCatalogue, []).value?.cards ?? [];
  const cards = all.filter(({ preset, board }) => !preset && board.seats.length === (seats ?? board.seats.length));
  const own = ownVariants().map((variant) => ({ ...variant, group: "My variants" }));
  return (
    <select
      aria-label={label}
      value={value}
      onChange={({ currentTarget }) => {
        onChoose(currentTarget.value);
        if (!value) currentTarget.value = "";
      }}
    >
      <option value="" hidden>
        {prompt}
      </option>
      {groupBy([...own, ...cards], ({ group }) => group).map(([group, members]) => (
        <optgroup key={group} label={group}>
          {members.map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </optgroup>
      ))}
    </select>
  );
}
