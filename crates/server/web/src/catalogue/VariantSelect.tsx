import { useLoad } from "../api/useLoad";
import { ownVariants } from "../storage/ownVariants";
import { groupBy, loadCatalogue } from "./catalogue";

interface Props {
  label: string;
  /** What it shows until a game is chosen. */
  prompt: string;
  onChoose(id: string): void;
}

/** A menu of the built-in games and one's own variants. */
export function VariantSelect({ label, prompt, onChoose }: Props) {
  const cards = useLoad(loadCatalogue, []).value?.cards.filter((card) => !card.preset) ?? [];
  const own = ownVariants().map((variant) => ({ ...variant, group: "My variants" }));
  return (
    <select
      aria-label={label}
      value=""
      onChange={({ currentTarget }) => {
        onChoose(currentTarget.value);
        currentTarget.value = "";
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
