import { Anchor, Button, Group, Text } from '@mantine/core';
import { IconArrowBackUp } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Deployment } from '#shared/schemas/work/inventory.ts';
import { IconButton } from '#office/components/display/icon-button.tsx';
import type { Column } from '#office/components/lists/data-card.tsx';
import { DataTable } from '#office/components/lists/data-table.tsx';
import { useFormat } from '#office/lib/use-format.ts';
import { useOpenJob } from '#office/lib/use-job.ts';
import { BoxNumber } from './box-number.tsx';
import { DaysOnSite } from './days-on-site.tsx';
import { MarkReturnedDialog } from './mark-returned-dialog.tsx';
import { ScheduleServiceDialog } from './schedule-service-dialog.tsx';

export function DeployedTable({ boxes }: { boxes: Deployment[] }) {
  const { t } = useTranslation();
  const format = useFormat();
  const openJob = useOpenJob();
  const [toService, setToService] = useState<Deployment | null>(null);
  const [toReturn, setToReturn] = useState<Deployment | null>(null);

  const jobLink = (id: number, text: string) => (
    <Anchor component="button" size="sm" ta="left" onClick={() => openJob(id)}>
      {text}
    </Anchor>
  );

  const columns: (Column<Deployment> | false)[] = [
    {
      header: t('inventory.customer'),
      card: 'title',
      cell: (box) => (
        <>
          <Text fw={500}>{box.customer}</Text>
          <Text size="xs" c="dimmed">
            {box.address}
          </Text>
        </>
      ),
    },
    boxes.some((box) => box.containerId) && {
      header: t('boxPage.number'),
      nowrap: true,
      cell: (box) => box.containerId && <BoxNumber box={box} />,
    },
    { header: t('inventory.size'), card: 'aside', nowrap: true, cell: (box) => box.size ?? t('inventory.unknownSize') },
    boxes.some((box) => box.material) && { header: t('materials.one'), cell: (box) => box.material },
    {
      header: t('inventory.job'),
      cell: ({ jobId, serviceType }) =>
        jobId && serviceType
          ? jobLink(jobId, `#${jobId} ${t(`common.jobTypes.${serviceType}`)}`)
          : t('inventory.byHand'),
    },
    { header: t('inventory.deployedDate'), nowrap: true, cell: (box) => format.day(box.deployedDate) },
    { header: t('inventory.daysOnSite'), cell: (box) => <DaysOnSite box={box} /> },
    {
      header: t('inventory.nextService'),
      cell: ({ nextJob }) =>
        nextJob && jobLink(nextJob.id, `${t(`common.jobTypes.${nextJob.type}`)} ${format.day(nextJob.scheduledDate)}`),
    },
    {
      header: t('common.actions'),
      card: 'footer',
      width: 1,
      cell: (box) => (
        <Group gap={4} wrap="nowrap">
          <Button size="xs" variant="default" flex="none" onClick={() => setToService(box)}>
            {t('inventory.service.title')}
          </Button>
          {box.status === 'completed' && (
            <IconButton
              label={t('inventory.entries.markReturned')}
              icon={IconArrowBackUp}
              onClick={() => setToReturn(box)}
            />
          )}
        </Group>
      ),
    },
  ];

  return (
    <>
      <DataTable label={t('inventory.byLocation')} rows={boxes} rowKey={(box) => box.boxId} columns={columns} />
      {toService && <ScheduleServiceDialog box={toService} onClose={() => setToService(null)} />}
      {toReturn && <MarkReturnedDialog box={toReturn} onClose={() => setToReturn(null)} />}
    </>
  );
}
