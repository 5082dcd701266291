import { Button, Text } from '@mantine/core';
import i18next from 'i18next';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { createStore } from '#common/create-store.ts';
import { Dialog, DialogFooter } from './dialog.tsx';

type Question = {
  title: string;
  message: ReactNode;
  confirmLabel: string;
  /** Null for a notice, which has nothing to cancel. */
  cancelLabel?: string | null;
  danger?: boolean;
};

const asked = createStore<(Question & { answer: (confirmed: boolean) => void }) | null>(null);

export function confirm(question: Question) {
  asked.get()?.answer(false);
  return new Promise<boolean>((resolve) => {
    asked.set({
      ...question,
      answer: (confirmed) => {
        asked.set(null);
        resolve(confirmed);
      },
    });
  });
}

export function confirmDelete(title: string, message: string) {
  return confirm({ title, message, confirmLabel: i18next.t('common.delete'), danger: true });
}

export function ConfirmHost() {
  const { t } = useTranslation();
  const question = asked.useValue();
  if (!question) return null;

  const { title, message, confirmLabel, cancelLabel, danger = false, answer } = question;
  return (
    <Dialog title={title} size="sm" onClose={() => answer(false)}>
      <Text component="div">{message}</Text>
      <DialogFooter>
        {cancelLabel !== null && (
          <Button variant="default" data-autofocus={danger || undefined} onClick={() => answer(false)}>
            {cancelLabel ?? t('common.cancel')}
          </Button>
        )}
        <Button color={danger ? 'red' : undefined} data-autofocus={!danger || undefined} onClick={() => answer(true)}>
          {confirmLabel}
        </Button>
      </DialogFooter>
    </Dialog>
  );
}

export function confirmDiscard() {
  return confirm({
    title: i18next.t('shell.unsaved.title'),
    message: i18next.t('shell.unsaved.message'),
    confirmLabel: i18next.t('shell.unsaved.discard'),
    cancelLabel: i18next.t('shell.unsaved.keep'),
    danger: true,
  });
}
