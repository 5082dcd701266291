import { Button, Group, NativeSelect } from '@mantine/core';
import { IconPrinter } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { DesktopBridge } from '#shared/desktop-bridge.ts';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { useAction } from '#office/lib/use-action.ts';
import type { Slip } from './receipt-slip.tsx';
import { SAMPLE_PDF_URL, usePrint } from './use-print.ts';

export function LocalPrinter({ slip }: { slip: Slip }) {
  const { t } = useTranslation();
  const test = usePrint(SAMPLE_PDF_URL, (printers) => printers.local(slip));
  return (
    <Section
      title={t('receipts.local.title')}
      description={t(window.desktop ? 'receipts.local.desktopHint' : 'receipts.local.browserHint')}
    >
      {window.desktop && <PrinterPicker desktop={window.desktop} />}
      <Group>
        <Button
          variant="default"
          leftSection={<IconPrinter size={16} />}
          loading={test.isPrinting}
          onClick={test.print}
        >
          {t('receipts.local.test')}
        </Button>
      </Group>
    </Section>
  );
}

function PrinterPicker({ desktop }: { desktop: DesktopBridge }) {
  const { t } = useTranslation();
  const printers = useQuery({
    queryKey: ['desktop', 'printers'],
    queryFn: async () => ({
      installed: await desktop.listPrinters(),
      chosen: (await desktop.getPreferences()).printerName,
    }),
  });
  const choose = useAction({
    run: (printerName: string | null) => desktop.setPreferences({ printerName }),
    success: { title: t('settings.saved') },
    failure: t('settings.saveFailed'),
    onSuccess: () => void printers.refetch(),
  });

  return (
    <QueryState query={printers}>
      {({ installed, chosen }) => (
        <NativeSelect
          label={t('receipts.local.printer')}
          value={chosen ?? ''}
          onChange={(event) => choose.mutate(event.currentTarget.value || null)}
        >
          <option value="">{t('receipts.local.none')}</option>
          {installed.map(({ name, displayName }) => (
            <option key={name} value={name}>
              {displayName}
            </option>
          ))}
          {chosen && !installed.some(({ name }) => name === chosen) && (
            <option value={chosen}>{t('receipts.local.missing', { name: chosen })}</option>
          )}
        </NativeSelect>
      )}
    </QueryState>
  );
}
