import { Alert, Anchor, Button, Group, Text, Title } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate, useParams } from 'react-router';
import type { StatementDetails } from '#shared/schemas/money/landfill-statements.ts';
import { piles } from '#shared/values/landfill-kinds.ts';
import { formatAmount } from '#shared/values/money.ts';
import { apiUrl } from '#common/api-request.ts';
import { api } from '#common/api.ts';
import { confirm } from '#office/components/dialogs/confirm.tsx';
import { ExportButton } from '#office/components/lists/export-button.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { AccountingPage } from '#office/features/money/books/index.ts';
import { useUrlState } from '#office/lib/use-url-state.ts';
import WeightOffers from '../offers/weight-offers.tsx';
import { LIST_PATH } from '../parts/paths.ts';
import { daysText, joined } from '../parts/words.ts';
import { PileList } from './pile-list.tsx';
import { PileTiles } from './pile-tiles.tsx';
import { useUndo } from './use-undo.tsx';

export default function StatementPage() {
  const { id = '' } = useParams();
  const statement = useQuery({
    queryKey: ['accounting', 'landfill-statement', id],
    queryFn: ({ signal }) => api.get('/api/landfill-statements/:id', { params: { id }, signal }),
  });
  return (
    <AccountingPage actions={statement.data && <StatementActions statement={statement.data} />}>
      <QueryState query={statement}>{(loaded) => <Statement statement={loaded} />}</QueryState>
    </AccountingPage>
  );
}

function StatementActions({ statement: { id, disputeCount } }: { statement: StatementDetails }) {
  const { t, i18n } = useTranslation();
  const navigate = useNavigate();
  const undo = useUndo(
    () => api.post('/api/landfill-statements/:id/undo', { params: { id } }),
    () => void navigate(LIST_PATH, { replace: true }),
  );
  const title = t('landfillStatements.undo.statement');

  async function askAndUndo() {
    const message = t('landfillStatements.undo.question');
    if (await confirm({ title, message, confirmLabel: title, danger: true })) undo.mutate();
  }
  return (
    <>
      <Button variant="default" loading={undo.isPending} onClick={() => void askAndUndo()}>
        {title}
      </Button>
      {disputeCount > 0 && (
        <ExportButton
          url={apiUrl('/api/landfill-statements/:id/disputes.pdf', {
            params: { id },
            query: { language: i18n.language },
          })}
          label={t('landfillStatements.print.button', { number: disputeCount })}
        />
      )}
    </>
  );
}

function Statement({ statement }: { statement: StatementDetails }) {
  const { t } = useTranslation();
  const { id, dumpName, fileName, ticketCount, total, waiting, repeatCount } = statement;
  const [chosen, choose] = useUrlState({ pile: '' });
  // Until a pile is chosen, the page moves on to the next that has work in it.
  const pile = piles.find((each) => each === chosen.pile) ?? piles.find((each) => waiting[each] > 0) ?? 'matched';

  return (
    <>
      <Group justify="space-between" align="flex-start" gap="xs">
        <div>
          <Title order={2}>{dumpName}</Title>
          <Text c="dimmed">
            {joined(
              daysText(statement),
              t('landfillStatements.ticketCount', { count: ticketCount }),
              total && formatAmount(total),
              fileName ?? t('landfillStatements.onPaper'),
            )}
          </Text>
        </div>
        <Anchor component={Link} to={LIST_PATH}>
          {t('landfillStatements.allStatements')}
        </Anchor>
      </Group>
      {repeatCount > 0 && <Alert color="blue">{t('landfillStatements.repeats', { count: repeatCount })}</Alert>}
      <PileTiles statement={statement} pile={pile} onChange={(next) => choose({ pile: next }, { replace: true })} />
      <WeightOffers statementId={id} />
      <PileList key={pile} statement={statement} pile={pile} />
    </>
  );
}
