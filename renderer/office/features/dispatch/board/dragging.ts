import { autoScrollForElements } from '@atlaskit/pragmatic-drag-and-drop-auto-scroll/element';
import { attachClosestEdge } from '@atlaskit/pragmatic-drag-and-drop-hitbox/closest-edge/attach-closest-edge';
import { extractClosestEdge } from '@atlaskit/pragmatic-drag-and-drop-hitbox/closest-edge/extract-closest-edge';
import {
  draggable,
  dropTargetForElements,
  monitorForElements,
} from '@atlaskit/pragmatic-drag-and-drop/adapter/element-adapter';
import { combine } from '@atlaskit/pragmatic-drag-and-drop/utils/combine';
import { useEffect, useEffectEvent, useRef } from 'react';
import { routeOf, type Drop } from '#shared/rules/dispatch/route-order.ts';
import type { Task } from './tasks.ts';

type DragData = Record<string | symbol, unknown>;

/** The feedback of a drag is an attribute for the style sheet, so that dragging renders nothing. */
function mark(element: HTMLElement, state: string | null) {
  if (state === null) delete element.dataset.drag;
  else element.dataset.drag = state;
}

export function useDraggableStop(jobId: number, isMovable: boolean, isOrdered: boolean) {
  const ref = useRef<HTMLLIElement>(null);
  useEffect(() => {
    const element = ref.current;
    if (!element || !isMovable) return undefined;
    const unmark = () => mark(element, null);
    return combine(
      draggable({
        element,
        getInitialData: () => ({ jobId }),
        onDragStart: () => mark(element, 'lifted'),
        onDrop: unmark,
      }),
      dropTargetForElements({
        element,
        canDrop: () => isOrdered,
        // The gap between two cards still counts as the card that the pointer left.
        getIsSticky: () => true,
        getData: ({ input }) => attachClosestEdge({ jobId }, { element, input, allowedEdges: ['top', 'bottom'] }),
        onDrag: ({ self, source }) => source.element !== element && mark(element, extractClosestEdge(self.data)),
        onDragLeave: ({ source }) => source.element !== element && unmark(),
        onDrop: unmark,
      }),
    );
  }, [jobId, isMovable, isOrdered]);
  return ref;
}

export function useDropColumn(driverId: number | null) {
  const column = useRef<HTMLElement>(null);
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const element = column.current;
    if (!element || !list.current) return undefined;
    const unmark = () => mark(element, null);
    return combine(
      dropTargetForElements({
        element,
        getData: () => ({ driverId }),
        onDragEnter: () => mark(element, 'over'),
        onDragLeave: unmark,
        onDrop: unmark,
      }),
      autoScrollForElements({ element: list.current }),
    );
  }, [driverId]);
  return { column, list };
}

export function useDrops(stops: Task[], onMove: (drop: Drop) => void) {
  const land = useEffectEvent(({ jobId }: DragData, targets: DragData[]) => {
    const column = targets.at(-1);
    const card = targets.at(-2);
    if (!column || typeof jobId !== 'number' || card?.jobId === jobId) return;

    const driverId = typeof column.driverId === 'number' ? column.driverId : null;
    const others = routeOf(stops, driverId).filter(({ id }) => id !== jobId);
    const index =
      card && others.findIndex(({ id }) => id === card.jobId) + Number(extractClosestEdge(card) === 'bottom');
    onMove({ jobIds: [jobId], driverId, index });
  });

  useEffect(
    () =>
      monitorForElements({
        onDrop: ({ source, location }) =>
          land(
            source.data,
            location.current.dropTargets.map(({ data }) => data),
          ),
      }),
    [],
  );
}
