import { Button, Group, Stack, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { TruckDay, TruckRecord } from '#shared/schemas/records/trucks.ts';
import { Dialog, DialogFooter } from '#office/components/dialogs/dialog.tsx';
import { useFormat } from '#office/lib/use-format.ts';
import { TruckStatus } from './truck-status.tsx';

type SwapDialogProps = {
  day: string;
  /** The truck that is asked for, and who has it. */
  wanted: TruckDay['pairs'][number];
  /** What they could get in return. */
  offered: TruckRecord | undefined;
  onAnswer: (swap: boolean) => void;
  onClose: () => void;
};

export function SwapDialog({ day, wanted, offered, onAnswer, onClose }: SwapDialogProps) {
  const { t } = useTranslation();
  const format = useFormat();
  const name = wanted.driverName;

  return (
    <Dialog title={t('trucks.day.taken', { name, number: wanted.number })} size="md" onClose={onClose}>
      <Stack gap="xs">
        <Text>
          {offered
            ? t('trucks.day.swapHint', { name, day: format.day(day), number: offered.number })
            : t('trucks.day.takeHint', { name, day: format.day(day) })}
        </Text>
        {offered && (
          <Group gap="xs">
            <Text fw={600}>{t('trucks.named', { number: offered.number })}</Text>
            <TruckStatus truck={offered} day={day} saysReady />
          </Group>
        )}
      </Stack>
      <DialogFooter>
        <Button variant="default" onClick={onClose}>
          {t('common.cancel')}
        </Button>
        <Button variant={offered ? 'default' : 'filled'} onClick={() => onAnswer(false)}>
          {t(offered ? 'trucks.day.takeOnly' : 'trucks.day.take')}
        </Button>
        {offered && <Button onClick={() => onAnswer(true)}>{t('trucks.day.swap')}</Button>}
      </DialogFooter>
    </Dialog>
  );
}
