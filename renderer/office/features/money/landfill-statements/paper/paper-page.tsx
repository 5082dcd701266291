import { Text, Title } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '#common/api.ts';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { AccountingPage } from '#office/features/money/books/index.ts';
import { useUrlState } from '#office/lib/use-url-state.ts';
import type { Subject } from '../parts/paths.ts';
import { isComplete, SubjectFields } from '../parts/subject-fields.tsx';
import { PaperForm } from './paper-form.tsx';

export default function PaperPage() {
  const { t } = useTranslation();
  const [given] = useUrlState({ dump: '', from: '', to: '' });
  const [typed, setTyped] = useState<Subject>(given);
  // The list and its ticks stay while a date is half typed.
  const [subject, setSubject] = useState(typed);
  const { dump: id, from, to } = subject;
  const loads = useQuery({
    queryKey: ['accounting', 'loads-to-tick', id, from, to],
    queryFn: ({ signal }) =>
      api.get('/api/dump-sites/:id/statements/loads', { params: { id }, query: { from, to }, signal }),
    enabled: isComplete(subject),
    placeholderData: (last, query) => (query?.queryKey[2] === id ? last : undefined),
  });

  function change(next: Subject) {
    setTyped(next);
    if (isComplete(next)) setSubject(next);
  }

  return (
    <AccountingPage>
      <div>
        <Title order={2}>{t('landfillStatements.paper.title')}</Title>
        <Text c="dimmed">{t('landfillStatements.paper.description')}</Text>
      </div>
      <SubjectFields subject={typed} onChange={change} />
      {isComplete(subject) && (
        <QueryState query={loads}>{(rows) => <PaperForm key={id} subject={subject} loads={rows} />}</QueryState>
      )}
    </AccountingPage>
  );
}
