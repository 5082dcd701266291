import { Text } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { apiUrl } from '#common/api-request.ts';
import { Pager } from '#office/components/lists/pager.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { SearchInput } from '#office/components/lists/search-input.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { usePagedList } from '#office/lib/use-paged-list.ts';
import type { Entry } from './entries.ts';
import classes from './price-book.module.css';
import { PriceTable } from './price-table.tsx';

/** Up to this many are taken in at a glance, with no search box or pager. */
const FEW_PRICES = 10;

/** Every customer's and site's own price. It is not shown until there is one. */
export function PriceExceptions({ onEdit }: { onEdit: (entry: Entry) => void }) {
  const { t } = useTranslation();
  const [search, setSearch] = useState('');
  const list = usePagedList({
    topic: 'prices',
    url: apiUrl('/api/price-exceptions', { query: { search } }),
    inUrl: false,
    firstPageSize: '50',
  });
  // Once shown it stays, or a search that narrows the list would take the box from under the caret.
  const [isLong, setIsLong] = useState(false);
  if (list.rows.length > FEW_PRICES && !isLong) setIsLong(true);
  if (list.rows.length === 0 && !isLong && !list.error) return null;

  return (
    <div className={classes.exceptions}>
      <Section
        title={t('prices.exceptions.title')}
        description={t('prices.exceptions.description')}
        actions={
          isLong && (
            <div className={classes.screenOnly}>
              <SearchInput label={t('prices.exceptions.search')} value={search} onChange={setSearch} />
            </div>
          )
        }
      >
        <QueryState query={list} empty={<Text c="dimmed">{t('prices.exceptions.noMatch')}</Text>}>
          {(prices) => (
            <PriceTable
              label={t('prices.exceptions.title')}
              rows={prices.map((price) => ({ entry: price, price, customerName: price.customerName }))}
              onEdit={onEdit}
            />
          )}
        </QueryState>
        {isLong && <Pager list={list} />}
      </Section>
    </div>
  );
}
