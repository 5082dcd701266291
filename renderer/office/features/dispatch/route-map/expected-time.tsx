import { VisuallyHidden } from '@mantine/core';
import { IconAlertTriangle, IconMapPinOff } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import type { SlotProps } from '#office/lib/feature.ts';
import classes from './figures.module.css';
import { stopKey } from './stops.ts';
import { useBoardRoutes, useHasRoutes } from './use-board-routes.ts';
import { useRouteWords } from './use-route-words.ts';

export default function ExpectedTimeWhereKnown(props: SlotProps['board.stop']) {
  return useHasRoutes() && <ExpectedTime {...props} />;
}

function ExpectedTime({ isCompact, ...stop }: SlotProps['board.stop']) {
  const { t } = useTranslation();
  const { clock } = useRouteWords();
  const { visits, uncountedKeys, awaitedKeys } = useBoardRoutes();
  const key = stopKey(stop);
  const visit = visits.get(key);
  // The line stays, or the cards would shift under the pointer after each move.
  if (awaitedKeys.has(key)) return <span aria-hidden>&nbsp;</span>;
  if (uncountedKeys.has(key)) {
    return (
      <span className={classes.expected} title={t('routeMap.notCounted')}>
        <IconMapPinOff size={12} aria-hidden />
        {isCompact ? <VisuallyHidden>{t('routeMap.notCounted')}</VisuallyHidden> : t('routeMap.notCounted')}
      </span>
    );
  }
  if (!visit) return null;

  const time = clock(visit.arrives);
  const warnings = visit.warnings.map((warning) => t(`routeMap.marks.${warning}`));
  const said = [...(visit.isStarted ? [] : [t('routeMap.expected', { time })]), ...warnings].join(' · ');
  if (!said) return null;
  return (
    <span
      className={classes.expected}
      data-warns={warnings.length > 0 || undefined}
      data-wraps={!isCompact || undefined}
      title={said}
    >
      {warnings.length > 0 && <IconAlertTriangle size={12} aria-hidden />}
      {isCompact && <i aria-hidden>~{clock(visit.arrives, { isBrief: true }).replace(/ [AP]M/, '')}</i>}
      {isCompact ? <VisuallyHidden>{said}</VisuallyHidden> : said}
    </span>
  );
}
