import { Button, Group } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { IconAlertTriangle, IconCheck, IconX } from '@tabler/icons-react';
import i18next from 'i18next';
import { errorMessage } from './error-message.ts';

export type Toast = { title: string; message?: string; action?: { label: string; onClick: () => void } };

const looks = {
  success: { color: 'green', icon: <IconCheck size={18} />, autoClose: 4000, role: 'status' },
  warning: { color: 'yellow', icon: <IconAlertTriangle size={18} />, autoClose: 10_000, role: 'alert' },
  error: { color: 'red', icon: <IconX size={18} />, autoClose: 10_000, role: 'alert' },
};

const TIME_TO_ACT_MS = 10_000;

function show(look: keyof typeof looks, { title, message, action }: Toast) {
  notifications.clean();
  notifications.show({
    ...looks[look],
    ...(action && { autoClose: TIME_TO_ACT_MS }),
    title,
    withBorder: true,
    closeButtonProps: { 'aria-label': i18next.t('shell.dismiss') },
    message: action ? (
      <Group justify="space-between" gap="xs">
        {message}
        <Button
          size="compact-sm"
          variant="light"
          onClick={() => {
            notifications.clean();
            action.onClick();
          }}
        >
          {action.label}
        </Button>
      </Group>
    ) : (
      message
    ),
  });
}

/** One toast shows at a time: a new one replaces the last. */
export const toast = {
  success: (content: Toast) => show('success', content),
  warning: (content: Toast) => show('warning', content),
  error: (content: Toast) => show('error', content),
  failure: (title: string, error: unknown) => show('error', { title, message: errorMessage(error) }),
};
