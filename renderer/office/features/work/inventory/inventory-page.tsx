import { Button, Menu, SimpleGrid, Text } from '@mantine/core';
import {
  IconBox,
  IconBuildingWarehouse,
  IconChevronDown,
  IconDownload,
  IconGauge,
  IconPlus,
  IconTruckDelivery,
} from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { utilizationColour, utilizationPercent } from '#shared/rules/work/stock-levels.ts';
import { apiUrl } from '#common/api-request.ts';
import type { QueryOf } from '#common/api-types.ts';
import { StatCard, StatGrid } from '#office/components/display/stat-card.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Page } from '#office/components/pages/page.tsx';
import { Slot } from '#office/components/pages/slot.tsx';
import { download } from '#office/lib/download.ts';
import { useAction } from '#office/lib/use-action.ts';
import { useUrlFlag, useUrlState } from '#office/lib/use-url-state.ts';
import { AddSizeDialog } from './add-size-dialog.tsx';
import { defaultFilters, DeployedList } from './deployed-list.tsx';
import { ForecastChart } from './forecast-chart.tsx';
import { useStock, useStockSummary } from './queries.ts';
import { SizeCard } from './size-card.tsx';

export default function InventoryPage() {
  const { t } = useTranslation();
  const stock = useStock();
  const [filters, setFilters] = useUrlState(defaultFilters);
  const [isAdding, setIsAdding] = useUrlFlag('new');

  const actions = (
    <>
      <Slot name="inventory.toolbar" />
      <ExportMenu query={filters} />
      <Button leftSection={<IconPlus size={16} />} onClick={() => setIsAdding(true)}>
        {t('inventory.add')}
      </Button>
    </>
  );

  return (
    <Page title={t('inventory.title')} description={t('inventory.description')} actions={actions}>
      <Slot name="boxes.top" />
      <StockTotals />
      <QueryState query={stock} loading={t('inventory.loading')}>
        {(items) => (
          <SimpleGrid cols={{ base: 1, xs: 2, lg: 4 }} spacing="sm">
            {items.map((item) => (
              <SizeCard key={item.id} item={item} />
            ))}
          </SimpleGrid>
        )}
      </QueryState>
      <ForecastChart />
      <DeployedList filters={filters} onFilter={setFilters} />
      {isAdding && <AddSizeDialog onClose={() => setIsAdding(false)} />}
    </Page>
  );
}

const tones = { red: 'danger', orange: 'caution', yellow: 'warning', green: 'success' } as const;

function StockTotals() {
  const { t } = useTranslation();
  const totals = useStockSummary().data;
  const percent = totals && utilizationPercent(totals);
  return (
    <StatGrid>
      <StatCard label={t('inventory.totalDumpsters')} value={totals?.totalCount} icon={IconBox} />
      <StatCard label={t('inventory.deployed')} value={totals?.deployed} icon={IconTruckDelivery} tone="info" />
      <StatCard
        label={t('inventory.available')}
        value={totals && Math.max(0, totals.available)}
        icon={IconBuildingWarehouse}
        tone="success"
      />
      <StatCard
        label={t('inventory.utilization')}
        value={
          percent === undefined ? undefined : (
            <Text span inherit c={utilizationColour(percent)}>
              {percent}%
            </Text>
          )
        }
        icon={IconGauge}
        tone={percent === undefined ? 'neutral' : tones[utilizationColour(percent)]}
      />
    </StatGrid>
  );
}

const formats = ['csv', 'pdf'] as const;

function ExportMenu({ query }: { query: QueryOf<'get', '/api/inventory/report.csv'> }) {
  const { t } = useTranslation();
  const save = useAction({
    run: (format: (typeof formats)[number]) => download(apiUrl(`/api/inventory/report.${format}`, { query })),
    failure: t('shell.downloadFailed'),
  });

  return (
    <Menu>
      <Menu.Target>
        <Button
          variant="default"
          leftSection={<IconDownload size={16} />}
          rightSection={<IconChevronDown size={14} />}
          loading={save.isPending}
        >
          {t('inventory.report.export')}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {formats.map((format) => (
          <Menu.Item key={format} onClick={() => save.mutate(format)}>
            {t(`inventory.report.${format}`)}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
