import { Fragment, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { keyOf } from '#shared/rules/dispatch/route-order.ts';
import { centsToCollect, isPaidAtStop } from '#shared/rules/money/collecting.ts';
import { readableNotes } from '#shared/rules/work/job-notes.ts';
import type { RouteRecord } from '#shared/schemas/dispatch/planning.ts';
import type { YardDump } from '#shared/schemas/dispatch/yard-dumps.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { dayOf } from '#shared/values/dates.ts';
import { formatAmount, formatCents } from '#shared/values/money.ts';
import { formatPhone } from '#shared/values/phone.ts';
import { isYardDump, materialWords } from '#office/features/dispatch/board/index.ts';
import { useYardDumpWords } from '#office/features/dispatch/yard-dumps/index.ts';
import { SheetTruck } from '#office/features/records/trucks/index.ts';
import { paymentOf, workOf } from '#office/features/work/jobs/index.ts';
import { useSession } from '#office/lib/session.ts';
import { useFormat } from '#office/lib/use-format.ts';
import classes from './route-sheet.module.css';
import { describes, needsPlace, stopKey, type Visit } from './stops.ts';
import { useRouteWords } from './use-route-words.ts';

type RouteSheetProps = { driverName: string; day: string; stops: (Job | YardDump)[]; route: RouteRecord | undefined };

/** A driver's day on paper. Like the phone, it has no office notes, and a price only where one is collected. */
export function RouteSheet({ driverName, day, stops, route }: RouteSheetProps) {
  const { t } = useTranslation();
  const format = useFormat();
  const { company } = useSession();
  const words = useRouteWords();
  const keys = stops.map((stop) => keyOf(stop.id, stop));
  const told = route && describes(route, keys) ? route : undefined;
  // What the truck carries after a stop that is not counted is unknown, and a driver would take a guess for an order.
  const uncounted = new Set(told?.uncounted.map(stopKey));
  const gap = stops.findIndex((stop) => needsPlace(stop) && uncounted.has(keyOf(stop.id, stop)));
  const visits = told?.visits.filter((visit) => gap < 0 || keys.indexOf(stopKey(visit)) < gap) ?? [];
  const empties = told && gap < 0 && words.emptiesOf(told);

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
      {empties && <p className={classes.empties}>{empties}</p>}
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
          {stops.map((stop, index) => {
            const visit = visits.find((each) => stopKey(each) === keys[index]);
            const namesDump = Boolean(isYardDump(stop) ? stop.dumpName : stop.dropOffAddress);
            const row = { number: index + 1, estimate: visit && <Estimate visit={visit} namesDump={namesDump} /> };
            return (
              <Fragment key={keys[index]}>
                {visit?.yard && <YardCallRow yard={visit.yard} />}
                {isYardDump(stop) ? <YardDumpRow dump={stop} {...row} /> : <StopRow job={stop} day={day} {...row} />}
              </Fragment>
            );
          })}
        </tbody>
      </table>
      {told && visits.length > 0 && (
        <p>
          {gap < 0
            ? t('routeMap.figures.whole', { miles: words.miles(told.miles), time: words.clock(told.ends) })
            : t('routeMap.sheetEnds', { number: gap + 1 })}{' '}
          {t('routeMap.estimates')}
        </p>
      )}
    </section>
  );
}

function YardCallRow({ yard }: { yard: NonNullable<Visit['yard']> }) {
  const { t } = useTranslation();
  const { clock, yardWork } = useRouteWords();
  return (
    <tr>
      <td />
      <td colSpan={4}>
        <b>{t(yard.isStart ? 'routeMap.steps.start' : 'routeMap.yard.through')}</b> · {clock(yard.arrives)} ·{' '}
        {yardWork(yard)}
      </td>
    </tr>
  );
}

/** Later times rest on the dump. Where the stop names none, the sheet gives it as an assumption, not as an order. */
function Estimate({ visit: { isStarted, arrives, dump }, namesDump }: { visit: Visit; namesDump: boolean }) {
  const { t } = useTranslation();
  const { clock } = useRouteWords();
  if (isStarted) return null;
  return (
    <div className={classes.estimate}>
      <div>{t('routeMap.expected', { time: clock(arrives) })}</div>
      {dump && !namesDump && <div>{t('routeMap.assumedDump', { name: dump.name })}</div>}
    </div>
  );
}

type RowProps = { number: number; estimate: ReactNode };

function YardDumpRow({ dump, number, estimate }: RowProps & { dump: YardDump }) {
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
        {estimate}
      </td>
      <td>{since}</td>
      <td />
    </tr>
  );
}

function StopRow({ job, number, day, estimate }: RowProps & { job: Job; day: string }) {
  const { t } = useTranslation();
  const format = useFormat();
  const { site } = job;
  const isLate = dayOf(job.scheduledDate) < day;
  const when = isLate ? format.schedule(job) : format.scheduledTime(job);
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
        <div>{job.timeWindow ? <b>{when}</b> : when}</div>
        <div>{t('jobs.numbered', { id: job.id })}</div>
        {job.poNumber && <div>{t('board.sheets.po', { number: job.poNumber })}</div>}
      </td>
      <td>
        <b>{job.customerName}</b>
        <div>{job.serviceAddress}</div>
        <div>{[site?.contactName, phone && formatPhone(phone)].filter(Boolean).join(' · ')}</div>
        {job.dropOffAddress && <div>→ {job.dropOffAddress}</div>}
        {estimate}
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
