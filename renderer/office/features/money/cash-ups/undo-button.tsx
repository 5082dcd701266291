import { Button } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { api } from '#common/api.ts';
import { confirm } from '#office/components/dialogs/confirm.tsx';
import { useBooks } from '#office/features/money/books/index.ts';
import { useAction } from '#office/lib/use-action.ts';

const undoPaths = { cashUps: '/api/cash-ups/:id/undo', deposits: '/api/deposits/:id/undo' } as const;

type UndoButtonProps = { of: keyof typeof undoPaths; record: { id: number; date: string }; onUndone: () => void };

/** There is none once the record's day is locked. */
export function UndoButton({ of, record: { id, date }, onUndone }: UndoButtonProps) {
  const { t } = useTranslation();
  const { lockedThrough } = useBooks();
  const undo = useAction({
    run: () => api.post(undoPaths[of], { params: { id } }),
    refresh: ['accounting'],
    success: { title: t(`${of}.undo.done`) },
    failure: t('cashUps.undo.failed'),
    onSuccess: onUndone,
  });
  if (lockedThrough && date <= lockedThrough) return null;

  async function ask() {
    const [title, message] = [t(`${of}.undo.title`, { id }), t(`${of}.undo.effect`)];
    if (await confirm({ title, message, confirmLabel: t('cashUps.undo.action'), danger: true })) undo.mutate();
  }

  return (
    <Button variant="subtle" color="red" loading={undo.isPending} onClick={() => void ask()}>
      {t('cashUps.undo.action')}
    </Button>
  );
}
