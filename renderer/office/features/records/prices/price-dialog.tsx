import { Button, SimpleGrid, Text, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { isPricedService } from '#shared/rules/records/rental-terms.ts';
import { priceInput, type Price } from '#shared/schemas/records/prices.ts';
import { api } from '#common/api.ts';
import { confirm } from '#office/components/dialogs/confirm.tsx';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { MoneyInput } from '#office/components/forms/money-input.tsx';
import { useAction, type ActionOutcome } from '#office/lib/use-action.ts';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { editing } from '#office/lib/use-clashes.ts';
import { entryName } from './price-texts.ts';

type PriceDialogProps = {
  /** Null for the standard price. */
  customerId: number | null;
  size: string;
  /** The entry in force, which for a customer may be the standard one. */
  entry: Price | undefined;
  onClose: () => void;
};

const priceValues = (entry: Price | null) => ({
  price: entry?.price ?? '',
  dryRunFee: entry?.dryRunFee ?? '',
  includedTons: String(entry?.includedTons ?? ''),
  perExtraTon: entry?.perExtraTon ?? '',
  includedDays: String(entry?.includedDays ?? ''),
  perExtraDay: entry?.perExtraDay ?? '',
});

export function PriceDialog({ customerId, size, entry, onClose }: PriceDialogProps) {
  const { t } = useTranslation();
  const outcome: ActionOutcome<unknown> = { refresh: ['prices'], failure: t('prices.failed'), onSuccess: onClose };

  const form = useApiForm({
    schema: priceInput,
    ...editing(entry ?? null, priceValues),
    send: (body, { seen }) =>
      customerId === null
        ? api.put('/api/prices/:size', { params: { size }, body, seen })
        : api.put('/api/customers/:id/prices/:size', { params: { id: customerId, size }, body, seen }),
    success: { title: t('prices.saved') },
    ...outcome,
  });
  const removal = useAction({
    run: (seen?: Price | null) =>
      customerId === null
        ? api.delete('/api/prices/:size', { params: { size }, seen })
        : api.delete('/api/customers/:id/prices/:size', { params: { id: customerId, size }, seen }),
    success: { title: t('prices.removed') },
    ...outcome,
  });

  const title = t('prices.dialogTitle', { name: entryName(t, size) });
  const removeLabel = t(customerId === null ? 'prices.remove' : 'prices.useStandard');
  async function askToRemove() {
    const question = { title, message: t('prices.confirmRemove'), confirmLabel: removeLabel, danger: true };
    // After a refusal, the list behind the form shows the price as it is now.
    if (await confirm(question)) removal.mutate(form.seen(), { onError: onClose });
  }

  const field = (name: keyof typeof form.values) => ({ label: t(`prices.${name}`), ...form.getInputProps(name) });
  const removeButton = entry?.customerId === customerId && (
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
      <Text c="dimmed">{customerId === null ? t('prices.standardHint') : t('prices.ownHint')}</Text>
      <SimpleGrid cols={2} spacing="sm">
        <MoneyInput data-autofocus {...field('price')} />
        <MoneyInput {...field('dryRunFee')} />
        {size !== 'relocate' && (
          <>
            <TextInput inputMode="decimal" placeholder={t('prices.unlimited')} {...field('includedTons')} />
            <MoneyInput {...field('perExtraTon')} />
          </>
        )}
        {!isPricedService(size) && (
          <>
            <TextInput inputMode="numeric" placeholder={t('prices.unlimited')} {...field('includedDays')} />
            <MoneyInput {...field('perExtraDay')} />
          </>
        )}
      </SimpleGrid>
    </FormDialog>
  );
}
