import { ScrollArea, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { ChangedTerms } from '#shared/schemas/money/price-changes.ts';
import { termNames } from '#shared/schemas/work/jobs/job-terms.ts';
import { formatAmount } from '#shared/values/money.ts';
import { DataTable } from '#office/components/lists/data-table.tsx';
import { formatNumber } from '#office/lib/format.ts';

type Change = { name: string; details: (string | null)[]; before: ChangedTerms; after: ChangedTerms };

type ChangeTableProps = {
  label: string;
  header: string;
  changes: Change[];
  /** How many there are, listed or not. */
  total: number;
};

/** Old and new terms side by side. It scrolls by itself, so that the choices under it stay in view. */
export function ChangeTable({ label, header, changes, total }: ChangeTableProps) {
  const { t } = useTranslation();
  return (
    <>
      <ScrollArea.Autosize mah="40vh" type="auto" viewportProps={{ tabIndex: 0, role: 'group', 'aria-label': label }}>
        <DataTable
          label={label}
          rows={changes.map((change, position) => ({ ...change, position }))}
          rowKey={(row) => row.position}
          columns={[
            { header, card: 'title', cell: (change) => <Subject {...change} /> },
            {
              header: t('priceChanges.change'),
              card: 'footer',
              nowrap: true,
              cell: (change) => <Differences {...change} />,
            },
          ]}
        />
      </ScrollArea.Autosize>
      {total > changes.length && (
        <Text size="xs" c="dimmed">
          {t('priceChanges.firstOf', { shown: formatNumber(changes.length), total: formatNumber(total) })}
        </Text>
      )}
    </>
  );
}

function Subject({ name, details }: Change) {
  return (
    <>
      <Text fw={500}>{name}</Text>
      <Text size="xs" c="dimmed">
        {details.filter(Boolean).join(' · ')}
      </Text>
    </>
  );
}

function Differences({ before, after }: Change) {
  const { t } = useTranslation();
  const changed = (['price', ...termNames] as const).filter((term) => before[term] !== after[term]);

  function shown(terms: ChangedTerms, term: keyof ChangedTerms) {
    const value = terms[term];
    if (value === null) return t(term.startsWith('included') ? 'prices.unlimited' : 'priceChanges.none');
    return typeof value === 'number' ? String(value) : formatAmount(value);
  }

  return changed.map((term) => (
    <Text key={term}>
      <Text span c="dimmed">
        {t(`prices.${term}`)}:
      </Text>{' '}
      {shown(before, term)} → <b>{shown(after, term)}</b>
    </Text>
  ));
}
