import { and, eq, lte, or } from 'drizzle-orm';
import { translator } from '#shared/i18n.ts';
import { inspectionPdfQuery, type Inspection } from '#shared/schemas/dispatch/inspections.ts';
import { idParams } from '#shared/schemas/fields.ts';
import { dayAt } from '#shared/values/dates.ts';
import { HOUR_MS } from '#shared/values/durations.ts';
import { unitKey } from '#shared/values/unit-number.ts';
import type { Db } from '#server/db/connection.ts';
import { photos } from '#server/db/schema/photos.ts';
import { showReport } from '#server/features/dispatch/inspections/index.ts';
import { route } from '#server/http/route.ts';
import { letterheadOf } from '../letterhead.ts';
import { pdfDownload, readPictures } from '../print.ts';
import { renderInspection } from './layout.ts';

/** A driver may go back and take one again. What a reopened job gains later is no part of this report. */
function photosOf(db: Db, { jobId, reportedAt }: Inspection) {
  if (jobId === null) return [];
  const until = new Date(Date.parse(reportedAt) + HOUR_MS).toISOString();
  return db
    .select()
    .from(photos)
    .where(and(eq(photos.jobId, jobId), or(lte(photos.takenAt, until), lte(photos.receivedAt, until))))
    .orderBy(photos.takenAt, photos.id)
    .all();
}

export const inspectionPdfRoute = route({
  method: 'get',
  path: '/inspections/:id/report.pdf',
  summary: "An inspection report with its signatures and its job's photos",
  permission: 'desk.read',
  params: idParams,
  query: inspectionPdfQuery,
  reply: 'application/pdf',
  async perform({ context: { db, timeZone }, services, params, query }) {
    const t = translator(query.language);
    const report = showReport(db, params.id);
    const { company } = letterheadOf(db, null);
    const taken = photosOf(db, report);
    const pictures = await readPictures(services, { photos: taken.map(({ fileHash }) => fileHash), logos: [] });
    const content = await renderInspection({ t, timeZone, company, report, photos: taken, pictures });
    const truck = t('driverInspection.truck', { number: unitKey(report.unitNumber).toUpperCase() });
    return pdfDownload(`${t('driverInspection.report.title')} ${truck} ${dayAt(report.reportedAt, timeZone)}`, content);
  },
});
