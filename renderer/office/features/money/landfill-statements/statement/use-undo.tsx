import { List } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { KeptPart } from '#shared/schemas/money/landfill-statements.ts';
import { confirm } from '#office/components/dialogs/confirm.tsx';
import { toast } from '#office/lib/toast.tsx';
import { useAction } from '#office/lib/use-action.ts';

function KeptList({ kept }: { kept: KeptPart[] }) {
  const { t, i18n } = useTranslation();
  const listOf = new Intl.ListFormat(i18n.language);
  const firsts = kept.filter((each) => each === kept.find(({ jobId }) => jobId === each.jobId));
  return (
    <List size="sm" spacing={4}>
      {firsts.map(({ jobId: id, reason }) => {
        const parts = kept
          .filter(({ jobId }) => jobId === id)
          .map(({ part }) => t(`landfillStatements.undo.parts.${part}`));
        return (
          <List.Item key={id}>
            {t(`landfillStatements.undo.kept.${reason}`, { id, parts: listOf.format(parts) })}
          </List.Item>
        );
      })}
    </List>
  );
}

/** What could not be put back is shown until it has been read, which a toast would not be. */
export function useUndo(run: () => Promise<{ kept: KeptPart[] }>, onDone?: () => void) {
  const { t } = useTranslation();
  return useAction({
    run,
    refresh: ['jobs'],
    failure: t('landfillStatements.failed'),
    onSuccess({ kept }) {
      onDone?.();
      if (kept.length === 0) return toast.success({ title: t('landfillStatements.undo.done') });
      const title = t('landfillStatements.undo.partly');
      void confirm({ title, message: <KeptList kept={kept} />, confirmLabel: t('common.close'), cancelLabel: null });
    },
  });
}
