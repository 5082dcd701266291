import { Alert, Button, Group } from '@mantine/core';
import { IconAlertCircle } from '@tabler/icons-react';
import { Component, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

/** Keeps a fault in one page or widget from blanking the whole window. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError() {
    return { hasFailed: true };
  }

  override render() {
    return this.state.hasFailed ? <Crashed /> : this.props.children;
  }
}

export function Crashed() {
  const { t } = useTranslation();
  return (
    <Alert color="red" icon={<IconAlertCircle />} title={t('shell.crashed.title')}>
      <Group justify="space-between" gap="xs">
        {t('shell.crashed.message')}
        <Button size="xs" variant="default" onClick={() => window.location.reload()}>
          {t('shell.crashed.reload')}
        </Button>
      </Group>
    </Alert>
  );
}
