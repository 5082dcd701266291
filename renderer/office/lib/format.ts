export const formatNumber = (value: number) => value.toLocaleString('en-US');

export { mapsUrl } from '#common/maps-url.ts';
