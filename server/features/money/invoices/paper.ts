// What an invoice or credit note says beside its amounts. It is copied at issue, so that a reprint looks the same.
import { isDeepStrictEqual } from 'node:util';
import { desc, eq, sql } from 'drizzle-orm';
import type { ItemFacts } from '#shared/rules/money/book-items.ts';
import { needsSize } from '#shared/values/job-kinds.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { storedLogo } from '#server/db/logo.ts';
import { letterheads, type BillTo, type Letterhead } from '#server/db/schema/books.ts';
import { customers, sites } from '#server/db/schema/customers.ts';
import { boxStays } from '#server/db/schema/inventory.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { readSettings } from '#server/db/settings.ts';
import type { NewItem } from '#server/features/money/books/index.ts';
import { accountOf, sitePoNumber } from '#server/features/records/customers/index.ts';
import { materialsById } from '#server/features/records/materials/index.ts';
import { findJob, materialsOf } from '#server/features/work/jobs/index.ts';

const byId = sql.placeholder('id');

// Removed customers and sites too: a correction may still be issued for them.
const statements = prepared((db) => ({
  letterhead: db.select().from(letterheads).orderBy(desc(letterheads.id)).limit(1).prepare(),
  customer: db.select().from(customers).where(eq(customers.id, byId)).prepare(),
  site: db.select().from(sites).where(eq(sites.id, byId)).prepare(),
  hauledBox: db.select({ size: boxStays.size }).from(boxStays).where(eq(boxStays.endMoveId, byId)).prepare(),
}));

export function presentLetterhead(db: Db): { company: Letterhead; logoHash: string | null } {
  const { company, invoicing } = readSettings(db);
  return {
    company: { ...company, remitTo: invoicing.remitTo, note: invoicing.note },
    logoHash: storedLogo.read(db).file?.hash ?? null,
  };
}

function letterheadId(db: Db) {
  const present = presentLetterhead(db);
  const last = statements(db).letterhead.get();
  if (last && isDeepStrictEqual(last, { ...present, id: last.id })) return last.id;
  return db.insert(letterheads).values(present).returning().get().id;
}

export function billToOf(db: Db, customerId: number): BillTo {
  const customer = statements(db).customer.get({ id: customerId });
  const language = accountOf(db, customerId).language ?? 'en';
  return { name: customer?.name ?? '', address: customer?.billingAddress ?? null, language };
}

export const paperFor = (db: Db, customerId: number) => ({
  letterheadId: letterheadId(db),
  billTo: billToOf(db, customerId),
});

function jobFacts(db: Db, job: JobRow) {
  const { materialId, loadMaterialId } = materialsOf(db, job);
  const id = loadMaterialId ?? materialId;
  const ownSize = needsSize(job.type) ? job.dumpsterSize : null;
  return {
    address: job.serviceAddress,
    poNumber: job.poNumber,
    jobType: job.type,
    isDryRun: job.outcome === 'dry-run',
    size: ownSize ?? statements(db).hauledBox.get({ id: job.id })?.size,
    material: id ? materialsById(db).get(id)?.name : null,
    ticketNumber: job.scaleTicketNumber,
    weightLbs: job.weightLbs,
  };
}

/** An item's site and job as they are now. Facts that it brings along stand. */
export function factsOf(db: Db, item: NewItem): ItemFacts {
  const site = item.siteId ? statements(db).site.get({ id: item.siteId }) : undefined;
  const job = item.jobId ? findJob(db, item.jobId) : undefined;
  const ofJob = job && jobFacts(db, job);
  const facts = {
    ...ofJob,
    siteName: site?.siteName,
    address: site?.address ?? ofJob?.address,
    poNumber: job ? job.poNumber : site && sitePoNumber(db, site.id),
    ...item.facts,
  };
  return Object.fromEntries(Object.entries(facts).filter(([, value]) => value));
}
