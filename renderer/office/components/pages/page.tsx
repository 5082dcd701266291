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
  /** At a desk the page is as tall as the window, and a child that grows scrolls by itself. */
  fillsWindow?: boolean;
  children: ReactNode;
};

export function Page({ title, description, actions, backToDashboard, fillsWindow, children }: PageProps) {
  const { t } = useTranslation();
  return (
    <Stack gap="md" data-fills-window={fillsWindow}>
      <Group justify="space-between" align="flex-end" gap="sm">
        <div>
          {backToDashboard && (
            <Anchor component={Link} to="/" size="xs" fw={500}>
              <Group component="span" gap={4} mb={2} w="fit-content">
                <IconArrowLeft size={14} />
                {t('shell.backToDashboard')}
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
