import { expect, test } from 'vitest';
import { seededFractions } from './chance.ts';
import { readTypedPoint, typedPoint } from './typed-point.ts';

test.each([
  '30.25,-97.75',
  ' 30.25   -97.75 ',
  '30.25\t−97.75',
  '(30.25, -97.75)',
  '30.25° N, 97.75° W',
  '30.25N 97.75O',
  `30°15'00.0"N 97°45'00.0"W`,
  'https://maps.example/place/Pit/@31,-98,17z/data=!3d30.25!4d-97.75',
  'https://maps.example/?q=30.25,-97.75',
])('%s is read', (typed) => {
  expect(readTypedPoint(typed)).toEqual({ latitude: 30.25, longitude: -97.75 });
});

test.each(['', '30.25', '30,25 -97,75', '-97.75, 30.25', '0, 0', '12 Oak St', 'https://maps.example/@31,-98,17z'])(
  '"%s" is no point',
  (typed) => {
    expect(readTypedPoint(typed)).toBeNull();
  },
);

test('a point is read back as it was written', () => {
  const fraction = seededFractions(1);
  const upTo = (degrees: number) => Number(((fraction() * 2 - 1) * degrees).toFixed(6));
  for (let round = 0; round < 500; round++) {
    const point = { latitude: upTo(90), longitude: upTo(180) };
    expect(readTypedPoint(typedPoint(point))).toEqual(point);
  }
});
