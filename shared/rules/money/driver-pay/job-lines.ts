// A period's lines for a job are what it has earned by the period's end, less what closed periods paid for it.
// So whatever happens to the job or the rates, each driver's lines add up to what it earns them.
import { totalCents } from '#shared/values/money.ts';
import { takeBackCauses, type PayCause, type WorkKind } from '#shared/values/pay-kinds.ts';
import type { PayDays } from './periods.ts';
import { earningOf, firstPaidDay, rateText, type DoneWork, type Earning, type RateCard } from './rates.ts';

export type PayJob = {
  kind: WorkKind;
  driverId: number | null;
  /** The day of its completion or dry run. Null while it has neither. */
  day: string | null;
  haulCents: number | null;
  isDeleted: boolean;
  /** It was imported as done. */
  isHistory: boolean;
};

/** `earnedCents` is what the job now earns this driver in all, and `cents` what this line adds to their pay. */
export type JobLine = Earning & {
  driverId: number;
  day: string;
  kind: WorkKind;
  cents: number;
  cause: PayCause | null;
};

type Terms = { cards: RateCard[]; days: PayDays };

/** Its day if it counts by the period's end, and otherwise why it does not. */
function standingOf({ day, isDeleted, isHistory }: PayJob, { cards, days }: Terms): { day?: string; cause?: PayCause } {
  if (isDeleted) return { cause: 'deleted' };
  if (day === null) return { cause: 'reopened' };
  const firstDay = firstPaidDay(cards);
  if (isHistory || !firstDay || day < firstDay) return { cause: 'not-owed' };
  return day > days.to ? { cause: 'postponed' } : { day };
}

/** It would be paid, had it a driver. */
export const lacksDriver = (job: PayJob, terms: Terms) => !job.driverId && standingOf(job, terms).day !== undefined;

/** `paid` are the job's lines in closed periods, the oldest first. */
export function jobLines(job: PayJob, paid: JobLine[], terms: Terms): JobLine[] {
  const { day, cause = 'reassigned' } = standingOf(job, terms);
  const { driverId, kind, haulCents } = job;
  const work = day && driverId ? { driverId, day, kind, haulCents } : undefined;

  const others = new Set(paid.map((line) => line.driverId).filter((id) => id !== work?.driverId));
  const takenBack = [...others].flatMap((id) => takeBack(linesOf(paid, id), cause));
  return work ? [...takenBack, ...payFor(work, paid, terms)] : takenBack;
}

const linesOf = (lines: JobLine[], driverId: number) => lines.filter((line) => line.driverId === driverId);

function takeBack(own: JobLine[], cause: PayCause): JobLine[] {
  const [last, paidCents] = [own.at(-1), totalCents(own)];
  if (!last || paidCents === 0) return [];
  const { driverId, day, kind } = last;
  return [
    { driverId, day, kind, rate: null, haulCents: null, earnedCents: 0, problem: null, cents: -paidCents, cause },
  ];
}

function payFor(work: DoneWork, paid: JobLine[], { cards, days }: Terms): JobLine[] {
  const own = linesOf(paid, work.driverId);
  const earning = earningOf(cards, work);
  const line = { ...work, ...earning, cents: earning.earnedCents - totalCents(own) };
  const [last, isOfPeriod] = [own.at(-1), work.day >= days.from];

  if (!last) return [{ ...line, cause: isOfPeriod ? null : paid.length > 0 ? 'taken-over' : 'late' }];
  if (isTakenBack(last)) return [{ ...line, cause: isOfPeriod ? null : 'restored' }];
  const isNews = line.cents !== 0 || isOfPeriod || line.problem !== last.problem;
  return isNews ? [{ ...line, cause: changeSince(last, line) }] : [];
}

const isTakenBack = ({ cause }: Pick<JobLine, 'cause'>) => takeBackCauses.some((each) => each === cause);

function changeSince(last: JobLine, line: Omit<JobLine, 'cause'>): PayCause {
  if (line.kind !== last.kind) return 'retyped';
  const isSameRate = rateText(line.rate) === rateText(last.rate);
  if (isSameRate && line.haulCents !== last.haulCents) return 'repriced';
  return line.day === last.day ? 'rate-changed' : 'moved';
}
