import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { changesBetween } from '#shared/rules/work/job-changes.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { jobChanges } from '#shared/schemas/work/jobs/jobs.ts';
import type { FieldChange } from '#shared/schemas/work/jobs/timeline.ts';
import { isDay } from '#shared/values/dates.ts';
import { ApiError } from '#common/api-error.ts';
import { api } from '#common/api.ts';
import { queryClient } from '#office/lib/query-client.ts';
import { useSession } from '#office/lib/session.ts';
import { missingFieldsToast, useApiForm } from '#office/lib/use-api-form.ts';
import { jobQuery } from '#office/lib/use-job.ts';
import { announceUndoneDryRun } from '../undone-dry-run.ts';
import { jobProblems } from './job-problems.ts';
import { bodyOf, changedFields, valuesOf, type JobForm, type JobValues } from './job-values.ts';
import { joinEdits } from './join-edits.ts';
import { mustAskWhoMoved, readyDateAfter } from './moved-day.ts';
import { useAccount } from './use-account.ts';
import { useQuote } from './use-quote.ts';

const isStale = (error: unknown) => error instanceof ApiError && error.code === 'stale_version';

/** Sends only what was typed. When someone else saved first, their changes join the form and are listed. */
export function useEditForm(opened: Job, onSaved: () => void) {
  const { t } = useTranslation();
  const { timeZone } = useSession().company;
  // Live updates must not move this: it is the version that the user has seen.
  const [seen, setSeen] = useState(opened);
  const [theirChanges, setTheirChanges] = useState<FieldChange[] | null>(null);
  const seenValues = valuesOf(seen, timeZone, t);
  const params = { id: opened.id };

  function changesIn(values: JobValues) {
    const movedBy = mustAskWhoMoved(values, seenValues) ? values.movedBy : '';
    const readyDate = readyDateAfter(values, seenValues);
    const changes = changedFields(bodyOf(seenValues), bodyOf({ ...values, movedBy, readyDate }));
    // Typed in again, the old price is meant to stay although the work has changed.
    if (values.isPriceTyped) changes.jobPrice = values.jobPrice;
    if (values.isMaterialChosen) changes.material = bodyOf(values).material;
    if (values.isPoTyped) changes.poNumber = values.poNumber;
    const isRescheduled = 'scheduledDate' in changes || 'timeWindow' in changes;
    if (!isRescheduled) return changes;
    const { scheduledDate, timeWindow } = bodyOf(values);
    return { ...changes, anyTime: timeWindow !== '' || isDay(scheduledDate) };
  }

  async function save(values: JobValues) {
    const quotedTotal = values.status === 'cancelled' ? undefined : quote.quotedTotal;
    const put = ({ version }: Job) =>
      api.put('/api/jobs/:id', { params, body: { ...changesIn(values), version, quotedTotal } });
    try {
      return await put(seen);
    } catch (error) {
      if (!isStale(error)) throw error;
      const latest = await api.get('/api/jobs/:id', { params });
      const latestValues = valuesOf(latest, timeZone, t);
      // A new place in the route, say, raises the version and touches nothing in this form.
      if (Object.keys(changedFields(bodyOf(seenValues), bodyOf(latestValues))).length === 0) return put(latest);

      form.setValues(joinEdits({ seen: seenValues, mine: form.getValues(), theirs: latestValues }));
      setTheirChanges(changesBetween(seen, latest));
      setSeen(latest);
      throw error;
    }
  }

  const form: JobForm = useApiForm({
    schema: jobChanges,
    initialValues: seenValues,
    toBody: changesIn,
    // Imported history may have no size, and must still take a correction.
    validate: (values) => ({
      ...jobProblems(values, account, t, { mayLackSize: seen.dumpsterSize === null && values.type === seen.type }),
      movedBy: mustAskWhoMoved(values, seenValues) && !values.movedBy && t('jobs.moved.required'),
    }),
    invalid: missingFieldsToast,
    send: (_body, _request, values) => save(values),
    onError: (error) => isStale(error) || quote.takeRefusal(error),
    refresh: ['customers'],
    success: { title: t('common.success'), message: t('jobs.updated') },
    failure: t('common.error'),
    onSuccess: (saved) => {
      // Otherwise an edit that starts right away would be based on the old version.
      queryClient.setQueryData(jobQuery(saved.id).queryKey, saved);
      void announceUndoneDryRun(seen, saved);
      onSaved();
    },
  });

  const quote = useQuote(changesIn(form.values), opened.id);
  const account = useAccount(form.values, quote);

  return { form, quote, account, seen, seenValues, theirChanges };
}
