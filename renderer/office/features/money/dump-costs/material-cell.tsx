import { Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { hauledMaterial } from '#office/features/money/loads/index.ts';
import { useMaterials } from '#office/features/records/materials/index.ts';
import { EditableValue } from './editable-value.tsx';

export function MaterialCell({ job, onEdit }: { job: Job; onEdit: () => void }) {
  const { t } = useTranslation();
  const hasMaterials = useMaterials().length > 0;
  const material = hauledMaterial(job);
  if (job.isLocked || !hasMaterials) return material && <Text>{material}</Text>;
  return (
    <div>
      <EditableValue label={t('loads.reclassifyJob', { id: job.id })} onClick={onEdit}>
        {material ?? t('loads.none')}
      </EditableValue>
    </div>
  );
}
