import { setTimeout as sleep } from 'node:timers/promises';
import { commandAt, nextStep, type RoadFacts } from '#shared/rules/dispatch/road.ts';
import type { RoadStep } from '#shared/schemas/dispatch/road.ts';
import type { Context } from '#server/context.ts';
import { readSettings } from '#server/db/settings.ts';
import { runId } from '#server/features/platform/pairing/index.ts';
import { connect, keepRunning, openFunnel } from '#server/integrations/tailscale/commands.ts';
import { readTailscale, type Reading } from '#server/integrations/tailscale/read.ts';
import { testFromOutside } from '#server/integrations/tailscale/test-from-outside.ts';
import { systemContext, type Services } from '#server/services.ts';
import { progressOf, showStep } from './progress.ts';
import { heldAddress, savedRoad, saveRoad, type Road } from './saved-road.ts';

const PORT_CHECKS = 40;
const PORT_CHECK_MS = 25;

/** Reads Tailscale and this server as they are now. */
export async function look(services: Services) {
  const tailscale = await readTailscale(services);
  const facts: RoadFacts = {
    tailscale,
    settings: readSettings(services.db),
    held: heldAddress(services),
    tunnelPort: services.ports.tunnel,
  };
  return { facts, reading: 'problem' in tailscale ? undefined : tailscale };
}

/** Takes the set-up as far as it goes without the owner, tests it if it is open, and shows the next step. */
export async function advance(services: Services): Promise<void> {
  const progress = progressOf(services);
  const { request } = progress;
  const context = { ...systemContext(services), ...(request && { actor: request.actor }) };
  const { facts, reading } = await look(services);
  const { step } = nextStep(facts);
  if (reading) progress.keyExpiresAt = reading.keyExpiresAt;

  if (reading && request && commandAt[step] && !request.attempts.has(step)) {
    // The address is guarded before Funnel is so much as asked for.
    if (commandAt[step] === 'openFunnel' && !facts.held) await holdAddress(services, context, reading);
    else request.attempts.set(step, await attempt(services, context, step, reading));
    return advance(services);
  }

  const outside = step === 'checking' ? await test(services, context) : undefined;
  const next = nextStep({ ...facts, attempt: request?.attempts.get(step), outside });
  progress.failures = next.step === 'working' || next.step === 'notInDnsYet' ? 0 : progress.failures + 1;
  showStep(services, next);
}

async function changeRoad(services: Services, context: Context, changes: Road) {
  const saved = savedRoad.read(services.db);
  if (saved) await saveRoad(services, context, { ...saved, ...changes });
}

/** Makes Tailscale's name the public address, for paired devices only. */
export async function holdAddress(services: Services, context: Context, { name, served }: Reading) {
  const { publicUrl, publicAccess } = readSettings(services.db);
  const wasServed = served.port !== undefined && served.port === services.ports.tunnel;
  const earlier = heldAddress(services) ?? { before: { publicUrl, publicAccess }, wasServed, port: served.port };
  await changeRoad(services, context, { held: { ...earlier, name, openedAt: undefined } });
  progressOf(services).testedAt = undefined;
  await waitForPort(services);
}

/** The listener follows the settings a moment later, and says nothing when it fails. */
export async function waitForPort({ ports, stopping }: Services) {
  for (let checks = 0; ports.tunnel === undefined && checks < PORT_CHECKS; checks++)
    await sleep(PORT_CHECK_MS, undefined, { signal: stopping });
}

async function attempt(services: Services, context: Context, step: RoadStep, reading: Reading) {
  if (commandAt[step] === 'connect') return connect(services);
  const port = services.ports.tunnel;
  if (port === undefined) return undefined;
  await changeRoad(services, context, { stopsAtSignOut: !(await keepRunning(services)) });
  const outcome = await openFunnel(services, reading, port);
  const held = heldAddress(services);
  // Public DNS gets its minutes anew.
  if (held?.openedAt && step === 'closed' && !outcome.trouble)
    await changeRoad(services, context, { held: { ...held, openedAt: context.now.toISOString() } });
  return outcome;
}

async function test(services: Services, context: Context) {
  const held = heldAddress(services);
  if (!held || !services.tailscale) return undefined;
  const progress = progressOf(services);
  // Funnel is open, so the admin's request is met. If someone shuts it later, that is reported and not undone.
  progress.request = undefined;

  const { openedAt = context.now.toISOString() } = held;
  const port = services.ports.tunnel;
  if (!held.openedAt || held.port !== port) await changeRoad(services, context, { held: { ...held, port, openedAt } });

  const probe = { name: held.name, path: '/api/pairing', isOurReply: (body: string) => body.includes(runId(services)) };
  const result = await testFromOutside(services.tailscale, probe, services.stopping);
  if (result === 'reached') progress.testedAt = services.clock();
  return { result, openForMs: Math.abs(context.now.getTime() - Date.parse(openedAt)) };
}
