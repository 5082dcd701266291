import { Anchor, Box, Button, Divider, Group, Stack, Text } from '@mantine/core';
import { IconFileTypePdf } from '@tabler/icons-react';
import { Fragment, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { stepsOfReport } from '#shared/rules/dispatch/inspection-steps.ts';
import type { Decision, Inspection } from '#shared/schemas/dispatch/inspections.ts';
import { languages, type Language } from '#shared/texts.ts';
import { apiUrl } from '#common/api-request.ts';
import { SignatureView } from '#common/signature-view.tsx';
import { Dialog, DialogFooter } from '#office/components/dialogs/dialog.tsx';
import { Fact, Facts } from '#office/components/display/facts.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { download } from '#office/lib/download.ts';
import { formatNumber } from '#office/lib/format.ts';
import { useCan } from '#office/lib/session.ts';
import { useAction } from '#office/lib/use-action.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { useOpenJob } from '#office/lib/use-job.ts';
import { DefectText, StateBadge } from './badges.tsx';
import { MoveDialog, WithdrawDialog } from './correction-dialogs.tsx';
import { useReport } from './queries.ts';

function Written({ report }: { report: Inspection }) {
  const { t } = useTranslation();
  const format = useFormat();
  const openJob = useOpenJob();
  const { unitNumber, odometer, jobId, defects, parts, isAllChecked } = report;
  const sound = parts.filter((part) => defects.every((defect) => defect.part !== part));
  return (
    <>
      <Facts columns={3}>
        <Fact label={t('driverInspection.form.truck')}>{unitNumber}</Fact>
        <Fact label={t('driverInspection.report.odometer')}>{odometer !== null && `${formatNumber(odometer)} mi`}</Fact>
        <Fact label={t('inspections.report.received')}>{format.instant(report.receivedAt)}</Fact>
        <Fact label={t('inspections.report.job')}>
          {jobId && (
            <Anchor component="button" type="button" onClick={() => openJob(jobId)}>
              #{jobId}
            </Anchor>
          )}
        </Fact>
        <Fact wide label={t(`driverInspection.report.${isAllChecked ? 'checked' : 'notChecked'}`)}>
          {sound.map((part) => t(`driverInspection.parts.${part}`)).join(', ')}
        </Fact>
      </Facts>
      {defects.map((defect) => (
        <Group key={defect.part} justify="space-between" gap={4}>
          <DefectText defect={defect} />
          {defect.isOpen && <Text c="dimmed">{t('inspections.report.open')}</Text>}
        </Group>
      ))}
    </>
  );
}

function Steps({ report }: { report: Inspection }) {
  const { t } = useTranslation();
  const can = useCan();
  const format = useFormat();
  const [withdrawing, setWithdrawing] = useState<Decision>();
  return (
    <>
      {stepsOfReport(report, t).map(({ title, note, remark, name, at, signature, decision }, position) => (
        <Fragment key={position}>
          <Divider />
          <Group justify="space-between" wrap="nowrap" gap="sm">
            <Stack gap={2} align="flex-start" miw={0} style={{ overflowWrap: 'anywhere' }}>
              <Text fw={600}>{title}</Text>
              {remark && <Text c="red">{remark}</Text>}
              {note && <Text>{note}</Text>}
              <Text size="xs" c="dimmed">
                {name} · {format.instant(at)}
              </Text>
              {decision?.stands && can('dispatch.write') && (
                <Button size="compact-xs" variant="default" onClick={() => setWithdrawing(decision)}>
                  {t('inspections.withdraw.button')}
                </Button>
              )}
            </Stack>
            {signature && (
              <Box w={150} flex="none">
                <SignatureView value={signature} label={t('driverInspection.report.signatureOf', { name })} />
              </Box>
            )}
          </Group>
        </Fragment>
      ))}
      {report.state === 'to-review' && <Text c="dimmed">{t('inspections.report.awaitsReview')}</Text>}
      {withdrawing && (
        <WithdrawDialog report={report} decision={withdrawing} onClose={() => setWithdrawing(undefined)} />
      )}
    </>
  );
}

export function ReportDialog({ id, onClose }: { id: number; onClose: () => void }) {
  const { t } = useTranslation();
  const can = useCan();
  const query = useReport(id);
  const [isMoving, setIsMoving] = useState(false);
  const print = useAction({
    run: (language: Language) =>
      download(apiUrl('/api/inspections/:id/report.pdf', { params: { id }, query: { language } })),
    failure: t('inspections.report.pdf.failed'),
  });

  const title = (
    <Group component="span" gap="xs">
      {t('inspections.number', { id })}
      {query.data && <StateBadge state={query.data.state} />}
    </Group>
  );
  return (
    <Dialog title={title} onClose={onClose}>
      <QueryState query={query}>
        {(report) => (
          <>
            <Stack gap="sm">
              <Written report={report} />
              <Steps report={report} />
            </Stack>
            <DialogFooter>
              {can('dispatch.write') && (
                <Button variant="default" onClick={() => setIsMoving(true)}>
                  {t('inspections.move.button')}
                </Button>
              )}
              {languages.map((language) => (
                <Button
                  key={language}
                  variant="default"
                  leftSection={<IconFileTypePdf size={16} />}
                  loading={print.isPending && print.variables === language}
                  onClick={() => print.mutate(language)}
                >
                  {t(`inspections.report.pdf.${language}`)}
                </Button>
              ))}
            </DialogFooter>
            {isMoving && <MoveDialog report={report} onClose={() => setIsMoving(false)} />}
          </>
        )}
      </QueryState>
    </Dialog>
  );
}
