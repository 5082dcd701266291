import { Button, Paper, Stack, Text } from '@mantine/core';
import { IconPrinter } from '@tabler/icons-react';
import { useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { useReactToPrint } from 'react-to-print';
import { useOptionalSession } from '#office/lib/session.ts';

export function RecoverySheet({ code }: { code: string }) {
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
