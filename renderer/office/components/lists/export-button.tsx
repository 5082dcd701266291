import { Button } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import type { ApiUrl } from '#common/api-request.ts';
import { download } from '../../lib/download.ts';
import { useAction } from '../../lib/use-action.ts';

type ExportButtonProps = { url: ApiUrl<Blob>; label?: string; isMain?: boolean };

export function ExportButton({ url, label, isMain }: ExportButtonProps) {
  const { t } = useTranslation();
  const save = useAction({ run: () => download(url), failure: t('shell.downloadFailed') });
  return (
    <Button
      variant={isMain ? 'filled' : 'default'}
      leftSection={<IconDownload size={16} />}
      loading={save.isPending}
      onClick={() => save.mutate()}
    >
      {label ?? t('shell.exportCsv')}
    </Button>
  );
}
