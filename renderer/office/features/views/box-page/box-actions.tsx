import { Button, Menu } from '@mantine/core';
import { IconChevronDown, IconMapPin, IconTool } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import type { Container } from '#shared/schemas/work/containers.ts';
import { api } from '#common/api.ts';
import { confirmDelete } from '#office/components/dialogs/confirm.tsx';
import { PrintLabelsButton } from '#office/features/views/labels/index.ts';
import { BOXES_PATH } from '#office/lib/box-path.ts';
import { useCan } from '#office/lib/session.ts';
import { useAction } from '#office/lib/use-action.ts';
import { EditBoxDialog } from './edit-box-dialog.tsx';
import { MoveDialog, type MoveKind } from './move-dialog.tsx';

export function BoxActions({ box }: { box: Container }) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const mayWrite = useCan()('dispatch.write');
  const [dialog, setDialog] = useState<MoveKind | 'edit' | null>(null);
  const removal = useAction({
    run: (seen: Container) => api.delete('/api/containers/:id', { params: { id: seen.id }, seen }),
    refresh: ['jobs'],
    failure: t('boxPage.notSaved'),
    onSuccess: () => void navigate(BOXES_PATH, { replace: true }),
  });
  if (!mayWrite) return <PrintLabelsButton containerIds={[box.id]} />;

  async function remove() {
    if (await confirmDelete(t('boxPage.delete.title', { number: box.number }), t('boxPage.delete.question')))
      removal.mutate(box);
  }
  const isRetired = box.status === 'retired';
  const repair = box.status === 'repair' ? 'repaired' : 'repair';
  const place = isRetired ? 'restore' : 'place';

  return (
    <>
      <PrintLabelsButton containerIds={[box.id]} />
      {!isRetired && (
        <Button variant="default" leftSection={<IconTool size={16} />} onClick={() => setDialog(repair)}>
          {t(`boxPage.moves.${repair}.title`)}
        </Button>
      )}
      <Button variant="default" leftSection={<IconMapPin size={16} />} onClick={() => setDialog(place)}>
        {t(`boxPage.moves.${place}.title`)}
      </Button>
      <Menu position="bottom-end">
        <Menu.Target>
          <Button variant="default" rightSection={<IconChevronDown size={14} />}>
            {t('boxPage.more')}
          </Button>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Item onClick={() => setDialog('edit')}>{t('boxPage.edit.title')}</Menu.Item>
          {!isRetired && <Menu.Item onClick={() => setDialog('retire')}>{t('boxPage.moves.retire.title')}</Menu.Item>}
          <Menu.Item color="red" onClick={() => void remove()}>
            {t('common.delete')}
          </Menu.Item>
        </Menu.Dropdown>
      </Menu>
      {dialog === 'edit' && <EditBoxDialog box={box} onClose={() => setDialog(null)} />}
      {dialog && dialog !== 'edit' && <MoveDialog box={box} kind={dialog} onClose={() => setDialog(null)} />}
    </>
  );
}
