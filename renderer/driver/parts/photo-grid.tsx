import { IconCloudCheck, IconDeviceMobile, IconPhoto } from '@tabler/icons-react';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { StopPhoto } from '../outbox/stops.ts';
import { database } from '../state/phone.ts';
import { useFormat } from './use-format.ts';

function Thumbnail({ photo }: { photo: StopPhoto }) {
  const { t } = useTranslation();
  const label = useFormat().step(photo.step);
  const { entryKey, thumbnailUrl, driveUrl } = photo;
  const [source, setSource] = useState<string>();

  useEffect(() => {
    const stored = database.read(async (stores) => entryKey && stores.get('thumbnails', entryKey));
    void stored.catch(() => undefined).then((thumbnail) => setSource(thumbnail || thumbnailUrl));
  }, [entryKey, thumbnailUrl]);

  if (driveUrl && !source) {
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
      {source ? (
        <img src={source} alt={label} onError={() => setSource(undefined)} />
      ) : (
        <IconPhoto aria-label={label} />
      )}
      <span className="badge" data-tone={photo.isUploaded ? 'success' : 'warning'}>
        {photo.isUploaded ? <IconCloudCheck /> : <IconDeviceMobile />}
        {t(photo.isUploaded ? 'driver.photos.sent' : 'driver.photos.onPhone')}
      </span>
    </li>
  );
}

export function PhotoGrid({ photos }: { photos: StopPhoto[] }) {
  if (photos.length === 0) return null;
  return (
    <ul className="photo-grid">
      {photos.map((photo) => (
        <Thumbnail key={photo.id} photo={photo} />
      ))}
    </ul>
  );
}
