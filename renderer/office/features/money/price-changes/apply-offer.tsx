import { Button, Stack, Text } from '@mantine/core';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '#common/api.ts';
import { Dialog, DialogFooter } from '#office/components/dialogs/dialog.tsx';
import { entryName } from '#office/features/records/prices/index.ts';
import type { SlotProps } from '#office/lib/feature.ts';
import { useAction } from '#office/lib/use-action.ts';
import { onFirstClick } from './on-first-click.ts';
import { ReachFields, reachText, useReach } from './reach.tsx';

/** Offers a price that was just saved to booked work. It stays out of sight when none would change. */
export default function ApplyOffer({ price, onDone }: SlotProps['prices.saved']) {
  const { t } = useTranslation();
  const { size, material, customerId, siteId } = price;
  const entry = { size, material, customerId, siteId };
  const reach = useReach([price], (from) => api.post('/api/price-changes/apply/preview', { body: { ...entry, from } }));
  const apply = useAction({
    run: (from: string) => api.post('/api/price-changes/apply', { body: { ...entry, from } }),
    refresh: ['jobs'],
    success: (done) => ({
      title: done.workCount
        ? t('priceChanges.applied', { work: reachText(t, done) })
        : t('priceChanges.appliedAlready'),
    }),
    failure: t('priceChanges.applyFailed'),
    onSuccess: onDone,
  });

  const hasWork = Boolean(reach.query.data?.workCount);
  // Once open it stays, though a later day may reach nothing.
  const [isOpen, setIsOpen] = useState(false);
  if (!isOpen && (hasWork || reach.query.isError)) setIsOpen(true);
  const hasNothingToOffer = !isOpen && reach.isShown && !hasWork;
  useEffect(() => {
    if (hasNothingToOffer) onDone();
  }, [hasNothingToOffer, onDone]);
  if (!isOpen) return null;

  return (
    <Dialog title={t('priceChanges.offerTitle')} onClose={onDone}>
      <Stack gap="sm">
        <Text c="dimmed">{t('priceChanges.offer', { name: entryName(t, price.size, price.material) })}</Text>
        <ReachFields reach={reach} />
      </Stack>
      <DialogFooter>
        <Button variant="default" data-autofocus onClick={onFirstClick(onDone)}>
          {t('priceChanges.keep')}
        </Button>
        <Button
          loading={apply.isPending}
          disabled={!reach.isShown || !hasWork}
          onClick={onFirstClick(() => apply.mutate(reach.from))}
        >
          {t('priceChanges.apply')}
        </Button>
      </DialogFooter>
    </Dialog>
  );
}
