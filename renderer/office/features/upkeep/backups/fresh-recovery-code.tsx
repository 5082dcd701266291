import { Button, Paper, Stack, Text } from '@mantine/core';
import { IconPrinter } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { useReactToPrint } from 'react-to-print';
import { api } from '#common/api.ts';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { useOptionalSession } from '#office/lib/session.ts';

/** Makes a code as it appears, for someone who has just set up or has just used the last one. */
export default function FreshRecoveryCode() {
  const made = useQuery({
    queryKey: ['recovery-code'],
    queryFn: () => api.post('/api/recovery-code'),
    // Fetching again would void the code that is being printed.
    staleTime: 'static',
    gcTime: 0,
  });
  return <QueryState query={made}>{({ code }) => <RecoverySheet code={code} />}</QueryState>;
}

function RecoverySheet({ code }: { code: string }) {
  const { t } = useTranslation();
  const company = useOptionalSession()?.company;
  const sheet = useRef<HTMLDivElement>(null);
  const print = useReactToPrint({ contentRef: sheet, pageStyle: '@page { margin: 25mm }' });

  return (
    <Stack gap="xs">
      <Paper ref={sheet} withBorder p="md" ta="center">
        <Text fw={600}>{t('backups.code.sheetTitle')}</Text>
        <Text c="dimmed">{company?.name}</Text>
        <Text ff="monospace" fz={20} fw={700} my="sm" translate="no">
          {code}
        </Text>
        <Text size="xs" c="dimmed">
          {t('backups.code.howTo')}
        </Text>
      </Paper>
      <Text>{t('backups.code.keep')}</Text>
      <Button variant="default" leftSection={<IconPrinter size={16} />} onClick={() => print()}>
        {t('backups.code.print')}
      </Button>
    </Stack>
  );
}
