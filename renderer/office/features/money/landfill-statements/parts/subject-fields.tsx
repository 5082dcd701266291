import { NativeSelect, SimpleGrid, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { statementDays } from '#shared/schemas/money/landfill-statements.ts';
import { fieldProblems } from '#shared/validation.ts';
import { api } from '#common/api.ts';
import type { Subject } from './paths.ts';

export const useDumpSites = () =>
  useQuery({ queryKey: ['locations', 'all'], queryFn: () => api.get('/api/dump-sites') }).data;

export const isComplete = (subject: Subject) => subject.dump !== '' && statementDays.safeParse(subject).success;

export function SubjectFields({ subject, onChange }: { subject: Subject; onChange: (subject: Subject) => void }) {
  const { t } = useTranslation();
  const sites = useDumpSites();
  const options = (sites ?? []).map(({ id, name }) => ({ value: String(id), label: name }));
  const { error } = statementDays.safeParse(subject);
  const problems = error ? fieldProblems(error, t) : {};

  return (
    <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="sm" maw={760}>
      <NativeSelect
        label={t('landfillStatements.dump')}
        data-autofocus={subject.dump === '' || undefined}
        value={subject.dump}
        error={sites?.length === 0 && t('landfillStatements.noDumps')}
        onChange={(event) => onChange({ ...subject, dump: event.currentTarget.value })}
        data={[{ value: '', label: t('landfillStatements.chooseDump') }, ...options]}
      />
      <SimpleGrid cols={2} spacing="sm">
        {(['from', 'to'] as const).map((end) => (
          <TextInput
            key={end}
            type="date"
            max="2099-12-31"
            label={t(`landfillStatements.${end}`)}
            value={subject[end]}
            error={problems[end]}
            onChange={(event) => onChange({ ...subject, [end]: event.currentTarget.value })}
          />
        ))}
      </SimpleGrid>
    </SimpleGrid>
  );
}
