// What each kind of stop asks of a roll-off truck, which carries nothing or one box.
import type { Load, Task } from './day.ts';

type Trip = {
  /** What the truck must arrive with. */
  needs: 'nothing' | 'its-size' | 'any-empty' | 'whatever';
  goesToDump: boolean;
  /** What it has afterwards. */
  leavesWith: 'nothing' | 'the-box-taken' | 'the-same';
  /** A last call, to set the box down. */
  endsAt?: 'site' | 'destination';
};

export const trips: Record<Task['kind'], Trip> = {
  'drop-off': { needs: 'its-size', goesToDump: false, leavesWith: 'nothing' },
  pickup: { needs: 'nothing', goesToDump: true, leavesWith: 'the-box-taken' },
  exchange: { needs: 'its-size', goesToDump: true, leavesWith: 'the-box-taken' },
  'dump-and-return': { needs: 'nothing', goesToDump: true, leavesWith: 'nothing', endsAt: 'site' },
  'live-load': { needs: 'any-empty', goesToDump: true, leavesWith: 'the-same' },
  relocate: { needs: 'nothing', goesToDump: false, leavesWith: 'nothing', endsAt: 'destination' },
  inspection: { needs: 'whatever', goesToDump: false, leavesWith: 'the-same' },
  // It starts in the yard, so an empty is left in the same call.
  'yard-dump': { needs: 'whatever', goesToDump: true, leavesWith: 'the-box-taken' },
};

export function loadAfter(task: Pick<Task, 'kind' | 'sizeTaken'>, before: Load): Load {
  const { needs, leavesWith } = trips[task.kind];
  if (leavesWith === 'nothing') return null;
  if (leavesWith === 'the-box-taken') return { size: task.sizeTaken };
  return needs === 'any-empty' ? (before ?? {}) : before;
}
