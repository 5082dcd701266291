import { Button, Code } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { api } from '#common/api.ts';
import { saveFile } from '#common/save-file.ts';
import { Section } from '#office/components/pages/section.tsx';
import { useAction } from '#office/lib/use-action.ts';

export function ReportCard() {
  const { t } = useTranslation();
  const generate = useAction({
    run: () => api.get('/api/monitoring/report'),
    failure: t('monitoring.report.failed'),
  });
  const report = generate.data?.report;

  const actions = (
    <>
      {report && (
        <Button
          variant="default"
          onClick={() => saveFile(new Blob([report], { type: 'text/plain' }), 'hauldesk-report.txt')}
        >
          {t('monitoring.report.save')}
        </Button>
      )}
      <Button variant="default" loading={generate.isPending} onClick={() => generate.mutate()}>
        {t('monitoring.report.generate')}
      </Button>
    </>
  );
  return (
    <Section title={t('monitoring.report.title')} description={t('monitoring.report.hint')} actions={actions}>
      {report && (
        <Code block style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
          {report}
        </Code>
      )}
    </Section>
  );
}
