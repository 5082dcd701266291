// Billing History as CSV. A company gets a column for POs, fees or a tax only once it has them.
import { isNotNull, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { TFunction } from 'i18next';
import { totalCents, type BillLine } from '#shared/rules/money/draft-bill.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { toAmount } from '#shared/values/money.ts';
import type { Context } from '#server/context.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { inJsonList } from '#server/db/in-json-list.ts';
import { chargeLines, fromLineRow } from '#server/db/schema/billing.ts';
import { fees } from '#server/db/schema/fees.ts';
import { jobFacts } from '#server/db/schema/jobs.ts';
import { readTaxBook } from '#server/features/records/taxes/index.ts';
import { jobBatches } from '#server/features/work/jobs/index.ts';
import { csvDownload, type CsvColumn } from '#server/http/csv.ts';
import { historyColumns } from './csv-columns.ts';

type BilledJob = Job & { lines: BillLine[] };

const statements = prepared((db) => ({
  lines: db.select().from(chargeLines).where(inJsonList(chargeLines.jobId, 'jobIds')).prepare(),
  anyFee: db.select({ id: fees.id }).from(fees).limit(1).prepare(),
  anyPo: db.select({ id: jobFacts.jobId }).from(jobFacts).where(isNotNull(jobFacts.poNumber)).limit(1).prepare(),
}));

const sumColumn = (heading: string, counts: (line: BillLine) => boolean): CsvColumn<BilledJob> => ({
  heading,
  value: ({ lines }) => toAmount(totalCents(lines.filter(counts))),
});

function optionalColumns(db: Db, t: TFunction) {
  const columns: CsvColumn<BilledJob>[] = [];
  if (statements(db).anyPo.get()) columns.push({ heading: t('billing.fields.poNumber'), text: (job) => job.poNumber });
  if (statements(db).anyFee.get()) columns.push(sumColumn(t('billing.fields.fees'), ({ kind }) => kind === 'fee'));
  for (const [id, name] of new Map(readTaxBook(db).map((rate) => [rate.taxId, rate.name]))) {
    columns.push(sumColumn(t('billing.fields.namedTax', { name }), ({ taxId }) => taxId === id));
  }
  return columns;
}

export function historyCsv(context: Context, t: TFunction, where: SQL | undefined, order: SQLWrapper[]) {
  const { db, timeZone } = context;
  const optional = optionalColumns(db, t);

  function* batches(): Generator<BilledJob[]> {
    for (const jobs of jobBatches(context, where, order)) {
      const jobIds = JSON.stringify(optional.length > 0 ? jobs.map(({ id }) => id) : []);
      const rows = Map.groupBy(statements(db).lines.all({ jobIds }), (row) => row.jobId);
      yield jobs.map((job) => Object.assign(job, { lines: rows.get(job.id)?.map(fromLineRow) ?? [] }));
    }
  }
  return csvDownload('reconciliation-history.csv', [...historyColumns(t, timeZone), ...optional], batches());
}
