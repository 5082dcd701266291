import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { searchRoutes } from '#shared/rules/dispatch/planning/search.ts';
import { tourProblem } from '#shared/rules/dispatch/planning/tours.ts';

/** As proven, and published with TSPLIB. */
export const OPTIMA = { ftv33: 1286, ry48p: 14_422, ftv70: 1950, rbg323: 1326 };
export const TOUR_SECONDS = 10;

function readMatrix(file) {
  const [head, body] = readFileSync(file, 'utf8').split('EDGE_WEIGHT_SECTION');
  const size = Number(/DIMENSION\s*:\s*(\d+)/.exec(head)?.[1]);
  const costs = body?.match(/\d+/g).map(Number);
  if (costs?.length !== size * size) throw new Error(`${file} is not a full matrix in TSPLIB's format`);
  return Array.from({ length: size }, (_, row) => costs.slice(row * size, (row + 1) * size));
}

/** The length is added up here from the matrix, and not taken from the search. */
function searchTour(matrix, effort) {
  const startedAt = performance.now();
  const { routes } = searchRoutes(tourProblem(matrix), { seed: 1, effort });
  const seconds = (performance.now() - startedAt) / 1000;
  const rows = [0, ...routes[0].map((stop) => stop.index + 1)];
  if (rows.length !== matrix.length || new Set(rows).size !== matrix.length)
    throw new Error('The tour does not call everywhere once');
  return { effort, seconds, length: rows.reduce((sum, row, place) => sum + matrix[rows.at(place - 1)][row], 0) };
}

/** The search counts steps and knows no clock, so shorter runs find the effort that nearly fills the time. */
function searchInTime(matrix) {
  let trial = searchTour(matrix, 0.02);
  while (trial.seconds < 1) trial = searchTour(matrix, trial.effort * 3);
  return searchTour(matrix, (trial.effort * TOUR_SECONDS * 0.9) / trial.seconds);
}

export function measureTours(folder) {
  return Object.entries(OPTIMA)
    .map(([name, optimum]) => ({ name, optimum, matrix: readMatrix(join(folder, `${name}.atsp`)) }))
    .map(({ matrix, ...instance }) => ({ ...instance, ...searchInTime(matrix) }));
}
