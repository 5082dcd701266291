import { invalidField } from '#shared/errors.ts';
import type { SettingsChanges, SettingsRecord } from '#shared/schemas/platform/settings.ts';
import type { Context } from '#server/context.ts';
import { differences } from '#server/db/changes.ts';
import type { Db } from '#server/db/connection.ts';
import { lastInvoiceNumber, nextInvoiceNumber } from '#server/db/invoice-numbers.ts';
import { mergeSettings, readSettings, storedSettings } from '#server/db/settings.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';

/** Without their secrets, and with the number that the next invoice will really have. */
export function showSettings(db: Db): SettingsRecord {
  const settings = readSettings(db);
  const { token, ...samsara } = settings.samsara;
  const { apiKey: placesKey, ...places } = settings.places;
  const { apiKey: modelKey, ...model } = settings.model;
  return {
    ...settings,
    invoicing: { ...settings.invoicing, nextNumber: nextInvoiceNumber(db) },
    samsara: { ...samsara, hasToken: token !== null },
    places: { ...places, hasApiKey: placesKey !== null },
    model: { ...model, hasApiKey: modelKey !== null },
  };
}

export function updateSettings(context: Context, changes: SettingsChanges) {
  const { db } = context;
  const [before, shownBefore] = [readSettings(db), showSettings(db)];
  const after = mergeSettings(before, changes);
  // A company that never had a name must still be able to save the rest.
  if (before.company.name && !after.company.name) throw invalidField('company.name', 'validation.required');
  const number = shownBefore.invoicing.nextNumber;
  if ((changes.invoicing?.nextNumber ?? number) !== number && lastInvoiceNumber(db) > 0) {
    throw invalidField('invoicing.nextNumber', { key: 'books.problems.numbersBegun', values: { number } });
  }
  const { lockedThrough } = after.invoicing;
  if (lockedThrough !== before.invoicing.lockedThrough) context.hooks.settings.lockMoves(context, lockedThrough);
  if (after.publicUrl !== before.publicUrl || after.publicAccess !== before.publicAccess)
    context.hooks.settings.publicAddressMoves(context, after);
  storedSettings.write(db, after);

  const shown = showSettings(db);
  if (differences(before, after)) {
    recordEvent(context, {
      entity: 'settings',
      entityId: null,
      kind: 'updated',
      ...differences(shownBefore, shown),
    });
  }
  return shown;
}
