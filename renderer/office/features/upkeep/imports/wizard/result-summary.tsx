import { Alert, Button } from '@mantine/core';
import {
  IconAlertCircle,
  IconAlertTriangle,
  IconBox,
  IconClipboardList,
  IconDownload,
  IconFileDollar,
  IconMapPin,
  IconPlayerSkipForward,
  IconScale,
  IconUsers,
} from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import type { ImportResult } from '#shared/schemas/upkeep/imports.ts';
import { formatAmount } from '#shared/values/money.ts';
import { StatCard, StatGrid } from '#office/components/display/stat-card.tsx';
import { formatNumber } from '#office/lib/format.ts';
import { RowMessages } from './row-messages.tsx';
import type { Wizard } from './use-import-wizard.ts';

export function ResultSummary({ wizard: { kind, saveProblems }, result }: { wizard: Wizard; result: ImportResult }) {
  const { t } = useTranslation();
  const { problems, totals } = result;
  return (
    <>
      <StatGrid>
        {kind === 'jobs' && (
          <StatCard label={t('imports.result.jobs')} value={result.created} icon={IconClipboardList} tone="success" />
        )}
        {kind === 'boxes' && (
          <StatCard label={t('imports.result.boxes')} value={result.created} icon={IconBox} tone="success" />
        )}
        {totals && (
          <>
            <StatCard
              label={t('imports.result.invoices')}
              value={result.created}
              icon={IconFileDollar}
              tone="success"
            />
            <StatCard
              label={t('imports.result.balance')}
              value={formatAmount(totals.added)}
              hint={totals.added === totals.stated && t('imports.result.sameTotal')}
              icon={IconScale}
              tone="success"
            />
          </>
        )}
        <StatCard
          label={t('imports.result.customers')}
          value={result.customersCreated}
          icon={IconUsers}
          tone="success"
        />
        {!totals && (
          <StatCard label={t('imports.result.sites')} value={result.sitesCreated} icon={IconMapPin} tone="success" />
        )}
        <StatCard
          label={t('imports.result.skipped')}
          value={result.skipped}
          icon={IconPlayerSkipForward}
          tone="neutral"
        />
      </StatGrid>
      {problems.length > 0 && (
        <Alert
          color="red"
          icon={<IconAlertCircle />}
          title={t('imports.result.problemRows', { count: problems.length, total: formatNumber(problems.length) })}
        >
          <RowMessages messages={problems} />
          <Button
            mt="xs"
            size="xs"
            variant="default"
            leftSection={<IconDownload size={16} />}
            loading={saveProblems.isPending}
            onClick={() => saveProblems.mutate(result.importId)}
          >
            {t('imports.result.downloadProblems')}
          </Button>
        </Alert>
      )}
    </>
  );
}

export function WarningsAndSkips({ result }: { result: ImportResult }) {
  const { t } = useTranslation();
  const { warnings, skips } = result;
  return (
    <>
      {warnings.length > 0 && (
        <Alert role="note" color="yellow" icon={<IconAlertTriangle />} title={t('imports.result.warnings')}>
          <RowMessages messages={warnings} total={result.warningCount} />
        </Alert>
      )}
      {skips.length > 0 && (
        <Alert role="note" color="gray" icon={<IconPlayerSkipForward />} title={t('imports.result.skips')}>
          <RowMessages messages={skips} total={result.skipped} />
        </Alert>
      )}
    </>
  );
}
