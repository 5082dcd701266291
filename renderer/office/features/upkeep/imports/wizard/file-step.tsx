import { Group, Stack, Text } from '@mantine/core';
import '@mantine/dropzone/styles.layer.css';
import { Dropzone } from '@mantine/dropzone';
import { IconFileSpreadsheet } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { inMegabytes, limits } from '#shared/limits.ts';
import { apiUrl } from '#common/api-request.ts';
import { ExportButton } from '#office/components/lists/export-button.tsx';
import { formatNumber } from '#office/lib/format.ts';
import { Refusal } from './refusal.tsx';
import type { Wizard } from './use-import-wizard.ts';

export function FileStep({ wizard: { kind, read } }: { wizard: Wizard }) {
  const { t } = useTranslation();
  return (
    <>
      <Text>{t(`imports.wizard.hint.${kind}`)}</Text>
      <Dropzone
        multiple={false}
        useFsAccessApi={false}
        loading={read.isPending}
        inputProps={{ 'aria-label': t('imports.wizard.fileLabel') }}
        onDrop={([file]) => file && read.mutate({ file, allSheets: true })}
      >
        <Stack align="center" gap={4} py="xl" ta="center">
          <IconFileSpreadsheet size={36} stroke={1.5} />
          <Text fw={600}>{t('imports.wizard.drop')}</Text>
          <Text size="xs" c="dimmed">
            {t('imports.wizard.limits', {
              megabytes: inMegabytes(limits.importBytes),
              rows: formatNumber(limits.importRows),
            })}
          </Text>
        </Stack>
      </Dropzone>
      <Refusal error={read.error} />
      <Group>
        <ExportButton url={apiUrl(`/api/imports/${kind}/template.csv`)} label={t('imports.wizard.template')} />
      </Group>
    </>
  );
}
