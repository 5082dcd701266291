import { Button, Group, Text } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useMaterials } from '#office/features/records/materials/index.ts';
import type { SlotProps } from '#office/lib/feature.ts';
import { hauledMaterial } from './hauled-material.ts';
import { ReclassifyDialog } from './reclassify-dialog.tsx';

/** What a load was, for the clerk who bills it with its scale ticket in view. */
export default function LoadMaterial({ job }: SlotProps['reconcile.load']) {
  const { t } = useTranslation();
  const [isOpen, setIsOpen] = useState(false);
  const material = hauledMaterial(job);
  const hasMaterials = useMaterials().length > 0;
  if (job.status !== 'completed' || !(hasMaterials || material)) return null;

  return (
    <Group gap="xs">
      <Text>
        <Text span c="dimmed">
          {t('loads.label')}:
        </Text>{' '}
        {material ?? t('loads.none')}
      </Text>
      <Button size="compact-sm" variant="default" onClick={() => setIsOpen(true)}>
        {t('loads.reclassify')}
      </Button>
      {isOpen && <ReclassifyDialog job={job} onClose={() => setIsOpen(false)} />}
    </Group>
  );
}
