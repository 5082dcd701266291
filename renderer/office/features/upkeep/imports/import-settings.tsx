import { Button, Group } from '@mantine/core';
import { IconFileZip } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { importKinds } from '#shared/schemas/upkeep/imports.ts';
import { apiUrl } from '#common/api-request.ts';
import { Section } from '#office/components/pages/section.tsx';
import { ImportButton } from './import-button.tsx';
import { PastImports } from './past-imports.tsx';

export default function ImportSettings() {
  const { t } = useTranslation();
  return (
    <>
      <Section title={t('imports.start.title')} description={t('imports.start.description')}>
        <Group gap="xs">
          {importKinds.map((kind) => (
            <ImportButton key={kind} kind={kind} label={t(`imports.wizard.title.${kind}`)} />
          ))}
        </Group>
      </Section>
      <PastImports />
      <Section title={t('exports.title')} description={t('exports.description')}>
        <Group>
          {/* A plain link, because the archive can be larger than the browser's memory. */}
          <Button
            component="a"
            href={apiUrl('/api/exports/archive.zip')}
            download
            variant="default"
            leftSection={<IconFileZip size={16} />}
          >
            {t('exports.everything')}
          </Button>
        </Group>
      </Section>
    </>
  );
}
