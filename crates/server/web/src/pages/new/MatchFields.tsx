import type { StakeScheme } from "../../api/types";
import { counted, inWords } from "../../ui/words";
import { Fold } from "./Fold";
import { countKey, type FormProps, ONE_TO_TEN, teamsOf } from "./form";
import { PLAYER_TYPES } from "./TeamFields";

/** Each player's counters at the start of the match. */
function Counts({ card, form, change }: FormProps) {
  const isSimple = form.opponent === "computer" || form.opponent === "friend";
  return teamsOf(card, form).map((team, seat) =>
    team.map((member, index) => {
      const key = countKey(seat, index);
      const place = `${card.board.seats[seat]?.name}${team.length > 1 ? `, player ${index + 1}` : ""}`;
      const simply = member.type === "here" ? "You start" : `${PLAYER_TYPES[member.type]} starts`;
      return (
        <label key={key} class="field">
          <span>{isSimple ? simply : `${member.name?.trim() || place} starts`} with</span>
          <select
            value={form.counts[key] ?? 10}
            onChange={(event) => change({ counts: { ...form.counts, [key]: Number(event.currentTarget.value) } })}
          >
            {ONE_TO_TEN.map((count) => (
              <option key={count}>{count}</option>
            ))}
          </select>
        </label>
      );
    }),
  );
}

/** Stakes are offered only if there are `schemes`. */
export function MatchFields({ schemes, ...props }: FormProps & { schemes: StakeScheme[] }) {
  const { form, change } = props;
  const scheme = schemes.find(({ name }) => name === form.scheme);
  const settings = [form.games !== "" && counted(Number(form.games), "game"), !!scheme && inWords(scheme.name)];
  return (
    <Fold title={schemes.length > 0 ? "Match and stakes" : "Match"} settings={settings}>
      <div class="pair">
        <label class="field">
          <span>Games</span>
          <input
            type="number"
            min={1}
            max={100}
            placeholder={scheme ? "Until one is out" : "1"}
            value={form.games}
            onInput={(event) => change({ games: event.currentTarget.value })}
          />
        </label>
        {schemes.length > 0 && (
          <label class="field">
            <span>Stakes</span>
            <select
              value={form.scheme}
              onChange={(event) => change({ scheme: event.currentTarget.value, drawsCost: false })}
            >
              <option value="">None</option>
              {schemes.map(({ name }) => (
                <option key={name} value={name}>
                  {inWords(name)}
                </option>
              ))}
            </select>
          </label>
        )}
      </div>
      {scheme && (
        <>
          <p class="muted">{scheme.description} Whoever ends a game with no counters left loses the match.</p>
          <div class="pair counts">
            <Counts {...props} />
            <label class="field">
              <span>Counters are called</span>
              <input
                placeholder="tokens"
                maxLength={24}
                value={form.counter}
                onInput={(event) => change({ counter: event.currentTarget.value })}
              />
            </label>
          </div>
          {scheme.hasDrawOption && (
            <label class="check">
              <input
                type="checkbox"
                checked={form.drawsCost}
                onChange={(event) => change({ drawsCost: event.currentTarget.checked })}
              />
              A draw costs both sides
            </label>
          )}
        </>
      )}
    </Fold>
  );
}
