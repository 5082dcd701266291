import { Progress as Bar, Stack, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { Progress } from '#shared/schemas/upkeep/backups.ts';

export function ProgressBar({ progress }: { progress?: Progress | null }) {
  const { t } = useTranslation();
  const label = progress ? t(`backups.progress.${progress.step}`, progress) : t('backups.progress.waiting');
  const isCounted = progress?.step === 'files';
  return (
    <Stack gap={4}>
      <Text c="dimmed">{label}</Text>
      <Bar aria-label={label} value={isCounted ? (100 * progress.done) / progress.total : 100} animated={!isCounted} />
    </Stack>
  );
}
