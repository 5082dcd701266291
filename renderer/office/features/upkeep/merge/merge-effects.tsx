// What the dialogs for merging customers and for merging sites both tell beforehand.
import { List, Text } from '@mantine/core';
import type { TFunction } from 'i18next';
import { useTranslation } from 'react-i18next';
import type { PriceException } from '#shared/schemas/records/prices.ts';
import type { MergePreview } from '#shared/schemas/upkeep/merge.ts';
import { formatAmount } from '#shared/values/money.ts';
import { useSiteFacts } from '#office/features/records/customers/index.ts';
import { entryName, termsPhrases } from '#office/features/records/prices/index.ts';

const siteFacts = ['po', 'tax'] as const;

function priceLine(t: TFunction, entry: PriceException) {
  const name = [entryName(t, entry.size, entry.material), entry.siteAddress];
  const terms = [
    entry.price && formatAmount(entry.price),
    ...termsPhrases(t, entry),
    entry.dryRunFee && `${t('prices.dryRunFee')} ${formatAmount(entry.dryRunFee)}`,
  ];
  return [name, terms].map((parts) => parts.filter(Boolean).join(' · ')).join(': ');
}

/** Gives the POs, tax choices and prices that give way to those that stay. */
export function usePreviewLosses() {
  const { t } = useTranslation();
  const factsOf = useSiteFacts();
  return ({ sites, droppedPrices }: MergePreview) => [
    ...sites.flatMap(({ site, duplicate }) => {
      const [kept, dropped] = [factsOf(site), factsOf(duplicate)];
      return siteFacts
        .filter((fact) => kept[fact] && dropped[fact] && kept[fact] !== dropped[fact])
        .map((fact) => `${duplicate.address} · ${dropped[fact]}`);
    }),
    ...droppedPrices.map((entry) => priceLine(t, entry)),
  ];
}

export function TaxChanges({ preview: { jobsWithOtherTax: count } }: { preview: MergePreview }) {
  const { t } = useTranslation();
  if (count === 0) return null;
  return (
    <Text fw={600} mt="xs">
      {t('merge.taxChanges', { count })}
    </Text>
  );
}

/** The prices that are handed over, and the PO or choice of taxes that a site takes because it has none. */
export function MergeGains({ keptName, preview }: { keptName: string; preview: MergePreview }) {
  const { t } = useTranslation();
  const factsOf = useSiteFacts();
  return (
    <>
      {preview.sites.map(({ site, duplicate }) => {
        const [kept, offered] = [factsOf(site), factsOf(duplicate)];
        const lines = siteFacts.flatMap((fact) => (!kept[fact] && offered[fact]) || []);
        return <MergeLines key={site.id} title={t('merge.gainedAccount', { kept: site.address })} lines={lines} />;
      })}
      <MergeLines
        title={t('merge.gainedPrices', { kept: keptName })}
        lines={preview.gainedPrices.map((entry) => priceLine(t, entry))}
      />
    </>
  );
}

export function MergeLines({ title, lines }: { title: string; lines: string[] }) {
  if (lines.length === 0) return null;
  return (
    <>
      <Text fw={600} mt="xs">
        {title}
      </Text>
      <List size="sm" aria-label={title}>
        {lines.map((line, position) => (
          <List.Item key={position}>{line}</List.Item>
        ))}
      </List>
    </>
  );
}
