import { IconTruck, IconUser } from '@tabler/icons-react';
import { lazy, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import type { Customer } from '#shared/schemas/records/customers.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { formatPhone } from '#shared/values/phone.ts';
import { StatusBadge, ToneBadge, TypeBadge } from '#office/components/display/badges.tsx';
import { useFormat } from '#office/lib/use-format.ts';
import classes from './hit-option.module.css';
import type { Hit } from './hits.ts';
import { Lines } from './lines.tsx';

// Search loads at start, and must not bring the screens of the books with it.
const EntryHit = lazy(() => import('./entry-hit.tsx'));
const BoxHit = lazy(() => import('./box-hit.tsx'));

type HitOptionProps = { id: string; hit: Hit; isSelected: boolean; onOpen: () => void };

export function HitOption({ id, hit, isSelected, onOpen }: HitOptionProps) {
  return (
    <div role="option" id={id} aria-selected={isSelected} className={classes.option} onClick={onOpen}>
      {hit.kind === 'job' && <JobHit job={hit.record} />}
      {hit.kind === 'customer' && <CustomerHit customer={hit.record} />}
      <Suspense>
        {hit.kind === 'entry' && <EntryHit entry={hit.record} />}
        {hit.kind === 'box' && <BoxHit box={hit.record} />}
      </Suspense>
    </div>
  );
}

function JobHit({ job }: { job: Job }) {
  const { t } = useTranslation();
  const format = useFormat();
  const ticket = job.scaleTicketNumber ?? job.ticketNumber;
  const details = [
    format.day(job.scheduledDate),
    job.serviceAddress,
    job.invoiceNumber && t('search.invoice', { number: job.invoiceNumber }),
    ticket && t('search.ticket', { number: ticket }),
  ];
  return (
    <>
      <IconTruck size={20} stroke={1.6} />
      <Lines title={`#${job.id} ${job.customerName ?? ''}`} details={details} />
      <div className={classes.badges}>
        <TypeBadge type={job.type} />
        <StatusBadge status={job.status} outcome={job.outcome} />
      </div>
    </>
  );
}

function CustomerHit({ customer }: { customer: Customer }) {
  const { t } = useTranslation();
  return (
    <>
      <IconUser size={20} stroke={1.6} />
      <Lines title={customer.name} details={[customer.phone && formatPhone(customer.phone), customer.billingAddress]} />
      <ToneBadge tone="outline">{t('customers.one')}</ToneBadge>
    </>
  );
}
