import { Button, Group, TextInput } from '@mantine/core';
import { IconTrash, IconX } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { totalInput, type InventoryItem } from '#shared/schemas/work/inventory.ts';
import { api } from '#common/api.ts';
import { confirm } from '#office/components/dialogs/confirm.tsx';
import { IconButton } from '#office/components/display/icon-button.tsx';
import { useAction } from '#office/lib/use-action.ts';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { editing } from '#office/lib/use-clashes.ts';
import { useInventoryOutcome } from './use-inventory-outcome.ts';

export function TotalEditor({ item, onDone }: { item: InventoryItem; onDone: () => void }) {
  const { t } = useTranslation();
  const { size } = item;
  const outcome = useInventoryOutcome(onDone);
  const form = useApiForm({
    schema: totalInput,
    ...editing(item, ({ totalCount }) => ({ totalCount: String(totalCount) })),
    send: (body, { seen }) => api.patch('/api/inventory/:size/total', { params: { size }, body, seen }),
    ...outcome,
  });
  const removal = useAction({
    run: (seen: InventoryItem) => api.delete('/api/inventory/:size', { params: { size }, seen }),
    ...outcome,
  });

  async function remove() {
    const question = { title: t('inventory.removeSize', { size }), message: t('inventory.removeSizeQuestion') };
    if (await confirm({ ...question, confirmLabel: t('common.delete'), danger: true })) removal.mutate(item);
  }

  return (
    <form {...form.formProps}>
      <Group gap={4} align="flex-start" wrap="nowrap" mih={44}>
        <TextInput
          {...form.getInputProps('totalCount')}
          flex={1}
          aria-label={t('inventory.totalOf', { size })}
          inputMode="numeric"
          autoFocus
          onFocus={(event) => event.currentTarget.select()}
          onKeyDown={(event) => event.key === 'Escape' && onDone()}
        />
        <Button type="submit" px="xs" loading={form.isPending}>
          {t('common.save')}
        </Button>
        <IconButton label={t('common.cancel')} icon={IconX} onClick={onDone} />
        {item.totalCount === 0 && item.deployed === 0 && (
          <IconButton
            label={t('inventory.removeSize', { size })}
            icon={IconTrash}
            color="red"
            onClick={() => void remove()}
          />
        )}
      </Group>
    </form>
  );
}
