import { Text } from '@mantine/core';
import { IconCash, IconFileDollar, IconTruck, IconUser } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import type { Entry } from '#shared/schemas/money/books.ts';
import type { Customer } from '#shared/schemas/records/customers.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { formatAmount, fromAmount } from '#shared/values/money.ts';
import { formatPhone } from '#shared/values/phone.ts';
import { StatusBadge, ToneBadge, TypeBadge } from '#office/components/display/badges.tsx';
import { useEntryTitle } from '#office/features/money/receivables/index.ts';
import { useFormat } from '#office/lib/use-format.ts';
import classes from './hit-option.module.css';
import type { Hit } from './hits.ts';

type HitOptionProps = { id: string; hit: Hit; isSelected: boolean; onOpen: () => void };

export function HitOption({ id, hit, isSelected, onOpen }: HitOptionProps) {
  return (
    <div role="option" id={id} aria-selected={isSelected} className={classes.option} onClick={onOpen}>
      {hit.kind === 'job' && <JobHit job={hit.record} />}
      {hit.kind === 'customer' && <CustomerHit customer={hit.record} />}
      {hit.kind === 'entry' && <EntryHit entry={hit.record} />}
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

function EntryHit({ entry }: { entry: Entry }) {
  const { t } = useTranslation();
  const format = useFormat();
  const titleOf = useEntryTitle();
  const EntryIcon = entry.method ? IconCash : IconFileDollar;
  const isUnpaid = entry.kind === 'invoice' && fromAmount(entry.open) > 0;
  return (
    <>
      <EntryIcon size={20} stroke={1.6} />
      <Lines
        title={`${titleOf(entry)} · ${entry.customerName}`}
        details={[format.day(entry.date), formatAmount(entry.amount)]}
      />
      {isUnpaid && <ToneBadge tone="warning">{t('search.unpaid', { amount: formatAmount(entry.open) })}</ToneBadge>}
      {entry.cancellation && (
        <ToneBadge tone="neutral">{t(`books.kinds.${entry.kind === 'payment' ? 'reversal' : 'void'}`)}</ToneBadge>
      )}
    </>
  );
}

function Lines({ title, details }: { title: string; details: (string | null | undefined)[] }) {
  return (
    <div className={classes.lines}>
      <Text fw={600}>{title}</Text>
      <Text size="xs" c="dimmed">
        {details.filter(Boolean).join(' · ')}
      </Text>
    </div>
  );
}
