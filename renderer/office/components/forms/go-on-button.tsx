import { Button, Kbd } from '@mantine/core';
import type { SyntheticEvent } from 'react';

type GoOnButtonProps = { label: string; disabled: boolean; onClick: () => void };

/** Among a `FormDialog`'s actions: saves, and opens the next record of a queue. */
export function GoOnButton({ label, ...button }: GoOnButtonProps) {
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
export const asksToGoOn = (event: SyntheticEvent<HTMLFormElement, SubmitEvent>) => event.nativeEvent.submitter === null;
