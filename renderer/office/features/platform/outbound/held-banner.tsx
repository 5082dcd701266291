import { Alert, Button, Group } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { Link, useMatch } from 'react-router';
import { useQueueState } from './use-queue-state.ts';

export default function HeldBanner() {
  const { t } = useTranslation();
  const isOnPage = useMatch('/sending') !== null;
  if (!useQueueState()?.isHeld || isOnPage) return null;

  return (
    <Alert color="yellow" py={6}>
      <Group justify="space-between" gap="xs" wrap="nowrap">
        {t('outbound.held.banner')}
        <Button component={Link} to="/sending" size="xs" variant="default" flex="none">
          {t('outbound.held.review')}
        </Button>
      </Group>
    </Alert>
  );
}
