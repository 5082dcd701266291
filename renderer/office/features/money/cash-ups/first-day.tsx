// Cash-ups and deposits each begin on a day that the clerk chooses, so that years of history do not wait for them.
import { Anchor, Button, Text, TextInput } from '@mantine/core';
import type { Icon } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { startInput } from '#shared/schemas/money/cash-ups.ts';
import { api } from '#common/api.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { EmptyState } from '#office/components/lists/empty-state.tsx';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { useFormat, useToday } from '#office/lib/use-format.ts';

const startPaths = { cashUps: '/api/cash-ups/start', deposits: '/api/deposits/start' } as const;
type Owner = { of: keyof typeof startPaths };

function FirstDayDialog({ of, from, onClose }: Owner & { from: string; onClose: () => void }) {
  const { t } = useTranslation();
  const form = useApiForm({
    schema: startInput,
    initialValues: { from },
    send: (body, request) => api.post(startPaths[of], { body, ...request }),
    refresh: ['accounting'],
    failure: t('cashUps.firstDay.failed'),
    onSuccess: onClose,
  });
  return (
    <FormDialog
      form={form}
      size="sm"
      title={t('cashUps.firstDay.title')}
      submitLabel={t('common.save')}
      onClose={onClose}
    >
      <Text>{t(`${of}.start.effect`)}</Text>
      <TextInput
        type="date"
        max="2099-12-31"
        label={t('cashUps.firstDay.label')}
        required
        data-autofocus
        {...form.getInputProps('from')}
      />
    </FormDialog>
  );
}

export function FirstUse({ of, icon }: Owner & { icon: Icon }) {
  const { t } = useTranslation();
  const today = useToday();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <EmptyState
        icon={icon}
        title={t(`${of}.start.title`)}
        hint={t(`${of}.start.hint`)}
        action={<Button onClick={() => setOpen(true)}>{t(`${of}.start.action`)}</Button>}
      />
      {isOpen && <FirstDayDialog of={of} from={today} onClose={() => setOpen(false)} />}
    </>
  );
}

export function CountingFrom({ of, from }: Owner & { from: string }) {
  const { t } = useTranslation();
  const format = useFormat();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      {t('cashUps.firstDay.from', { date: format.day(from) })}{' '}
      <Anchor component="button" type="button" inherit onClick={() => setOpen(true)}>
        {t('cashUps.firstDay.change')}
      </Anchor>
      {isOpen && <FirstDayDialog of={of} from={from} onClose={() => setOpen(false)} />}
    </>
  );
}
