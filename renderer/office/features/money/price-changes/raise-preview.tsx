import { Alert, Button, Checkbox, Stack, Text, Title } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { RaiseRecord } from '#shared/schemas/money/price-changes.ts';
import { ApiError } from '#common/api-error.ts';
import { api, newIdempotencyKey } from '#common/api.ts';
import { Dialog, DialogFooter } from '#office/components/dialogs/dialog.tsx';
import { entryName } from '#office/features/records/prices/index.ts';
import { useAction } from '#office/lib/use-action.ts';
import { ChangeTable } from './change-table.tsx';
import { onFirstClick } from './on-first-click.ts';
import type { RaiseBody } from './raise-values.ts';
import { ReachFields, reachText, useReach } from './reach.tsx';

type RaisePreviewProps = {
  raise: RaiseBody;
  /** It is never read again: its token must stand for the prices that the user has checked. */
  preview: RaiseRecord;
  onBack: () => void;
  onClose: () => void;
};

export function RaisePreview({ raise, preview: { token, count, prices }, onBack, onClose }: RaisePreviewProps) {
  const { t } = useTranslation();
  const [carries, setCarries] = useState(false);
  const [attempt] = useState(newIdempotencyKey);
  const reach = useReach([token], async (from) => {
    const carried = await api.post('/api/price-changes/raise/preview', { body: { ...raise, from } });
    return carried.reach;
  });

  const save = useAction({
    // Trying again after a lost reply gets that reply.
    run: (from: string | null) =>
      api.post('/api/price-changes/raise', {
        body: { ...raise, from, token },
        idempotencyKey: [attempt, from].join(''),
      }),
    refresh: ['prices', 'jobs'],
    success: (done) => ({
      title: t('priceChanges.raised', { count: done.count }),
      message: done.reach?.work.length ? t('priceChanges.applied', { work: reachText(t, done.reach) }) : undefined,
    }),
    failure: t('priceChanges.raiseFailed'),
    onSuccess: onClose,
  });
  const isStale = save.error instanceof ApiError && save.error.code === 'stale_version';

  const changes = prices.map(({ raised, ...price }) => ({
    name: entryName(t, price.size, price.material),
    details: [price.customerName, price.siteAddress],
    before: price,
    after: raised,
  }));

  return (
    <Dialog title={t('priceChanges.raise')} onClose={onClose}>
      {count === 0 ? (
        <Text>{t('priceChanges.nothingToRaise')}</Text>
      ) : (
        <Stack gap="sm">
          <Text c="dimmed">{t('priceChanges.takesEffect')}</Text>
          <ChangeTable label={t('priceChanges.newPrices')} header={t('prices.entry')} changes={changes} total={count} />
          <Title order={3}>{t('priceChanges.bookedWork')}</Title>
          <Checkbox
            label={t('priceChanges.carry')}
            description={!carries && t('priceChanges.keepsTerms')}
            checked={carries}
            onChange={(event) => setCarries(event.currentTarget.checked)}
          />
          {carries && <ReachFields reach={reach} />}
          {isStale && <Alert color="yellow">{t('priceChanges.changedSincePreview')}</Alert>}
        </Stack>
      )}
      <DialogFooter>
        <Button variant="default" onClick={onBack}>
          {t('priceChanges.back')}
        </Button>
        {count > 0 && (
          <Button
            loading={save.isPending}
            disabled={isStale || (carries && !reach.isShown)}
            onClick={onFirstClick(() => save.mutate(carries ? reach.from : null))}
          >
            {t('priceChanges.raiseCount', { count })}
          </Button>
        )}
      </DialogFooter>
    </Dialog>
  );
}
