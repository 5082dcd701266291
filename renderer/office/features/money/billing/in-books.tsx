import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { Charged } from '#shared/schemas/money/billing/in-books.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { formatAmount } from '#shared/values/money.ts';
import { api } from '#common/api.ts';
import { EntryLink, useBooks } from '#office/features/money/books/index.ts';

/** Gives the function that answers for one of the jobs: with undefined, for one outside the books. */
export function useInBooks(jobs: Job[]) {
  const { isInUse } = useBooks();
  const ids = jobs.flatMap(({ id, isReconciled }) => (isReconciled ? id : [])).join(',');
  const { data } = useQuery({
    queryKey: ['books', 'jobs', ids],
    queryFn: ({ signal }) => api.get('/api/reconciliation/in-books', { query: { ids }, signal }),
    enabled: isInUse && ids !== '',
  });
  return ({ id }: Job) => data?.find(({ jobId }) => jobId === id);
}

/** The invoice that a charge is on, and whether that is paid, or else that it waits. */
export function WhereCharged({ charged: { entry, isWaiting } }: { charged: Charged }) {
  const { t } = useTranslation();
  if (!entry) return t(isWaiting ? 'billing.books.waits' : 'billing.books.nothingOwed');
  const { settledAs, open } = entry;
  const status = settledAs
    ? t(`invoices.statuses.${settledAs}`)
    : t('billing.books.open', { amount: formatAmount(open) });
  return (
    <>
      <EntryLink entry={entry} />
      {entry.kind === 'invoice' && ` · ${status}`}
    </>
  );
}
