import type { Obstacle } from './day.ts';
import { drive } from './drive.ts';
import { storyOf } from './explain-route.ts';
import type { Leg, Roads, Start } from './legs.ts';

/** Why a task is on no route, going by the truck that comes nearest to doing it with nothing else to do. */
export function obstacleTo(roads: Roads, starts: Start[], leg: Leg): Obstacle {
  if (starts.length === 0 || starts.some((start) => drive(roads, start, [leg], 0))) return 'full';

  const inWindow = starts
    .flatMap((start) => storyOf(roads, { ...start, truck: { ...start.truck, shiftEnd: Infinity } }, [leg]).visits)
    .filter(({ missesWindow }) => !missesWindow);
  if (inWindow.length === 0) return 'window';
  return inWindow.every(({ findsDumpClosed }) => findsDumpClosed) ? 'dump-closed' : 'shift';
}
