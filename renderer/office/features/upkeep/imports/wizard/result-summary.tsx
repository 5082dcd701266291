import { Alert, Button, Stack, Text } from '@mantine/core';
import {
  IconAlertCircle,
  IconAlertTriangle,
  IconClipboardList,
  IconDownload,
  IconMapPin,
  IconPlayerSkipForward,
  IconUsers,
} from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import type { ImportResult, RowMessage } from '#shared/schemas/upkeep/imports.ts';
import { StatCard, StatGrid } from '#office/components/display/stat-card.tsx';
import { formatNumber } from '#office/lib/format.ts';
import type { Wizard } from './use-import-wizard.ts';

const SHOWN_MESSAGES = 8;

export function ResultSummary({ wizard: { kind, saveProblems }, result }: { wizard: Wizard; result: ImportResult }) {
  const { t } = useTranslation();
  const { problems } = result;
  return (
    <>
      <StatGrid>
        {kind === 'jobs' && (
          <StatCard label={t('imports.result.jobs')} value={result.created} icon={IconClipboardList} tone="success" />
        )}
        <StatCard
          label={t('imports.result.customers')}
          value={result.customersCreated}
          icon={IconUsers}
          tone="success"
        />
        <StatCard label={t('imports.result.sites')} value={result.sitesCreated} icon={IconMapPin} tone="success" />
        <StatCard
          label={t('imports.result.skipped')}
          value={result.skipped}
          icon={IconPlayerSkipForward}
          tone="neutral"
        />
      </StatGrid>
      {problems.length > 0 && (
        <Alert
          color="red"
          icon={<IconAlertCircle />}
          title={t('imports.result.problemRows', { count: problems.length, total: formatNumber(problems.length) })}
        >
          <RowMessages messages={problems} />
          <Button
            mt="xs"
            size="xs"
            variant="default"
            leftSection={<IconDownload size={16} />}
            loading={saveProblems.isPending}
            onClick={() => saveProblems.mutate()}
          >
            {t('imports.result.downloadProblems')}
          </Button>
        </Alert>
      )}
    </>
  );
}

export function Warnings({ warnings }: { warnings: RowMessage[] }) {
  const { t } = useTranslation();
  if (warnings.length === 0) return null;
  return (
    <Alert role="note" color="yellow" icon={<IconAlertTriangle />} title={t('imports.result.warnings')}>
      <RowMessages messages={warnings} />
    </Alert>
  );
}

/** A message that many rows share is shown once, so that it does not hide the others. */
function RowMessages({ messages }: { messages: RowMessage[] }) {
  const { t } = useTranslation();
  const shown = new Map<string, number>();
  for (const { row, message } of messages) {
    if (shown.size < SHOWN_MESSAGES && !shown.has(message)) shown.set(message, row);
  }
  return (
    <Stack gap={2}>
      {[...shown].map(([message, row]) => (
        <Text key={message}>
          <b>{t('imports.result.rowNumber', { row })}</b> {message}
        </Text>
      ))}
      {messages.length > shown.size && (
        <Text>{t('imports.result.andMore', { total: formatNumber(messages.length - shown.size) })}</Text>
      )}
    </Stack>
  );
}
