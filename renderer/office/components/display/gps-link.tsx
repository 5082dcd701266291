import { Anchor } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { mapsUrl } from '#common/maps-url.ts';

const COORDINATES = /^-?\d+(\.\d+)?,\s*-?\d+(\.\d+)?$/;

/** A phone that has no position sends a few words in its place. */
export function GpsLink({ location }: { location: string }) {
  const { t } = useTranslation();
  if (!COORDINATES.test(location)) return t('jobs.details.noLocation');
  return (
    <Anchor inherit href={mapsUrl(location)} target="_blank" rel="noreferrer">
      {t('jobs.details.onMap')}
    </Anchor>
  );
}
