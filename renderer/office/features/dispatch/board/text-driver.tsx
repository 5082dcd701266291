// The way to a driver that needs nothing set up: the desk's own texting app, or the clipboard on a PC that has none.
import { ActionIcon, Button, Group, Menu, Tooltip } from '@mantine/core';
import { IconCopy, IconMessage } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { newsText, stopName } from '#shared/rules/dispatch/stop-news-text.ts';
import type { NewsOnBoard } from '#shared/schemas/dispatch/stop-news.ts';
import { formatPhone, phoneDigits } from '#shared/values/phone.ts';
import { api } from '#common/api.ts';
import { useYardDumpWords } from '#office/features/dispatch/yard-dumps/index.ts';
import { workOf } from '#office/features/work/jobs/index.ts';
import { copyText } from '#office/lib/copy-text.ts';
import { toast } from '#office/lib/toast.tsx';
import { useFormat } from '#office/lib/use-format.ts';
import { isYardDump, type Task } from './tasks.ts';
import { useDriversPhone } from './use-stop-news.ts';

export type TextDriverProps = { driverId: number; day: string; unseen: NewsOnBoard[]; openStops: Task[] };

/** The changes that the driver has not seen or, without any, the day's stops. */
function useTextToDriver({ driverId, day, unseen, openStops }: TextDriverProps) {
  const { t } = useTranslation();
  const format = useFormat();
  const wordsOf = useYardDumpWords();
  const number = useDriversPhone(driverId)?.username ?? '';

  function lineOf(stop: Task, index: number) {
    const parts = isYardDump(stop)
      ? [t('yardDumps.name'), ...Object.values(wordsOf(stop))]
      : [stopName(stop), stop.serviceAddress, workOf(stop, t), format.scheduledTime(stop)];
    return `${index + 1}. ${parts.filter(Boolean).join(', ')}`;
  }
  const lines =
    unseen.length > 0 ? unseen.map((news) => newsText(news, t)) : [format.day(day), ...openStops.map(lineOf)];
  const text = lines.join('\n');

  // If this is lost, the text has gone all the same.
  const noteTexted = () => void api.post('/api/stop-news/texted', { body: { driverId } }).catch(() => undefined);

  async function copy() {
    if (!(await copyText(text))) return toast.error({ title: t('board.news.copyFailed'), message: text });
    noteTexted();
    return toast.success({
      title: t('board.news.copied'),
      message: t('board.news.sendTo', { number: formatPhone(number) }),
    });
  }

  return { link: { href: `sms:${phoneDigits(number)}?body=${encodeURIComponent(text)}`, onClick: noteTexted }, copy };
}

export function TextDriverButtons(props: TextDriverProps) {
  const { t } = useTranslation();
  const { link, copy } = useTextToDriver(props);
  return (
    <Group gap={4} px={6} py={4} wrap="nowrap">
      <Button
        component="a"
        {...link}
        variant="default"
        size="compact-xs"
        h={26}
        flex={1}
        leftSection={<IconMessage size={14} />}
      >
        {t('board.news.text')}
      </Button>
      <Tooltip label={t('board.news.copy')}>
        <ActionIcon variant="default" size={26} aria-label={t('board.news.copy')} onClick={() => void copy()}>
          <IconCopy size={14} />
        </ActionIcon>
      </Tooltip>
    </Group>
  );
}

export function TextDriverItems(props: TextDriverProps) {
  const { t } = useTranslation();
  const { link, copy } = useTextToDriver(props);
  return (
    <>
      <Menu.Item component="a" {...link} leftSection={<IconMessage size={16} />}>
        {t('board.news.text')}
      </Menu.Item>
      <Menu.Item leftSection={<IconCopy size={16} />} onClick={() => void copy()}>
        {t('board.news.copy')}
      </Menu.Item>
    </>
  );
}
