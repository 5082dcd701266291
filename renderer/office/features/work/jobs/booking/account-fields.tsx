import { Alert, Checkbox, Text, TextInput } from '@mantine/core';
import { IconHandStop, IconPin } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { holdReasons } from '#office/features/records/customers/index.ts';
import type { JobForm } from './job-values.ts';
import type { Account } from './use-account.ts';

type AccountProps = { form: JobForm; account: Account };

/** What the dispatcher must know about this customer before promising anything. */
export function AccountNotices({ form, account: { alert, hold, mayOverrideHold } }: AccountProps) {
  const { t } = useTranslation();
  return (
    <>
      {alert && (
        <Alert color="yellow" p="xs" icon={<IconPin size={18} />} style={{ overflowWrap: 'anywhere' }}>
          {alert}
        </Alert>
      )}
      {hold && (
        <Alert color="red" p="xs" icon={<IconHandStop size={18} />}>
          {hold.balance && <Text fw={600}>{holdReasons(t, hold)}</Text>}
          {mayOverrideHold ? (
            <TextInput label={t('jobs.form.overrideReason')} required {...form.getInputProps('overrideReason')} />
          ) : (
            <Text>{t('errors.customer_on_hold', { name: form.values.customerName })}</Text>
          )}
        </Alert>
      )}
    </>
  );
}

/** Out of sight until the customer needs a PO, the site or job has one, or someone asks to add one. */
export function PoField({ form, account: { poNumber, needsPo }, isNew }: AccountProps & { isNew: boolean }) {
  const { t } = useTranslation();
  const { showsPo, isPoTyped, isPoLeftForLater } = form.values;
  if (!showsPo && !isPoTyped && !needsPo && !poNumber) return null;
  const isMissing = needsPo && !poNumber.trim();

  return (
    <div>
      <TextInput
        label={t('jobs.fields.poNumber')}
        required={needsPo && isNew && !isPoLeftForLater}
        placeholder={needsPo ? t('jobs.form.poNeeded') : undefined}
        autoComplete="off"
        autoFocus={showsPo}
        value={poNumber}
        error={form.errors.poNumber}
        onChange={({ currentTarget }) => {
          form.setFieldValue('poNumber', currentTarget.value);
          form.setFieldValue('isPoTyped', true);
        }}
      />
      {isMissing && isNew && (
        <Checkbox
          mt={6}
          size="xs"
          label={t('jobs.form.poLater')}
          checked={isPoLeftForLater}
          onChange={({ currentTarget }) => {
            form.setFieldValue('isPoLeftForLater', currentTarget.checked);
            form.clearFieldError('poNumber');
          }}
        />
      )}
    </div>
  );
}
