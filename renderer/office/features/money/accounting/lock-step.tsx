import { Button, List, Stack, Text, Textarea } from '@mantine/core';
import { IconLock } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { closingText, stepWaiting } from '#shared/rules/money/month-words.ts';
import { reopeningInput, type MonthRecord } from '#shared/schemas/money/accounting.ts';
import { usDate } from '#shared/values/dates.ts';
import { api } from '#common/api.ts';
import { confirm } from '#office/components/dialogs/confirm.tsx';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { useCan } from '#office/lib/session.ts';
import { useAction } from '#office/lib/use-action.ts';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { useMonthName } from './use-month.ts';

export function LockStep({ record }: { record: MonthRecord }) {
  const { t } = useTranslation();
  const words = { month: useMonthName(record.month), date: usDate(record.to) };
  const waiting = record.steps.filter(({ count }) => count > 0);
  const isOver = record.status === 'open';
  const close = useAction({
    run: () => api.post('/api/accounting/months/:month/close', { params: { month: record.month } }),
    refresh: ['settings'],
    success: { title: t('accounting.lock.done', words) },
    failure: t('accounting.lock.failed'),
  });

  async function askAndClose() {
    const message = (
      <Stack gap="xs">
        {waiting.length > 0 && (
          <div>
            {t('accounting.lock.notDone')}
            <List size="sm">
              {waiting.map((step) => (
                <List.Item key={step.id}>{stepWaiting(t, step)}</List.Item>
              ))}
            </List>
          </div>
        )}
        {t('accounting.lock.consequence', words)}
      </Stack>
    );
    const confirmLabel = t(waiting.length > 0 ? 'accounting.lock.anyway' : 'accounting.lock.close', words);
    const title = t('accounting.lock.confirm', words);
    if (await confirm({ title, message, confirmLabel, danger: waiting.length > 0 })) close.mutate();
  }

  return (
    <Section
      title={t('accounting.lock.title')}
      description={t(isOver ? 'accounting.lock.open' : 'accounting.lock.running', words)}
      actions={
        isOver && (
          <Button
            variant={waiting.length > 0 ? 'default' : 'filled'}
            leftSection={<IconLock size={16} />}
            loading={close.isPending}
            onClick={() => void askAndClose()}
          >
            {t('accounting.lock.close', words)}
          </Button>
        )
      }
    >
      <History history={record.history} />
    </Section>
  );
}

export function ClosedMonth({ record: { month, history } }: { record: MonthRecord }) {
  const { t } = useTranslation();
  const can = useCan();
  const [isReopening, setReopening] = useState(false);
  return (
    <Section
      title={t('accounting.history.title')}
      description={history[0]?.kind !== 'closed' && t('accounting.history.inSettings')}
      actions={
        can('admin.manage') && (
          <Button variant="default" onClick={() => setReopening(true)}>
            {t('accounting.reopen.button')}
          </Button>
        )
      }
    >
      <History history={history} />
      {isReopening && <ReopenDialog month={month} onClose={() => setReopening(false)} />}
    </Section>
  );
}

function History({ history }: Pick<MonthRecord, 'history'>) {
  const { t } = useTranslation();
  const format = useFormat();
  return history.map((closing) => (
    <Text key={closing.id} style={{ overflowWrap: 'anywhere' }}>
      {closingText(t, closing, format.instantDay(closing.at))}
    </Text>
  ));
}

function ReopenDialog({ month, onClose }: { month: string; onClose: () => void }) {
  const { t } = useTranslation();
  const words = { month: useMonthName(month) };
  const form = useApiForm({
    schema: reopeningInput,
    initialValues: { reason: '' },
    send: (body, { idempotencyKey }) =>
      api.post('/api/accounting/months/:month/reopen', { params: { month }, body, idempotencyKey }),
    refresh: ['settings'],
    success: { title: t('accounting.reopen.done', words) },
    failure: t('accounting.reopen.failed'),
    onSuccess: onClose,
  });
  const title = t('accounting.reopen.title', words);
  return (
    <FormDialog form={form} size="md" title={title} submitLabel={t('accounting.reopen.button')} onClose={onClose}>
      <Text>{t('accounting.reopen.warning')}</Text>
      <Textarea label={t('invoices.cancel.reason')} required data-autofocus {...form.getInputProps('reason')} />
    </FormDialog>
  );
}
