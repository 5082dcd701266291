import { Button, SimpleGrid } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Page } from '#office/components/pages/page.tsx';
import { useUrlFlag, useUrlState } from '#office/lib/use-url-state.ts';
import { AddSizeDialog } from './add-size-dialog.tsx';
import { defaultFilters, DeployedList } from './deployed-list.tsx';
import { ExportMenu } from './export-menu.tsx';
import { ForecastChart } from './forecast-chart.tsx';
import { useStock } from './queries.ts';
import { SizeCard } from './size-card.tsx';
import { StockTotals } from './stock-totals.tsx';

export default function InventoryPage() {
  const { t } = useTranslation();
  const stock = useStock();
  const [filters, setFilters] = useUrlState(defaultFilters);
  const [isAdding, setIsAdding] = useUrlFlag('new');

  const actions = (
    <>
      <ExportMenu query={filters} />
      <Button leftSection={<IconPlus size={16} />} onClick={() => setIsAdding(true)}>
        {t('inventory.add')}
      </Button>
    </>
  );

  return (
    <Page title={t('inventory.title')} description={t('inventory.description')} actions={actions}>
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
