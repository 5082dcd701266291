import auth from './auth.json' with { type: 'json' };
import backups from './backups.json' with { type: 'json' };
import billing from './billing.json' with { type: 'json' };
import board from './board.json' with { type: 'json' };
import checklist from './checklist.json' with { type: 'json' };
import cli from './cli.json' with { type: 'json' };
import common from './common.json' with { type: 'json' };
import conflicts from './conflicts.json' with { type: 'json' };
import customers from './customers.json' with { type: 'json' };
import dashboard from './dashboard.json' with { type: 'json' };
import desktop from './desktop.json' with { type: 'json' };
import driver from './driver.json' with { type: 'json' };
import dumps from './dumps.json' with { type: 'json' };
import errors from './errors.json' with { type: 'json' };
import exports from './exports.json' with { type: 'json' };
import imports from './imports.json' with { type: 'json' };
import inventory from './inventory.json' with { type: 'json' };
import jobs from './jobs.json' with { type: 'json' };
import locations from './locations.json' with { type: 'json' };
import merge from './merge.json' with { type: 'json' };
import monitoring from './monitoring.json' with { type: 'json' };
import notes from './notes.json' with { type: 'json' };
import phones from './phones.json' with { type: 'json' };
import photos from './photos.json' with { type: 'json' };
import places from './places.json' with { type: 'json' };
import prices from './prices.json' with { type: 'json' };
import receipts from './receipts.json' with { type: 'json' };
import reports from './reports.json' with { type: 'json' };
import search from './search.json' with { type: 'json' };
import settings from './settings.json' with { type: 'json' };
import shell from './shell.json' with { type: 'json' };
import tracking from './tracking.json' with { type: 'json' };
import users from './users.json' with { type: 'json' };
import validation from './validation.json' with { type: 'json' };

export const es = {
  auth,
  backups,
  billing,
  board,
  checklist,
  cli,
  common,
  conflicts,
  customers,
  dashboard,
  desktop,
  driver,
  dumps,
  errors,
  exports,
  imports,
  inventory,
  jobs,
  locations,
  merge,
  monitoring,
  notes,
  phones,
  photos,
  places,
  prices,
  receipts,
  reports,
  search,
  settings,
  shell,
  tracking,
  users,
  validation,
};
