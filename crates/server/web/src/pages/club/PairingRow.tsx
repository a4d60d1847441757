import type { Evening, EveningChange, Pairing } from "../../api/types";
import { useAction } from "../../api/useAction";
import { Problem } from "../../ui/Status";
import { percent } from "../../ui/words";
import { GameButtons } from "./GameButtons";
import type { Club } from "./useEvening";
import { nameOf, oddsInWords, result } from "./words";

const USUAL_SCORES = [1, 0.5, 0];
/** Some games give them for a stalemate. */
const RARE_SCORES = [0.75, 0.25];

interface FieldProps {
  evening: Evening;
  index: number;
  pairing: Pairing;
  /** Names the pairing. */
  label: string;
  onChange(change: EveningChange): void;
}

function ResultSelect({ index, pairing: { score, game, isTyped }, label, onChange }: FieldProps) {
  const option = (it: number) => (
    <option key={it} value={it}>
      {result(it)}
    </option>
  );
  const rare = new Set([...RARE_SCORES, score ?? 1].filter((it) => !USUAL_SCORES.includes(it)));
  return (
    <select
      aria-label={`Result of ${label}`}
      value={score ?? ""}
      onChange={({ currentTarget: { value } }) =>
        onChange({ type: "result", pairing: index, score: value === "" ? undefined : Number(value) })
      }
    >
      {(score === null || isTyped) && <option value="">{game && isTyped ? "As played" : "–"}</option>}
      {USUAL_SCORES.map(option)}
      <optgroup label="If the rules say so">{[...rare].map(option)}</optgroup>
    </select>
  );
}

function OddsSelect({ evening, index, pairing, label, onChange }: FieldProps) {
  const given = pairing.players.toSorted().flatMap((giver) => evening.odds.map((name) => ({ name, giver })));
  return (
    <select
      aria-label={`Odds in ${label}`}
      value={given.findIndex(({ name, giver }) => name === pairing.odds?.name && giver === pairing.odds.giver)}
      onChange={(event) => onChange({ type: "odds", pairing: index, odds: given[Number(event.currentTarget.value)] })}
    >
      <option value={-1}>No odds</option>
      {given.map((odds, place) => (
        <option key={place} value={place}>
          {oddsInWords(evening, odds)}
        </option>
      ))}
    </select>
  );
}

export function PairingRow({ club, index, pairing }: { club: Club; index: number; pairing: Pairing }) {
  const { evening, isOrganiser } = club;
  const { players, score, expectedScore, game } = pairing;
  const action = useAction();
  const label = players.map((player) => nameOf(evening, player)).join(" against ");
  const fields = { evening, index, pairing, label, onChange: (it: EveningChange) => action.run(() => club.change(it)) };
  const side = (seat: 0 | 1) => (
    <p class="side">
      <b>{nameOf(evening, players[seat])}</b>
      <small class="muted">
        {[evening.seats[seat], evening.players[players[seat]]?.rating].filter((it) => it !== null).join(", ")}
      </small>
    </p>
  );
  return (
    <li aria-label={label}>
      {side(0)}
      {isOrganiser ? <ResultSelect {...fields} /> : <p class="score">{score === null ? "–" : result(score)}</p>}
      {side(1)}
      <div class="row terms">
        {isOrganiser && game === null ? <OddsSelect {...fields} /> : <span>{oddsInWords(evening, pairing.odds)}</span>}
        {score === null && expectedScore !== null && (
          <small class="muted">
            {evening.seats[0]} expects {percent(expectedScore)}
          </small>
        )}
        {game !== null && score === null && <span class="tag">In play</span>}
        {game !== null && pairing.isTyped && <span class="tag">Result typed in</span>}
        <GameButtons club={club} index={index} pairing={pairing} label={label} action={action} />
      </div>
      {action.error !== undefined && <Problem error={action.error} />}
    </li>
  );
}
