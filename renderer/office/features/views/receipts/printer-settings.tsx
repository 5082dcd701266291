import { Button, Group, NativeSelect, Stack, TextInput } from '@mantine/core';
import { IconPrinter } from '@tabler/icons-react';
import { useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { paperWidthMm } from '#shared/rules/views/receipt/roll-lines.ts';
import type { SettingsRecord } from '#shared/schemas/platform/settings.ts';
import { api } from '#common/api.ts';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { useSettings, useSettingsForm } from '#office/features/platform/settings/index.ts';
import { editing } from '#office/lib/use-clashes.ts';
import { LocalPrinter } from './local-printer.tsx';
import { Roll, WithPreview } from './preview.tsx';
import { SAMPLE_PDF_URL, usePrint } from './use-print.ts';
import { useSampleReceipt } from './use-sample-receipt.ts';

const columnChoices = [42, 44, 48, 32, 35];

export default function PrinterSettings() {
  return <QueryState query={useSettings()}>{(saved) => <PrinterForm saved={saved} />}</QueryState>;
}

function PrinterForm({ saved }: { saved: SettingsRecord }) {
  const { t } = useTranslation();
  const test = usePrint(SAMPLE_PDF_URL, (printers) => printers.network(api.post('/api/receipts/test-print')));
  // The server prints with what is saved, so the test button saves first.
  const testsAfterSaving = useRef(false);
  const form = useSettingsForm({
    ...editing(saved, ({ printer: { host, port, columns } }) => ({
      printer: { host: host ?? '', port: String(port), columns: String(columns) },
    })),
    toBody: (values) => values,
    onSuccess: () => testsAfterSaving.current && test.print(),
  });
  const { printer } = form.values;
  const slip = { receipt: useSampleReceipt(saved), columns: Number(printer.columns) };

  return (
    <WithPreview paper={<Roll {...slip} />}>
      <Section title={t('receipts.printer.title')} description={t('receipts.printer.hint')}>
        <form {...form.formProps}>
          <Stack gap="sm">
            <TextInput
              label={t('receipts.printer.host')}
              description={t('receipts.printer.hostHint')}
              placeholder="192.168.1.50"
              {...form.getInputProps('printer.host')}
            />
            <TextInput label={t('receipts.printer.port')} inputMode="numeric" {...form.getInputProps('printer.port')} />
            <NativeSelect
              label={t('receipts.printer.paper')}
              description={t('receipts.printer.paperHint')}
              data={columnChoices.map((choice) => ({
                value: String(choice),
                label: t('receipts.printer.paperChoice', { width: paperWidthMm(choice), columns: choice }),
              }))}
              {...form.getInputProps('printer.columns')}
            />
            <Group gap="xs" justify="flex-end">
              <Button type="submit" loading={form.isPending} onClick={() => (testsAfterSaving.current = false)}>
                {t('common.saveChanges')}
              </Button>
              <Button
                type="submit"
                variant="default"
                leftSection={<IconPrinter size={16} />}
                disabled={printer.host.trim() === ''}
                loading={test.isPrinting}
                onClick={() => (testsAfterSaving.current = true)}
              >
                {t('receipts.printer.saveAndTest')}
              </Button>
            </Group>
          </Stack>
        </form>
      </Section>
      <LocalPrinter slip={slip} />
    </WithPreview>
  );
}
