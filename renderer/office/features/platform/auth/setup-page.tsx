import { Alert, Button } from '@mantine/core';
import { IconKey } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, Navigate, useSearchParams } from 'react-router';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { PublicPage } from '#office/components/pages/public-page.tsx';
import { Slot } from '#office/components/pages/slot.tsx';
import { SetupForm } from './setup-form.tsx';
import { useSetupStatus } from './use-setup-status.ts';

export default function SetupPage() {
  const { t } = useTranslation();
  const [params] = useSearchParams();
  const token = params.get('token');
  const status = useSetupStatus();
  const [isDone, setIsDone] = useState(false);

  if (isDone) {
    return (
      <PublicPage title={t('auth.setup.doneTitle')} description={t('auth.setup.doneHint')}>
        <Slot name="setup.done" />
        <Button component={Link} to="/" replace size="md">
          {t('auth.setup.open')}
        </Button>
      </PublicPage>
    );
  }
  if (status.data?.needed === false) return <Navigate to="/" replace />;

  return (
    <PublicPage title={t('auth.setup.title')} description={token ? t('auth.setup.hint') : undefined}>
      {token ? (
        <>
          <QueryState query={status}>
            {(offered) => <SetupForm token={token} offered={offered} onDone={() => setIsDone(true)} />}
          </QueryState>
          <Slot name="setup.alternatives" token={token} />
        </>
      ) : (
        <Alert icon={<IconKey />}>{t('auth.setup.needsLink')}</Alert>
      )}
    </PublicPage>
  );
}
