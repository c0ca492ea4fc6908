import { mentionOf } from '../src/chat/action.ts';
import { buttons, text } from '../src/chat/card.ts';
import { type Command, type Context, command, toYou } from '../src/chat/command.ts';
import { pickInstead } from '../src/chat/forms.ts';
import type { Reply } from '../src/chat/platform.ts';
import { button } from '../src/chat/views/buttons.ts';
import { otherPerson, readPerson } from '../src/input/mentions.ts';
import { meansAny, optionWords, patternOf } from '../src/input/names.ts';
import type { Reading } from '../src/input/problems.ts';
import type { Named } from '../src/rules/channel.ts';

/** Matches the last word of `exclude @Ada restore`. */
const THEN_RESTORE = new RegExp(`(^|[\\s,]+)${patternOf(optionWords('restore'))}$`, 'iu');

type Player = Named & { restores: boolean };

function readPlayer(typed: string): Reading<Player> {
  const named = readPerson(typed.replace(THEN_RESTORE, ''));
  return 'value' in named ? { value: { ...named.value, restores: THEN_RESTORE.test(typed) } } : named;
}

const meansYes = meansAny('yes');
const isYes = (named: Named) => 'name' in named && meansYes(named.name);

export const exclude: Command = command<{ player?: Player; restore?: Named }>({
  name: 'exclude',
  about: (say) => say.exclude.about,
  options: {
    player: { read: readPlayer, picks: 'person' },
    restore: otherPerson,
  },
  hosts: true,

  async run(context, { player, restore }) {
    const { sessions, seat, say, call } = context;
    if (player && restore && !isYes(restore)) return { refusal: say.exclude.oneAtATime };
    const named = player ?? restore;
    if (!named || ('name' in named && !named.name)) return list(context);
    const option = restore || player?.restores ? 'restore' : 'player';
    if ('name' in named && named.isMention && call.directory) return pickInstead(context, exclude, option, named.name);

    const outcome = await (option === 'restore'
      ? sessions.exclusions.restore(seat, named)
      : sessions.exclusions.exclude(seat, named));
    const typed = 'name' in named ? named.name : undefined;
    switch (outcome.kind) {
      case 'excluded': {
        const undo = button(say.exclude.undo, 'exclude', { restore: 'id' in named ? mentionOf(named.id) : named.name });
        return toYou(text(...say.exclude.done(outcome.name)), buttons(undo));
      }
      case 'restored':
        return toYou(text(say.exclude.restored(outcome.name)));
      case 'already':
        return { refusal: say.exclude.already(outcome.name) };
      case 'not-excluded':
        return { refusal: say.exclude.notExcluded(typed) };
      case 'several':
        return { refusal: say.exclude.several(typed) };
      case 'never-played': {
        const isBot = 'id' in named && (await call.directory?.person(named.id))?.isBot;
        return { refusal: isBot ? say.exclude.bot : say.stats.unknown(typed) };
      }
    }
  },
});

async function list({ sessions, seat, say }: Context): Promise<Reply> {
  const { names, forgotten } = await sessions.exclusions.list(seat);
  const excludeButton = button(say.exclude.excludeOne, 'exclude', { player: '' });
  const { solvers, examined } = await sessions.exclusions.quickSolvers(seat);
  const worthALook =
    solvers.length > 0 && text({ strong: say.exclude.worthALook }, ...say.exclude.quickSolvers(solvers, examined));
  if (names.length + forgotten === 0) return toYou(text(say.exclude.none), worthALook, buttons(excludeButton));
  return toYou(
    text({ strong: say.exclude.heading }, ...say.exclude.list(names, forgotten)),
    worthALook,
    buttons(excludeButton, button(say.exclude.restoreOne, 'exclude', { restore: '' })),
  );
}
