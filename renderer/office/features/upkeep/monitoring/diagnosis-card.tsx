import { Button, Group, NativeSelect, Stack, Textarea } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  diagnosisInput,
  diagnosticCategories,
  nonBlankLines,
  type Diagnosis,
} from '#shared/schemas/upkeep/monitoring.ts';
import { api } from '#common/api.ts';
import { Fact } from '#office/components/display/facts.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { Answer, SourcedFact } from './answer.tsx';
import { SeverityBadge } from './severity-badge.tsx';

export function DiagnosisCard() {
  const { t } = useTranslation();
  const [result, setResult] = useState<Diagnosis>();
  const form = useApiForm({
    schema: diagnosisInput,
    initialValues: { category: 'general', symptoms: '' },
    toBody: ({ category, symptoms }) => ({ category, symptoms: nonBlankLines(symptoms) }),
    send: (body) => api.post('/api/diagnostics/analyze', { body }),
    refresh: ['monitoring'],
    failure: t('monitoring.diagnosis.failed'),
    onSuccess: setResult,
  });

  return (
    <Section title={t('monitoring.diagnosis.title')} description={t('monitoring.diagnosis.hint')}>
      <form {...form.formProps}>
        <Stack gap="sm">
          <NativeSelect
            label={t('monitoring.diagnosis.category')}
            data={diagnosticCategories.map((value) => ({ value, label: t(`monitoring.categories.${value}`) }))}
            {...form.getInputProps('category')}
          />
          <Textarea
            label={t('monitoring.diagnosis.symptoms')}
            placeholder={t('monitoring.diagnosis.example')}
            rows={3}
            {...form.getInputProps('symptoms')}
          />
          <Group justify="flex-end">
            <Button type="submit" loading={form.isPending}>
              {t('monitoring.diagnosis.submit')}
            </Button>
          </Group>
        </Stack>
      </form>
      {result && !form.isPending && <DiagnosisResult result={result} />}
    </Section>
  );
}

function DiagnosisResult({ result }: { result: Diagnosis }) {
  const { t } = useTranslation();
  const bulleted = (lines: string[]) => lines.map((line) => `• ${line}`).join('\n');
  return (
    <Answer reply={result}>
      <SourcedFact label={t('monitoring.diagnosis.result')}>{result.diagnosis}</SourcedFact>
      <SourcedFact label={t('monitoring.diagnosis.actions')}>{bulleted(result.recommendedActions)}</SourcedFact>
      {result.source === 'model' && (
        <SourcedFact label={t('monitoring.diagnosis.analysis')} source="model">
          {result.aiAnalysis}
        </SourcedFact>
      )}
      <Fact wide label={t('monitoring.diagnosis.measured')}>
        {bulleted(result.checks.map(({ name, measured }) => `${name}. ${measured}`))}
      </Fact>
      <Fact label={t('monitoring.diagnosis.priority')}>
        <SeverityBadge severity={result.priority} />
      </Fact>
      <Fact label={t('monitoring.diagnosis.time')}>{result.estimatedResolutionTime}</Fact>
    </Answer>
  );
}
