/** Words that people type as commands, keyed by the command that they mean. */
export const otherNames: Record<string, string[]> = {
  guess: ['word', 'answer', 'try', 'submit'],
  puzzle: ['play', 'start', 'today', 'grid', 'words', 'game'],
  board: ['web', 'link', 'browser', 'open', 'page'],
  hint: ['clue'],
  round: ['race', 'timed', 'rematch', 'join'],
  practice: ['solo', 'training'],
  'practice reveal:yes': ['reveal'],
  remind: ['reminder', 'reminders', 'notify'],
  leaderboard: ['score', 'scores', 'top', 'rank', 'ranking', 'standings', 'lb'],
  stats: ['statistics', 'streak', 'profile', 'me'],
  recap: ['yesterday', 'answers', 'results', 'solution'],
  define: ['definition', 'meaning'],
  help: ['rules', 'commands', 'how', 'info', 'about', 'h'],
  forget: ['delete', 'privacy'],
  setup: ['settings', 'config', 'configure', 'options', 'schedule', 'time', 'timezone'],
  exclude: ['ban', 'kick', 'disqualify', 'unban', 'restore'],
  report: ['analytics', 'activity'],
  hosts: ['host', 'admins', 'moderators'],
  'setup posts:off': ['stop', 'pause', 'off', 'disable', 'mute', 'unsubscribe'],
  'setup posts:on': ['resume', 'on', 'enable', 'subscribe'],
};

/** Adds the English words to a language's own. The commands are English, so people try English words everywhere. */
export function withEnglish(own: Record<string, string[]>): Record<string, string[]> {
  const merged = { ...otherNames };
  for (const [command, names] of Object.entries(own)) merged[command] = [...(merged[command] ?? []), ...names];
  return merged;
}
