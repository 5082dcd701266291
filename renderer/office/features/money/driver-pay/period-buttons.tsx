import { Button, Group, Stack, Text } from '@mantine/core';
import { IconLock } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import type { PayPeriod } from '#shared/schemas/money/driver-pay.ts';
import { formatAmount } from '#shared/values/money.ts';
import { apiUrl } from '#common/api-request.ts';
import { api } from '#common/api.ts';
import { confirm } from '#office/components/dialogs/confirm.tsx';
import { ExportButton } from '#office/components/lists/export-button.tsx';
import { useAction } from '#office/lib/use-action.ts';
import { useToday } from '#office/lib/use-format.ts';
import { daysText } from './days-text.ts';
import { unpaidCount } from './period-notices.tsx';
import type { ChosenPeriod } from './use-chosen-period.ts';

type PeriodProps = { period: PayPeriod; chosen: ChosenPeriod };

export function PeriodButtons({ period, chosen }: PeriodProps) {
  const { t } = useTranslation();
  const { id, query } = chosen;
  return (
    <Group gap="xs">
      {period.sheets.length > 0 && (
        <ExportButton
          label={t('driverPay.period.sheets')}
          url={apiUrl('/api/driver-pay/periods/:id/sheets.pdf', { params: { id }, query })}
        />
      )}
      {id === 'open' ? (
        <CloseButton period={period} chosen={chosen} />
      ) : (
        <ExportButton
          label={t('driverPay.period.payrollFile')}
          url={apiUrl('/api/driver-pay/periods/:id/payroll.csv', { params: { id } })}
        />
      )}
    </Group>
  );
}

function CloseButton({ period, chosen }: PeriodProps) {
  const { t } = useTranslation();
  const today = useToday();
  const close = useAction({
    run: ({ from, to, stamp }: PayPeriod) =>
      api.post('/api/driver-pay/periods', { body: { from, to, stamp: stamp ?? '' } }),
    refresh: ['accounting'],
    success: { title: t('driverPay.close.done'), message: t('driverPay.close.doneHint') },
    failure: t('driverPay.close.failed'),
    onSuccess: ({ id }) => chosen.change({ period: String(id), to: null }),
  });

  // It sends the figures that the question was about, though the page behind it may have moved on.
  async function ask() {
    const unpaid = unpaidCount(period) + period.jobsWithoutDriver.length;
    const message = (
      <Stack gap="xs">
        <Text>{t('driverPay.close.figures', { days: daysText(t, period), total: formatAmount(period.total) })}</Text>
        {unpaid > 0 && <Text fw={600}>{t('driverPay.close.unpaid', { count: unpaid })}</Text>}
        <Text>{t('driverPay.close.forGood')}</Text>
      </Stack>
    );
    if (await confirm({ title: t('driverPay.close.question'), message, confirmLabel: t('driverPay.close.button') }))
      close.mutate(period);
  }

  return (
    <Button
      leftSection={<IconLock size={16} />}
      disabled={period.to > today}
      loading={close.isPending}
      onClick={() => void ask()}
    >
      {t('driverPay.close.button')}
    </Button>
  );
}
