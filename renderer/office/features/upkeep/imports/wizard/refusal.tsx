import { Alert } from '@mantine/core';
import { IconAlertCircle } from '@tabler/icons-react';
import { errorMessage } from '#office/lib/error-message.ts';

const bringIntoView = (alert: HTMLElement | null) => alert?.scrollIntoView({ block: 'center' });

export function Refusal({ error }: { error: Error | null }) {
  if (!error) return null;
  return (
    <Alert ref={bringIntoView} color="red" icon={<IconAlertCircle />}>
      {errorMessage(error)}
    </Alert>
  );
}
