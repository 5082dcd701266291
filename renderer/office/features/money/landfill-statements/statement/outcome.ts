import type { TFunction } from 'i18next';
import type { Decided } from '#shared/schemas/money/landfill-statements.ts';
import type { DecisionKind } from '#shared/values/landfill-kinds.ts';
import type { ActionOutcome } from '#office/lib/use-action.ts';

export const outcomeOf = (t: TFunction, kind: DecisionKind): ActionOutcome<Decided> => ({
  refresh: ['jobs'],
  success: ({ count, offers }) => ({
    title: count === 1 ? t(`landfillStatements.decided.${kind}`) : t('landfillStatements.saved'),
    message: offers > 0 ? t('landfillStatements.offersMade', { count: offers }) : undefined,
  }),
  failure: t('landfillStatements.failed'),
});
