import { Text, UnstyledButton, VisuallyHidden } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { sizeKey } from '#shared/rules/records/rental-terms.ts';
import type { Material } from '#shared/schemas/records/materials.ts';
import type { Price } from '#shared/schemas/records/prices.ts';
import { formatAmount } from '#shared/values/money.ts';
import type { Column } from '#office/components/lists/data-card.tsx';
import { DataTable } from '#office/components/lists/data-table.tsx';
import { priceOf, standardEntry, type Entry } from './entries.ts';
import classes from './price-book.module.css';
import { entryName, termsPhrases } from './price-texts.ts';

type SheetProps = { prices: Price[]; onEdit: (entry: Entry) => void };

/** The standard prices: sizes across, materials down. The first row, null, is for any material. */
export function RateSheet({ sizes, materials, ...sheet }: SheetProps & { sizes: string[]; materials: Material[] }) {
  const { t } = useTranslation();
  const columns: Column<Material | null>[] = [
    {
      header: t('materials.one'),
      card: 'title',
      width: '16%',
      cell: (material) => <Text fw={600}>{material?.name ?? t('prices.anyMaterial')}</Text>,
    },
    ...sizes.map((size) => ({
      header: size,
      width: `${84 / sizes.length}%`,
      cell: (material: Material | null) => <Rate size={size} material={material} {...sheet} />,
    })),
  ];
  return (
    <div className={classes.sheet}>
      <DataTable
        label={t('prices.title')}
        rows={[null, ...materials]}
        rowKey={(row) => row?.id ?? 0}
        columns={columns}
      />
    </div>
  );
}

function Rate({ size, material, prices, onEdit }: SheetProps & { size: string; material: Material | null }) {
  const { t } = useTranslation();
  const entry = standardEntry(size, material?.name);
  const own = priceOf(entry, prices);
  const price = own ?? priceOf(standardEntry(size), prices);
  const isCarried = material?.sizes?.some((allowed) => sizeKey(allowed) === sizeKey(size)) ?? true;
  if (!isCarried && !own) return <span className={classes.faint}>{t('prices.notCarried')}</span>;

  const lines = [
    !isCarried && t('prices.notCarried'),
    ...(own ? termsPhrases(t, own) : [price && t('prices.asAnyMaterial')]),
    own?.dryRunFee && t('prices.dryRun', { amount: formatAmount(own.dryRunFee) }),
  ];
  return (
    <UnstyledButton className={classes.rate} onClick={() => onEdit(entry)}>
      <VisuallyHidden>{t('prices.set', { name: entryName(t, entry.size, entry.material) })}: </VisuallyHidden>
      <span className={own?.price ? classes.amount : classes.faint}>
        {price?.price ? formatAmount(price.price) : t('prices.notSet')}
      </span>
      {lines.filter(Boolean).map((line) => (
        <span key={String(line)} className={classes.term}>
          {line}
        </span>
      ))}
    </UnstyledButton>
  );
}
