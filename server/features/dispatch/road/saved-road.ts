import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { invalidField } from '#shared/errors.ts';
import { addressOf } from '#shared/rules/dispatch/road.ts';
import { instant } from '#shared/schemas/fields.ts';
import type { Settings } from '#shared/schemas/platform/settings.ts';
import type { Context } from '#server/context.ts';
import { inTransaction } from '#server/db/connection.ts';
import { readSettings } from '#server/db/settings.ts';
import { storedValue } from '#server/db/stored-values.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { updateSettings } from '#server/features/platform/settings/index.ts';
import { remove } from '#server/files/held-files.ts';
import { writeDurably } from '#server/files/store.ts';
import { systemContext, type Services } from '#server/services.ts';

type PublicSettings = Pick<Settings, 'publicUrl' | 'publicAccess'>;

const road = z.object({
  /** From the moment that Funnel might open until it is known to be shut, the settings are held to this name. */
  held: z
    .object({
      name: z.string(),
      port: z.int().optional(),
      openedAt: instant.optional(),
      before: z.object({ publicUrl: z.string().nullable(), publicAccess: z.enum(['open', 'paired']) }),
      /** The owner had run `tailscale serve` by hand, and gets that back. */
      wasServed: z.boolean(),
    })
    .optional(),
  isStopping: z.boolean().optional(),
  stopsAtSignOut: z.boolean().optional(),
});
export type Road = z.infer<typeof road>;

/** False while the guided set-up is off. */
export const savedRoad = storedValue('road', road.or(z.literal(false)).default(false));

export function heldAddress({ db }: Pick<Context, 'db'>) {
  const saved = savedRoad.read(db);
  return saved ? saved.held : undefined;
}

const guarded = (name: string): PublicSettings => ({ publicUrl: addressOf(name), publicAccess: 'paired' });

/** An edit by hand would strand the phones, or show the internet a password prompt. */
export function requireGuardedAddress(context: Context, settings: PublicSettings) {
  const held = heldAddress(context);
  if (!held) return;
  for (const field of ['publicUrl', 'publicAccess'] as const)
    if (settings[field] !== guarded(held.name)[field]) throw invalidField(field, 'road.problems.held');
}

function store(services: Services, context: Context, saved: Road | false, settings?: PublicSettings, event?: string) {
  const { publicUrl, publicAccess } = readSettings(context.db);
  const movesSettings = settings && (settings.publicUrl !== publicUrl || settings.publicAccess !== publicAccess);
  inTransaction(context.db, () => {
    savedRoad.write(context.db, saved);
    if (movesSettings) updateSettings(context, settings);
    if (event) recordEvent(context, { entity: 'settings', entityId: null, kind: event });
  });
  services.live.publish(movesSettings ? ['phones', 'settings'] : ['phones']);
}

/** Also copied to a file that no backup holds: Funnel belongs to this PC, and a restore neither opens nor shuts it. */
export async function saveRoad(services: Services, context: Context, saved: Road, event?: string) {
  await writeDurably(services.folder.road, JSON.stringify(saved));
  store(services, context, saved, saved.held && guarded(saved.held.name), event);
}

export async function forgetRoad(services: Services, context: Context, settings?: PublicSettings) {
  store(services, context, false, settings, 'road-switched-off');
  await remove(services.folder.road);
}

/** At each start, this PC's copy wins over whatever a restore has brought. Answers whether there is one. */
export function resumeRoad(services: Services) {
  const saved = copyOnThisPc(services);
  const restored = heldAddress(services);
  if (saved) store(services, systemContext(services), saved, saved.held && guarded(saved.held.name));
  // The restore kept an address that was set since, so the backup's set-up is history.
  else if (restored && readSettings(services.db).publicUrl !== addressOf(restored.name))
    savedRoad.write(services.db, false);
  return saved !== undefined;
}

function copyOnThisPc({ folder }: Services) {
  try {
    return road.parse(JSON.parse(readFileSync(folder.road, 'utf8')));
  } catch {
    return undefined;
  }
}
