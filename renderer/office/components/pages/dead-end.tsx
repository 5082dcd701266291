import { Button, Stack, Text, ThemeIcon, Title } from '@mantine/core';
import type { Icon } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';

type DeadEndProps = { icon: Icon; title: string; message: string; detail?: string };

/** A whole page that says why there is nothing here, with the way back. */
export function DeadEnd({ icon: ReasonIcon, title, message, detail }: DeadEndProps) {
  const { t } = useTranslation();
  return (
    <Stack align="center" ta="center" gap="xs" pt="18vh">
      <ThemeIcon variant="light" size={64} radius={32}>
        <ReasonIcon size={32} stroke={1.5} />
      </ThemeIcon>
      <Title order={1}>{title}</Title>
      <Text c="dimmed">{message}</Text>
      {detail && <Text c="dimmed">{detail}</Text>}
      <Button component={Link} to="/" variant="default" mt="sm">
        {t('shell.backToDashboard')}
      </Button>
    </Stack>
  );
}
