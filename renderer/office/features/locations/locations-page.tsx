import { Button, SimpleGrid } from '@mantine/core';
import { IconMapPin, IconPlus } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { EmptyState } from '#office/components/empty-state.tsx';
import { ExportButton } from '#office/components/export-button.tsx';
import { Page } from '#office/components/page.tsx';
import { Pager } from '#office/components/pager.tsx';
import { QueryState } from '#office/components/query-state.tsx';
import { usePagedList } from '#office/lib/use-paged-list.ts';
import { useUrlFlag } from '#office/lib/use-url-state.ts';
import type { DumpSite } from '#shared/schemas/locations.ts';
import { LocationCard } from './location-card.tsx';
import { LocationDialog } from './location-dialog.tsx';

export default function LocationsPage() {
  const { t } = useTranslation();
  const sites = usePagedList<DumpSite>({ topic: 'locations', path: '/api/dump-sites' });
  const [isAdding, setIsAdding] = useUrlFlag('new');

  return (
    <Page
      title={t('locations.title')}
      description={t('locations.description')}
      actions={
        <>
          <ExportButton path="/api/exports/dump-sites.csv" />
          <Button leftSection={<IconPlus size={16} />} onClick={() => setIsAdding(true)}>
            {t('locations.add')}
          </Button>
        </>
      }
    >
      <QueryState
        query={sites}
        empty={<EmptyState icon={IconMapPin} title={t('locations.empty')} hint={t('locations.emptyHint')} />}
      >
        {(rows) => (
          <SimpleGrid cols={{ base: 1, sm: 2, lg: 3 }} spacing="sm">
            {rows.map((site) => (
              <LocationCard key={site.id} site={site} />
            ))}
          </SimpleGrid>
        )}
      </QueryState>
      <Pager list={sites} />
      {isAdding && <LocationDialog onClose={() => setIsAdding(false)} />}
    </Page>
  );
}
