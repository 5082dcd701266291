import { ActionIcon, Badge, Button, Group, SimpleGrid, Stack, Text } from '@mantine/core';
import { IconChevronLeft, IconChevronRight, IconLock } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { MonthRecord } from '#shared/schemas/money/accounting.ts';
import { apiUrl } from '#common/api-request.ts';
import { EmptyState } from '#office/components/lists/empty-state.tsx';
import { ExportButton } from '#office/components/lists/export-button.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { AccountingPage, SettingsLink, useBooksQuery } from '#office/features/money/books/index.ts';
import { useCan } from '#office/lib/session.ts';
import { AccountNamesDialog } from './account-names-dialog.tsx';
import { Checklist } from './checklist.tsx';
import { ClosedMonth, LockStep } from './lock-step.tsx';
import { Receivables, Sales } from './month-figures.tsx';
import { useMonth, useMonthName, useMonthQuery } from './use-month.ts';

const statusColors = { running: 'gray', open: 'yellow', closed: 'green' };

export default function MonthPage() {
  const { t } = useTranslation();
  const off = (
    <EmptyState icon={IconLock} title={t('accounting.off')} hint={t('accounting.offHint')} action={<SettingsLink />} />
  );
  return (
    <AccountingPage>
      <QueryState query={useBooksQuery()}>{({ isInUse }) => (isInUse ? <Month /> : off)}</QueryState>
    </AccountingPage>
  );
}

function Month() {
  const { t } = useTranslation();
  const { month, isLatest, move } = useMonth();
  const name = useMonthName(month);
  const query = useMonthQuery(month);
  const status = query.data?.status;

  return (
    <>
      <Group gap="xs">
        <ActionIcon variant="default" size="lg" aria-label={t('accounting.previous')} onClick={() => move(-1)}>
          <IconChevronLeft size={18} />
        </ActionIcon>
        <Text size="lg" fw={600} ta="center" miw="11rem" aria-live="polite">
          {name.replace(/^./, (letter) => letter.toUpperCase())}
        </Text>
        <ActionIcon
          variant="default"
          size="lg"
          aria-label={t('accounting.next')}
          disabled={isLatest}
          onClick={() => move(1)}
        >
          <IconChevronRight size={18} />
        </ActionIcon>
        {status && <Badge color={statusColors[status]}>{t(`accounting.status.${status}`)}</Badge>}
      </Group>
      <QueryState query={query}>
        {(record) => (
          <SimpleGrid cols={{ base: 1, md: 2 }}>
            <Stack>
              {record.status === 'closed' ? (
                <ClosedMonth record={record} />
              ) : (
                <>
                  <Checklist record={record} />
                  <LockStep record={record} />
                </>
              )}
              <PackageStep record={record} />
            </Stack>
            <Stack>
              <Receivables record={record} />
              <Sales record={record} />
            </Stack>
          </SimpleGrid>
        )}
      </QueryState>
    </>
  );
}

function PackageStep({ record: { month, status } }: { record: MonthRecord }) {
  const { t } = useTranslation();
  const can = useCan();
  const [isNaming, setNaming] = useState(false);
  const isClosed = status === 'closed';
  return (
    <Section
      title={t(isClosed ? 'accounting.package.title' : 'accounting.package.step')}
      description={t('accounting.package.hint')}
    >
      <Group gap="xs">
        <ExportButton
          url={apiUrl('/api/exports/month.zip', { query: { month } })}
          label={t(isClosed ? 'accounting.package.download' : 'accounting.package.downloadDraft')}
          isMain={isClosed}
        />
        {can('admin.manage') && (
          <Button variant="subtle" onClick={() => setNaming(true)}>
            {t('accounting.names.button')}
          </Button>
        )}
      </Group>
      <Text size="xs" c="dimmed">
        {t('accounting.package.customers')}
      </Text>
      {isNaming && <AccountNamesDialog onClose={() => setNaming(false)} />}
    </Section>
  );
}
