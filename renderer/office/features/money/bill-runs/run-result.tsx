import { Alert, Button, Group } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { BillRun, BillRunResult } from '#shared/schemas/money/bill-runs.ts';
import { fromAmount } from '#shared/values/money.ts';
import { invoicesPathOf } from './past-runs.tsx';
import { PrintMenu } from './print-menu.tsx';
import { runSummary } from './run-summary.ts';

/** `run` also has what was issued before an interruption. */
export function RunResult({ result, run }: { result: BillRunResult; run?: BillRun }) {
  const { t } = useTranslation();
  if (!result.id) return <Alert role="status">{t('billRuns.nothingLeft')}</Alert>;

  const { invoices, total, credits, credited } = run ?? result;
  const summary = runSummary(t, { invoices, cents: fromAmount(total), credits, creditedCents: fromAmount(credited) });
  return (
    <Alert role="status" color="green" icon={<IconCircleCheck />} title={t('billRuns.issued', { summary })}>
      {run && (
        <Group gap="xs">
          <PrintMenu run={run} isMain />
          {invoices > 0 && (
            <Button component={Link} to={invoicesPathOf(run)} variant="default">
              {t('billRuns.seeInvoices')}
            </Button>
          )}
        </Group>
      )}
    </Alert>
  );
}
