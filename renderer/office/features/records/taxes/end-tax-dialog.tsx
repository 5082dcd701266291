import { Text, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { day } from '#shared/schemas/fields.ts';
import { taxRateInput } from '#shared/schemas/records/taxes.ts';
import { api } from '#common/api.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { useFormat, useToday } from '#office/lib/use-format.ts';
import type { Tax } from './queries.ts';

/** A tax ends with a rate of 0, so that earlier days keep theirs. */
export function EndTaxDialog({ tax: { name, rates }, onClose }: { tax: Tax; onClose: () => void }) {
  const { t } = useTranslation();
  const format = useFormat();
  const lastBegins = rates.at(-1)?.from;
  const form = useApiForm({
    schema: taxRateInput.extend({ from: day }),
    initialValues: { name, percent: 0, from: useToday() },
    // That rate would start the tax again.
    validate: ({ from }) =>
      from && lastBegins && from < lastBegins
        ? { from: t('taxes.problems.laterRate', { day: format.day(lastBegins) }) }
        : {},
    send: (body, { idempotencyKey }) => api.post('/api/taxes', { body, idempotencyKey }),
    refresh: ['prices', 'jobs'],
    success: { title: t('taxes.saved') },
    failure: t('taxes.saveFailed'),
    onSuccess: onClose,
  });

  return (
    <FormDialog form={form} size="sm" title={t('taxes.end.title')} submitLabel={t('taxes.end.title')} onClose={onClose}>
      <Text c="dimmed">{t('taxes.end.hint', { name })}</Text>
      <TextInput
        type="date"
        max="2099-12-31"
        label={t('taxes.end.from')}
        required
        data-autofocus
        {...form.getInputProps('from')}
      />
    </FormDialog>
  );
}
