import { Button, FileButton, Group, Image } from '@mantine/core';
import { IconFileTypePdf, IconUpload } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '#common/api.ts';
import { Section } from '#office/components/pages/section.tsx';
import { useAction } from '#office/lib/use-action.ts';
import { SAMPLE_PDF_URL, useSavePdf } from './use-print.ts';

const sendLogo = (logo: File | null) =>
  logo ? api.put('/api/receipts/logo', { files: { logo } }) : api.delete('/api/receipts/logo');

export function LogoSection() {
  const { t } = useTranslation();
  const url = useQuery({ queryKey: ['settings', 'logo'], queryFn: () => api.get('/api/receipts/logo') }).data?.url;
  const change = useAction({ run: sendLogo, refresh: ['settings'], failure: t('receipts.logo.failed') });
  const savePdf = useSavePdf();
  const forgetFile = useRef<() => void>(null);

  function upload(file: File | null) {
    if (file) change.mutate(file);
    forgetFile.current?.();
  }

  return (
    <Section title={t('receipts.logo.title')} description={t('receipts.logo.hint')}>
      {url && <Image src={url} alt={t('receipts.logo.title')} h={64} w="auto" maw="100%" mr="auto" fit="contain" />}
      <Group gap="xs">
        <FileButton accept="image/png,image/jpeg,image/webp" resetRef={forgetFile} onChange={upload}>
          {(props) => (
            <Button variant="default" leftSection={<IconUpload size={16} />} loading={change.isPending} {...props}>
              {t('receipts.logo.choose')}
            </Button>
          )}
        </FileButton>
        {url && (
          <Button variant="default" onClick={() => change.mutate(null)}>
            {t('receipts.logo.remove')}
          </Button>
        )}
        <Button
          variant="default"
          leftSection={<IconFileTypePdf size={16} />}
          loading={savePdf.isPending}
          onClick={() => savePdf.mutate(SAMPLE_PDF_URL)}
        >
          {t('receipts.logo.samplePdf')}
        </Button>
      </Group>
    </Section>
  );
}
