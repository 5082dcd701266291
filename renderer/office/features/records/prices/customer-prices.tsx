import { Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { pricedServices } from '#shared/rules/records/rental-terms.ts';
import { apiUrl } from '#common/api-request.ts';
import { Pager } from '#office/components/lists/pager.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Section } from '#office/components/pages/section.tsx';
import type { SlotProps } from '#office/lib/feature.ts';
import { useCan } from '#office/lib/session.ts';
import { usePagedList } from '#office/lib/use-paged-list.ts';
import { ChooseEntry } from './choose-entry.tsx';
import { PriceTable } from './price-table.tsx';
import { useSizeNames } from './queries.ts';
import { usePriceEditor } from './use-price-editor.tsx';

const PAGE_SIZE = 10;

export default function CustomerPrices({ customer }: SlotProps['customer.details']) {
  const { t } = useTranslation();
  const canEdit = useCan()('admin.manage');
  const sizes = [...useSizeNames(), ...pricedServices];
  const { edit, editor } = usePriceEditor();
  const own = usePagedList({
    topic: 'prices',
    url: apiUrl('/api/price-exceptions', { query: { customerId: customer.id } }),
    inUrl: false,
    firstPageSize: String(PAGE_SIZE),
  });
  if (!canEdit && own.rows.length === 0 && !own.error) return null;

  return (
    <Section
      title={t('prices.customerTitle')}
      actions={
        canEdit && <ChooseEntry label={t('prices.addOwn')} customerId={customer.id} sizes={sizes} onChoose={edit} />
      }
    >
      <QueryState query={own} empty={<Text c="dimmed">{t('prices.allStandard')}</Text>}>
        {(prices) => (
          <PriceTable
            label={t('prices.customerTitle')}
            rows={prices.map((price) => ({ entry: price, price }))}
            onEdit={canEdit ? edit : undefined}
          />
        )}
      </QueryState>
      {(own.total ?? 0) > PAGE_SIZE && <Pager list={own} />}
      {editor}
    </Section>
  );
}
