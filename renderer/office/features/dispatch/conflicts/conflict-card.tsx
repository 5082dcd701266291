import { Anchor, Group, Image, Stack, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { isKnownStep } from '#shared/rules/work/photo-steps.ts';
import type { Conflict } from '#shared/schemas/dispatch/conflicts.ts';
import type { Photo } from '#shared/schemas/work/photos.ts';
import { formatAmount } from '#shared/values/money.ts';
import { formatPounds, formatTons } from '#shared/values/weight.ts';
import { ToneBadge } from '#office/components/display/badges.tsx';
import { Fact, Facts } from '#office/components/display/facts.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { useFormat } from '#office/lib/use-format.ts';
import { Decision } from './decision.tsx';

export function ConflictCard({ conflict }: { conflict: Conflict }) {
  const { t } = useTranslation();
  const format = useFormat();
  const { job, jobId, status, startTime, completionTime, dryRunReason, settledAt } = conflict;
  const weight = (pounds: number | null) =>
    pounds !== null && t('driver.weight.both', { tons: formatTons(pounds), pounds: formatPounds(pounds) });
  const subject = job
    ? [t('driver.stop.number', { id: jobId }), job.customerName, job.serviceAddress].filter(Boolean).join(' · ')
    : conflict.jobSummary;
  const jobNow = job && [
    t(`common.jobTypes.${job.type}`),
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
      <Facts columns={4}>
        <Fact label={t('conflicts.started')}>{startTime && format.instant(startTime)}</Fact>
        <Fact label={t('driver.stop.finished')}>{completionTime && format.instant(completionTime)}</Fact>
        <Fact label={t('common.dryRun')}>{dryRunReason && t(`common.dryRunReasons.${dryRunReason}`)}</Fact>
        <Fact label={t('driver.weight.label')}>{weight(conflict.weightLbs)}</Fact>
        <Fact label={t('driver.weight.ticketNumber')}>{conflict.scaleTicketNumber}</Fact>
        <Fact label={t('driver.work.collected')}>
          {conflict.collectedAmount && formatAmount(conflict.collectedAmount)}
        </Fact>
        <Fact label={t('driver.stop.notes')} wide>
          {conflict.completionNotes}
        </Fact>
        <Fact label={t('conflicts.jobNow')} wide>
          {jobNow?.filter(Boolean).join(' · ')}
        </Fact>
      </Facts>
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
        <Text size="xs">{isKnownStep(step) ? t(`common.photoSteps.${step}`) : step}</Text>
      </Stack>
    </Anchor>
  );
}
