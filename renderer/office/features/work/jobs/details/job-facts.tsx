import { Anchor, Text, Title } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { timelineValues } from '#shared/rules/work/job-changes.ts';
import { readableNotes } from '#shared/rules/work/job-notes.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { termNames } from '#shared/schemas/work/jobs/job-terms.ts';
import { formatAmount } from '#shared/values/money.ts';
import { formatPhone } from '#shared/values/phone.ts';
import { formatPounds, formatTons } from '#shared/values/weight.ts';
import { Fact, Facts } from '#office/components/display/facts.tsx';
import { GpsLink } from '#office/components/display/gps-link.tsx';
import { Slot } from '#office/components/pages/slot.tsx';
import { PhotoGrid } from '#office/features/work/photos/index.ts';
import { customerPath } from '#office/lib/customer-path.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { useIsPhone } from '#office/lib/use-is-phone.ts';
import { useValueText } from '../change-list.tsx';
import { JobPrice } from '../job-price.tsx';
import { paymentOf, sizeOf } from '../job-words.ts';
import { JobCharges } from './job-charges.tsx';

export function JobFacts({ job }: { job: Job }) {
  const { t } = useTranslation();
  const format = useFormat();
  const { site, weightLbs } = job;
  const contact = [site?.contactName, site?.contactPhone && formatPhone(site.contactPhone)].filter(Boolean).join('\n');

  return (
    <>
      <Facts columns={4}>
        <Fact label={t('jobs.fields.customerName')}>
          {job.customerId !== null && (
            <Anchor component={Link} to={customerPath(job.customerId)} inherit fw={600}>
              {job.customerName}
            </Anchor>
          )}
        </Fact>
        <Fact label={t('jobs.details.phone')}>{job.customerPhone && formatPhone(job.customerPhone)}</Fact>
        <Fact label={t('jobs.fields.serviceAddress')}>{job.serviceAddress}</Fact>
        <Fact label={t('jobs.details.siteContact')}>{contact}</Fact>
        <Fact label={t('jobs.fields.scheduledDate')}>{format.schedule(job)}</Fact>
        <Fact label={t('jobs.fields.driverName')}>{job.driverName ?? t('common.unassigned')}</Fact>
        <Fact label={t('jobs.fields.dumpsterSize')}>{sizeOf(job)}</Fact>
        <Fact label={t('jobs.fields.pickupSize')}>{job.pickupSize}</Fact>
        <Fact label={t('jobs.fields.material')}>{job.material}</Fact>
        <Fact label={t('jobs.fields.loadMaterial')}>{job.loadMaterial}</Fact>
        <Fact label={t('jobs.fields.poNumber')}>{job.poNumber}</Fact>
        <Fact label={t('jobs.fields.dropOffAddress')}>{job.dropOffAddress}</Fact>
        <Fact label={t('jobs.fields.jobPrice')}>
          <JobPrice job={job} />
        </Fact>
        <Fact label={t('receipts.row.prepaid')}>{job.prepaid && formatAmount(job.prepaid)}</Fact>
        <Agreements job={job} />
        <Fact label={t('jobs.fields.collectedAmount')}>{job.collectedAmount && formatAmount(job.collectedAmount)}</Fact>
        <Moment label={t('jobs.fields.startTime')} time={job.startTime} location={job.gpsLocationStart} />
        <Moment label={t('jobs.fields.completionTime')} time={job.completionTime} location={job.gpsLocationComplete} />
        <Moment label={t('jobs.details.cancelledTime')} time={job.cancelledTime} location={null} />
        <Fact label={t('jobs.fields.dryRunReason')}>
          {job.dryRunReason && t(`common.dryRunReasons.${job.dryRunReason}`)}
        </Fact>
        <Fact label={t('jobs.fields.weightLbs')}>
          {weightLbs !== null &&
            `${t('common.pounds', { pounds: formatPounds(weightLbs) })} (${t('common.tons', { tons: formatTons(weightLbs) })})`}
        </Fact>
        <Fact label={t('jobs.fields.scaleTicketNumber')}>{job.scaleTicketNumber}</Fact>
      </Facts>
      <Slot name="job.scaleTicket" number={job.scaleTicketNumber} jobId={job.id} />
      <JobCharges job={job} />
      <JobNotes job={job} />
      <div>
        <Title order={3} mb={6}>
          {t('photos.heading', { count: job.photoCount })}
        </Title>
        <PhotoGrid job={job} />
      </div>
    </>
  );
}

/** Where this job departs from the price book. */
function Agreements({ job }: { job: Job }) {
  const { t } = useTranslation();
  const valueText = useValueText();
  const values = timelineValues(job);
  return [...termNames, 'waivedFees' as const].map((field) => {
    const value = values[field] ?? null;
    return (
      <Fact key={field} label={t(`jobs.fields.${field}`)}>
        {value !== null && valueText(field, value)}
      </Fact>
    );
  });
}

function Moment({ label, time, location }: { label: string; time: string | null; location: string | null }) {
  const format = useFormat();
  if (!time) return null;
  return (
    <Fact label={label}>
      {format.instant(time)}
      {location && (
        <Text span display="block" size="xs" c="dimmed">
          <GpsLink location={location} />
        </Text>
      )}
    </Fact>
  );
}

function JobNotes({ job }: { job: Job }) {
  const { t } = useTranslation();
  const format = useFormat();
  const isPhone = useIsPhone();
  const { recurringFrequency, customRecurringDays, recurringEndDate } = job;

  const rhythm = customRecurringDays
    ? t('jobs.series.every', { count: customRecurringDays })
    : recurringFrequency && t(`common.frequencies.${recurringFrequency}`);
  const frequency = recurringEndDate
    ? t('jobs.series.until', { frequency: rhythm, day: format.day(recurringEndDate) })
    : rhythm;
  const lines = [
    t('jobs.details.paymentLine', { method: paymentOf(job, t) }),
    frequency && t('jobs.details.recurringLine', { frequency }),
    readableNotes(job.notes, t),
  ];

  return (
    <Facts columns={isPhone ? 1 : 2}>
      <Fact label={t('jobs.fields.notes')}>{lines.filter(Boolean).join('\n')}</Fact>
      <Fact label={t('customers.sites.notes')}>{job.site?.notes}</Fact>
      <Fact label={t('jobs.fields.driverNotes')}>{job.driverNotes}</Fact>
      <Fact label={t('jobs.fields.completionNotes')}>{job.completionNotes}</Fact>
      <Fact label={t('jobs.fields.officeNotes')}>{job.officeNotes}</Fact>
    </Facts>
  );
}
