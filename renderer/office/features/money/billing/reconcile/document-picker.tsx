import { Button, FileButton, Group, Pill, Stack, Text } from '@mantine/core';
import { IconPaperclip } from '@tabler/icons-react';
import { useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { inMegabytes, limits } from '#shared/limits.ts';

type DocumentPickerProps = { files: File[]; error: ReactNode; onChange: (files: File[]) => void };

export function DocumentPicker({ files, error, onChange }: DocumentPickerProps) {
  const { t } = useTranslation();
  const resetInput = useRef<() => void>(null);

  function add(chosen: File[]) {
    onChange([...files, ...chosen]);
    // Otherwise a file that was taken off could not be chosen again.
    resetInput.current?.();
  }

  return (
    <Stack gap={6}>
      <Group gap="xs">
        <FileButton multiple accept=".pdf,.png,.jpg,.jpeg" resetRef={resetInput} onChange={add}>
          {(props) => (
            <Button size="xs" variant="default" leftSection={<IconPaperclip size={16} />} {...props}>
              {t('billing.documents.attach')}
            </Button>
          )}
        </FileButton>
        <Text size="xs" c="dimmed">
          {t('billing.documents.kinds', { limit: inMegabytes(limits.fileBytes) })}
        </Text>
      </Group>
      {files.length > 0 && (
        <Pill.Group>
          {files.map((file, position) => (
            <Pill
              key={position}
              withRemoveButton
              removeButtonProps={{
                'aria-label': t('billing.documents.remove', { fileName: file.name }),
                'aria-hidden': false,
                tabIndex: 0,
              }}
              onRemove={() => onChange(files.toSpliced(position, 1))}
            >
              {file.name}
            </Pill>
          ))}
        </Pill.Group>
      )}
      {error && (
        <Text role="alert" size="xs" c="red">
          {error}
        </Text>
      )}
    </Stack>
  );
}
