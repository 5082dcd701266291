import { Alert, Text } from '@mantine/core';
import { IconUsers } from '@tabler/icons-react';
import { useEffect, useRef, type ReactNode } from 'react';

export type Clash = { title: string; message: string };

/** At the top of a form whose record someone else has saved first. */
export function ClashNotice({ title, message, children }: Clash & { children?: ReactNode }) {
  const alert = useRef<HTMLDivElement>(null);
  // On a phone, Save is pressed far below this.
  useEffect(() => {
    alert.current?.scrollIntoView({ block: 'center' });
  }, []);

  return (
    <Alert ref={alert} color="yellow" p="sm" icon={<IconUsers />} title={title}>
      {children}
      <Text mt={4}>{message}</Text>
    </Alert>
  );
}
