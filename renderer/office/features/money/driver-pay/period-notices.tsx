import { Alert, Group, Text } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { PayPeriod } from '#shared/schemas/money/driver-pay.ts';
import { fromAmount } from '#shared/values/money.ts';
import { useFormat, useToday } from '#office/lib/use-format.ts';
import { JobLink } from './job-link.tsx';

const MAX_JOBS_NAMED = 20;

export const unpaidCount = ({ sheets }: PayPeriod) => sheets.reduce((sum, { problems }) => sum + problems, 0);

function Warning({ children }: { children: ReactNode }) {
  return (
    <Alert role="status" color="yellow" py="xs" icon={<IconAlertTriangle />}>
      {children}
    </Alert>
  );
}

export function PeriodNotices({ period }: { period: PayPeriod }) {
  const { t } = useTranslation();
  const [format, today] = [useFormat(), useToday()];
  const { closedAt, closedByName, jobsWithoutDriver, sheets } = period;
  const unpaid = unpaidCount(period);
  const belowZero = sheets.filter(({ carriedOver }) => fromAmount(carriedOver) > 0).map(({ name }) => name);

  return (
    <>
      {closedAt && (
        <Text c="dimmed">{t('driverPay.period.closedBy', { when: format.instant(closedAt), name: closedByName })}</Text>
      )}
      {period.to > today && <Text c="dimmed">{t('driverPay.problems.notOver')}</Text>}
      {!closedAt && unpaid > 0 && <Warning>{t('driverPay.notices.unpaid', { count: unpaid })}</Warning>}
      {jobsWithoutDriver.length > 0 && (
        <Warning>
          {t('driverPay.notices.noDriver', { count: jobsWithoutDriver.length })}
          <Group gap="xs">
            {jobsWithoutDriver.slice(0, MAX_JOBS_NAMED).map((id) => (
              <JobLink key={id} id={id} />
            ))}
          </Group>
        </Warning>
      )}
      {!closedAt && belowZero.length > 0 && (
        <Warning>{t('driverPay.notices.belowZero', { names: belowZero.join(', ') })}</Warning>
      )}
    </>
  );
}
