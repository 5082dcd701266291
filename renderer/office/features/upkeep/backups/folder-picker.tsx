import { NavLink, Paper, Text, TextInput } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { IconCornerLeftUp, IconFolder } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '#common/api.ts';
import { errorMessage } from '#office/lib/error-message.ts';
import { apiRoot, type Access } from './queries.ts';

type FolderPickerProps = Access & { value?: string; error?: ReactNode; onChange: (path: string) => void };

/** Walks the office PC's folders, from whichever PC shows it. */
export function FolderPicker({ setupToken, value = '', error, onChange }: FolderPickerProps) {
  const { t } = useTranslation();
  const [path] = useDebouncedValue(value.trim(), 150);
  const listing = useQuery({
    queryKey: ['folders', path],
    queryFn: () =>
      api.post(`${apiRoot(setupToken)}/backups/folders`, { body: { path: path || undefined, setupToken } }),
    placeholderData: keepPreviousData,
    // A disk may be plugged in while this is open.
    refetchInterval: path ? false : 3000,
  });
  const row = (label: string, target: string, icon: ReactNode) => (
    <NavLink
      key={target}
      component="button"
      type="button"
      label={label}
      leftSection={icon}
      onClick={() => onChange(target)}
    />
  );
  const note = listing.error
    ? errorMessage(listing.error)
    : listing.data?.folders.length === 0 && t('backups.folder.empty');

  return (
    <>
      <TextInput
        label={t('backups.folder.label')}
        placeholder={t('backups.folder.placeholder')}
        data-autofocus
        spellCheck={false}
        value={value}
        error={error}
        onChange={(event) => onChange(event.currentTarget.value)}
      />
      <Paper withBorder h={260} style={{ overflowY: 'auto' }}>
        {path && row(t('backups.folder.up'), listing.data?.parent ?? '', <IconCornerLeftUp size={18} />)}
        {listing.data?.folders.map((folder) => row(folder.name, folder.path, <IconFolder size={18} />))}
        {note && (
          <Text c="dimmed" p="sm">
            {note}
          </Text>
        )}
      </Paper>
    </>
  );
}
