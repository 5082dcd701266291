import { Button, Group, Text } from '@mantine/core';
import { randomId } from '@mantine/hooks';
import { IconPlus } from '@tabler/icons-react';
import type { TFunction } from 'i18next';
import { useTranslation } from 'react-i18next';
import { exemptionText } from '#shared/rules/money/bill-lines.ts';
import { MAX_CHARGE_LINES } from '#shared/schemas/money/billing/billing.ts';
import { addedChargeKinds } from '#shared/values/charge-kinds.ts';
import { formatCents, fromAmount } from '#shared/values/money.ts';
import { useBooks } from '#office/features/money/books/index.ts';
import type { Bill } from './bill-query.ts';
import { typedTotalCents, type DraftLine } from './draft-lines.ts';
import { LineRow, TaxRow } from './line-row.tsx';
import classes from './reconcile-dialog.module.css';
import type { ReconcileForm } from './use-reconcile-form.ts';

type LineEditorProps = { bill: Bill; form: ReconcileForm; priceEstimate?: string };

export function LineEditor({ bill: { job, draft }, form, priceEstimate }: LineEditorProps) {
  const { t } = useTranslation();
  const { addedLines, changedAmounts, billingMethod } = form.values;
  const total = typedTotalCents(form.lines);
  const hasTypedTax = addedLines.some(({ kind }) => kind === 'tax');
  // With invoicing on, the money is told under the billing method, with any prepayment.
  const tellsCollection = !useBooks().isEnabled || job.customerId === null;
  const worksOutTax = job.taxes !== undefined;

  function change(line: DraftLine, changes: Partial<DraftLine>) {
    if (addedLines.includes(line)) {
      form.setValues({ addedLines: addedLines.with(addedLines.indexOf(line), { ...line, ...changes }) });
    } else {
      form.setValues({ changedAmounts: { ...changedAmounts, [line.key]: changes.amount ?? line.amount } });
    }
  }
  const follow = ({ key }: DraftLine) => form.setValues({ changedAmounts: { ...changedAmounts, [key]: undefined } });
  const add = (kind: DraftLine['kind']) =>
    form.setValues({ addedLines: [...addedLines, { key: randomId(), kind, amount: '', description: '' }] });
  const remove = (line: DraftLine) => form.setValues({ addedLines: addedLines.filter((other) => other !== line) });

  return (
    <fieldset aria-label={t('billing.fields.charges')} className={classes.lines}>
      {form.lines.map((line, position) =>
        line.workedOut?.taxId ? (
          <TaxRow key={line.key} line={line.workedOut} />
        ) : (
          <LineRow
            key={line.key}
            job={job}
            line={line}
            priceEstimate={priceEstimate}
            errors={{
              amount: form.errors[`lines.${position}.amount`],
              description: form.errors[`lines.${position}.description`],
            }}
            onChange={(changes) => change(line, changes)}
            onFollow={() => follow(line)}
            onRemove={addedLines.includes(line) ? () => remove(line) : undefined}
          />
        ),
      )}
      {billingMethod !== 'no-charge' && (hasTypedTax ? worksOutTax : draft.exemption) && (
        <Text size="xs" c="dimmed">
          {draft.exemption ? exemptionText(t, draft.exemption) : t('billing.lines.typedTax')}
        </Text>
      )}
      <Group justify="space-between" gap={4}>
        {billingMethod === 'no-charge' ? (
          <Text c="dimmed">{t('billing.lines.noCharge')}</Text>
        ) : (
          <Group gap={0} ml={-6}>
            {addedChargeKinds.map((kind) => (
              <Button
                key={kind}
                size="compact-xs"
                variant="subtle"
                leftSection={<IconPlus size={14} />}
                disabled={form.lines.length >= MAX_CHARGE_LINES}
                onClick={() => add(kind)}
              >
                {t(kind === 'tax' && worksOutTax ? 'billing.lines.typeTax' : `billing.lines.add.${kind}`)}
              </Button>
            ))}
          </Group>
        )}
        <Text component="output" aria-label={t('billing.lines.total')} size="md" fw={700} ml="auto" pr="sm">
          {t('billing.lines.total')} {total === undefined ? '—' : formatCents(total)}
        </Text>
      </Group>
      {tellsCollection && job.collectedAmount && (
        <Text size="xs" ta="right" pr="sm">
          {collectionNote(t, fromAmount(job.collectedAmount), total)}
        </Text>
      )}
      {form.errors.lines && (
        <Text role="alert" size="xs" c="red" ta="right">
          {form.errors.lines}
        </Text>
      )}
    </fieldset>
  );
}

function collectionNote(t: TFunction, collectedCents: number, billedCents?: number) {
  const collected = formatCents(collectedCents);
  if (billedCents === undefined) return t('billing.queue.collected', { amount: collected });
  if (billedCents === collectedCents) return t('billing.lines.paidInFull');
  const difference = formatCents(Math.abs(billedCents - collectedCents));
  return t(billedCents > collectedCents ? 'billing.lines.stillOwed' : 'billing.lines.overpaid', {
    collected,
    difference,
  });
}
