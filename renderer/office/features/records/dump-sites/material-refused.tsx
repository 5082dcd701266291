import { Alert } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import type { DumpSite } from '#shared/schemas/records/dump-sites.ts';

type MaterialRefusedProps = { dump: DumpSite; material: { id: number; name: string }; dumps: DumpSite[] };

/** It warns and never refuses: the dispatcher may have called the dump. */
export function MaterialRefused({ dump, material, dumps }: MaterialRefusedProps) {
  const { t } = useTranslation();
  const takesIt = ({ materials = [] }: DumpSite) =>
    materials.length === 0 || materials.some(({ id }) => id === material.id);
  if (takesIt(dump)) return null;
  const others = dumps.filter(takesIt).map(({ name }) => name);

  return (
    <Alert role="status" color="orange" p="xs" icon={<IconAlertTriangle size={18} />}>
      {t('dumpSites.materials.refused', { dump: dump.name, material: material.name })}{' '}
      {others.length > 0 && t('dumpSites.materials.takenAt', { dumps: others.join(', ') })}
    </Alert>
  );
}
