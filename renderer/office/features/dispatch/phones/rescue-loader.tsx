import { Alert, Button, FileButton, Text } from '@mantine/core';
import { IconFileUpload } from '@tabler/icons-react';
import { useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Section } from '#office/components/pages/section.tsx';
import { sendRescueFile, type RescueReport } from './send-rescue-file.ts';

export function RescueLoader() {
  const { t } = useTranslation();
  const [report, setReport] = useState<RescueReport>();
  const [isLoading, setIsLoading] = useState(false);
  const clearInput = useRef<() => void>(null);

  async function load(file: File | null) {
    if (!file) return;
    setIsLoading(true);
    setReport(undefined);
    setReport(await sendRescueFile(fetch, file, setReport).finally(() => setIsLoading(false)));
    clearInput.current?.();
  }

  const button = (
    <FileButton onChange={load} resetRef={clearInput} inputProps={{ 'aria-label': t('phones.rescue.choose') }}>
      {(props) => (
        <Button {...props} variant="default" loading={isLoading} leftSection={<IconFileUpload size={16} />}>
          {t('phones.rescue.choose')}
        </Button>
      )}
    </FileButton>
  );

  return (
    <Section title={t('phones.rescue.title')} description={t('phones.rescue.hint')} actions={button}>
      {report && (
        <Alert color={report.interruption || report.refusals.length > 0 ? 'red' : 'green'}>
          {(report.total > 0 || !report.interruption) && (
            <Text>{t('phones.rescue.loaded', { loaded: report.loadedCount, total: report.total })}</Text>
          )}
          {report.conflictCount > 0 && <Text>{t('phones.rescue.conflicts')}</Text>}
          {report.refusals.map(({ action, message }) => (
            <Text key={action.key}>
              {`${action.driver.name}, ${action.subject ? action.subject.label : t('driver.stop.number', { id: action.jobId })}, ${t(`driver.sync.kinds.${action.kind}`)}: ${message}`}
            </Text>
          ))}
          {report.interruption && <Text>{report.interruption}</Text>}
        </Alert>
      )}
    </Section>
  );
}
