import { AppError } from '#shared/errors.ts';
import { plainStep, type Trouble } from '#shared/rules/dispatch/road.ts';
import type { Context } from '#server/context.ts';
import { closeFunnel, servePrivately } from '#server/integrations/tailscale/commands.ts';
import { nameOpenTo, readTailscale } from '#server/integrations/tailscale/read.ts';
import type { Services } from '#server/services.ts';
import { progressOf, resetProgress, showStep } from './progress.ts';
import { forgetRoad, savedRoad, saveRoad, type Road } from './saved-road.ts';

type Obstacle = Trouble & { formerName?: string };

/** The settings go back only once Funnel is seen to be shut. Until then the address stays guarded. */
export async function switchOff(services: Services, context: Context, { giveUp = false } = {}) {
  const saved = savedRoad.read(context.db);
  if (!saved) return;
  if (giveUp && !saved.isStopping) throw new AppError('conflict', { reason: 'road.problems.movedOn' });
  const progress = progressOf(services);
  progress.request = undefined;

  const { held } = saved;
  const trouble = held && (await shutFunnel(services, held));
  // A backup's Funnel is on another PC.
  const wasNeverHere = progress.isRestored && ['notInstalled', 'unavailable'].includes(trouble?.problem ?? '');
  const mayBeOpen = trouble && !wasNeverHere;
  if (mayBeOpen && !giveUp) {
    if (!saved.isStopping || progress.isRestored)
      await saveRoad(services, context, { ...saved, isStopping: true }, 'road-not-stopped');
    progress.isRestored = false;
    const { said, formerName = null } = trouble;
    return showStep(services, { ...plainStep('notStopped'), subject: formerName, messages: said ? [said] : [] });
  }
  // With no address the port is closed, so a Funnel that is still open leads nowhere.
  await forgetRoad(services, context, mayBeOpen ? { publicUrl: null, publicAccess: 'paired' } : held?.before);
  resetProgress(services);
}

/** Gives the reason why it may still be open, if there is one. */
async function shutFunnel(services: Services, held: NonNullable<Road['held']>): Promise<Obstacle | undefined> {
  const { tunnel } = services.ports;
  const ports = [held.port, tunnel];
  const before = await readConnected(services);
  if ('problem' in before) return before;
  const outcome = await closeFunnel(services, before, ports);

  const after = await readConnected(services);
  if ('problem' in after) return after;
  const openName = nameOpenTo(after, ports);
  if (openName)
    return outcome?.trouble ?? { problem: 'refused', formerName: openName === after.name ? undefined : openName };

  const { port, others } = after.served;
  const isFree = port === undefined && others.length === 0;
  if (held.wasServed && isFree && tunnel !== undefined) return (await servePrivately(services, tunnel)).trouble;
  return undefined;
}

/** A Tailscale that is signed out shows no Funnel, but opens it again at the next sign-in. */
async function readConnected(services: Services) {
  const reading = await readTailscale(services);
  if ('problem' in reading || reading.state === 'Running') return reading;
  return { problem: 'notRunning', said: reading.health[0] } satisfies Trouble;
}
