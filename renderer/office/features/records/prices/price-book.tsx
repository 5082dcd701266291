import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { pricedServices } from '#shared/rules/records/rental-terms.ts';
import { apiUrl } from '#common/api-request.ts';
import { ExportButton } from '#office/components/lists/export-button.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { PriceDialog } from './price-dialog.tsx';
import { PriceTable } from './price-table.tsx';
import { usePrices, useSizeNames } from './queries.ts';

export default function PriceBook() {
  const { t } = useTranslation();
  const names = [...useSizeNames(), ...pricedServices];
  const prices = usePrices(null);
  const [editing, setEditing] = useState<string | null>(null);
  const priceOf = (size: string) => prices.data?.find((price) => price.size === size);

  return (
    <Section
      title={t('prices.title')}
      description={t('prices.description')}
      actions={<ExportButton url={apiUrl('/api/exports/prices.csv')} />}
    >
      <QueryState query={prices}>
        {() => (
          <PriceTable
            label={t('prices.title')}
            rows={names.map((size) => ({ size, entry: priceOf(size) }))}
            onEdit={setEditing}
          />
        )}
      </QueryState>
      {editing && (
        <PriceDialog customerId={null} size={editing} entry={priceOf(editing)} onClose={() => setEditing(null)} />
      )}
    </Section>
  );
}
