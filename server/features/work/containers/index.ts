import { containerMoves, containers, dismissedSurprises, formerNumbers } from '#server/db/schema/containers.ts';
import type { Feature } from '#server/feature.ts';
import { placesCheck } from './check-places.ts';
import { hasContainersAt, mergeMoves } from './follow-sites.ts';
import { containerRoutes } from './routes.ts';
import { surpriseRoutes } from './surprise-routes.ts';

export {
  containerIdAt,
  containerRecords,
  findContainer,
  listContainers,
  showContainer,
  unlistedOnJobs,
} from './find-containers.ts';
export { followContainers, followJobContainers } from './follow-job.ts';
export { moveContainer } from './hand-moves.ts';
export { movesOf } from './history.ts';
export { movesAround } from './place.ts';
export { addContainer, deleteContainer } from './save-container.ts';

export const containersFeature = {
  routes: [...containerRoutes, ...surpriseRoutes],
  tables: [
    {
      table: containerMoves,
      isArchived: true,
      customer: {
        customerColumns: [],
        siteColumns: [containerMoves.siteId, containerMoves.fromSiteId],
        merge: mergeMoves,
        mergeSites: mergeMoves,
        blocksDelete: false,
        // A job's move is a cache of the job, which speaks for itself.
        blocksUndo: {
          unless: `other.job_id is not null or (other.source = 'start' and exists (
            select 1 from containers made where made.id = other.container_id and made.import_id = @importId))`,
        },
      },
    },
    {
      table: containers,
      isArchived: true,
      customer: {
        customerColumns: [],
        siteColumns: [containers.siteId],
        merge: mergeMoves,
        blocksDelete: { error: 'customer_has_boxes', when: hasContainersAt },
        blocksUndo: false,
      },
    },
    { table: formerNumbers, isArchived: true },
    { table: dismissedSurprises, isArchived: true },
  ],
  checks: [placesCheck],
} satisfies Feature;
