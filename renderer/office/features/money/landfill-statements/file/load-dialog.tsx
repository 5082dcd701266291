import { Alert, Button, Group, Stack, Text, Textarea } from '@mantine/core';
import '@mantine/dropzone/styles.layer.css';
import { Dropzone } from '@mantine/dropzone';
import { IconFileSpreadsheet } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { pastedTable } from '#shared/values/pasted-table.ts';
import { api, newIdempotencyKey } from '#common/api.ts';
import { Dialog, DialogFooter } from '#office/components/dialogs/dialog.tsx';
import { Loading } from '#office/components/lists/query-state.tsx';
import { errorMessage } from '#office/lib/error-message.ts';
import { useAction } from '#office/lib/use-action.ts';
import { statementPath, type Subject } from '../parts/paths.ts';
import { isComplete, SubjectFields } from '../parts/subject-fields.tsx';
import { ColumnChoices, type Choices } from './column-choices.tsx';
import { PreviewSummary } from './preview-summary.tsx';

/** `key` tells two files apart, which a query's key cannot. */
type Chosen = { file: File; key: string };

export function LoadDialog({ onClose, ...given }: { subject: Subject; onClose: () => void }) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const [subject, setSubject] = useState(given.subject);
  const [chosen, setChosen] = useState<Chosen>();
  const [choices, setChoices] = useState<Choices>({});

  function choose(file?: File) {
    setChosen(file && { file, key: newIdempotencyKey() });
    setChoices({});
  }

  const { dump: id, from, to } = subject;
  const body = { from, to, columns: choices.fields?.join(), unit: choices.unit };
  const parts = { params: { id }, body, files: { file: chosen?.file ?? [] } };
  const isReady = chosen !== undefined && isComplete(subject);
  const preview = useQuery({
    queryKey: ['statement-preview', chosen?.key, id, body],
    queryFn: ({ signal }) => api.post('/api/dump-sites/:id/statements/preview', { ...parts, signal }),
    enabled: isReady,
    placeholderData: (last, query) => (query?.queryKey[1] === chosen?.key ? last : undefined),
    gcTime: 0,
  });
  const load = useAction({
    run: () => api.post('/api/dump-sites/:id/statements', parts),
    refresh: ['accounting'],
    failure: t('landfillStatements.file.failed'),
    onSuccess: (statement) => void navigate(statementPath(statement.id)),
  });
  const shown = isReady ? preview.data : undefined;

  return (
    <Dialog title={t('landfillStatements.loadFile')} size="xl" onClose={onClose}>
      <Stack gap="sm">
        <SubjectFields subject={subject} onChange={setSubject} />
        {chosen ? (
          <Group justify="space-between" gap="xs" wrap="nowrap">
            <Text fw={600} truncate>
              {chosen.file.name}
            </Text>
            <Button size="xs" variant="default" flex="none" onClick={() => choose()}>
              {t('landfillStatements.file.another')}
            </Button>
          </Group>
        ) : (
          <FileChooser onChoose={choose} />
        )}
        {isReady && preview.error && <Alert color="red">{errorMessage(preview.error)}</Alert>}
        {isReady && preview.isPending && <Loading />}
        {shown && (
          <PreviewSummary preview={shown} days={subject} onDays={(days) => setSubject({ ...subject, ...days })} />
        )}
        {shown && <ColumnChoices preview={shown} choices={choices} onChange={setChoices} />}
      </Stack>
      <DialogFooter>
        <Button variant="default" onClick={onClose}>
          {t('common.cancel')}
        </Button>
        <Button
          loading={load.isPending}
          disabled={!shown || shown.problem !== null || preview.isFetching}
          onClick={() => load.mutate()}
        >
          {t(shown?.sameAsId ? 'landfillStatements.file.open' : 'landfillStatements.file.submit')}
        </Button>
      </DialogFooter>
    </Dialog>
  );
}

function FileChooser({ onChoose }: { onChoose: (file?: File) => void }) {
  const { t } = useTranslation();
  return (
    <>
      <Dropzone
        multiple={false}
        useFsAccessApi={false}
        inputProps={{ 'aria-label': t('landfillStatements.file.label') }}
        onDrop={([file]) => onChoose(file)}
      >
        <Stack align="center" gap={4} py="md" ta="center">
          <IconFileSpreadsheet size={36} stroke={1.5} />
          <Text fw={600}>{t('landfillStatements.file.drop')}</Text>
          <Text size="xs" c="dimmed">
            {t('landfillStatements.file.kinds')}
          </Text>
        </Stack>
      </Dropzone>
      <Textarea
        label={t('landfillStatements.file.paste')}
        rows={2}
        onPaste={({ clipboardData }) => {
          const text = pastedTable(clipboardData.getData('text'));
          if (text.trim()) onChoose(new File([text], t('landfillStatements.file.pastedName')));
        }}
      />
    </>
  );
}
