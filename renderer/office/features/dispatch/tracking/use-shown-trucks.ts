import { groupsOf, livenessOf, type Liveness } from '#shared/rules/dispatch/fleet.ts';
import type { LinkedTruck, TrackedDriver, Truck } from '#shared/schemas/dispatch/tracking.ts';
import { useUrlState } from '#office/lib/use-url-state.ts';

/** Tags are trimmed, so none can have this name. */
export const OTHER_VEHICLES = ' other';

export const livenessTones = { live: 'success', recent: 'warning', offline: 'danger' } as const;

export type ShownTruck = Truck & {
  liveness: Liveness;
  groups: string[];
  /** The company's own truck that the vehicle is linked to. */
  unit: LinkedTruck | undefined;
  driverToday: TrackedDriver | undefined;
  /** Whose job it shows. */
  user: TrackedDriver | undefined;
};

type FleetView = {
  trucks: Truck[];
  units: LinkedTruck[];
  drivers: TrackedDriver[];
  tagFilter: string;
  nowMs: number;
  isOutage: boolean;
};

/** The fleet as the page's filters leave it. */
export function useShownTrucks({ trucks, units, drivers, tagFilter, nowMs, isOutage }: FleetView) {
  const [filters, setFilters] = useUrlState({ group: '', offline: '' });
  const all = trucks.map((truck): ShownTruck => {
    const groups = groupsOf(truck.tags, tagFilter);
    const unit = units.find(({ samsaraVehicleId }) => samsaraVehicleId === truck.id);
    const driverToday = drivers.find(({ id }) => id === unit?.driverId);
    return {
      ...truck,
      unit,
      driverToday,
      liveness: livenessOf(truck.location?.time, nowMs),
      groups: groups.length > 0 ? groups : [OTHER_VEHICLES],
      user: driverToday ?? drivers.find(({ samsaraDriverId }) => samsaraDriverId === truck.driver?.id),
    };
  });

  // In an outage every truck soon counts as offline, and hiding them would hide the last positions.
  const showsOffline = filters.offline === '' ? isOutage : filters.offline === 'show';
  const inGroup = all.filter(({ groups }) => filters.group === '' || groups.includes(filters.group));
  const shown = inGroup.filter(({ liveness }) => showsOffline || liveness !== 'offline');

  return {
    all,
    shown,
    hiddenCount: inGroup.length - shown.length,
    group: filters.group,
    chooseGroup: (group: string) => setFilters({ group }),
    showsOffline,
    toggleOffline: () => setFilters({ offline: showsOffline ? 'hide' : 'show' }),
  };
}
export type ShownTrucks = ReturnType<typeof useShownTrucks>;
