import { Button, Checkbox, Group, NativeSelect, Stack, Switch, Textarea } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { SettingsRecord } from '#shared/schemas/platform/settings.ts';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { useSettings, useSettingsForm } from '#office/features/platform/settings/index.ts';
import { editing } from '#office/lib/use-clashes.ts';
import { LogoSection } from './logo-section.tsx';
import { WithPreview } from './preview.tsx';
import { ReceiptSlip } from './receipt-slip.tsx';
import { useSampleReceipt } from './use-sample-receipt.ts';

const usualLines = ['licensed', 'facility', 'recycling', 'hazardous'] as const;

const linesOf = (typed: string) =>
  typed
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);

export default function ReceiptSettings() {
  return <QueryState query={useSettings()}>{(saved) => <ReceiptForm saved={saved} />}</QueryState>;
}

function ReceiptForm({ saved }: { saved: SettingsRecord }) {
  const { t } = useTranslation();
  const form = useSettingsForm({
    ...editing(saved, ({ receipt: { complianceLines, ...choices } }) => ({
      ...choices,
      typedLines: complianceLines.join('\n'),
    })),
    toBody: ({ typedLines, ...chosen }) => ({ receipt: { ...chosen, complianceLines: linesOf(typedLines) } }),
  });
  const lines = linesOf(form.values.typedLines);
  const linesProblem = Object.entries(form.errors).find(([field]) => field.startsWith('receipt.complianceLines'));
  const receipt = useSampleReceipt({ ...saved, receipt: { ...form.values, complianceLines: lines } });

  function toggle(line: string) {
    const toggled = lines.includes(line) ? lines.filter((other) => other !== line) : [...lines, line];
    form.setFieldValue('typedLines', toggled.join('\n'));
  }

  return (
    <WithPreview paper={<ReceiptSlip receipt={receipt} columns={saved.printer.columns} />}>
      <Section title={t('receipts.settings.menu')} description={t('receipts.settings.hint')}>
        <form {...form.formProps}>
          <Stack gap="sm">
            <NativeSelect label={t('receipts.settings.paperSize')} {...form.getInputProps('paperSize')}>
              <option value="A4">A4</option>
              <option value="LETTER">{t('receipts.settings.letter')}</option>
            </NativeSelect>
            <Switch
              label={t('receipts.settings.showDumpCost')}
              description={t('receipts.settings.showDumpCostHint')}
              {...form.getInputProps('showDumpCost', { type: 'checkbox' })}
            />
            <Textarea
              label={t('receipts.settings.compliance')}
              description={t('receipts.settings.complianceHint')}
              autosize
              minRows={3}
              {...form.getInputProps('typedLines')}
              error={linesProblem?.[1]}
            />
            {usualLines.map((name) => {
              const line = t(`receipts.usualLines.${name}`);
              return <Checkbox key={name} label={line} checked={lines.includes(line)} onChange={() => toggle(line)} />;
            })}
            <Group justify="flex-end">
              <Button type="submit" loading={form.isPending}>
                {t('common.saveChanges')}
              </Button>
            </Group>
          </Stack>
        </form>
      </Section>
      <LogoSection />
    </WithPreview>
  );
}
