import { Button, SimpleGrid } from '@mantine/core';
import { IconMapPin, IconPlus } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { DumpSite } from '#shared/schemas/records/dump-sites.ts';
import { apiUrl } from '#common/api-request.ts';
import { EmptyState } from '#office/components/lists/empty-state.tsx';
import { ExportButton } from '#office/components/lists/export-button.tsx';
import { Pager } from '#office/components/lists/pager.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Page } from '#office/components/pages/page.tsx';
import { useMaterials } from '#office/features/records/materials/index.ts';
import { usePagedList } from '#office/lib/use-paged-list.ts';
import { useUrlFlag } from '#office/lib/use-url-state.ts';
import { DumpSiteCard } from './dump-site-card.tsx';
import { DumpSiteDialog } from './dump-site-dialog.tsx';
import { MaterialRatesDialog } from './material-rates-dialog.tsx';

export default function DumpSitesPage() {
  const { t } = useTranslation();
  const sites = usePagedList({ topic: 'locations', url: apiUrl('/api/dump-sites') });
  const [isAdding, setIsAdding] = useUrlFlag('new');
  // Not in the card, which goes with its typing when another desk removes the site.
  const [edited, setEdited] = useState<DumpSite | null>(null);
  const [rated, setRated] = useState<DumpSite | null>(null);
  const materials = useMaterials();

  return (
    <Page
      title={t('dumpSites.title')}
      description={t('dumpSites.description')}
      actions={
        <>
          <ExportButton url={apiUrl('/api/exports/dump-sites.csv')} />
          <Button leftSection={<IconPlus size={16} />} onClick={() => setIsAdding(true)}>
            {t('dumpSites.add')}
          </Button>
        </>
      }
    >
      <QueryState
        query={sites}
        empty={<EmptyState icon={IconMapPin} title={t('dumpSites.empty')} hint={t('dumpSites.emptyHint')} />}
      >
        {(rows) => (
          <SimpleGrid cols={{ base: 1, sm: 2, lg: 3 }} spacing="sm">
            {rows.map((site) => (
              <DumpSiteCard
                key={site.id}
                site={site}
                onEdit={() => setEdited(site)}
                onEditRates={site.materialRates && materials.length > 0 ? () => setRated(site) : undefined}
              />
            ))}
          </SimpleGrid>
        )}
      </QueryState>
      <Pager list={sites} />
      {isAdding && <DumpSiteDialog onClose={() => setIsAdding(false)} />}
      {edited && <DumpSiteDialog site={edited} onClose={() => setEdited(null)} />}
      {rated && <MaterialRatesDialog site={rated} materials={materials} onClose={() => setRated(null)} />}
    </Page>
  );
}
