import { Text, Title } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { PlanRecord } from '#shared/schemas/dispatch/planning.ts';
import { useRouteWords } from '#office/features/dispatch/route-map/index.ts';
import { formatNumber } from '#office/lib/format.ts';
import { useToday } from '#office/lib/use-format.ts';
import { asOffered, figuresOf, gainOf, verdictOf } from './compare.ts';
import classes from './planning.module.css';

type SummaryProps = { plan: PlanRecord; sharesEvenly: boolean };

export function Summary({ plan, sharesEvenly }: SummaryProps) {
  const { t } = useTranslation();
  const today = useToday();
  const { title, remarks, tone = 'info' } = useVerdictWords(plan, sharesEvenly);
  const late = plan.moves.filter(({ isYardDump, from, to }) => !isYardDump && from.day !== to.day).length;
  const redirected = plan.moves.filter(({ from, to }) => from.dumpSiteId !== to.dumpSiteId).length;
  const sideEffects = [
    late > 0 && t('planning.bringsForward', { count: late }),
    redirected > 0 && t('planning.choosesDump', { count: redirected }),
  ];

  return (
    <section className={classes.summary} data-tone={tone}>
      <div role="status">
        <Title order={3}>{title}</Title>
        <Text>{[...remarks, ...sideEffects].filter(Boolean).join(' ')}</Text>
      </div>
      <Figures plan={asOffered(plan)} />
      <Text size="xs" c="dimmed">
        {t('planning.estimates')} {plan.date === today && t('planning.onlyWhatIsLeft')}
      </Text>
    </section>
  );
}

function useVerdictWords(plan: PlanRecord, sharesEvenly: boolean) {
  const { t } = useTranslation();
  const words = useRouteWords();
  const verdict = verdictOf(plan);

  if (verdict.kind === 'noneFits') {
    return { title: t('planning.verdict.noneFits'), remarks: [t('planning.verdict.staysAsItIs')], tone: 'warning' };
  }
  if (verdict.kind !== 'fewer-stops' && verdict.kind !== 'every-stop') {
    return { title: t(`planning.verdict.${verdict.kind}`), remarks: [] };
  }
  const adds = verdict.added > 0 && t('planning.verdict.adds', { count: verdict.added });
  const headline = (text: string | false) => [text, adds].filter(Boolean).join(' · ');
  if (verdict.kind === 'fewer-stops') {
    const title = headline(t('planning.verdict.drops', { count: verdict.dropped }));
    return { title, remarks: [t('planning.verdict.notComparable')], tone: 'warning' };
  }

  const { milesSaved, minutesSaved } = verdict;
  const amounts = { miles: words.miles(Math.abs(milesSaved)), time: words.duration(Math.abs(minutesSaved)) };
  if (milesSaved > 0 && minutesSaved > 0) {
    return { title: headline(t('planning.verdict.savesBoth', amounts)), remarks: [], tone: 'success' };
  }
  const time = minutesSaved !== 0 && t(`planning.verdict.${minutesSaved > 0 ? 'quicker' : 'slower'}`, amounts);
  if (milesSaved > 0) {
    return { title: headline(t('planning.verdict.savesMiles', amounts)), remarks: [time], tone: 'success' };
  }
  if (adds) return { title: adds, remarks: [t('planning.verdict.notComparable')] };

  const gain = gainOf(plan) ?? (sharesEvenly && milesSaved < 0 && 'shares');
  return {
    title: t(`planning.verdict.${milesSaved === 0 ? 'sameMiles' : 'moreMiles'}`, amounts),
    remarks: [time, gain && t(`planning.verdict.${gain}`)],
  };
}

function Figures({ plan }: { plan: PlanRecord }) {
  const { t } = useTranslation();
  const words = useRouteWords();
  const rows = [
    { name: t('planning.now'), ...figuresOf(plan.current) },
    ...(plan.moves.length > 0 ? [{ name: t('planning.proposed'), ...figuresOf(plan) }] : []),
  ];
  if (rows.every(({ stops }) => stops === 0)) return null;

  return (
    <table className={classes.figures}>
      <thead>
        <tr>
          <td />
          {(['stops', 'miles', 'hours', 'lastBack', 'warnings'] as const).map((column) => (
            <th key={column} scope="col">
              {t(`planning.figures.${column}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, stops, miles, minutes, lastBack, warnings }) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td>{formatNumber(stops)}</td>
            <td>{words.miles(miles)}</td>
            <td>{words.duration(minutes)}</td>
            <td>{lastBack === null ? '–' : words.clock(lastBack)}</td>
            <td>{warnings}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
