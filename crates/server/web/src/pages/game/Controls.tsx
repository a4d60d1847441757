import { useState } from "preact/hooks";
import { Icon } from "../../ui/Icon";
import { Offer } from "./Offer";
import { actingSeat, isOwnTurn, namesAt, ownSeats, playingSeats } from "./seating";
import type { Act, Live } from "./useGame";

interface Props {
  live: Live;
  act: Act;
}

function DrawOffer({ live, act }: Props) {
  const { state } = live.game;
  const offerer = state.seats.findIndex((seat) => seat.offersDraw);
  const seat = playingSeats(live).find((seat) => !state.seats[seat]?.offersDraw);
  if (offerer < 0) return null;
  if (seat === undefined) return <Offer text="You have offered a draw." />;
  const text = `A draw is offered by ${namesAt(state, offerer)}.`;
  return <Offer text={text} yes="Accept" no="Decline" onAnswer={(agree) => act({ type: "draw", seat, agree })} />;
}

function TakebackOffer({ live, act }: Props) {
  const { state } = live.game;
  const { takeback } = state;
  if (!takeback) return null;
  // A player who has left since that move is asked too.
  const asked = ownSeats(live).find((seat) => takeback.awaiting.includes(seat));
  const onAnswer = (agree: boolean) => act({ type: "takeback", seat: asked ?? takeback.seat, agree });
  const text = `A takeback is asked for by ${namesAt(state, takeback.seat)}.`;
  if (asked !== undefined) return <Offer text={text} yes="Accept" no="Decline" onAnswer={onAnswer} />;
  if (!playingSeats(live).includes(takeback.seat)) return <Offer text={text} />;
  return <Offer text="You have asked for a takeback." no="Withdraw" onAnswer={onAnswer} />;
}

/** The one of this browser's seats that moved last, if any has moved. */
function lastToMove(live: Live): number | undefined {
  const { plies, state, board } = live.game;
  const own = playingSeats(live);
  const armies = plies.flatMap(({ army }) => (army === null ? [] : [army])).slice(-board.armies.length * 4);
  return armies
    .map((army) => own.find((seat) => seat === state.view.commanders[army]))
    .findLast((seat) => seat !== undefined);
}

/** What a player can do besides moving. */
export function Controls({ live, act }: Props) {
  const [resigner, setResigner] = useState<number>();
  const [adjustedAt, setAdjustedAt] = useState<number>();
  const { state, board, touchMove } = live.game;
  const seat = actingSeat(live);
  const mover = lastToMove(live);
  if (seat === undefined) return <TakebackOffer live={live} act={act} />;

  function onResign(agree: boolean) {
    if (agree && resigner !== undefined) act({ type: "resign", seat: resigner });
    setResigner(undefined);
  }
  return (
    <div class="controls">
      <DrawOffer live={live} act={act} />
      <TakebackOffer live={live} act={act} />
      {resigner !== undefined && (
        <Offer text={`Resign as ${board.seats[resigner]?.name}?`} yes="Yes, resign" no="Play on" onAnswer={onResign} />
      )}
      <div class="actions">
        <button
          type="button"
          class="icon-button"
          disabled={mover === undefined || state.takeback !== null}
          onClick={() => act({ type: "takeback", seat: mover ?? seat, agree: true })}
        >
          <Icon name="undo" /> Take back
        </button>
        <button
          type="button"
          class="icon-button"
          disabled={state.seats[seat]?.offersDraw}
          onClick={() => act({ type: "draw", seat, agree: true })}
        >
          <Icon name="half" /> Offer draw
        </button>
        <button type="button" class="icon-button" onClick={() => setResigner(seat)}>
          <Icon name="flag" /> Resign
        </button>
        {touchMove && (
          <button
            type="button"
            class="icon-button"
            title="Further touches on this move bind you to nothing"
            aria-pressed={adjustedAt === state.ply}
            disabled={!isOwnTurn(live)}
            onClick={() => act({ type: "adjust", ply: state.ply }).then(() => setAdjustedAt(state.ply))}
          >
            <Icon name="edit" /> I adjust
          </button>
        )}
      </div>
    </div>
  );
}
