import { List, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { Customer } from '#shared/schemas/records/customers.ts';
import type { Price } from '#shared/schemas/records/prices.ts';
import { formatAmount } from '#shared/values/money.ts';
import { formatPhone } from '#shared/values/phone.ts';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { entryName, termsPhrases, usePrices } from '#office/features/records/prices/index.ts';

const details = ['name', 'phone', 'email', 'billingAddress'] as const;

function shown(customer: Customer, detail: (typeof details)[number]) {
  const value = customer[detail];
  return detail === 'phone' && value ? formatPhone(value) : value;
}

/** What a merge drops of the duplicate, and which of its prices the customer who remains will get. */
export function MergeLosses({ kept, duplicate }: { kept: Customer; duplicate: Customer }) {
  const { t } = useTranslation();
  const keptPrices = usePrices(kept.id);
  const duplicatePrices = usePrices(duplicate.id);

  function priceText(entry: Price) {
    const terms = [
      entry.price && formatAmount(entry.price),
      ...termsPhrases(t, entry),
      entry.dryRunFee && `${t('prices.dryRunFee')} ${formatAmount(entry.dryRunFee)}`,
    ];
    return `${entryName(t, entry.size)}: ${terms.filter(Boolean).join(' · ')}`;
  }

  function lists(keptOwn: Price[], duplicateOwn: Price[]) {
    const keptTexts = new Map(keptOwn.map((entry) => [entry.size, priceText(entry)]));
    const droppedDetails = details
      .filter((detail) => kept[detail] && duplicate[detail] && shown(kept, detail) !== shown(duplicate, detail))
      .map((detail) => `${t(`customers.${detail}`)}: ${shown(duplicate, detail)}`);
    const droppedPrices = duplicateOwn
      .filter((entry) => keptTexts.has(entry.size) && keptTexts.get(entry.size) !== priceText(entry))
      .map(priceText);
    const gained = duplicateOwn.filter(({ size }) => !keptTexts.has(size)).map(priceText);

    return (
      <>
        <Lines title={t('merge.dropped')} lines={[...droppedDetails, ...droppedPrices]} />
        {droppedDetails.length > 0 && <Text mt={4}>{t('merge.stillFound', { kept: kept.name })}</Text>}
        <Lines title={t('merge.gainedPrices', { kept: kept.name })} lines={gained} />
      </>
    );
  }

  return (
    <QueryState query={keptPrices}>
      {(keptOwn) => <QueryState query={duplicatePrices}>{(duplicateOwn) => lists(keptOwn, duplicateOwn)}</QueryState>}
    </QueryState>
  );
}

function Lines({ title, lines }: { title: string; lines: string[] }) {
  if (lines.length === 0) return null;
  return (
    <>
      <Text fw={600} mt="xs">
        {title}
      </Text>
      <List size="sm" aria-label={title}>
        {lines.map((line) => (
          <List.Item key={line}>{line}</List.Item>
        ))}
      </List>
    </>
  );
}
