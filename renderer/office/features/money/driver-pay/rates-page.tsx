import { Button } from '@mantine/core';
import { IconArrowLeft } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useCan } from '#office/lib/session.ts';
import { AccessSection } from './access-section.tsx';
import { PayFrame } from './pay-frame.tsx';
import { PayrollIds } from './payroll-ids.tsx';
import { RatesSection } from './rates-section.tsx';

export default function RatesPage() {
  const { t } = useTranslation();
  const isAdmin = useCan()('admin.manage');
  const back = (
    <Button component={Link} to="/accounting/pay" variant="default" leftSection={<IconArrowLeft size={16} />}>
      {t('driverPay.rates.back')}
    </Button>
  );
  return (
    <PayFrame actions={() => back}>
      {(pay) => (
        <>
          <RatesSection pay={pay} isAdmin={isAdmin} />
          {isAdmin && <AccessSection isOpenToOffice={pay.isOpenToOffice} />}
          <PayrollIds drivers={pay.drivers} />
        </>
      )}
    </PayFrame>
  );
}
