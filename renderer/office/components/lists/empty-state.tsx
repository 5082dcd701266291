import { Card, Stack, Text, ThemeIcon } from '@mantine/core';
import { IconInbox, type Icon } from '@tabler/icons-react';
import type { ReactNode } from 'react';

type EmptyStateProps = { title: string; hint?: ReactNode; icon?: Icon; action?: ReactNode };

export function EmptyState({ title, hint, icon: StateIcon = IconInbox, action }: EmptyStateProps) {
  return (
    <Card py={40}>
      <Stack align="center" gap={6} ta="center">
        <ThemeIcon variant="light" size={48} radius={24} mb={4}>
          <StateIcon size={24} stroke={1.6} />
        </ThemeIcon>
        <Text size="md" fw={600}>
          {title}
        </Text>
        {hint && (
          <Text c="dimmed" maw={440} mb={action ? 6 : 0}>
            {hint}
          </Text>
        )}
        {action}
      </Stack>
    </Card>
  );
}
