import { useEffect, useState } from 'react';
import { dayAt } from '#shared/values/dates.ts';
import { useSession } from '../lib/session.ts';
import { useFormat } from '../lib/use-format.ts';
import classes from './sidebar.module.css';

export function Clock() {
  const format = useFormat();
  const { timeZone } = useSession().company;
  const [now, setNow] = useState(() => new Date());
  useEffect(() => {
    const timer = setInterval(() => setNow(new Date()), 1000);
    return () => clearInterval(timer);
  }, []);

  return (
    <time className={classes.twoLines} dateTime={now.toISOString()}>
      <strong>{now.toLocaleTimeString('en-US', { timeZone })}</strong>
      {format.day(dayAt(now, timeZone), { weekday: 'short', month: 'short', day: 'numeric' })}
    </time>
  );
}
