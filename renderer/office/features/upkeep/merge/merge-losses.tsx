import { Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { TFunction } from 'i18next';
import { useTranslation } from 'react-i18next';
import { joinAccounts } from '#shared/rules/records/join-accounts.ts';
import type { Customer } from '#shared/schemas/records/customers.ts';
import type { MergePreview } from '#shared/schemas/upkeep/merge.ts';
import { formatAmount } from '#shared/values/money.ts';
import { formatPhone } from '#shared/values/phone.ts';
import { api } from '#common/api.ts';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { accountFacts } from '#office/features/records/customers/index.ts';
import { formatNumber } from '#office/lib/format.ts';
import { MergeGains, MergeLines, TaxChanges, usePreviewLosses } from './merge-effects.tsx';

type Pair = { kept: Customer; duplicate: Customer };

/** What a merge drops of the duplicate, and what the customer who remains takes over. */
export function MergeLosses({ kept, duplicate }: Pair) {
  const { t } = useTranslation();
  const lossesOf = usePreviewLosses();
  const query = useQuery({
    // It rehearses the merge, which is too much work to repeat at every live event.
    queryKey: ['merge-preview', kept.id, duplicate.id],
    gcTime: 0,
    queryFn: () =>
      api.post('/api/customers/:id/merge-preview', { params: { id: kept.id }, body: { duplicateId: duplicate.id } }),
  });
  const lostDetails = droppedDetails(t, { kept, duplicate });
  const account = accountChanges(t, { kept, duplicate });

  return (
    <QueryState query={query} failure={t('merge.cannot')}>
      {(preview) => (
        <>
          <TaxChanges preview={preview} />
          {preview.books && <MovingBooks keptName={kept.name} books={preview.books} />}
          <MergeLines title={t('merge.dropped')} lines={[...lostDetails, ...account.dropped, ...lossesOf(preview)]} />
          {lostDetails.length > 0 && <Text mt={4}>{t('merge.stillFound', { kept: kept.name })}</Text>}
          <MergeLines title={t('merge.gainedAccount', { kept: kept.name })} lines={account.gained} />
          {(duplicate.alert || duplicate.notes) && <Text mt={4}>{t('merge.textsJoined')}</Text>}
          <MergeGains keptName={kept.name} preview={preview} />
        </>
      )}
    </QueryState>
  );
}

function MovingBooks({ keptName, books }: { keptName: string; books: NonNullable<MergePreview['books']> }) {
  const { t } = useTranslation();
  const counts = (['invoices', 'credits', 'payments'] as const)
    .filter((kind) => books[kind] > 0)
    .map((kind) => t(`merge.books.${kind}`, { count: books[kind], total: formatNumber(books[kind]) }));
  const amounts = { balance: formatAmount(books.balance), joined: formatAmount(books.joinedBalance) };
  const lines = [counts.join(', '), t('merge.books.balance', amounts)];
  return <MergeLines title={t('merge.books.title', { kept: keptName })} lines={lines} />;
}

const details = ['name', 'phone', 'email', 'billingAddress'] as const;

function shown(customer: Customer, detail: (typeof details)[number]) {
  const value = customer[detail];
  return detail === 'phone' && value ? formatPhone(value) : value;
}

function droppedDetails(t: TFunction, { kept, duplicate }: Pair) {
  return details
    .filter((detail) => kept[detail] && duplicate[detail] && shown(kept, detail) !== shown(duplicate, detail))
    .map((detail) => `${t(`customers.${detail}`)}: ${shown(duplicate, detail)}`);
}

function accountChanges(t: TFunction, { kept, duplicate }: Pair) {
  const joined = joinAccounts(kept, duplicate);
  const linesOf = (account: typeof joined) => accountFacts(t, account).map(({ label, value }) => `${label}: ${value}`);
  const without = (lines: string[], others: string[]) => lines.filter((line) => !others.includes(line));
  // No e-mail address is lost, and an exemption that names no reason has nothing to lose.
  const atStake = {
    ...duplicate,
    billingEmails: null,
    taxExempt: duplicate.taxExempt && duplicate.taxExemptReason !== null,
  };
  return { dropped: without(linesOf(atStake), linesOf(joined)), gained: without(linesOf(joined), linesOf(kept)) };
}
