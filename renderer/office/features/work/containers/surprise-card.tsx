import { Anchor, Button, Card, Group, Menu, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { Surprise } from '#shared/schemas/work/containers.ts';
import { api } from '#common/api.ts';
import { NumbersDialog } from '#office/features/work/jobs/index.ts';
import { boxPath } from '#office/lib/box-path.ts';
import { useCan } from '#office/lib/session.ts';
import { useAction } from '#office/lib/use-action.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { useJob, useOpenJob } from '#office/lib/use-job.ts';

export function SurpriseCard({ surprise }: { surprise: Surprise }) {
  const { t } = useTranslation();
  const format = useFormat();
  const openJob = useOpenJob();
  const mayWrite = useCan()('dispatch.write');
  const { kind, number, containerId, job, customer, address } = surprise;

  return (
    <Card component="article" aria-label={number} py="sm">
      <Group justify="space-between" gap="sm">
        <div style={{ flex: '1 1 340px', minWidth: 0, overflowWrap: 'anywhere' }}>
          <Text>
            {containerId ? (
              <Anchor component={Link} to={boxPath(containerId)} inherit fw={700}>
                {number}
              </Anchor>
            ) : (
              <b>{number}</b>
            )}{' '}
            {t(`containers.surprises.kinds.${kind}`, surprise)}
          </Text>
          <Text size="sm" c="dimmed">
            {job && (
              <>
                <Anchor component="button" inherit onClick={() => openJob(job.id)}>
                  {t(`common.jobTypes.${job.type}`)} #{job.id}
                </Anchor>
                {' · '}
              </>
            )}
            {[customer, address, format.instant(surprise.at)].filter(Boolean).join(' · ')}
          </Text>
          {!surprise.cure && <Text size="sm">{t('containers.surprises.billed')}</Text>}
        </div>
        {mayWrite && <Choices surprise={surprise} />}
      </Group>
    </Card>
  );
}

function Choices({ surprise }: { surprise: Surprise }) {
  const { t } = useTranslation();
  const [isCorrecting, setCorrecting] = useState(false);
  const { key, job } = surprise;
  const dismiss = useAction({
    run: () => api.post('/api/container-surprises/dismiss', { body: { key } }),
    refresh: ['inventory'],
    failure: t('common.error'),
  });

  return (
    <Group gap="xs">
      <CureButton surprise={surprise} />
      {job && (
        <Button size="xs" variant="default" onClick={() => setCorrecting(true)}>
          {t('containers.surprises.correct')}
        </Button>
      )}
      <Button size="xs" variant="default" loading={dismiss.isPending} onClick={() => dismiss.mutate()}>
        {t('containers.surprises.dismiss')}
      </Button>
      {job && isCorrecting && <Correction jobId={job.id} field={job.field} onClose={() => setCorrecting(false)} />}
    </Group>
  );
}

function CureButton({ surprise }: { surprise: Surprise }) {
  const { t } = useTranslation();
  const { key, cure, bookedSize } = surprise;
  const needsSize = cure === 'add-box' && !bookedSize;
  const { data: sizes = [] } = useQuery({
    queryKey: ['inventory', 'asset-types'],
    queryFn: () => api.get('/api/inventory/asset-types'),
    enabled: needsSize,
  });
  const apply = useAction({
    run: (size: string | null) =>
      api.post('/api/container-surprises/cure', { body: { key, cure: cure ?? undefined, size } }),
    refresh: ['jobs'],
    success: { title: t('containers.surprises.cured', surprise) },
    failure: t('common.error'),
  });
  if (!cure) return null;
  if (!needsSize) {
    return (
      <Button size="xs" loading={apply.isPending} onClick={() => apply.mutate(null)}>
        {t(`containers.surprises.cures.${cure}`, surprise)}
      </Button>
    );
  }
  return (
    <Menu>
      <Menu.Target>
        <Button size="xs" loading={apply.isPending}>
          {t('containers.surprises.addAs')}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {sizes.map((size) => (
          <Menu.Item key={size} onClick={() => apply.mutate(size)}>
            {size}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}

type CorrectionProps = { jobId: number; field: NonNullable<Surprise['job']>['field']; onClose: () => void };

function Correction({ jobId, field, onClose }: CorrectionProps) {
  const { data: job } = useJob(jobId);
  return job && <NumbersDialog job={job} focus={field} onClose={onClose} />;
}
