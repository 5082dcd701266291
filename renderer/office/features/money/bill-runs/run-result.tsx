import { Alert, Button, Group } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { BillRun, BillRunResult } from '#shared/schemas/money/bill-runs.ts';
import { formatAmount } from '#shared/values/money.ts';
import { formatNumber } from '#office/lib/format.ts';
import { invoicesPathOf } from './past-runs.tsx';
import { PrintMenu } from './print-menu.tsx';

/** `run` also has what was issued before an interruption. */
export function RunResult({ result, run }: { result: BillRunResult; run?: BillRun }) {
  const { t } = useTranslation();
  const { invoices, total } = run ?? result;
  const issued = t('billRuns.issued', { count: invoices, number: formatNumber(invoices), total: formatAmount(total) });
  return (
    <Alert role="status" color="green" icon={<IconCircleCheck />} title={issued}>
      <Group gap="xs">
        {run && invoices > 0 && (
          <>
            <PrintMenu run={run} isMain />
            <Button component={Link} to={invoicesPathOf(run)} variant="default">
              {t('billRuns.seeInvoices')}
            </Button>
          </>
        )}
        {result.credits > 0 && t('billRuns.credited', { count: result.credits, total: formatAmount(result.credited) })}
      </Group>
    </Alert>
  );
}
