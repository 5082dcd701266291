import { useTranslation } from 'react-i18next';
import { apiUrl } from '#common/api-request.ts';
import { DataTable } from '#office/components/lists/data-table.tsx';
import { Pager } from '#office/components/lists/pager.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { useFormat } from '#office/lib/use-format.ts';
import { usePagedList } from '#office/lib/use-paged-list.ts';

/** The answer to an auditor's "where is this invoice?". Left out while no number was skipped. */
export function SkippedNumbers() {
  const { t } = useTranslation();
  const format = useFormat();
  const gaps = usePagedList({ topic: 'books', url: apiUrl('/api/books/gaps'), inUrl: false });
  if (gaps.rows.length === 0) return null;

  return (
    <Section title={t('invoices.skip.list')}>
      <DataTable
        label={t('invoices.skip.list')}
        rows={gaps.rows}
        rowKey={({ id }) => id}
        columns={[
          {
            header: t('invoices.fields.number'),
            card: 'title',
            nowrap: true,
            cell: ({ first, last }) => (first === last ? first : `${first}–${last}`),
          },
          { header: t('invoices.cancel.reason'), cell: ({ note }) => note ?? t('invoices.skip.imported') },
          {
            header: t('invoices.skip.recorded'),
            cell: ({ createdAt, createdByName }) =>
              [format.instantDay(createdAt), createdByName].filter(Boolean).join(' · '),
          },
        ]}
      />
      <Pager list={gaps} />
    </Section>
  );
}
