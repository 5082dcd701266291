import type { JobContainers, ReportedContainers } from '../../schemas/work/containers.ts';

/** What a job or a completion says of its boxes, without the fields that say nothing. */
export function reportedContainers({ containerLeft, containerTaken, loadedInYard }: JobContainers): ReportedContainers {
  return {
    ...(containerLeft && { containerLeft }),
    ...(containerTaken && { containerTaken }),
    ...(loadedInYard && { loadedInYard }),
  };
}
