import type { RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Man } from "../api/types";
import { cellAt, type Layout, type Point } from "./layout";

/** A man on the board or, without a cell, in a hand. */
export type Lifted = Omit<Man, "cell"> & { cell?: number };

interface Drag {
  man: Lifted;
  /** The cell under the pointer. */
  over?: number;
}

/** A pointer that has moved fewer pixels than this is still clicking. */
const SLACK = 4;

/** Follows a pointer that has picked up a man. The element given `carried` is moved with it, without rendering. */
export function useDrag(
  svg: RefObject<SVGSVGElement | null>,
  layout: Layout,
  onDrop: (man: Lifted, cell: number | undefined) => void,
) {
  const [drag, setDrag] = useState<Drag>();
  const latest = useRef({ layout, onDrop });
  latest.current = { layout, onDrop };
  const listening = useRef<AbortController | undefined>(undefined);
  const place = useRef<Point>({ x: 0, y: 0 });
  const carried = useRef<SVGGElement>(null);
  useEffect(() => () => listening.current?.abort(), []);

  function pointOf(event: MouseEvent): Point {
    return new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.current?.getScreenCTM()?.inverse());
  }
  const cellUnder = (event: MouseEvent) => cellAt(latest.current.layout, pointOf(event));
  const transform = () => `translate(${place.current.x} ${place.current.y}) scale(${layout.figureScale * 1.1})`;

  function cancel() {
    listening.current?.abort();
    setDrag(undefined);
  }

  /** `onClick` is called if the pointer lets go where it came down. */
  function start(down: PointerEvent, man: Lifted, onClick?: () => void) {
    listening.current?.abort();
    listening.current = new AbortController();
    const options = { signal: listening.current.signal };
    let hasMoved = false;
    const move = (event: PointerEvent) => {
      hasMoved ||= Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > SLACK;
      if (!hasMoved || event.pointerId !== down.pointerId) return;
      place.current = pointOf(event);
      carried.current?.setAttribute("transform", transform());
      const over = cellUnder(event);
      setDrag((drag) => (drag && drag.over === over ? drag : { man, over }));
    };
    const up = (event: PointerEvent) => {
      if (event.pointerId !== down.pointerId) return;
      cancel();
      const cell = cellUnder(event);
      if (hasMoved && (cell !== man.cell || cell === undefined)) latest.current.onDrop(man, cell);
      else onClick?.();
    };
    addEventListener("pointermove", move, options);
    addEventListener("pointerup", up, options);
    addEventListener("pointercancel", cancel, options);
  }

  return { drag, start, cancel, cellUnder, carried: { ref: carried, transform: transform() } };
}

export type Dragging = ReturnType<typeof useDrag>;
