import { Button, SimpleGrid, Text, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { isPricedService } from '#shared/rules/records/rental-terms.ts';
import { priceInput, type Price } from '#shared/schemas/records/prices.ts';
import { api } from '#common/api.ts';
import { confirm } from '#office/components/dialogs/confirm.tsx';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { MoneyInput } from '#office/components/forms/money-input.tsx';
import { useAction } from '#office/lib/use-action.ts';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { editing } from '#office/lib/use-clashes.ts';
import { isPriceOf, type Entry } from './entries.ts';
import { entryName } from './price-texts.ts';
import { ScopeHint } from './scope-hint.tsx';
import { TermsInWords } from './terms-in-words.tsx';

type PriceDialogProps = {
  entry: Entry;
  /** The entry's own price, or the wider one that a new entry starts as a copy of. */
  start: Price | null;
  onSaved: (price: Price) => void;
  onClose: () => void;
};

function priceValues(price: Price | null) {
  return {
    price: price?.price ?? '',
    dryRunFee: price?.dryRunFee ?? '',
    includedTons: String(price?.includedTons ?? ''),
    perExtraTon: price?.perExtraTon ?? '',
    includedDays: String(price?.includedDays ?? ''),
    perExtraDay: price?.perExtraDay ?? '',
  };
}

export function PriceDialog({ entry, start, onSaved, onClose }: PriceDialogProps) {
  const { t } = useTranslation();
  const { size, customerId: id } = entry;
  const material = entry.material ?? undefined;
  const standard = { params: { size }, query: { material } };
  const own = id !== null && { params: { id, size }, query: { material, siteId: entry.siteId ?? undefined } };

  const form = useApiForm({
    schema: priceInput,
    ...editing(start, priceValues),
    send: (body, { seen }) =>
      own
        ? api.put('/api/customers/:id/prices/:size', { ...own, body, seen })
        : api.put('/api/prices/:size', { ...standard, body, seen }),
    refresh: ['prices'],
    success: { title: t('prices.saved') },
    failure: t('prices.failed'),
    onSuccess: onSaved,
  });
  const removal = useAction({
    run: (seen?: Price | null) =>
      own
        ? api.delete('/api/customers/:id/prices/:size', { ...own, seen })
        : api.delete('/api/prices/:size', { ...standard, seen }),
    refresh: ['prices'],
    success: { title: t('prices.removed') },
    failure: t('prices.failed'),
    onSuccess: onClose,
  });

  const title = t('prices.dialogTitle', { name: entryName(t, entry.size, entry.material) });
  // Without this entry, a site or a material may well go by another of the customer's own.
  const removeLabel = t(own && !entry.siteId && !material ? 'prices.useStandard' : 'prices.remove');
  async function askToRemove() {
    const question = { title, message: t('prices.confirmRemove'), confirmLabel: removeLabel, danger: true };
    // After a refusal, the list behind the form shows the price as it is now.
    if (await confirm(question)) removal.mutate(form.seen(), { onError: onClose });
  }

  const field = (name: keyof typeof form.values) => ({ label: t(`prices.${name}`), ...form.getInputProps(name) });
  const removeButton = start && isPriceOf(entry, start) && (
    <Button variant="default" loading={removal.isPending} onClick={() => void askToRemove()}>
      {removeLabel}
    </Button>
  );

  return (
    <FormDialog
      form={form}
      size="md"
      title={title}
      submitLabel={t('common.save')}
      actions={removeButton}
      onClose={onClose}
    >
      <ScopeHint entry={entry} />
      <SimpleGrid cols={2} spacing="sm">
        <MoneyInput data-autofocus {...field('price')} />
        <MoneyInput {...field('dryRunFee')} />
        {size !== 'relocate' && (
          <>
            <TextInput inputMode="decimal" placeholder={t('prices.unlimited')} {...field('includedTons')} />
            <MoneyInput {...field('perExtraTon')} />
            <Text size="xs" c="dimmed" mt={-6} style={{ gridColumn: '1 / -1' }}>
              {t('prices.tonsHint')}
            </Text>
          </>
        )}
        {!isPricedService(size) && (
          <>
            <TextInput inputMode="numeric" placeholder={t('prices.unlimited')} {...field('includedDays')} />
            <MoneyInput {...field('perExtraDay')} />
          </>
        )}
      </SimpleGrid>
      <TermsInWords size={size} typed={form.values} />
    </FormDialog>
  );
}
