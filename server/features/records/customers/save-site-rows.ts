import { AppError, invalidField } from '#shared/errors.ts';
import type { CustomerChanges } from '#shared/schemas/records/customers.ts';
import type { Context } from '#server/context.ts';
import { findSite } from './find-sites.ts';
import { addSite, deleteSite, updateSite } from './save-site.ts';

type SiteRows = Pick<CustomerChanges, 'sites' | 'removedSiteIds'>;

/** Applies the site rows of the customer dialog. A problem names its row, as `sites.2.address`. */
export function saveSiteRows(context: Context, customerId: number, { sites = [], removedSiteIds = [] }: SiteRows) {
  // First, so that another row may take over a removed address.
  for (const id of removedSiteIds) {
    if (findSite(context.db, customerId, id)) deleteSite(context, customerId, id);
  }

  for (const [index, { id, ...fields }] of sites.entries()) {
    const addressField = `sites.${index}.address`;
    if (id === undefined) {
      if (fields.address) addSite(context, customerId, { ...fields, address: fields.address });
    } else if (fields.address === '') {
      throw invalidField(addressField, 'validation.required');
    } else if (Object.keys(fields).length > 0) {
      try {
        updateSite(context, customerId, id, fields);
      } catch (error) {
        const problem = error instanceof AppError && error.details.fields?.address;
        throw problem ? invalidField(addressField, problem) : error;
      }
    }
  }
}
