import { IconCloudCheck, IconDeviceMobile, IconPhoto, IconTrash } from '@tabler/icons-react';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { isAwaitedTicket } from '#shared/rules/work/photo-steps.ts';
import { isOpen } from '#shared/values/job-kinds.ts';
import type { Stop, StopPhoto } from '../outbox/stops.ts';
import { database } from '../state/phone.ts';
import { ask } from '../state/question.ts';
import { removePhoto } from '../state/take-back.ts';
import { useFormat } from './use-format.ts';

export function RemoveButton({ stop, photo }: { stop: Stop; photo: StopPhoto }) {
  const { t } = useTranslation();
  const mayRemove = photo.isOwn && (isOpen(stop) || isAwaitedTicket(stop, photo.step));
  if (!mayRemove) return null;

  async function remove() {
    const asked = { title: t('driver.photos.removeQuestion'), lines: [], yes: t('driver.photos.removeYes') };
    if (await ask(asked)) await removePhoto(stop, photo);
  }

  return (
    <button type="button" className="button square remove" aria-label={t('driver.photos.remove')} onClick={remove}>
      <IconTrash />
    </button>
  );
}

type Pictured = Pick<StopPhoto, 'step' | 'entryKey' | 'thumbnailUrl'>;

/** The phone's own small copy, or else the server's. */
function usePreview({ step, entryKey, thumbnailUrl }: Pictured) {
  const label = useFormat().step(step);
  const [source, setSource] = useState<string>();

  useEffect(() => {
    const stored = database.read(async (stores) => entryKey && stores.get('thumbnails', entryKey));
    void stored.catch(() => undefined).then((thumbnail) => setSource(thumbnail || thumbnailUrl));
  }, [entryKey, thumbnailUrl]);

  return source && <img src={source} alt={label} onError={() => setSource(undefined)} />;
}

export function PhotoPreview({ photo }: { photo: Pictured }) {
  return usePreview(photo) || <IconPhoto />;
}

function Thumbnail({ stop, photo }: { stop: Stop; photo: StopPhoto }) {
  const { t } = useTranslation();
  const label = useFormat().step(photo.step);
  const preview = usePreview(photo);
  const { driveUrl } = photo;

  if (driveUrl && !preview) {
    return (
      <li>
        <a className="button" href={driveUrl} target="_blank" rel="noreferrer">
          {t('driver.photos.inDrive')}
        </a>
      </li>
    );
  }

  return (
    <li>
      {preview || <IconPhoto aria-label={label} />}
      <span className="badge" data-tone={photo.isUploaded ? 'success' : 'warning'}>
        {photo.isUploaded ? <IconCloudCheck /> : <IconDeviceMobile />}
        {t(photo.isUploaded ? 'driver.photos.sent' : 'driver.photos.onPhone')}
      </span>
      <RemoveButton stop={stop} photo={photo} />
    </li>
  );
}

export function PhotoGrid({ stop, photos }: { stop: Stop; photos: StopPhoto[] }) {
  if (photos.length === 0) return null;
  return (
    <ul className="photo-grid">
      {photos.map((photo) => (
        <Thumbnail key={photo.id} stop={stop} photo={photo} />
      ))}
    </ul>
  );
}
