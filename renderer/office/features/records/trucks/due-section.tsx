import { Button, Group, Text } from '@mantine/core';
import { IconPencil, IconPlus, IconTrash } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Due, TruckRecord } from '#shared/schemas/records/trucks.ts';
import { api } from '#common/api.ts';
import { confirmDelete } from '#office/components/dialogs/confirm.tsx';
import { ToneBadge } from '#office/components/display/badges.tsx';
import { IconButton } from '#office/components/display/icon-button.tsx';
import type { Column } from '#office/components/lists/data-card.tsx';
import { DataTable } from '#office/components/lists/data-table.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { useCan } from '#office/lib/session.ts';
import { useAction } from '#office/lib/use-action.ts';
import { DoneDialog } from './done-dialog.tsx';
import { DoneList } from './done-list.tsx';
import { DueDialog } from './due-dialog.tsx';
import { dueTones } from './warnings.ts';
import { leftText, repeatText, whenText } from './words.ts';

export function DueSection({ truck }: { truck: TruckRecord }) {
  const { t } = useTranslation();
  const mayEdit = useCan()('dispatch.write');
  const [edited, setEdited] = useState<{ due: Due | null }>();
  const [doing, setDoing] = useState<Due>();

  const remove = useAction({
    run: (seen: Due) => api.delete('/api/truck-dues/:id', { params: { id: seen.id }, seen }),
    refresh: ['trucks'],
    failure: t('trucks.removeFailed'),
  });
  const undo = useAction({
    run: (id: number) => api.post('/api/truck-dues/:id/undo', { params: { id } }),
    refresh: ['trucks'],
    success: { title: t('trucks.done.undone') },
    failure: t('trucks.due.saveFailed'),
  });

  function actionsOf(due: Due) {
    const title = t('trucks.due.deleteNamed', { name: due.name });
    return (
      <Group gap={4} wrap="nowrap">
        <Button size="xs" variant={due.state === 'later' ? 'default' : 'filled'} mr={4} onClick={() => setDoing(due)}>
          {t('trucks.done.mark')}
        </Button>
        <IconButton
          label={t('trucks.due.editNamed', { name: due.name })}
          icon={IconPencil}
          onClick={() => setEdited({ due })}
        />
        <IconButton
          label={title}
          icon={IconTrash}
          color="red"
          onClick={async () => (await confirmDelete(title, t('trucks.due.deleteHint'))) && remove.mutate(due)}
        />
      </Group>
    );
  }

  const columns: (Column<Due> | false)[] = [
    { header: t('trucks.due.what'), card: 'title', cell: ({ name }) => <Text fw={500}>{name}</Text> },
    { header: t('trucks.due.when'), cell: (due) => whenText(due, t) },
    {
      header: t('trucks.status'),
      card: 'aside',
      cell: (due) => leftText(due, t) && <ToneBadge tone={dueTones[due.state]}>{leftText(due, t)}</ToneBadge>,
    },
    { header: t('trucks.due.every'), cell: (due) => repeatText(due, t) },
    mayEdit && { header: t('common.actions'), card: 'footer', width: 1, cell: actionsOf },
  ];

  const addButton = mayEdit && (
    <Button variant="default" leftSection={<IconPlus size={16} />} onClick={() => setEdited({ due: null })}>
      {t('trucks.due.add')}
    </Button>
  );

  return (
    <Section title={t('trucks.due.title')} actions={addButton}>
      {truck.dues.length === 0 ? (
        <Text c="dimmed">{t('trucks.due.empty')}</Text>
      ) : (
        <DataTable label={t('trucks.due.title')} rows={truck.dues} rowKey={({ id }) => id} columns={columns} />
      )}
      <DoneList truckId={truck.id} onUndo={undo.mutate} />
      {edited && <DueDialog truck={truck} due={edited.due} onClose={() => setEdited(undefined)} />}
      {doing && (
        <DoneDialog
          truck={truck}
          due={doing}
          onUndo={() => undo.mutate(doing.id)}
          onClose={() => setDoing(undefined)}
        />
      )}
    </Section>
  );
}
