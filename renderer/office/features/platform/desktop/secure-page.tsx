import { Alert, Anchor, Button, List } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { apiUrl } from '#common/api-request.ts';
import { api } from '#common/api.ts';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { PublicPage } from '#office/components/pages/public-page.tsx';

/** Leads another office PC from plain HTTP to HTTPS. */
export default function SecurePage() {
  const { t } = useTranslation();
  const access = useQuery({
    queryKey: ['phones', 'secure-access'],
    queryFn: () => api.get('/api/phones/secure-access'),
  });
  const system = navigator.userAgent.includes('Macintosh') ? 'mac' : 'windows';

  return (
    <PublicPage title={t('desktop.secure.title')} description={t('desktop.secure.hint')}>
      <QueryState query={access}>
        {({ httpsPort }) =>
          httpsPort === null ? (
            <Alert color="red">{t('desktop.secure.httpsOff')}</Alert>
          ) : (
            <>
              <Button
                component="a"
                href={apiUrl('/api/phones/hauldesk.crt')}
                variant="default"
                leftSection={<IconDownload size={18} />}
              >
                {t('desktop.secure.download')}
              </Button>
              <List type="ordered" size="sm" spacing={6} listStyleType="decimal">
                <List.Item>{t('desktop.secure.keep')}</List.Item>
                <List.Item>{t(`desktop.secure.${system}`)}</List.Item>
                <List.Item>{t('desktop.secure.last')}</List.Item>
              </List>
              <Button component="a" href={`https://${location.hostname}:${httpsPort}/`} size="md">
                {t('desktop.secure.open')}
              </Button>
            </>
          )
        }
      </QueryState>
      <Anchor component={Link} to="/" ta="center">
        {t('desktop.secure.skip')}
      </Anchor>
    </PublicPage>
  );
}
