import type { Obstacle } from './day.ts';
import { storyOf } from './explain-route.ts';
import type { Leg, Roads, Start } from './legs.ts';

/** Why a task is on no route, going by the truck that comes nearest to doing it with nothing else to do. */
export function obstacleTo(roads: Roads, starts: Start[], leg: Leg): Obstacle {
  const tries = starts.map((start) => storyOf(roads, start, [leg]));
  const inWindow = tries.filter(({ visits }) => !visits[0]?.missesWindow);
  const inDumpHours = inWindow.filter(({ visits }) => !visits[0]?.findsDumpClosed);
  if (tries.length === 0 || inDumpHours.some(({ isOverShift }) => !isOverShift)) return 'full';
  if (inWindow.length === 0) return 'window';
  return inDumpHours.length === 0 ? 'dump-closed' : 'shift';
}
