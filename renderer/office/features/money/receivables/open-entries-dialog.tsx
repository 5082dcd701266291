import { Button, Stack, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { Dialog, DialogFooter } from '#office/components/dialogs/dialog.tsx';
import { customerPath } from '#office/lib/customer-path.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { useChangeParams } from '#office/lib/use-url-state.ts';
import { OpenEntries } from './open-entries.tsx';

type OpenEntriesDialogProps = { customerId: number; customerName: string; asOf: string; onClose: () => void };

export function OpenEntriesDialog({ customerId, customerName, asOf, onClose }: OpenEntriesDialogProps) {
  const { t } = useTranslation();
  const format = useFormat();
  const changeParams = useChangeParams();
  return (
    <Dialog title={customerName} size="xl" onClose={onClose}>
      <Stack gap="sm">
        <Text c="dimmed">{t('receivables.openAsOf', { date: format.day(asOf) })}</Text>
        <OpenEntries customerId={customerId} asOf={asOf} />
      </Stack>
      <DialogFooter>
        <Button variant="default" component={Link} to={customerPath(customerId)}>
          {t('receivables.customerPage')}
        </Button>
        <Button onClick={() => changeParams({ pay: String(customerId) })}>{t('receivables.receivePayment')}</Button>
      </DialogFooter>
    </Dialog>
  );
}
