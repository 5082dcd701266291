import { IconAlertTriangle } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import type { SlotProps } from '#office/lib/feature.ts';
import { useSession } from '#office/lib/session.ts';
import classes from './figures.module.css';
import { stopKey } from './stops.ts';
import { useBoardRoutes } from './use-board-routes.ts';
import { useRouteWords } from './use-route-words.ts';

export default function ExpectedTimeWithYard(props: SlotProps['board.stop']) {
  return useSession().company.hasYard && <ExpectedTime {...props} />;
}

function ExpectedTime({ isCompact, ...stop }: SlotProps['board.stop']) {
  const { t } = useTranslation();
  const { clock } = useRouteWords();
  const visit = useBoardRoutes().visits.get(stopKey(stop));
  if (!visit) return null;

  const time = clock(visit.arrives);
  const warnings = visit.warnings.map((warning) => t(`routeMap.marks.${warning}`));
  const said = [...(visit.isStarted ? [] : [t('routeMap.expected', { time })]), ...warnings].join(' · ');
  if (!said) return null;
  return (
    <span className={classes.expected} data-warns={warnings.length > 0 || undefined} title={said}>
      {warnings.length > 0 && <IconAlertTriangle size={12} aria-hidden />}
      {isCompact ? time.replace(/ [AP]M$/, '') : said}
    </span>
  );
}
