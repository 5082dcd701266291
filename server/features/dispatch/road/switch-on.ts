import { AppError } from '#shared/errors.ts';
import { nextStep } from '#shared/rules/dispatch/road.ts';
import type { RoadAnswer } from '#shared/schemas/dispatch/road.ts';
import type { Context } from '#server/context.ts';
import { inTransaction } from '#server/db/connection.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { listDevices, revokeDevice } from '#server/features/platform/pairing/index.ts';
import { freePort } from '#server/integrations/tailscale/commands.ts';
import type { Services } from '#server/services.ts';
import { advance, holdAddress, look, waitForPort } from './advance.ts';
import { progressOf, showStep } from './progress.ts';
import { heldAddress, savedRoad, saveRoad } from './saved-road.ts';

const movedOn = () => new AppError('conflict', { reason: 'road.problems.movedOn' });

/** Starts the set-up. It also takes up one that a backup brought, or one that would not stop. */
export async function switchOn(services: Services, context: Context) {
  const saved = savedRoad.read(context.db);
  const progress = progressOf(services);
  if (!saved || saved.isStopping || progress.isRestored) {
    const held = saved ? saved.held : undefined;
    // What the other PC's Tailscale served says nothing of this one's.
    const heldHere = held && progress.isRestored ? { ...held, wasServed: false, openedAt: undefined } : held;
    await saveRoad(services, context, { held: heldHere }, 'road-switched-on');
    progress.isRestored = false;
  }
  await tryAgain(services, context);
}

/** A press on a screen that is out of date must not undo another admin's Switch Off. */
function requireOn(services: Services) {
  const saved = savedRoad.read(services.db);
  if (!saved || saved.isStopping || progressOf(services).isRestored) throw movedOn();
}

export async function tryAgain(services: Services, { actor }: Context) {
  requireOn(services);
  progressOf(services).request = { actor, at: services.clock(), attempts: new Map() };
  if (heldAddress(services) && services.ports.tunnel === undefined) {
    // This makes the listener try its port again.
    services.live.publish(['settings']);
    await waitForPort(services);
  }
  await advance(services);
}

/** Does what a question asked, if Tailscale still stands as it did when it was asked. */
export async function agree(services: Services, context: Context, answer: RoadAnswer) {
  requireOn(services);
  const { facts, reading } = await look(services);
  const question = nextStep(facts);
  if (!reading || question.step !== answer.step || question.subject !== answer.subject) {
    showStep(services, question);
    throw movedOn();
  }

  if (answer.step === 'portTaken') {
    const { trouble } = await freePort(services, reading);
    if (trouble) {
      const values = { said: trouble.said ?? '' };
      throw new AppError('service_failed', { reason: { key: 'road.problems.notFreed', values } });
    }
    recordEvent(context, { entity: 'settings', entityId: null, kind: 'road-port-freed', before: reading.served });
  } else await holdAddress(services, context, reading);
  if (answer.step === 'renamed') revokeEveryDevice(services, context);
  await tryAgain(services, context);
}

/** Each was paired at the old name. Left in the list, it could be revoked in place of the same phone's new entry. */
function revokeEveryDevice({ db, live }: Services, context: Context) {
  inTransaction(db, () => listDevices(db).forEach(({ id }) => revokeDevice(context, id)));
  live.publish(['phones']);
}
