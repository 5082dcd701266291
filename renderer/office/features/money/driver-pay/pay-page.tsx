import { Button } from '@mantine/core';
import { IconAdjustmentsDollar, IconPlusMinus, IconSteeringWheel } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { DriverPay } from '#shared/schemas/money/driver-pay.ts';
import { EmptyState } from '#office/components/lists/empty-state.tsx';
import { useCan } from '#office/lib/session.ts';
import { AdjustmentDialog } from './adjustment-dialog.tsx';
import { PayFrame } from './pay-frame.tsx';
import { PeriodView } from './period-view.tsx';
import { RatesDialog } from './rates-dialog.tsx';
import { useChosenPeriod } from './use-chosen-period.ts';

export default function PayPage() {
  return (
    <PayFrame actions={(pay) => pay.open && <Actions pay={pay} />}>
      {(pay) => (pay.open ? <PeriodView pay={pay} /> : <FirstStep pay={pay} />)}
    </PayFrame>
  );
}

function Actions({ pay }: { pay: DriverPay }) {
  const { t } = useTranslation();
  const chosen = useChosenPeriod(pay);
  const [isAdjusting, setAdjusting] = useState(false);
  return (
    <>
      <Button
        component={Link}
        to="/accounting/pay/rates"
        variant="default"
        leftSection={<IconAdjustmentsDollar size={16} />}
      >
        {t('driverPay.rates.open')}
      </Button>
      {chosen.id === 'open' && (
        <Button variant="default" leftSection={<IconPlusMinus size={16} />} onClick={() => setAdjusting(true)}>
          {t('driverPay.adjust.add')}
        </Button>
      )}
      {isAdjusting && <AdjustmentDialog pay={pay} lastDay={chosen.days.to} onClose={() => setAdjusting(false)} />}
    </>
  );
}

function FirstStep({ pay }: { pay: DriverPay }) {
  const { t } = useTranslation();
  const isAdmin = useCan()('admin.manage');
  const [isAdding, setAdding] = useState(false);
  return (
    <>
      <EmptyState
        icon={IconSteeringWheel}
        title={t('driverPay.first.title')}
        hint={t(isAdmin ? 'driverPay.first.hint' : 'driverPay.rates.adminsOnly')}
        action={isAdmin && <Button onClick={() => setAdding(true)}>{t('driverPay.first.setRates')}</Button>}
      />
      {isAdding && <RatesDialog pay={pay} task="all" onClose={() => setAdding(false)} />}
    </>
  );
}
