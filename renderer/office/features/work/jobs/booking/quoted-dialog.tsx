import { Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { formatAmount } from '#shared/values/money.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { DayAvailability } from '#office/features/work/inventory/index.ts';
import type { JobForm } from './job-values.ts';
import { QuotePanel } from './quote-panel.tsx';
import classes from './quote.module.css';
import type { LiveQuote } from './use-quote.ts';

type QuotedDialogProps = {
  form: JobForm;
  quote: LiveQuote;
  /** The job that is being edited. */
  job?: Job;
  title: string;
  submitLabel: string;
  onClose: () => void;
  children: ReactNode;
};

/** A job's fields with their quote beside them. On a narrow screen the quote follows, and its total stays in view. */
export function QuotedDialog({ quote, job, children, ...dialog }: QuotedDialogProps) {
  const { t } = useTranslation();
  const { type, dumpsterSize, scheduledDate, status } = dialog.form.values;
  const isQuoted = status !== 'cancelled';
  const total = isQuoted && quote.latest?.jobPrice && (
    <Group justify="space-between" className={classes.footerTotal}>
      <Text fw={650}>{t('jobs.quote.total')}</Text>
      <Text fw={650}>{quote.isCurrent ? formatAmount(quote.latest.total) : '…'}</Text>
    </Group>
  );

  return (
    <FormDialog {...dialog} size={1240} actions={total}>
      <div className={classes.layout}>
        <Stack gap="sm">{children}</Stack>
        {isQuoted && (
          <QuotePanel form={dialog.form} quote={quote}>
            {status === 'scheduled' && (
              <DayAvailability type={type} size={dumpsterSize} day={scheduledDate} exceptJobId={job?.id} />
            )}
          </QuotePanel>
        )}
      </div>
    </FormDialog>
  );
}
