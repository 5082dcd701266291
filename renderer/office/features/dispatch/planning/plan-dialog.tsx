import { Alert, Button, Stack, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { ApiError } from '#common/api-error.ts';
import { Dialog, DialogFooter } from '#office/components/dialogs/dialog.tsx';
import { useBoardDesk } from '#office/features/dispatch/board/index.ts';
import { errorMessage } from '#office/lib/error-message.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { asOffered, countUnassigned } from './compare.ts';
import { DriverDays } from './driver-days.tsx';
import { PlanChoices, hasBookedTimes } from './plan-choices.tsx';
import { PlanProgress } from './plan-progress.tsx';
import classes from './planning.module.css';
import { Summary } from './summary.tsx';
import { Unplanned } from './unplanned.tsx';
import type { Applying } from './use-apply-plan.ts';
import { useChoices } from './use-choices.ts';
import { useDrivers } from './use-drivers.ts';
import { usePlanRun } from './use-plan-run.ts';

export default function PlanDialog({ applying, onClose }: { applying: Applying; onClose: () => void }) {
  const { t } = useTranslation();
  const format = useFormat();
  const { board } = useBoardDesk();
  const [choices, choose] = useChoices(board.date);
  const drivers = useDrivers(choices);
  const driverIds = drivers.flatMap(({ id, isChosen }) => (isChosen ? id : []));
  const input = {
    date: board.date,
    driverIds,
    shiftMinutes: choices.shiftMinutes ?? undefined,
    shareEvenly: choices.shareEvenly,
    keepBookedTimes: choices.keepBookedTimes && hasBookedTimes(board),
  };
  const run = usePlanRun(driverIds.length > 0 ? input : null);
  const { proposal } = run;
  const offered = proposal && asOffered(proposal.plan);
  const failure = run.isWorking ? undefined : applying.failureOf(proposal);
  const isStale = failure?.error instanceof ApiError && failure.error.status === 409;
  const canApply = proposal && offered && offered.moves.length > 0 && !isStale;
  const unassigns = offered ? countUnassigned(offered) : 0;
  const day = format.day(board.date, { weekday: 'short', month: 'short', day: 'numeric' });

  return (
    <Dialog title={`${t('planning.title')} · ${day}`} size={1240} onClose={onClose}>
      <Stack gap="sm">
        <PlanChoices choices={choices} drivers={drivers} onChange={choose} />
        {driverIds.length === 0 && <Alert color="blue">{t('planning.noDrivers')}</Alert>}
        {run.error !== undefined && (
          <Alert color="red" title={t('planning.failed')}>
            {errorMessage(run.error)}
          </Alert>
        )}
        {driverIds.length > 0 && !proposal && run.error === undefined && (
          <Text c="dimmed" ta="center" py={48}>
            {t(run.isWorking ? 'planning.onlyProposes' : 'planning.cancelled')}
          </Text>
        )}
        {proposal && offered && (
          <div className={classes.proposal} data-outdated={run.isWorking || undefined} aria-busy={run.isWorking}>
            <DriverDays plan={offered}>
              <Summary plan={proposal.plan} sharesEvenly={choices.shareEvenly} />
              <Unplanned
                plan={offered}
                onPlaced={run.again}
                onInclude={(driverId) => choose({ ticked: { ...choices.ticked, [driverId]: true } })}
              />
            </DriverDays>
          </div>
        )}
      </Stack>
      <DialogFooter>
        {failure && (
          <Alert className={classes.notice} color={isStale ? 'yellow' : 'red'} p="xs">
            {failure.isUnanswered ? t('planning.unanswered') : errorMessage(failure.error)}
          </Alert>
        )}
        {run.isWorking ? (
          <PlanProgress key={run.id} runId={run.id} onCancel={run.cancel} />
        ) : (
          <>
            <Button variant="default" onClick={onClose}>
              {t('common.close')}
            </Button>
            <Button
              variant={proposal && !isStale ? 'default' : 'filled'}
              disabled={driverIds.length === 0 || applying.isPending}
              onClick={run.again}
            >
              {t('planning.again')}
            </Button>
            {canApply && (
              <Button
                variant={unassigns > 0 ? 'default' : 'filled'}
                loading={applying.isPending}
                onClick={() => applying.apply(proposal)}
              >
                {unassigns > 0 ? t('planning.applyAndUnassign', { count: unassigns }) : t('planning.apply')}
              </Button>
            )}
          </>
        )}
      </DialogFooter>
    </Dialog>
  );
}
