import { openTasksOf, useBoardDesk } from '#office/features/dispatch/board/index.ts';
import { useConditions } from '#office/features/dispatch/inspections/index.ts';
import { useTruckDay } from '#office/features/records/trucks/index.ts';
import type { Choices } from './use-choices.ts';

/** Whom the plan is for. One at a desk with no stops, or whose truck may not go out, is given work only when ticked. */
export function useDrivers({ ticked }: Choices) {
  const { board } = useBoardDesk();
  const conditions = useConditions();
  const pairs = useTruckDay(board.date)?.pairs ?? [];
  const withStops = new Set(openTasksOf(board).map((stop) => stop.assignedDriverId));

  function noteOf({ id, isOff, isAtDesk }: (typeof board.drivers)[number]) {
    if (isOff) return 'off' as const;
    const truckId = pairs.find(({ driverId }) => driverId === id)?.truckId;
    if (conditions.some((each) => each.truckId === truckId && each.isGrounded)) return 'grounded' as const;
    const hasRealDrivers = board.drivers.some((other) => !other.isAtDesk && !other.isOff);
    return isAtDesk && hasRealDrivers && !withStops.has(id) ? ('atDesk' as const) : null;
  }

  return board.drivers.map((driver) => {
    const note = noteOf(driver);
    return { id: driver.id, name: driver.name, note, isChosen: note !== 'off' && (ticked[driver.id] ?? !note) };
  });
}
export type Driver = ReturnType<typeof useDrivers>[number];
