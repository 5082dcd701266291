import { startStandIn, unknownName } from './stand-in.ts';

export const GOOGLE_KEY = 'made-up-google-key';

const town = { city: 'Sampleton', state: 'Texas', postcode: '78700', countrycode: 'US' };
const feature = (properties, coordinates = [-97.7, 30.3]) => ({
  type: 'Feature',
  geometry: { type: 'Point', coordinates },
  properties,
});

/** Whether the text has the first four letters of the first word that is typed after any number. */
const answersTo = (typed, text) => text.toLowerCase().includes(/\b[a-z]{1,4}/.exec(typed.toLowerCase())?.[0] ?? '?');

/** Photon's API. As in OpenStreetMap, few houses have their number, and any property may be missing. */
export async function startPhoton() {
  const features = [
    feature(
      { type: 'house', housenumber: '410', street: 'Quarry Road', city: 'Exampleshire', countrycode: 'GB' },
      [-1.5, 53.8],
    ),
    feature({ type: 'house', housenumber: '412', street: 'Quarry Road', ...town }, [-97.741, 30.311]),
    feature({ type: 'house', housenumber: '410', street: 'Quarry Road', ...town }, [-97.74, 30.31]),
    feature({ type: 'street', name: 'Quarry Lane', county: 'Sample County' }),
    feature({ type: 'city', name: 'Quarryville', state: 'Texas' }),
    feature({ type: 'street', name: 'Gravel Way', ...town }, [-97.6, 30.4]),
    { type: 'Feature', note: 'Quarry without properties' },
  ];
  const refuse = (message) => ({ status: 400, body: { message } });

  const standIn = await startStandIn(({ method, path, query, headers }) => {
    if (method !== 'GET' || path !== '/api') return { status: 404, body: 'Not found' };
    if (!headers['user-agent']?.startsWith('Hauldesk/')) return { status: 403, body: 'Forbidden' };
    const unknown = unknownName(query, [
      'q',
      'limit',
      'lang',
      'lat',
      'lon',
      'zoom',
      'location_bias_scale',
      'bbox',
      'layer',
    ]);
    if (unknown) return refuse(`Unknown query parameter '${unknown}'`);
    if (!query.q) return refuse("Missing search term 'q'");
    if (!['en', 'de', 'fr', 'it', 'default'].includes(query.lang ?? 'default'))
      return refuse('Language is not supported');
    if ((query.lat ?? query.lon) && !(Math.abs(query.lat) <= 90 && Math.abs(query.lon) <= 180))
      return refuse('Invalid lat or lon');

    const found = features.filter((each) => answersTo(query.q, JSON.stringify(each)));
    return { body: { type: 'FeatureCollection', features: found.slice(0, query.limit ?? 15) } };
  });
  return standIn;
}

const googlePlaces = [
  { id: 'ChIJhouse', main: '410 Quarry Rd', address: '410 Quarry Rd, Sampleton, TX 78700, USA' },
  { id: 'ChIJneighbour', main: '412 Quarry Rd', address: '412 Quarry Rd, Sampleton, TX 78700, USA' },
  { id: 'ChIJstreet', main: 'Quarry Ln', address: 'Quarry Ln, Sampleton, TX 78701, USA', isPartial: true },
];

const refuseAsGoogle = (code, message, more) => ({ status: code, body: { error: { code, message, ...more } } });
const wrongKey = {
  status: 'INVALID_ARGUMENT',
  details: [{ '@type': 'type.googleapis.com/google.rpc.ErrorInfo', reason: 'API_KEY_INVALID' }],
};
const isSessionToken = (token) => token === undefined || /^[\w-]{1,36}$/.test(token);

function autocomplete({ headers, body }) {
  if (headers['content-type'] !== 'application/json') return refuseAsGoogle(400, 'Invalid JSON payload.');
  const asked = JSON.parse(body);
  const circle = asked.locationBias?.circle;
  const isWrong =
    unknownName(asked, ['input', 'sessionToken', 'includedRegionCodes', 'languageCode', 'locationBias']) ||
    !asked.input ||
    !isSessionToken(asked.sessionToken) ||
    (asked.locationBias && (!(circle?.radius <= 50_000) || unknownName(circle.center, ['latitude', 'longitude'])));
  if (isWrong) return refuseAsGoogle(400, 'Invalid argument.');

  const suggestions = googlePlaces
    .filter(({ main }) => answersTo(asked.input, main))
    .map(({ id, main, isPartial }) => ({
      placePrediction: {
        placeId: id,
        text: { text: `${main}, Sampleton, TX, USA` },
        ...(!isPartial && {
          structuredFormat: { mainText: { text: main }, secondaryText: { text: 'Sampleton, TX, USA' } },
        }),
      },
    }));
  return { body: suggestions.length > 0 ? { suggestions } : {} };
}

/** Google's Places API (New). */
export const startGooglePlaces = () =>
  startStandIn((request) => {
    const { method, path, query, headers } = request;
    if (!headers['x-goog-api-key']) return refuseAsGoogle(403, 'The request is missing a key.');
    if (headers['x-goog-api-key'] !== GOOGLE_KEY) return refuseAsGoogle(400, 'The API key is not valid.', wrongKey);
    if (method === 'POST' && path === '/v1/places:autocomplete') return autocomplete(request);

    const place = googlePlaces.find(({ id }) => method === 'GET' && path === `/v1/places/${id}`);
    if (!place) return refuseAsGoogle(404, 'Not found.');
    if (!headers['x-goog-fieldmask']?.split(',').includes('formattedAddress'))
      return refuseAsGoogle(400, 'FieldMask is required.');
    if (unknownName(query, ['sessionToken']) || !isSessionToken(query.sessionToken))
      return refuseAsGoogle(400, 'Invalid argument.');
    return { body: { id: place.id, formattedAddress: place.address } };
  });

export const connectPlaces = (company, provider, standIn, apiKey = GOOGLE_KEY) =>
  company.admin.ok.patch('/api/settings', { places: { provider, baseUrl: standIn.url, apiKey } });
