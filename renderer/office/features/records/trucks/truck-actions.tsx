import { Button } from '@mantine/core';
import { IconPencil, IconTrash } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import type { TruckRecord } from '#shared/schemas/records/trucks.ts';
import { api } from '#common/api.ts';
import { confirm, confirmDelete } from '#office/components/dialogs/confirm.tsx';
import { IconButton } from '#office/components/display/icon-button.tsx';
import { useCan } from '#office/lib/session.ts';
import { useAction } from '#office/lib/use-action.ts';
import { TruckDialog } from './truck-dialog.tsx';

export function TruckActions({ truck }: { truck: TruckRecord }) {
  const { t } = useTranslation();
  const can = useCan();
  const navigate = useNavigate();
  const [isEditing, setEditing] = useState(false);
  const { id, number } = truck;

  const setRetired = useAction({
    run: (isRetired: boolean) => api.patch('/api/trucks/:id', { params: { id }, body: { isRetired }, seen: truck }),
    refresh: ['trucks'],
    failure: t('trucks.saveFailed'),
  });
  const remove = useAction({
    run: () => api.delete('/api/trucks/:id', { params: { id }, seen: truck }),
    refresh: ['trucks', 'menu'],
    failure: t('trucks.removeFailed'),
    onSuccess: () => void navigate('/trucks', { replace: true }),
  });

  async function askToRetire() {
    const title = t('trucks.retireNamed', { number });
    const question = { title, message: t('trucks.retireHint'), confirmLabel: t('trucks.retire') };
    if (await confirm(question)) setRetired.mutate(true);
  }
  async function askToDelete() {
    if (await confirmDelete(t('trucks.deleteNamed', { number }), t('trucks.deleteHint'))) remove.mutate();
  }

  return (
    <>
      {can('admin.manage') && (
        <IconButton label={t('trucks.deleteNamed', { number })} icon={IconTrash} color="red" onClick={askToDelete} />
      )}
      <Button
        variant="default"
        loading={setRetired.isPending}
        onClick={() => (truck.isRetired ? setRetired.mutate(false) : void askToRetire())}
      >
        {t(truck.isRetired ? 'trucks.putBack' : 'trucks.retire')}
      </Button>
      <Button variant="default" leftSection={<IconPencil size={16} />} onClick={() => setEditing(true)}>
        {t('common.edit')}
      </Button>
      {isEditing && <TruckDialog truck={truck} onClose={() => setEditing(false)} />}
    </>
  );
}
