import { Group, Paper, Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { invoiceInput } from '#shared/schemas/money/invoices.ts';
import { formatAmount, formatCents, fromAmount } from '#shared/values/money.ts';
import { ApiError } from '#common/api-error.ts';
import type { BodyOf } from '#common/api-types.ts';
import { api } from '#common/api.ts';
import { errorMessage } from '#office/lib/error-message.ts';
import { useFormat } from '#office/lib/use-format.ts';

type InvoiceBody = BodyOf<'post', '/api/invoices/preview'>;

const TYPING_PAUSE_MS = 250;

/** What the invoice would come to, as the server works it out. Without a `body` nothing is chosen yet. */
export function InvoiceTotal({ body }: { body?: InvoiceBody }) {
  const { t } = useTranslation();
  const format = useFormat();
  const typed = body && invoiceInput.safeParse(body).success ? JSON.stringify(body) : '';
  const [settled] = useDebouncedValue(typed, TYPING_PAUSE_MS);
  const { data, error, isPlaceholderData } = useQuery({
    queryKey: ['books', 'invoice-preview', settled],
    queryFn: ({ signal }) => {
      const asked: InvoiceBody = JSON.parse(settled);
      return api.post('/api/invoices/preview', { body: asked, signal });
    },
    enabled: settled !== '',
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const problem = error && ((error instanceof ApiError && Object.values(error.fields)[0]) || errorMessage(error));
  const preview = typed && !error ? data : undefined;
  const usedCents = preview ? fromAmount(preview.total) - fromAmount(preview.balance) : 0;

  return (
    <Paper role="status" aria-busy={typed !== settled || isPlaceholderData} bg="gray.0" p="sm" mih={66}>
      {preview ? (
        <>
          <Group justify="space-between" fz="md" fw={700}>
            {t('invoices.fields.total')}
            <span>{formatAmount(preview.total)}</span>
          </Group>
          <Text size="xs" c="dimmed">
            {[
              fromAmount(preview.tax) > 0 && t('invoices.form.includesTax', { amount: formatAmount(preview.tax) }),
              t('invoices.form.dueOn', { date: format.day(preview.dueDate) }),
              usedCents > 0 &&
                t('invoices.form.usesCredit', { used: formatCents(usedCents), left: formatAmount(preview.balance) }),
            ]
              .filter(Boolean)
              .join(' ')}
          </Text>
        </>
      ) : (
        <Text c={typed && problem ? 'red.9' : 'dimmed'}>
          {typed
            ? (problem ?? t('common.loading'))
            : t(body ? 'invoices.form.unfinished' : 'invoices.form.nothingChosen')}
        </Text>
      )}
    </Paper>
  );
}
