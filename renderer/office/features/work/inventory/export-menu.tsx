import { Button, Menu } from '@mantine/core';
import { IconChevronDown, IconDownload } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { apiUrl } from '#common/api-request.ts';
import type { QueryOf } from '#common/api-types.ts';
import { download } from '#office/lib/download.ts';
import { useAction } from '#office/lib/use-action.ts';

const formats = ['csv', 'pdf'] as const;

export function ExportMenu({ query }: { query: QueryOf<'get', '/api/inventory/report.csv'> }) {
  const { t } = useTranslation();
  const save = useAction({
    run: (format: (typeof formats)[number]) => download(apiUrl(`/api/inventory/report.${format}`, { query })),
    failure: t('shell.downloadFailed'),
  });

  return (
    <Menu>
      <Menu.Target>
        <Button
          variant="default"
          leftSection={<IconDownload size={16} />}
          rightSection={<IconChevronDown size={14} />}
          loading={save.isPending}
        >
          {t('inventory.report.export')}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {formats.map((format) => (
          <Menu.Item key={format} onClick={() => save.mutate(format)}>
            {t(`inventory.report.${format}`)}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
