import { Anchor, Group, Image, Stack, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { stepLabel } from '#shared/rules/work/photo-steps.ts';
import type { Conflict } from '#shared/schemas/dispatch/conflicts.ts';
import type { Photo } from '#shared/schemas/work/photos.ts';
import { formatPounds, formatTons } from '#shared/values/weight.ts';
import { ToneBadge } from '#office/components/display/badges.tsx';
import { Fact, Facts } from '#office/components/display/facts.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { Slot } from '#office/components/pages/slot.tsx';
import { workOf } from '#office/features/work/jobs/index.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { Decision } from './decision.tsx';
import { ReportTable } from './report-table.tsx';

export function ConflictCard({ conflict }: { conflict: Conflict }) {
  const { t } = useTranslation();
  const format = useFormat();
  const { job, jobId, status, startTime, reports, settledAt } = conflict;
  const rival = status === 'accepted' ? null : conflict.jobReport;
  const weight = (pounds: number | null) =>
    pounds !== null && t('driver.weight.both', { tons: formatTons(pounds), pounds: formatPounds(pounds) });
  const subject = job
    ? [t('driver.stop.number', { id: jobId }), job.customerName, job.serviceAddress].filter(Boolean).join(' · ')
    : conflict.jobSummary;
  const jobNow = job && [
    workOf(job, t),
    job.isDeleted ? t('conflicts.deleted') : t(`common.jobStatuses.${job.status}`),
    job.driverName ?? t('common.unassigned'),
    weight(job.weightLbs),
  ];
  const verdict = status !== 'open' && settledAt && (
    <ToneBadge tone={status === 'accepted' ? 'success' : 'neutral'}>
      {t(`conflicts.settled.${status}`, { name: conflict.settledByName, time: format.instant(settledAt) })}
    </ToneBadge>
  );

  return (
    <Section
      title={subject ?? t('conflicts.unknownJob')}
      description={t(`conflicts.causes.${conflict.cause}`, { driver: conflict.driver.name })}
      actions={verdict}
    >
      <Facts columns={1}>
        <Fact label={t('conflicts.jobNow')}>{jobNow?.filter(Boolean).join(' · ')}</Fact>
        <Fact label={t('conflicts.started')}>{reports.length === 0 && startTime && format.instant(startTime)}</Fact>
      </Facts>
      {reports.length > 0 && <ReportTable reports={rival ? [...reports, rival] : reports} />}
      {reports.map(({ scaleTicketNumber, dumpSiteId }, index) => (
        <Slot
          key={index}
          name="job.scaleTicket"
          number={scaleTicketNumber}
          jobId={conflict.jobId}
          dumpSiteId={dumpSiteId}
        />
      ))}
      {conflict.photos.length > 0 && (
        <Group gap="sm" align="flex-start">
          {conflict.photos.map((photo) => (
            <PhotoLink key={photo.id} photo={photo} />
          ))}
        </Group>
      )}
      {status === 'open' && <Decision conflict={conflict} />}
    </Section>
  );
}

function PhotoLink({ photo: { step, url, thumbnailUrl } }: { photo: Photo }) {
  const { t } = useTranslation();
  return (
    <Anchor href={url} target="_blank" w={140}>
      <Stack gap={2}>
        <Image src={thumbnailUrl} alt="" h={105} radius="sm" />
        <Text size="xs">{stepLabel(step, t)}</Text>
      </Stack>
    </Anchor>
  );
}
