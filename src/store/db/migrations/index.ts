import * as first from './001-first.ts';
import * as results from './002-results.ts';
import * as links from './003-links.ts';
import * as rounds from './004-rounds.ts';
import * as hosts from './005-hosts.ts';
import * as languages from './006-languages.ts';
import * as safety from './007-safety.ts';
import * as firstHosts from './008-first-hosts.ts';
import * as themes from './009-themes.ts';
import * as hostSpellings from './010-host-spellings.ts';
import * as contests from './011-contests.ts';
import * as teams from './012-teams.ts';
import * as signIns from './013-sign-ins.ts';

/** Append only: a released migration has run on databases that we cannot reach. */
export const MIGRATIONS = {
  '001-first': first,
  '002-results': results,
  '003-links': links,
  '004-rounds': rounds,
  '005-hosts': hosts,
  '006-languages': languages,
  '007-safety': safety,
  '008-first-hosts': firstHosts,
  '009-themes': themes,
  '010-host-spellings': hostSpellings,
  '011-contests': contests,
  '012-teams': teams,
  '013-sign-ins': signIns,
};

/** The export format of a database that has had every migration. */
export const LATEST_FORMAT = 3;

/** Each earlier format, by the last migration of its release. */
export const EARLIER_FORMATS: Record<string, number> = { '001-first': 1, '006-languages': 2 };
