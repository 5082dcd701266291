import { Anchor, Button } from '@mantine/core';
import { IconKeyboard, IconListCheck, IconQrcode } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate } from 'react-router';
import { apiUrl } from '#common/api-request.ts';
import { DataTable } from '#office/components/lists/data-table.tsx';
import { EmptyState } from '#office/components/lists/empty-state.tsx';
import { Pager } from '#office/components/lists/pager.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Page } from '#office/components/pages/page.tsx';
import { useFormat } from '#office/lib/use-format.ts';
import { usePagedList } from '#office/lib/use-paged-list.ts';
import { TypeCountDialog } from './type-count-dialog.tsx';

const countPath = (uuid: string) => `/inventory/counts/${uuid}`;

export default function CountsPage() {
  const { t } = useTranslation();
  const format = useFormat();
  const navigate = useNavigate();
  const [isTyping, setIsTyping] = useState(false);
  const list = usePagedList({ topic: 'inventory', url: apiUrl('/api/yard-counts') });
  const show = (uuid: string) => void navigate(countPath(uuid));

  const actions = (
    <>
      <Button component="a" href="/mobile#count" variant="default" leftSection={<IconQrcode size={16} />}>
        {t('yardCounts.scan')}
      </Button>
      <Button leftSection={<IconKeyboard size={16} />} onClick={() => setIsTyping(true)}>
        {t('yardCounts.type.title')}
      </Button>
    </>
  );

  return (
    <Page title={t('yardCounts.title')} description={t('yardCounts.hint')} actions={actions}>
      <QueryState
        query={list}
        empty={<EmptyState icon={IconListCheck} title={t('yardCounts.none')} hint={t('yardCounts.noneHint')} />}
      >
        {(rows) => (
          <DataTable
            label={t('yardCounts.title')}
            rows={rows}
            rowKey={({ uuid }) => uuid}
            onRowClick={({ uuid }) => show(uuid)}
            columns={[
              {
                header: t('yardCounts.when'),
                card: 'title',
                cell: ({ uuid, finishedAt }) => (
                  <Anchor component={Link} to={countPath(uuid)} inherit>
                    {format.instant(finishedAt)}
                  </Anchor>
                ),
              },
              { header: t('yardCounts.by'), cell: ({ countedBy }) => countedBy },
              { header: t('yardCounts.seen'), align: 'right', cell: ({ seenCount }) => seenCount },
            ]}
          />
        )}
      </QueryState>
      <Pager list={list} />
      {isTyping && <TypeCountDialog onSaved={show} onClose={() => setIsTyping(false)} />}
    </Page>
  );
}
