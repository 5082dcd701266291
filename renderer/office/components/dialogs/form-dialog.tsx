import { Button, Stack } from '@mantine/core';
import type { ComponentProps, KeyboardEvent, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useUnsavedTyping } from '../../lib/unsaved-typing.ts';
import { ClashNotice, type Clash } from '../forms/clash-notice.tsx';
import { confirmDiscard } from './confirm.tsx';
import { Dialog, DialogFooter, type DialogProps } from './dialog.tsx';

type FormDialogProps = DialogProps & {
  /** From `useApiForm`. */
  form: { isDirty: () => boolean; isPending: boolean; clash?: Clash; formProps: ComponentProps<'form'> };
  submitLabel: string;
  submitDisabled?: boolean;
  /** More buttons, between Cancel and the main one. */
  actions?: ReactNode;
};

export function FormDialog({ form, submitLabel, submitDisabled, actions, children, ...dialog }: FormDialogProps) {
  const { t } = useTranslation();
  useUnsavedTyping(() => form.isDirty());

  async function close() {
    if (!form.isDirty() || (await confirmDiscard())) dialog.onClose();
  }

  function submitOnControlEnter(event: KeyboardEvent<HTMLFormElement>) {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    event.stopPropagation();
    // Saving may open the next record, which a held key would save unseen.
    if (!submitDisabled && !event.repeat) event.currentTarget.requestSubmit();
  }

  return (
    <Dialog {...dialog} onClose={() => void close()}>
      <form {...form.formProps} onKeyDown={submitOnControlEnter}>
        <Stack gap="sm">
          {form.clash && <ClashNotice {...form.clash} />}
          {children}
        </Stack>
        <DialogFooter>
          <Button variant="default" onClick={() => void close()}>
            {t('common.cancel')}
          </Button>
          {actions}
          <Button type="submit" loading={form.isPending} disabled={submitDisabled}>
            {submitLabel}
          </Button>
        </DialogFooter>
      </form>
    </Dialog>
  );
}
