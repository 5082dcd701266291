import { Anchor, Group, Stack, Text, Title } from '@mantine/core';
import { IconArrowLeft } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';

type PageProps = {
  title: string;
  description?: ReactNode;
  actions?: ReactNode;
  backToDashboard?: boolean;
  /** The way back to another page than the dashboard. */
  back?: { to: string; label: string };
  /** At a desk the page is as tall as the window, and a child that grows scrolls by itself. */
  fillsWindow?: boolean;
  children: ReactNode;
};

export function Page({ title, description, actions, backToDashboard, back, fillsWindow, children }: PageProps) {
  const { t } = useTranslation();
  const wayBack = backToDashboard ? { to: '/', label: t('shell.backToDashboard') } : back;
  return (
    <Stack gap="md" data-fills-window={fillsWindow}>
      <Group justify="space-between" align="flex-end" gap="sm">
        <div>
          {wayBack && (
            <Anchor component={Link} to={wayBack.to} size="xs" fw={500}>
              <Group component="span" gap={4} mb={2} w="fit-content">
                <IconArrowLeft size={14} />
                {wayBack.label}
              </Group>
            </Anchor>
          )}
          <Title order={1}>{title}</Title>
          {description && (
            <Text component="div" c="dimmed" mt={2}>
              {description}
            </Text>
          )}
        </div>
        {actions && <Group gap="xs">{actions}</Group>}
      </Group>
      {children}
    </Stack>
  );
}
