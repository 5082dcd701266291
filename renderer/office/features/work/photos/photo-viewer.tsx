import { Button, Group, Text } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import { IconChevronLeft, IconChevronRight, IconExternalLink } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Dialog, DialogFooter } from '#office/components/dialogs/dialog.tsx';
import { Fact, Facts } from '#office/components/display/facts.tsx';
import { GpsLink } from '#office/components/display/gps-link.tsx';
import { IconButton } from '#office/components/display/icon-button.tsx';
import { useFormat } from '#office/lib/use-format.ts';
import classes from './photos.module.css';
import { Picture } from './picture.tsx';
import { RemovePhotoButton } from './remove-photo-button.tsx';
import type { ShownPhoto } from './shown-photos.ts';

type PhotoViewerProps = {
  photos: ShownPhoto[];
  viewedId: number;
  onView: (id: number) => void;
  onClose: () => void;
};

export function PhotoViewer({ photos, viewedId, onView, onClose }: PhotoViewerProps) {
  const { t } = useTranslation();
  const format = useFormat();
  const position = photos.findIndex(({ id }) => id === viewedId);
  const photo = photos[position];

  function step(by: number) {
    const next = photos.at((position + by) % photos.length);
    if (next) onView(next.id);
  }
  useHotkeys([
    ['ArrowLeft', () => step(-1)],
    ['ArrowRight', () => step(1)],
  ]);

  if (!photo) return null;
  const newWindow = { href: photo.url, target: '_blank', rel: 'noreferrer' };
  return (
    <Dialog title={photo.label} size="xl" onClose={onClose}>
      <a className={classes.large} {...newWindow}>
        <Picture source={photo.largeUrl} alt={photo.label} isInDrive={photo.isInDrive} />
      </a>
      <Facts columns={3}>
        <Fact label={t('photos.taken')}>{format.instant(photo.timestamp)}</Fact>
        <Fact label={t('photos.driver')}>{photo.driver}</Fact>
        <Fact label={t('photos.location')}>{photo.gpsLocation && <GpsLink location={photo.gpsLocation} />}</Fact>
      </Facts>
      <DialogFooter>
        <Group gap="xs" mr="auto">
          <IconButton label={t('photos.previous')} icon={IconChevronLeft} onClick={() => step(-1)} />
          <Text c="dimmed">{t('photos.position', { position: position + 1, total: photos.length })}</Text>
          <IconButton label={t('photos.next')} icon={IconChevronRight} onClick={() => step(1)} />
        </Group>
        <RemovePhotoButton photo={photo} isLocked={photo.isLocked} onRemoved={onClose} />
        <Button component="a" variant="default" leftSection={<IconExternalLink size={16} />} {...newWindow}>
          {t(photo.isInDrive ? 'photos.viewInDrive' : 'photos.viewFullSize')}
        </Button>
      </DialogFooter>
    </Dialog>
  );
}
