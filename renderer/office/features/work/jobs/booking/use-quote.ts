import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { quoteInput } from '#shared/schemas/money/quotes.ts';
import { fieldProblems } from '#shared/validation.ts';
import { ApiError } from '#common/api-error.ts';
import { api } from '#common/api.ts';
import { errorMessage } from '#office/lib/error-message.ts';
import { toast } from '#office/lib/toast.tsx';
import type { JobBody } from './job-values.ts';

const TYPING_PAUSE_MS = 150;

const workFields = [
  'type',
  'dumpsterSize',
  'pickupSize',
  'material',
  'scheduledDate',
  'jobPrice',
  'terms',
  'waivedFeeIds',
  'extras',
  'isRecurring',
  'scope',
  'status',
  'completionTime',
  'readyDate',
  'movedBy',
] as const;
/** Choosing a customer may fill in all of these. */
const customerFields = ['customerId', 'siteId', 'serviceAddress', 'boxId', 'paymentMethod'] as const;

function pick(body: Partial<JobBody>, fields: readonly string[]): Partial<JobBody> {
  return Object.fromEntries(Object.entries(body).filter(([field]) => fields.includes(field)));
}

/** The quote for a booking as it is typed, or for the changes to the job `jobId`. */
export function useQuote(body: Partial<JobBody>, jobId?: number) {
  const { t } = useTranslation();
  const asked = pick(body, [...workFields, ...customerFields]);
  const question = JSON.stringify(asked);
  const [settled] = useDebouncedValue(question, TYPING_PAUSE_MS);
  const mistake = quoteInput.safeParse(asked).error;
  const query = useQuery({
    // Whatever bears on a price, from the price book to a customer's exemption, refreshes this topic.
    queryKey: ['billing', 'quote', jobId, question],
    queryFn: ({ signal }) => api.post('/api/quotes', { body: { ...asked, jobId }, signal }),
    enabled: settled === question && !mistake,
    placeholderData: keepPreviousData,
    // An earlier answer to the same question may be out of date.
    gcTime: 0,
  });
  const current = query.isSuccess && !query.isPlaceholderData ? query.data : undefined;
  const told = useToldTotal(question, current?.total);
  const totalForAnyone = useTotalForAnyone(body, jobId ? undefined : current?.total);

  function problemText() {
    const [field, problem] = Object.entries(mistake ? fieldProblems(mistake, t) : {})[0] ?? [];
    if (!field) return query.error ? errorMessage(query.error) : undefined;
    const label: string = t(`jobs.fields.${field.split('.').at(-1)}`, { defaultValue: '' });
    return label ? `${label}: ${problem}` : problem;
  }

  /** For a form's `onError`. */
  function takeRefusal(error: Error) {
    if (!(error instanceof ApiError) || error.code !== 'quote_changed') return false;
    toast.warning({ title: t('jobs.quote.changed'), message: error.message });
    void query.refetch().then(({ data }) => data && told.retell(data.total));
    return true;
  }

  return {
    /** The last answer, which may be to what was typed a moment ago. */
    latest: query.data,
    isCurrent: current !== undefined,
    problem: problemText(),
    /** What Save must come to. An edit that leaves the price alone promises nothing. */
    quotedTotal: Object.keys(asked).length > 0 ? told.total : undefined,
    change: told.change,
    acceptChange: told.accept,
    totalForAnyone,
    takeRefusal,
  };
}
export type LiveQuote = ReturnType<typeof useQuote>;

type Told = { question?: string; total?: string; shown?: string; change?: { from: string; to: string } };

/** The first answer to a question is what the caller is told. A later one that differs must not slip by. */
function useToldTotal(question: string, answer: string | undefined) {
  const [told, setTold] = useState<Told>({});
  const changeTo = (to: string) => (told.total && told.total !== to ? { from: told.total, to } : undefined);

  if (answer && told.question !== question) {
    // The notice outlasts typing that leaves the total alone, such as the street.
    setTold({ question, total: answer, shown: answer, change: told.change?.to === answer ? told.change : undefined });
  } else if (answer && told.shown !== answer) setTold({ ...told, shown: answer, change: changeTo(answer) });

  return {
    total: told.question === question ? told.total : undefined,
    change: told.change,
    accept: () => setTold({ ...told, total: told.shown, change: undefined }),
    /** After a refused Save. With no new figure to tell, the next Save names none, so that it cannot be refused for ever. */
    retell(total: string) {
      const change = changeTo(total);
      setTold({ question, total: change && total, shown: total, change });
    },
  };
}

/** What the same work came to before a customer was chosen. */
function useTotalForAnyone(body: Partial<JobBody>, answer: string | undefined) {
  const work = JSON.stringify(pick(body, workFields));
  const [kept, keep] = useState<{ work: string; total: string }>();
  // With a site, the name of a customer who was chosen is only being retyped.
  const isForAnyone = body.customerId === null && !body.siteId;
  if (isForAnyone && answer && (kept?.work !== work || kept.total !== answer)) keep({ work, total: answer });
  return body.customerId && kept?.work === work ? kept.total : undefined;
}
