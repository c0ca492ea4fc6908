// Looking after a channel's players: seasons, exclusions, hosts and moving.
import { MOST_HOSTS } from '../../rules/channel.ts';
import { LONGEST_SEASON_NAME, type Season } from '../../rules/seasons.ts';
import type { SeasonChange } from '../../sessions/index.ts';
import type { Line } from '../line.ts';
import { anyOf, count, listOf, nameOf, quote, seasonName } from './phrases.ts';

type Name = string | null;

const MOST_NAMED = 40;
const named = (season: Season) => (season.name ? `“${season.name}”` : seasonName(season));
const atChangeover = ({ startsAt }: SeasonChange): Line => ['with the next puzzle, ', { time: startsAt }];

const season = {
  about: {
    summary: 'Start a new season with the next puzzle',
    name: `What to call it, in up to ${LONGEST_SEASON_NAME} characters`,
    confirm: 'Start it without asking again',
  },
  offer(change: SeasonChange): Line[] {
    const { ending, starting, replaces } = change;
    const question = replaces
      ? [`${named(replaces)} is already due to start `, ...atChangeover(change), `. Call it ${named(starting)}?`]
      : [`Start ${named(starting)} `, ...atChangeover(change), '?'];
    const effect = `${named(ending)} ends with today's puzzle, and the new table starts from nothing.`;
    return [question, [`${effect} Streaks and all-time scores carry on, and nothing is deleted.`]];
  },
  toName: ['To give it a name: ', { command: 'season name:Spring Cup' }] as Line,
  toConfirm: 'To go ahead, send the same command again with confirm:yes at the end.',
  start: 'Start the season',
  showTable: 'Table so far',
  started: (change: SeasonChange): Line[] => [
    [`${named(change.starting)} starts `, ...atChangeover(change), '.'],
    [
      `That day's post has the final table of ${named(change.ending)}, and so will `,
      { command: 'leaderboard last season' },
      '.',
    ],
  ],
  giveaway: "That name gives away the keystone of today's puzzle, or of a custom one that is waiting. Choose another.",
  noneEnded: 'No season has ended here yet.',
  finalTable: (ended: Season): Line => ['🏆 ', { strong: `Final table · ${seasonName(ended)}` }],
  begins: (next: Season) => `${named(next)} starts today, with everyone level.`,
};

const exclude = {
  about: {
    summary: 'Take a player out of the rankings',
    player: 'The player to exclude',
    restore: 'An excluded player to put back',
  },
  done: (name: Name): Line[] => [
    [{ strong: nameOf(name) }, " is out of this channel's leaderboards, results, rounds and team goal, past ones too."],
    ['Their wins pass to the runners-up. They can still play and see their own score, but cannot share it.'],
    ['Nothing is announced or deleted.'],
  ],
  undo: 'Restore',
  restored: (name: Name) =>
    `${name ?? 'That player'} is back in this channel's rankings, with all that they have scored.`,
  already: (name: Name) => `${name ?? 'That player'} is excluded already.`,
  notExcluded: (typed?: string) =>
    typed ? `Nobody called ${quote(typed)} is excluded here.` : 'They are not excluded here.',
  several: (typed = '') => `More than one player is called ${quote(typed)}. Type @ and pick the one that you mean.`,
  bot: 'That is a bot, and bots do not play.',
  oneAtATime: 'Exclude or restore one player at a time.',
  none: 'Nobody is excluded in this channel.',
  heading: 'Excluded in this channel',
  list: (names: Name[], forgotten: number) => [
    names.length > 0 && listOf(names.map(nameOf), MOST_NAMED),
    forgotten > 0 && `Not named, having deleted their data: ${count(forgotten, 'player')}.`,
  ],
  excludeOne: 'Exclude a player',
  restoreOne: 'Restore a player',
};

const hosts = {
  about: {
    summary: 'Who else may host this channel',
    add: 'A colleague to make a host',
    remove: 'A host to take off the list',
  },
  ask: (names: Name[]) =>
    `Ask ${anyOf([...names.flatMap((name) => name ?? []), 'a workspace admin'])}. Guests cannot host.`,
  byServer: 'Ask someone with Manage Channels, or whoever the server lets use the command.',
  serverSetting: [
    'On Discord the server decides who hosts, so Wordtrail keeps no list. Anyone with Manage Channels here is a host.',
    'To let others host, open Server Settings, Integrations, Wordtrail, and give a role or a member the commands that they need.',
  ],
  atKeyboard: 'Here, whoever is at the keyboard is a host.',
  list: (names: Name[]) =>
    names.length > 0
      ? `Hosts of this channel: ${names.map(nameOf).join(', ')}. Workspace admins and owners always host too.`
      : 'This channel has no hosts of its own. Workspace admins and owners always host.',
  added: 'They are now a host.',
  already: 'They are a host already.',
  removed: 'They are off the list.',
  notListed: "They are not on this channel's list of hosts. Workspace admins and owners cannot be taken off.",
  bot: 'That is a bot, and bots cannot host.',
  guest: 'Only a full member of this workspace can host, and they are not one.',
  full: `A channel can have ${MOST_HOSTS} hosts of its own. Remove one first.`,
  oneAtATime: 'Add or remove one host at a time.',
  addOne: 'Add a host',
  removeOne: 'Remove a host',
};

const DISPLACED: Line = [
  'The game that was here has gone there, switched off, with nothing lost. ',
  { command: 'setup game:on' },
  ' there starts it again.',
];

const move = {
  about: { summary: "Bring another channel's game to this one", from: 'The channel where the game is now' },
  done: (from: string, hadGameHere: boolean): Line[] => [
    ['The game from ', { channel: from }, ' is now here, with its numbering, scores, streaks and settings.'],
    ['That channel now points players here, and links to the board in a browser have ended.'],
    ...(hadGameHere ? [DISPLACED] : []),
    ['To undo it, use ', { command: 'move' }, ' there.'],
  ],
  refused: {
    'same-channel': 'That is this channel. Use the command in the new channel, and name the old one.',
    'no-game':
      'There is no game to move in that channel, or it is in another server or workspace. Use the command in the new channel, and name the old one.',
    round: 'A round is on in one of the two channels. Try again when its results are posted.',
    overtaken: 'Another host has just moved one of these games, so nothing more was moved.',
  },
  wrongEnd: 'A game is fetched, not sent. Use the command in the new channel, and name this one.',
  otherServer: 'That channel is not in this server. A game can move only within its own.',
  hostOfBoth: 'Only a host of both channels can move a game, and you are not a host of that one.',
  oneChannel: 'A terminal has no channels to move a game between.',
};

export const community = { season, exclude, hosts, move };
