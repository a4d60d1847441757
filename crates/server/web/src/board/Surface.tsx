import type { ComponentChildren, RefObject } from "preact";
import { Figure } from "./art/Figure";
import type { Stage } from "./Scene";
import type { Dragging } from "./useDrag";

interface Props {
  svg: RefObject<SVGSVGElement | null>;
  stage: Stage;
  dragging: Dragging;
  label: string;
  onPress(cell: number | undefined, event: PointerEvent): void;
  onSecondaryPress(cell: number | undefined): void;
  children: ComponentChildren;
}

/** The `<svg>` of a board that answers to pointers, with any dragged man on top. */
export function Surface({ svg, stage, dragging, label, onPress, onSecondaryPress, children }: Props) {
  const { board, looks, layout } = stage;
  function onPointerDown(event: PointerEvent) {
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    if (event.button === 0 && event.isPrimary) onPress(dragging.cellUnder(event), event);
  }
  function onContextMenu(event: MouseEvent) {
    event.preventDefault();
    dragging.cancel();
    onSecondaryPress(dragging.cellUnder(event));
  }
  function onTouchStart(event: TouchEvent) {
    // A finger on a man drags him; anywhere else it may scroll the page.
    if ((event.target as Element).matches(".liftable, .target")) event.preventDefault();
  }
  function onMouseDown(event: MouseEvent) {
    // No cell takes the focus from a click, so that the arrow keys still step through the moves.
    event.preventDefault();
  }
  return (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no fieldset
    <svg
      ref={svg}
      class={`board live${dragging.drag ? " dragging" : ""}`}
      viewBox={stage.viewBox}
      role="group"
      aria-label={label}
      {...{ onPointerDown, onContextMenu, onTouchStart, onMouseDown }}
    >
      {children}
      {dragging.drag && (
        <g class="carried" {...dragging.carried}>
          <Figure board={board} looks={looks} man={dragging.drag.man} rotation={layout.rotation} />
        </g>
      )}
    </svg>
  );
}
