import { Anchor } from '@mantine/core';
import { IconCash, IconClipboardList, IconPhoto, IconReceipt2, IconScale } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { DumpSummary } from '#shared/schemas/money/dump-costs.ts';
import { formatAmount } from '#shared/values/money.ts';
import { toTons } from '#shared/values/weight.ts';
import { StatCard, StatGrid } from '#office/components/display/stat-card.tsx';
import { formatNumber } from '#office/lib/format.ts';

const oneDecimal = new Intl.NumberFormat('en-US', { minimumFractionDigits: 1, maximumFractionDigits: 1 });

export function DumpTotals({ totals }: { totals: DumpSummary | undefined }) {
  const { t } = useTranslation();
  return (
    <StatGrid>
      <StatCard label={t('dumpCosts.totalRecords')} value={totals?.records} icon={IconClipboardList} />
      <StatCard
        label={t('dumpCosts.totalTonnage')}
        value={
          totals && (
            <span style={{ whiteSpace: 'nowrap' }}>
              {t('dumpCosts.tons', { tons: oneDecimal.format(toTons(totals.weightLbs)) })}
            </span>
          )
        }
        icon={IconScale}
        tone="info"
      />
      <StatCard
        label={t('dumpCosts.totalRevenue')}
        value={totals && formatAmount(totals.revenue)}
        icon={IconCash}
        tone="success"
      />
      <StatCard label={t('dumpCosts.withPhotos')} value={totals?.withPhotos} icon={IconPhoto} tone="neutral" />
      <StatCard
        label={t('dumpCosts.dumpCosts')}
        value={totals && formatAmount(totals.dumpCost)}
        hint={
          totals &&
          totals.awaitingApproval > 0 && (
            <Anchor component={Link} to="?cost=pending" inherit underline="always">
              {t('dumpCosts.awaiting', { records: formatNumber(totals.awaitingApproval) })}
            </Anchor>
          )
        }
        icon={IconReceipt2}
        tone="caution"
      />
    </StatGrid>
  );
}
