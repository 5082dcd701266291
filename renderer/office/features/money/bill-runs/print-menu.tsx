import { Button, Menu } from '@mantine/core';
import { IconChevronDown, IconPrinter } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { printParts } from '#shared/rules/views/print-parts.ts';
import type { BillRun } from '#shared/schemas/money/bill-runs.ts';
import { apiUrl } from '#common/api-request.ts';
import { download } from '#office/lib/download.ts';
import { useAction } from '#office/lib/use-action.ts';

/** A run that is too long for one file is saved in parts. */
export function PrintMenu({ run: { id, invoices, credits }, isMain = false }: { run: BillRun; isMain?: boolean }) {
  const { t } = useTranslation();
  const save = useAction({
    run: (query: { tickets: boolean; part?: number }) =>
      download(apiUrl('/api/bill-runs/:id/pdf', { params: { id }, query })),
    failure: t('shell.downloadFailed'),
  });

  function choicesFor(tickets: boolean) {
    const parts = printParts(invoices + credits, { tickets });
    const what = t(tickets ? 'billRuns.print.withTickets' : 'billRuns.print.withoutTickets');
    return Array.from({ length: parts }, (_, index) => index + 1).map((part) => (
      <Menu.Item key={part} onClick={() => save.mutate({ tickets, part: parts > 1 ? part : undefined })}>
        {parts > 1 ? t('billRuns.print.part', { what, part, parts }) : what}
      </Menu.Item>
    ));
  }

  return (
    <Menu>
      <Menu.Target>
        <Button
          {...(!isMain && { size: 'xs', variant: 'default' })}
          loading={save.isPending}
          leftSection={<IconPrinter size={16} />}
          rightSection={<IconChevronDown size={14} />}
        >
          {t('billRuns.print.all')}
        </Button>
      </Menu.Target>
      <Menu.Dropdown mah="60vh" style={{ overflowY: 'auto' }}>
        {choicesFor(false)}
        {choicesFor(true)}
      </Menu.Dropdown>
    </Menu>
  );
}
