import { Alert, Button, Group, Stack } from '@mantine/core';
import { IconAlertTriangle, IconArrowsUpDown } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Customer } from '#shared/schemas/records/customers.ts';
import { api } from '#common/api.ts';
import { Dialog, DialogFooter } from '#office/components/dialogs/dialog.tsx';
import { useAction } from '#office/lib/use-action.ts';
import { CustomerSelect } from './customer-select.tsx';
import { MergeLosses } from './merge-losses.tsx';

export type Pair = { kept?: Customer; duplicate?: Customer };

export function MergeDialog({ suggested, onClose }: { suggested: Pair; onClose: () => void }) {
  const { t } = useTranslation();
  const [{ kept, duplicate }, setPair] = useState(suggested);
  const merge = useAction({
    run: (pair: Required<Pair>) =>
      api.post('/api/customers/:id/merge', { params: { id: pair.kept.id }, body: { duplicateId: pair.duplicate.id } }),
    refresh: ['customers'],
    success: { title: t('merge.done') },
    failure: t('merge.failed'),
    onSuccess: onClose,
  });

  return (
    <Dialog title={t('merge.title')} onClose={onClose}>
      <Stack gap="sm">
        <CustomerSelect
          label={t('merge.keep')}
          value={kept}
          except={duplicate}
          onChange={(chosen) => setPair({ kept: chosen, duplicate })}
        />
        <CustomerSelect
          label={t('merge.remove')}
          value={duplicate}
          except={kept}
          onChange={(chosen) => setPair({ kept, duplicate: chosen })}
        />
        <Group>
          <Button
            size="xs"
            variant="default"
            leftSection={<IconArrowsUpDown size={16} />}
            onClick={() => setPair({ kept: duplicate, duplicate: kept })}
          >
            {t('merge.swap')}
          </Button>
        </Group>
        {kept && duplicate && (
          <Alert role="note" color="yellow" icon={<IconAlertTriangle />}>
            {t('merge.explain', { kept: kept.name, duplicate: duplicate.name })}
            <MergeLosses kept={kept} duplicate={duplicate} />
          </Alert>
        )}
      </Stack>
      <DialogFooter>
        <Button variant="default" onClick={onClose}>
          {t('common.cancel')}
        </Button>
        <Button
          disabled={!kept || !duplicate}
          loading={merge.isPending}
          onClick={() => kept && duplicate && merge.mutate({ kept, duplicate })}
        >
          {t('merge.title')}
        </Button>
      </DialogFooter>
    </Dialog>
  );
}
