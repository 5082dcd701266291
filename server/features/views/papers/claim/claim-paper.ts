// A site's record in words. It is plain data, so that a worker can lay it out.
import { eq } from 'drizzle-orm';
import type { TFunction } from 'i18next';
import { translator } from '#shared/i18n.ts';
import { momentOf, type PhotoMoment } from '#shared/rules/views/photo-places.ts';
import { formatInstant } from '#shared/rules/views/receipt/rows.ts';
import { stepLabel } from '#shared/rules/work/photo-steps.ts';
import type { Language } from '#shared/texts.ts';
import { readPoint } from '#shared/values/coordinates.ts';
import { dayAt, usDate } from '#shared/values/dates.ts';
import { sizePlaceholders } from '#shared/values/job-kinds.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import type { Letterhead } from '#server/db/schema/books.ts';
import { containerMoves } from '#server/db/schema/containers.ts';
import { customers, type SiteRow } from '#server/db/schema/customers.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { users } from '#server/db/schema/users.ts';
import { letterheadOf } from '../letterhead.ts';
import type { Labelled } from '../paper.ts';
import { joined } from '../words.ts';
import { countsOf, type Entry } from './read-claim.ts';
import type { Days } from './visits.ts';

/** `missing` is said in place of a picture that cannot be had. */
export type Frame = {
  moment: PhotoMoment;
  label: string;
  when: string;
  where: string;
  picture: string | null;
  missing: string;
};
export type SignedBlock = { title: string; terms: string; signature: string; facts: Labelled[] };
export type Block = { frames: Frame[] } | { signed: SignedBlock } | { note: string };

/** What follows in time under one heading. */
export type Part = { title: string; details: string; blocks: Block[] };

export type ClaimPaper = {
  language: Language;
  title: string;
  company: Letterhead;
  logo: string | null;
  address: string;
  facts: Labelled[];
  note: string;
  parts: Part[];
};

const nameIn = (db: Db, table: typeof users | typeof customers, id: number | null) =>
  id === null ? undefined : db.select({ name: table.name }).from(table).where(eq(table.id, id)).get()?.name;

function placeText(t: TFunction, gpsLocation: string | null) {
  const point = readPoint(gpsLocation);
  return point ? `${point.latitude.toFixed(6)}, ${point.longitude.toFixed(6)}` : t('proof.paper.noPlace');
}

function boxesOf(db: Db, t: TFunction, job: JobRow, site: SiteRow) {
  const moves = db.select().from(containerMoves).where(eq(containerMoves.jobId, job.id)).all();
  return moves.flatMap(({ number, siteId, fromSiteId }) => [
    number && fromSiteId === site.id && t('proof.paper.boxTaken', { number }),
    number && siteId === site.id && t('proof.paper.boxLeft', { number }),
  ]);
}

function headingOf({ db, timeZone }: Context, t: TFunction, site: SiteRow, { job, at }: Entry) {
  const day = usDate(dayAt(at, timeZone));
  if (!job) return { title: day, details: '' };
  const isFinished = Boolean(job.completedAt ?? job.outcome);
  // An unfinished job may have gone to a driver who has not been there.
  const driver = isFinished && nameIn(db, users, job.assignedDriverId);
  const isMove = job.type === 'relocate' && job.completedAt !== null && job.siteId !== job.destinationSiteId;
  return {
    title: joined(day, t(`common.jobTypes.${job.type}`), job.outcome && t('common.dryRun')),
    details: joined(
      t('papers.job', { id: job.id }),
      job.dumpsterSize !== sizePlaceholders[job.type] && job.dumpsterSize,
      isMove && t(job.siteId === site.id ? 'proof.paper.movedFrom' : 'proof.paper.movedTo'),
      job.dryRunReason && t(`common.dryRunReasons.${job.dryRunReason}`),
      !isFinished && t('proof.paper.unfinished'),
      driver && t('proof.paper.driver', { name: driver }),
      ...boxesOf(db, t, job, site),
    ),
  };
}

function blockOf(t: TFunction, timeZone: string, entry: Entry): Block {
  const time = formatInstant(entry.at, timeZone);
  if (entry.kind === 'no-photos') return { note: t('proof.paper.noPhotos') };
  if (entry.kind === 'signature') {
    const { terms, signature, signerName, takenByName, gpsLocation } = entry.signed;
    const facts = [
      { label: t('proof.signedBy'), value: signerName },
      { label: t('proof.signedAt'), value: time },
      { label: t('proof.place'), value: placeText(t, gpsLocation) },
      { label: t('proof.takenBy'), value: takenByName },
    ];
    return { signed: { title: t('proof.signature'), terms, signature, facts } };
  }

  const { step, fileHash, externalUrl, takenByName, gpsLocation, isOfSite } = entry.photo;
  const when = joined(time, stepLabel(step, t));
  if (!isOfSite) return { note: t('proof.paper.notShown', { photo: when }) };
  const moment = momentOf(entry.photo);
  const frame = {
    moment,
    // A page may begin in the middle of a visit.
    label: joined(t(`proof.paper.${moment}`), entry.job && t(`common.jobTypes.${entry.job.type}`)),
    when,
    where: joined(placeText(t, gpsLocation), takenByName),
    picture: fileHash,
    missing: externalUrl ? `${t('proof.paper.link')}\n${externalUrl}` : t('proof.paper.lost'),
  };
  return { frames: [frame] };
}

function partsOf(context: Context, t: TFunction, site: SiteRow, entries: Entry[]) {
  const parts: Part[] = [];
  for (const [position, entry] of entries.entries()) {
    if (!entry.job || entry.job.id !== entries[position - 1]?.job?.id)
      parts.push({ ...headingOf(context, t, site, entry), blocks: [] });
    const blocks = parts.at(-1)?.blocks ?? [];
    const [last, block] = [blocks.at(-1), blockOf(t, context.timeZone, entry)];
    // Photos go two to a row.
    if ('frames' in block && last && 'frames' in last && last.frames.length === 1) last.frames.push(...block.frames);
    else blocks.push(block);
  }
  return parts;
}

export function claimPaper(
  context: Context,
  language: Language,
  site: SiteRow,
  days: Days,
  entries: Entry[],
): ClaimPaper {
  const { db, now, timeZone } = context;
  const t = translator(language);
  return {
    language,
    title: t('proof.paper.title'),
    ...letterheadOf(db, null),
    address: site.address,
    facts: [
      { label: t('proof.paper.customer'), value: nameIn(db, customers, site.customerId) ?? '' },
      {
        label: t('proof.paper.period'),
        value: t('proof.paper.days', { from: usDate(days.from), to: usDate(days.to) }),
      },
      { label: t('proof.paper.holds'), value: t('proof.claim.counts', countsOf(entries)) },
      { label: t('proof.paper.printed'), value: formatInstant(now.toISOString(), timeZone) },
    ],
    note: t('proof.paper.note', { zone: timeZone.replaceAll('_', ' ') }),
    parts: partsOf(context, t, site, entries),
  };
}
