import { Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { TFunction } from 'i18next';
import { useTranslation } from 'react-i18next';
import { joinAccounts } from '#shared/rules/records/join-accounts.ts';
import type { Customer } from '#shared/schemas/records/customers.ts';
import type { Price } from '#shared/schemas/records/prices.ts';
import type { MergePreview } from '#shared/schemas/upkeep/merge.ts';
import { formatAmount } from '#shared/values/money.ts';
import { formatPhone } from '#shared/values/phone.ts';
import { api } from '#common/api.ts';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { accountFacts, MergeLines, MergeTaxNotice, useSiteLosses } from '#office/features/records/customers/index.ts';
import { entryName, termsPhrases, usePrices } from '#office/features/records/prices/index.ts';

type Pair = { kept: Customer; duplicate: Customer };

/** What a merge drops of the duplicate, and what the customer who remains takes over. */
export function MergeLosses({ kept, duplicate }: Pair) {
  const { t } = useTranslation();
  const siteLossesOf = useSiteLosses();
  const query = useMergeFacts({ kept, duplicate });

  return (
    <QueryState query={query} failure={t('merge.cannot')}>
      {(facts) => {
        const details = droppedDetails(t, { kept, duplicate });
        const account = accountChanges(t, { kept, duplicate });
        const prices = priceChanges(t, facts);
        return (
          <>
            <MergeLines
              title={t('merge.dropped')}
              lines={[...details, ...account.dropped, ...siteLossesOf(facts.preview), ...prices.dropped]}
            />
            {details.length > 0 && <Text mt={4}>{t('merge.stillFound', { kept: kept.name })}</Text>}
            <MergeLines title={t('merge.gainedAccount', { kept: kept.name })} lines={account.gained} />
            {(duplicate.alert || duplicate.notes) && <Text mt={4}>{t('merge.textsJoined')}</Text>}
            <MergeLines title={t('merge.gainedPrices', { kept: kept.name })} lines={prices.gained} />
            <MergeTaxNotice preview={facts.preview} />
          </>
        );
      }}
    </QueryState>
  );
}

type MergeFacts = { preview: MergePreview; keptPrices: Price[]; duplicatePrices: Price[] };

function useMergeFacts({ kept, duplicate }: Pair) {
  const preview = useQuery({
    // It rehearses the merge, which is too much work to repeat at every live event.
    queryKey: ['merge-preview', kept.id, duplicate.id],
    gcTime: 0,
    queryFn: () =>
      api.post('/api/customers/:id/merge-preview', { params: { id: kept.id }, body: { duplicateId: duplicate.id } }),
  });
  const ofKept = usePrices(kept.id);
  const ofDuplicate = usePrices(duplicate.id);
  return {
    data: preview.data &&
      ofKept.data &&
      ofDuplicate.data && { preview: preview.data, keptPrices: ofKept.data, duplicatePrices: ofDuplicate.data },
    error: preview.error ?? ofKept.error ?? ofDuplicate.error,
    refetch: () => Promise.all([preview.refetch(), ofKept.refetch(), ofDuplicate.refetch()]),
  };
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

function priceChanges(t: TFunction, { preview, keptPrices, duplicatePrices }: MergeFacts) {
  const twinOf = new Map(preview.sites.map(({ site, duplicate }) => [duplicate.id, site.id]));
  const keyOf = ({ size, material, siteId }: Price) =>
    JSON.stringify([size, material, twinOf.get(siteId ?? 0) ?? siteId]);

  function textOf(entry: Price) {
    const terms = [
      entry.price && formatAmount(entry.price),
      ...termsPhrases(t, entry),
      entry.dryRunFee && `${t('prices.dryRunFee')} ${formatAmount(entry.dryRunFee)}`,
      entry.siteId && t('merge.atOneSite'),
    ];
    return `${entryName(t, entry)}: ${terms.filter(Boolean).join(' · ')}`;
  }

  const keptTexts = new Map(keptPrices.map((entry) => [keyOf(entry), textOf(entry)]));
  const differing = duplicatePrices.filter((entry) => keptTexts.get(keyOf(entry)) !== textOf(entry));
  return {
    dropped: differing.filter((entry) => keptTexts.has(keyOf(entry))).map(textOf),
    gained: differing.filter((entry) => !keptTexts.has(keyOf(entry))).map(textOf),
  };
}
