import { Button, Group, NativeSelect, Text } from '@mantine/core';
import { IconBox } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Container } from '#shared/schemas/work/containers.ts';
import { containerStatuses } from '#shared/values/container-kinds.ts';
import { apiUrl } from '#common/api-request.ts';
import { EmptyState } from '#office/components/lists/empty-state.tsx';
import { ExportButton } from '#office/components/lists/export-button.tsx';
import { FilterBar } from '#office/components/lists/filter-bar.tsx';
import { Pager } from '#office/components/lists/pager.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { SearchInput } from '#office/components/lists/search-input.tsx';
import { useSizeNames } from '#office/features/records/prices/index.ts';
import { PrintLabelsButton } from '#office/features/views/labels/index.ts';
import { usePagedList } from '#office/lib/use-paged-list.ts';
import { useUrlState } from '#office/lib/use-url-state.ts';
import { BoxTable } from './box-table.tsx';

export function AllBoxes() {
  const { t } = useTranslation();
  const [query, setQuery] = useUrlState({ search: '', size: '', status: '' });
  const boxes = usePagedList({ topic: 'inventory', url: apiUrl('/api/containers', { query }), firstPageSize: '50' });
  // It outlasts pages and searches, so that one sheet of labels can have boxes from all over the list.
  const [selected, setSelected] = useState<Container[]>([]);
  const isShown = ({ id }: Container) => boxes.rows.some((box) => box.id === id);
  const onChange = (shown: Container[]) => setSelected([...selected.filter((box) => !isShown(box)), ...shown]);

  return (
    <>
      <FilterBar>
        <SearchInput
          label={t('boxPage.list.search')}
          value={query.search}
          onChange={(search) => setQuery({ search })}
        />
        <SizeFilter value={query.size} onChange={(size) => setQuery({ size })} />
        <NativeSelect
          aria-label={t('boxPage.where')}
          value={query.status}
          onChange={(event) => setQuery({ status: event.currentTarget.value })}
          data={[
            { value: '', label: t('boxPage.list.anywhere') },
            ...containerStatuses.map((status) => ({ value: status, label: t(`boxPage.statuses.${status}`) })),
          ]}
        />
        <ExportButton url={apiUrl('/api/inventory/containers.csv', { query })} />
      </FilterBar>
      <Group gap="xs" mih={36}>
        {selected.length === 0 ? (
          <Text c="dimmed">{t('boxPage.list.selectHint')}</Text>
        ) : (
          <>
            <Text fw={500}>{t('boxPage.list.selected', { count: selected.length })}</Text>
            <PrintLabelsButton containerIds={selected.map(({ id }) => id)} />
            <Button variant="subtle" onClick={() => setSelected([])}>
              {t('boxPage.list.clear')}
            </Button>
          </>
        )}
      </Group>
      <QueryState query={boxes} empty={<EmptyState icon={IconBox} title={t('boxPage.list.noMatch')} />}>
        {(rows) => <BoxTable label={t('boxPage.title')} boxes={rows} selection={{ selected, onChange }} />}
      </QueryState>
      <Pager list={boxes} />
    </>
  );
}

const idleDays = [14, 30, 60, 90, 180, 365];

export function IdleBoxes() {
  const { t } = useTranslation();
  const [query, setQuery] = useUrlState({ days: '30', size: '' });
  const boxes = usePagedList({ topic: 'inventory', url: apiUrl('/api/inventory/idle-containers', { query }) });

  return (
    <>
      <FilterBar>
        <NativeSelect
          aria-label={t('boxPage.idle.howLong')}
          value={query.days}
          onChange={(event) => setQuery({ days: event.currentTarget.value })}
          data={idleDays.map((days) => ({ value: String(days), label: t('boxPage.idle.atLeast', { days }) }))}
        />
        <SizeFilter value={query.size} onChange={(size) => setQuery({ size })} />
      </FilterBar>
      <QueryState query={boxes} empty={<EmptyState icon={IconBox} title={t('boxPage.idle.none')} />}>
        {(rows) => <BoxTable label={t('boxPage.views.idle')} boxes={rows} />}
      </QueryState>
      <Pager list={boxes} />
    </>
  );
}

function SizeFilter({ value, onChange }: { value: string; onChange: (size: string) => void }) {
  const { t } = useTranslation();
  const sizes = useSizeNames();
  return (
    <NativeSelect
      aria-label={t('inventory.size')}
      value={value}
      onChange={(event) => onChange(event.currentTarget.value)}
      data={[{ value: '', label: t('inventory.allSizes') }, ...sizes]}
    />
  );
}
