import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { okReply } from '#shared/schemas/fields.ts';
import { checklistRecord, type Checklist } from '#shared/schemas/upkeep/checklist.ts';
import type { Db } from '#server/db/connection.ts';
import { lastInvoiceNumber } from '#server/db/invoice-numbers.ts';
import { defaultSettings, readSettings } from '#server/db/settings.ts';
import { storedValue } from '#server/db/stored-values.ts';
import { success } from '#server/http/reply.ts';
import { route } from '#server/http/route.ts';

/** A company that has booked this many jobs of its own is under way, whatever it left undone. */
const JOBS_WHEN_UNDER_WAY = 20;

const isHidden = storedValue('checklistHidden', z.boolean().default(false));

const hideChecklist = (db: Db) => isHidden.write(db, true);

function readChecklist(db: Db): Checklist {
  const exists = (rows: string) => db.$client.prepare(`select exists (select 1 from ${rows})`).pluck().get() === 1;
  const { company, printer, backup, invoicing } = readSettings(db);
  const drivers = "users where (role = 'driver' or also_drives) and deleted_at is null";
  const done = {
    company: Boolean(company.name && company.phone && company.address),
    drivers: exists(drivers),
    boxes: exists('container_sizes where total_count > 0'),
    customers: exists('customers where deleted_at is null'),
    phone: exists(`${drivers} and last_sync_at is not null`),
    printer: printer.host !== null,
    backups: backup.folder !== null,
  };
  const isUnderWay = () => exists(`jobs where import_id is null limit 1 offset ${JOBS_WHEN_UNDER_WAY - 1}`);
  const isChosen = !isDeepStrictEqual(invoicing, { ...defaultSettings.invoicing, enabled: true });
  const areInvoicesSetUp = invoicing.enabled ? isChosen || lastInvoiceNumber(db) > 0 : undefined;
  const isAnyLeft = [...Object.values(done), areInvoicesSetUp].includes(false);
  return { done, areInvoicesSetUp, isShown: !isHidden.read(db) && isAnyLeft && !isUnderWay() };
}

export const checklistRoutes = [
  route({
    method: 'get',
    path: '/checklist',
    summary: 'Which of the first steps of a new company are done',
    permission: 'admin.manage',
    reply: checklistRecord,
    handle: ({ context }) => readChecklist(context.db),
  }),
  route({
    method: 'delete',
    path: '/checklist',
    summary: 'Hide the getting-started checklist',
    permission: 'admin.manage',
    reply: okReply,
    changes: ['settings'],
    handle({ context }) {
      hideChecklist(context.db);
      return success;
    },
  }),
];
