import { Button } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { withQuery, type Query } from '#common/api.ts';
import { download } from '../../lib/download.ts';
import { useAction } from '../../lib/use-action.ts';

type ExportButtonProps = { path: string; query?: Query; label?: string };

export function ExportButton({ path, query, label }: ExportButtonProps) {
  const { t } = useTranslation();
  const save = useAction({ run: () => download(withQuery(path, query)), failure: t('shell.downloadFailed') });
  return (
    <Button
      variant="default"
      leftSection={<IconDownload size={16} />}
      loading={save.isPending}
      onClick={() => save.mutate()}
    >
      {label ?? t('shell.exportCsv')}
    </Button>
  );
}
