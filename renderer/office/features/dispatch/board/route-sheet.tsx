import { useTranslation } from 'react-i18next';
import { centsToCollect, isPaidAtStop } from '#shared/rules/money/collecting.ts';
import { readableNotes } from '#shared/rules/work/job-notes.ts';
import type { YardDump } from '#shared/schemas/dispatch/yard-dumps.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { dayOf } from '#shared/values/dates.ts';
import { formatAmount, formatCents } from '#shared/values/money.ts';
import { formatPhone } from '#shared/values/phone.ts';
import { useYardDumpWords } from '#office/features/dispatch/yard-dumps/index.ts';
import { SheetTruck } from '#office/features/records/trucks/index.ts';
import { paymentOf, workOf } from '#office/features/work/jobs/index.ts';
import { useSession } from '#office/lib/session.ts';
import { useFormat } from '#office/lib/use-format.ts';
import classes from './route-sheet.module.css';
import { materialWords } from './stop-words.ts';
import { isYardDump } from './tasks.ts';

type RouteSheetProps = { driverName: string; day: string; stops: (Job | YardDump)[] };

/** A driver's day on paper. Like the phone, it has no office notes, and a price only where one is collected. */
export function RouteSheet({ driverName, day, stops }: RouteSheetProps) {
  const { t } = useTranslation();
  const format = useFormat();
  const { company } = useSession();

  return (
    // On a narrow screen it scrolls sideways, which a keyboard can only do with the focus in it.
    <section className={classes.sheet} aria-label={driverName} tabIndex={0}>
      <header>
        <h2>{driverName}</h2>
        <span>
          {company.name} · {t('board.sheets.one')} · {format.day(day, { dateStyle: 'full' })}
        </span>
      </header>
      <SheetTruck driverId={stops[0]?.assignedDriverId ?? null} day={day} />
      <table>
        <thead>
          <tr>
            <th>#</th>
            <th>{t('board.sheets.job')}</th>
            <th>{t('board.sheets.where')}</th>
            <th>{t('jobs.fields.notes')}</th>
            <th>{t('board.sheets.ticket')}</th>
          </tr>
        </thead>
        <tbody>
          {stops.map((stop, index) =>
            isYardDump(stop) ? (
              <YardDumpRow key={stop.id} dump={stop} number={index + 1} />
            ) : (
              <StopRow key={stop.id} job={stop} number={index + 1} day={day} />
            ),
          )}
        </tbody>
      </table>
    </section>
  );
}

function YardDumpRow({ dump, number }: { dump: YardDump; number: number }) {
  const { t } = useTranslation();
  const { box, whose, since, plannedDump } = useYardDumpWords()(dump);
  return (
    <tr>
      <td>{number}</td>
      <td>
        <b>{t('yardDumps.name')}</b>
        <div>{box}</div>
        <div>{t('jobs.numbered', { id: dump.id })}</div>
      </td>
      <td>
        <b>{whose}</b>
        <div>{plannedDump}</div>
        {dump.dumpName && <div>{dump.dumpAddress}</div>}
      </td>
      <td>{since}</td>
      <td />
    </tr>
  );
}

function StopRow({ job, number, day }: { job: Job; number: number; day: string }) {
  const { t } = useTranslation();
  const format = useFormat();
  const { site } = job;
  const isLate = dayOf(job.scheduledDate) < day;
  // A late stop is taxed at the rate of the day on which it is done.
  const cents = centsToCollect(job, day);
  const phone = site?.contactPhone ?? job.customerPhone;
  const method = paymentOf(job, t);

  return (
    <tr>
      <td>{number}</td>
      <td>
        <b>{workOf(job, t)}</b>
        <div>{materialWords(job, t)}</div>
        {job.pickupSize && (
          <div>
            {t('jobs.fields.pickupSize')}: {job.pickupSize}
          </div>
        )}
        <div>{isLate ? format.schedule(job) : format.scheduledTime(job)}</div>
        <div>{t('jobs.numbered', { id: job.id })}</div>
        {job.poNumber && <div>{t('board.sheets.po', { number: job.poNumber })}</div>}
      </td>
      <td>
        <b>{job.customerName}</b>
        <div>{job.serviceAddress}</div>
        <div>{[site?.contactName, phone && formatPhone(phone)].filter(Boolean).join(' · ')}</div>
        {job.dropOffAddress && <div>→ {job.dropOffAddress}</div>}
      </td>
      <td>
        {isPaidAtStop(job) && cents !== 0 && (
          <b>
            {cents !== null
              ? t('board.sheets.collect', { amount: formatCents(cents), method })
              : t('board.sheets.collectUnpriced', { method })}
          </b>
        )}
        {isPaidAtStop(job) && job.prepaid && (
          <div>
            {t(cents === 0 ? 'board.sheets.allPrepaid' : 'board.sheets.prepaid', { amount: formatAmount(job.prepaid) })}
          </div>
        )}
        {job.extras?.map(({ id, name, quantity }) => (
          <div key={id}>
            {name} × {quantity}
          </div>
        ))}
        <div>{site?.notes}</div>
        <div>{job.driverNotes}</div>
        <div>{readableNotes(job.notes, t)}</div>
      </td>
      <td />
    </tr>
  );
}
