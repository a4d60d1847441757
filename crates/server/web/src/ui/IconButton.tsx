import { Icon, type IconName } from "./Icon";

interface Props {
  icon: IconName;
  label: string;
  disabled?: boolean;
  onClick(): void;
}

export function IconButton({ icon, label, disabled, onClick }: Props) {
  return (
    <button type="button" class="icon-button" title={label} aria-label={label} disabled={disabled} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}
