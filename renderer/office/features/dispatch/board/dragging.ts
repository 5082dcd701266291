import { autoScrollForElements } from '@atlaskit/pragmatic-drag-and-drop-auto-scroll/element';
import { attachClosestEdge } from '@atlaskit/pragmatic-drag-and-drop-hitbox/closest-edge/attach-closest-edge';
import { extractClosestEdge } from '@atlaskit/pragmatic-drag-and-drop-hitbox/closest-edge/extract-closest-edge';
import {
  draggable,
  dropTargetForElements,
  monitorForElements,
} from '@atlaskit/pragmatic-drag-and-drop/adapter/element-adapter';
import { combine } from '@atlaskit/pragmatic-drag-and-drop/utils/combine';
import { useEffect, useEffectEvent, useRef, type RefObject } from 'react';
import { routeOf, type Drop } from '#shared/rules/dispatch/route-order.ts';
import type { Task } from './tasks.ts';

type DragData = Record<string | symbol, unknown>;

/** The feedback of a drag is an attribute for the style sheet, so that dragging renders nothing. */
function mark(element: HTMLElement, state: string | null) {
  if (state === null) delete element.dataset.drag;
  else element.dataset.drag = state;
}

type DraggableStop = { isMovable: boolean; isOrdered: boolean; isInLane: boolean };

export function useDraggableStop(jobId: number, { isMovable, isOrdered, isInLane }: DraggableStop) {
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
        getData: ({ input }) =>
          attachClosestEdge(
            { jobId },
            { element, input, allowedEdges: isInLane ? ['left', 'right'] : ['top', 'bottom'] },
          ),
        onDrag: ({ self, source }) => source.element !== element && mark(element, extractClosestEdge(self.data)),
        onDragLeave: ({ source }) => source.element !== element && unmark(),
        onDrop: unmark,
      }),
    );
  }, [jobId, isMovable, isOrdered, isInLane]);
  return ref;
}

function dropArea(element: HTMLElement, data: DragData) {
  const unmark = () => mark(element, null);
  return dropTargetForElements({
    element,
    getData: () => data,
    onDragEnter: () => mark(element, 'over'),
    onDragLeave: unmark,
    onDrop: unmark,
  });
}

export function useDropColumn(driverId: number | null) {
  const column = useRef<HTMLElement>(null);
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    if (!column.current || !list.current) return undefined;
    return combine(dropArea(column.current, { driverId }), autoScrollForElements({ element: list.current }));
  }, [driverId]);
  return { column, list };
}

export function useDropDay(day: string, isAllowed: boolean) {
  const ref = useRef<HTMLButtonElement>(null);
  useEffect(() => (ref.current && isAllowed ? dropArea(ref.current, { day }) : undefined), [day, isAllowed]);
  return ref;
}

type Drops = {
  frame: RefObject<HTMLElement | null>;
  stops: Task[];
  groupOf: (jobId: number) => number[];
  onDrop: (drop: Drop) => void;
  onDropOnDay: (drop: { jobIds: number[]; day: string }) => void;
};

export function useDrops({ frame, stops, groupOf, onDrop, onDropOnDay }: Drops) {
  const land = useEffectEvent(({ jobId }: DragData, targets: DragData[]) => {
    const area = targets.at(-1);
    const card = targets.at(-2);
    if (!area || typeof jobId !== 'number' || card?.jobId === jobId) return;
    const jobIds = groupOf(jobId);
    if (typeof area.day === 'string') return onDropOnDay({ jobIds, day: area.day });

    const driverId = typeof area.driverId === 'number' ? area.driverId : null;
    const route = routeOf(stops, driverId);
    const isAfter = card && ['bottom', 'right'].includes(extractClosestEdge(card) ?? '');
    const ahead = card && route.slice(0, route.findIndex(({ id }) => id === card.jobId) + Number(isAfter));
    onDrop({ jobIds, driverId, index: ahead?.filter(({ id }) => !jobIds.includes(id)).length });
  });

  useEffect(() => {
    const element = frame.current;
    if (!element) return undefined;
    return monitorForElements({
      onDragStart: ({ source }) => mark(element, source.element.dataset.selected ? 'selection' : null),
      onDrop({ source, location }) {
        mark(element, null);
        land(
          source.data,
          location.current.dropTargets.map(({ data }) => data),
        );
      },
    });
  }, [frame]);
}
