import { useTrucks } from '#office/features/records/trucks/index.ts';
import { GroundedAlert } from './grounded-alert.tsx';
import { useConditions } from './queries.ts';

/** A driver's column may be off the screen. A truck that nobody has today is not worth the room. */
export default function BoardNotice() {
  const driven = useTrucks().filter(({ driverToday }) => driverToday);
  const conditions = useConditions().filter(({ truckId }) => driven.some(({ id }) => id === truckId));
  return <GroundedAlert conditions={conditions} />;
}
