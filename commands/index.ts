import type { Command } from '../src/chat/command.ts';
import { allow } from './allow.ts';
import { custom } from './customs.ts';
import { define } from './define.ts';
import { exclude } from './exclude.ts';
import { forget } from './forget.ts';
import { guess } from './guess.ts';
import { help } from './help.ts';
import { hint } from './hint.ts';
import { hosts } from './hosts.ts';
import { leaderboard } from './leaderboard.ts';
import { board } from './links.ts';
import { move } from './move.ts';
import { post } from './post.ts';
import { practice } from './practice.ts';
import { puzzle } from './puzzle.ts';
import { recap } from './recap.ts';
import { remind } from './reminders.ts';
import { report } from './report.ts';
import { round } from './round.ts';
import { season } from './season.ts';
import { setup } from './setup.ts';
import { share } from './share.ts';
import { stats } from './stats.ts';
import { suggest } from './suggestions.ts';
import { team } from './teams.ts';

/** Discord's registration, Slack's manifest and help all derive from this list, in this order. */
export const commands: Command[] = [
  guess,
  board,
  puzzle,
  hint,
  leaderboard,
  round,
  practice,
  stats,
  recap,
  remind,
  define,
  share,
  team,
  suggest,
  help,
  forget,
  setup,
  post,
  allow,
  custom,
  season,
  report,
  exclude,
  move,
  hosts,
];
