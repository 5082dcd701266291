import { Card, Group, Stack, Text, Title } from '@mantine/core';
import { useId, type ReactNode } from 'react';

type SectionProps = { title: string; description?: ReactNode; actions?: ReactNode; children?: ReactNode };

/** A titled card: one part of a page or of Settings. */
export function Section({ title, description, actions, children }: SectionProps) {
  const titleId = useId();
  return (
    <Card component="section" aria-labelledby={titleId}>
      <Stack gap="sm">
        <Group justify="space-between" align="flex-start" gap="xs">
          <Stack gap={2} flex="1 1 14rem">
            <Title order={2} id={titleId}>
              {title}
            </Title>
            {description && (
              <Text component="div" c="dimmed">
                {description}
              </Text>
            )}
          </Stack>
          {actions && <Group gap="xs">{actions}</Group>}
        </Group>
        {children}
      </Stack>
    </Card>
  );
}
