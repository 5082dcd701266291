import { SegmentedControl, Stack } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { PlanRecord } from '#shared/schemas/dispatch/planning.ts';
import { useBoardDesk } from '#office/features/dispatch/board/index.ts';
import { RoutesMap, useDayRoutes } from '#office/features/dispatch/route-map/index.ts';
import { useIsPhone } from '#office/lib/use-is-phone.ts';
import { DriverDay } from './driver-day.tsx';
import classes from './planning.module.css';

/** Past this, a driver's handovers are only counted until the driver is opened. */
const MOST_HANDOVERS_NAMED = 8;

/** The two plans driver by driver, under `children`, and the map of either. The driver who is open stands out on it. */
export function DriverDays({ plan, children }: { plan: PlanRecord; children: ReactNode }) {
  const { t } = useTranslation();
  const { board } = useBoardDesk();
  const places = useDayRoutes(plan.date).data;
  const isPhone = useIsPhone();
  const [openId, setOpenId] = useState<number>();
  const [mapped, setMapped] = useState('proposed');
  const inEither = new Set([...plan.routes, ...plan.current.routes].map(({ driverId }) => driverId));
  const handovers = plan.moves.filter(({ from, to }) => from.driverId !== to.driverId).length;

  return (
    <>
      <Stack gap="sm" miw={0}>
        {children}
        <section aria-label={t('planning.byDriver')} className={classes.drivers}>
          <div className={classes.columns} aria-hidden>
            <span />
            <span>{t('planning.now')}</span>
            <span>{t('planning.proposed')}</span>
          </div>
          {board.drivers
            .filter(({ id }) => inEither.has(id))
            .map(({ id, name }) => (
              <DriverDay
                key={id}
                plan={plan}
                driver={{ id, name }}
                isOpen={id === openId}
                namesHandovers={handovers <= MOST_HANDOVERS_NAMED}
                onToggle={() => setOpenId(id === openId ? undefined : id)}
              />
            ))}
        </section>
      </Stack>
      {places && (
        <Stack gap="xs" className={classes.map}>
          <SegmentedControl
            size="xs"
            aria-label={t('planning.mapOf')}
            value={mapped}
            onChange={setMapped}
            data={[
              { value: 'now', label: t('planning.now') },
              { value: 'proposed', label: t('planning.proposed') },
            ]}
          />
          <RoutesMap
            board={board}
            places={places}
            routes={mapped === 'now' ? plan.current.routes : plan.routes}
            driverId={openId !== undefined && inEither.has(openId) ? openId : undefined}
            height={isPhone ? '320px' : '420px'}
          />
        </Stack>
      )}
    </>
  );
}
