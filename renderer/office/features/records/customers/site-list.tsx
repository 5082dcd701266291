import { Button, Group, SimpleGrid, Stack, Text, Title } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { useState, type ComponentType, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Site } from '#shared/schemas/records/customers.ts';
import { apiUrl } from '#common/api-request.ts';
import { Pager } from '#office/components/lists/pager.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { SearchInput } from '#office/components/lists/search-input.tsx';
import { useCan } from '#office/lib/session.ts';
import { usePagedList } from '#office/lib/use-paged-list.ts';
import { SamePlaces } from './same-places.tsx';
import { SiteCard } from './site-card.tsx';
import { SiteDialog } from './site-dialog.tsx';
import { SiteMergeDialog, type SitePair } from './site-merge-dialog.tsx';

/** Up to this many are taken in at a glance, with no search box or pager. */
const FEW_SITES = 6;

type FrameProps = { title: string; actions?: ReactNode; children?: ReactNode };

function PlainFrame({ title, actions, children }: FrameProps) {
  return (
    <Stack gap="xs">
      <Group justify="space-between">
        <Title order={3}>{title}</Title>
        {actions}
      </Group>
      {children}
    </Stack>
  );
}

type SiteListProps = { customerId: number; frame?: ComponentType<FrameProps>; onBook?: (site: Site) => void };

/** A customer's sites, searched, paged and edited one at a time. It needs nothing of the page or dialog around it. */
export function SiteList({ customerId, frame: Frame = PlainFrame, onBook }: SiteListProps) {
  const { t } = useTranslation();
  const canEdit = useCan()('dispatch.write');
  const [search, setSearch] = useState('');
  // Not in the card, which goes with its typing when another desk removes the site.
  const [edited, setEdited] = useState<Site | 'new'>();
  const [merging, setMerging] = useState<SitePair>();
  const sites = usePagedList({
    topic: 'customers',
    url: apiUrl('/api/customers/:id/sites', { params: { id: customerId }, query: { search } }),
    inUrl: false,
    firstPageSize: '10',
  });
  const isLong = sites.rows.length > FEW_SITES || sites.paging.page > 1;
  // Once shown it stays, or a search that narrows the list would take the box from under the caret.
  const [hasSearchBox, setHasSearchBox] = useState(false);
  if (isLong && !hasSearchBox) setHasSearchBox(true);

  return (
    <Frame
      title={t('customers.sites.title')}
      actions={
        canEdit && (
          <Button size="xs" variant="default" leftSection={<IconPlus size={14} />} onClick={() => setEdited('new')}>
            {t('customers.sites.add')}
          </Button>
        )
      }
    >
      {canEdit && <SamePlaces customerId={customerId} onMerge={setMerging} />}
      {hasSearchBox && <SearchInput label={t('customers.sites.search')} value={search} onChange={setSearch} />}
      <QueryState
        query={sites}
        empty={<Text c="dimmed">{t(search ? 'customers.sites.noMatch' : 'customers.sites.empty')}</Text>}
      >
        {(rows) => (
          <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="xs">
            {rows.map((site) => (
              <SiteCard
                key={site.id}
                site={site}
                onEdit={() => setEdited(site)}
                onBook={onBook && (() => onBook(site))}
                onMerge={rows.length > 1 || hasSearchBox ? () => setMerging({ duplicate: site }) : undefined}
              />
            ))}
          </SimpleGrid>
        )}
      </QueryState>
      {isLong && <Pager list={sites} />}
      {edited && (
        <SiteDialog
          customerId={customerId}
          site={edited === 'new' ? null : edited}
          onClose={() => setEdited(undefined)}
        />
      )}
      {merging && <SiteMergeDialog customerId={customerId} suggested={merging} onClose={() => setMerging(undefined)} />}
    </Frame>
  );
}
