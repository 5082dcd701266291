import { Button, Group, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { addFigures, figuresOf, isCredit } from '#shared/rules/money/ticket-figures.ts';
import type { StatementEntry } from '#shared/schemas/money/landfill-statements.ts';
import type { DecisionKind, Pile } from '#shared/values/landfill-kinds.ts';
import { api } from '#common/api.ts';
import { ToneBadge } from '#office/components/display/badges.tsx';
import { useUndo } from './use-undo.tsx';

const offeredFor: Record<Pile, DecisionKind[]> = {
  matched: ['approved', 'disputed'],
  weightDiffers: ['linked', 'taken', 'disputed'],
  costDiffers: ['taken', 'disputed'],
  onlyTheirs: ['linked', 'accepted', 'disputed'],
  onlyOurs: ['excused'],
};

/** A ticket that has a load takes a second box only when it is the heavier. */
function canLink({ ticket, loads }: StatementEntry) {
  if (!ticket || isCredit(figuresOf(ticket))) return false;
  return loads.length === 0 || (addFigures(loads.map(figuresOf)).weightLbs ?? Infinity) < (ticket.weightLbs ?? 0);
}

function kindsFor(entry: StatementEntry) {
  const { pile, settledAs } = entry;
  if (settledAs !== null && settledAs !== 'disputed') return [];
  return offeredFor[pile].filter((kind) => kind !== settledAs && (kind !== 'linked' || canLink(entry)));
}

export function EntryActions({ entry, onDecide }: { entry: StatementEntry; onDecide: (kind: DecisionKind) => void }) {
  const { t } = useTranslation();
  const { settledAs, decision, loads } = entry;
  const undo = useUndo(() =>
    api.post('/api/landfill-decisions/:id/undo', { params: { id: decision?.id ?? 0 }, body: {} }),
  );
  const isSecondBox = (kind: DecisionKind) => kind === 'linked' && loads.length > 0;

  return (
    <>
      <Group gap={6} justify="flex-end">
        {settledAs && (
          <ToneBadge tone={settledAs === 'disputed' ? 'danger' : 'success'}>
            {t(`landfillStatements.decided.${settledAs}`)}
          </ToneBadge>
        )}
        {kindsFor(entry).map((kind) => (
          <Button
            key={kind}
            size="xs"
            variant={isSecondBox(kind) ? 'subtle' : 'default'}
            onClick={() => onDecide(kind)}
          >
            {isSecondBox(kind) ? t('landfillStatements.secondBox') : t(`landfillStatements.actions.${kind}`)}
          </Button>
        ))}
        {decision && (
          <Button size="xs" variant="subtle" loading={undo.isPending} onClick={() => undo.mutate()}>
            {t('landfillStatements.undo.one')}
          </Button>
        )}
      </Group>
      {settledAs && decision?.note && (
        <Text size="xs" c="dimmed" ta="right" ml="auto" maw={320} lineClamp={3} title={decision.note}>
          {decision.note}
        </Text>
      )}
    </>
  );
}
