import { Button, Group, Kbd } from '@mantine/core';
import type { SyntheticEvent } from 'react';
import { useTranslation } from 'react-i18next';

/** The last row of a form that stands on a page. One in a dialog has `FormDialog`'s buttons. */
export function SaveButton({ form }: { form: { isPending: boolean } }) {
  const { t } = useTranslation();
  return (
    <Group justify="flex-end">
      <Button type="submit" loading={form.isPending}>
        {t('common.saveChanges')}
      </Button>
    </Group>
  );
}

type SaveAndNextButtonProps = { label: string; disabled: boolean; onClick: () => void };

/** Among a `FormDialog`'s actions: saves, and opens the next record of a queue. */
export function SaveAndNextButton({ label, ...button }: SaveAndNextButtonProps) {
  const keys = (
    <Kbd size="xs" visibleFrom="sm" aria-hidden>
      Ctrl+Enter
    </Kbd>
  );
  return (
    <Button variant="default" aria-keyshortcuts="Control+Enter" rightSection={keys} {...button}>
      {label}
    </Button>
  );
}

/** Ctrl+Enter is the one way to submit that goes through no button. */
export const asksForNext = (event: SyntheticEvent<HTMLFormElement, SubmitEvent>) =>
  event.nativeEvent.submitter === null;
