import { Button, Group, Stack, Title } from '@mantine/core';
import { IconPrinter } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { pricedServices } from '#shared/rules/records/rental-terms.ts';
import type { Price } from '#shared/schemas/records/prices.ts';
import { apiUrl } from '#common/api-request.ts';
import { ExportButton } from '#office/components/lists/export-button.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { Slot } from '#office/components/pages/slot.tsx';
import { useMaterials } from '#office/features/records/materials/index.ts';
import { useSession } from '#office/lib/session.ts';
import { useFormat, useToday } from '#office/lib/use-format.ts';
import { ChooseEntry } from './choose-entry.tsx';
import { priceOf, standardEntry, type Entry } from './entries.ts';
import classes from './price-book.module.css';
import { PriceExceptions } from './price-exceptions.tsx';
import { PriceTable } from './price-table.tsx';
import { useSizeNames, useStandardPrices } from './queries.ts';
import { RateSheet } from './rate-sheet.tsx';
import { usePriceEditor } from './use-price-editor.tsx';

export default function PriceBook() {
  const { t } = useTranslation();
  const company = useSession().company.name;
  const day = useFormat().day(useToday());
  const standard = useStandardPrices();
  const { edit, editor } = usePriceEditor();

  return (
    <Stack className={classes.book}>
      <Section
        title={t('prices.title')}
        description={
          <>
            <span className={classes.screenOnly}>{t('prices.description')}</span>
            <span className={classes.paperOnly}>{t('prices.asOf', { company, day })}</span>
          </>
        }
      >
        <Group gap="xs" className={classes.screenOnly}>
          <Slot name="prices.toolbar" />
          <Button variant="default" leftSection={<IconPrinter size={16} />} onClick={() => window.print()}>
            {t('prices.print')}
          </Button>
          <ExportButton url={apiUrl('/api/exports/prices.csv')} />
        </Group>
        <QueryState query={standard}>{(prices) => <StandardPrices prices={prices} onEdit={edit} />}</QueryState>
      </Section>
      <PriceExceptions onEdit={edit} />
      {editor}
    </Stack>
  );
}

function StandardPrices({ prices, onEdit }: { prices: Price[]; onEdit: (entry: Entry) => void }) {
  const { t } = useTranslation();
  // The smallest first, in whatever order they were added.
  const sizes = useSizeNames().toSorted((first, second) => first.localeCompare(second, 'en', { numeric: true }));
  const materials = useMaterials();
  const rowsOf = (names: readonly string[]) =>
    names
      .flatMap((size) => [null, ...materials].map((material) => standardEntry(size, material?.name)))
      .map((entry) => ({ entry, price: priceOf(entry, prices) }))
      .filter(({ entry, price }) => price !== undefined || entry.material === null);

  if (materials.length === 0) {
    return <PriceTable label={t('prices.title')} rows={rowsOf([...sizes, ...pricedServices])} onEdit={onEdit} />;
  }
  return (
    <>
      <RateSheet sizes={sizes} materials={materials} prices={prices} onEdit={onEdit} />
      <Group justify="space-between" mt="xs">
        <Title order={3}>{t('prices.services')}</Title>
        <div className={classes.screenOnly}>
          <ChooseEntry label={t('prices.addForMaterial')} customerId={null} sizes={pricedServices} onChoose={onEdit} />
        </div>
      </Group>
      <PriceTable label={t('prices.services')} rows={rowsOf(pricedServices)} onEdit={onEdit} />
    </>
  );
}
