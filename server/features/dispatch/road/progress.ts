import pLimit from 'p-limit';
import { plainStep, type NextStep, type RoadFacts } from '#shared/rules/dispatch/road.ts';
import type { RoadStep } from '#shared/schemas/dispatch/road.ts';
import type { Actor } from '#server/context.ts';
import { oncePer } from '#server/once-per.ts';
import type { Services } from '#server/services.ts';
import { heldAddress, savedRoad } from './saved-road.ts';

type Progress = {
  /** The database says "on", but it came from a backup. Nothing is run until an admin asks. */
  isRestored?: boolean;
  /** An admin's press. It lets commands run for a while, each step's once. Without one, Tailscale is only read. */
  request?: { actor: Actor; at: Date; attempts: Map<RoadStep, RoadFacts['attempt']> };
  next?: NextStep;
  lookedAt?: Date;
  testedAt?: Date;
  keyExpiresAt?: string;
  /** Looks in a row at which phones could not have got through. */
  failures: number;
};

const running = oncePer((_services: Services) => ({ progress: { failures: 0 } as Progress, turn: pLimit(1) }));

/** What has been found out since the server started. */
export const progressOf = (services: Services) => running(services).progress;

export function resetProgress(services: Services) {
  running(services).progress = { failures: 0 };
}

/** One thing at a time, whether two admins or the watch ask. */
export const inTurn = (services: Services, work: () => Promise<void> | void) => running(services).turn(work);

export function currentStep(services: Services) {
  if (!savedRoad.read(services.db)) return plainStep('off');
  const { isRestored, next } = progressOf(services);
  return isRestored ? plainStep('restored') : (next ?? plainStep('checking'));
}

/** The set-up saves the address before it leads anywhere. One that cannot be tested gets the benefit of the doubt. */
export const isAddressDown = (services: Services) =>
  heldAddress(services) !== undefined && !['working', 'noResolver'].includes(currentStep(services).step);

export function showStep(services: Services, next: NextStep) {
  const progress = progressOf(services);
  const isNews = JSON.stringify(next) !== JSON.stringify(progress.next) || next.step === 'working';
  progress.next = next;
  progress.lookedAt = services.clock();
  if (isNews) services.live.publish(['phones']);
}
