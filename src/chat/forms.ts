// A command that lacks an option asks for it in a form.
import type { Action } from './action.ts';
import { buttons, buttonsOf, type Card, card, text } from './card.ts';
import { type Command, type Context, type Services, toYou } from './command.ts';
import type { Form, Messages, Reply } from './platform.ts';

/** A required option that is blank, or the only option given if that is blank, as a button sends to ask for it. */
export function missingOption({ options }: Command, texts: Action['options'] = {}): string | undefined {
  const given = Object.keys(texts);
  const isWanted = (name: string) => options[name]?.required || (given.length === 1 && given[0] === name);
  return Object.keys(options).find((name) => isWanted(name) && !texts[name]?.trim());
}

export const ask = async (context: Context, command: Command, option: string): Promise<Reply> =>
  command.form?.(context) ?? { form: formFor(context, command, option, []) };

/**
 * A card whose main button would open a form, as that form: the field takes the button's place and saves a press.
 * Any other card is shown as it is.
 */
export function asForm(services: Services, blocks: Card): Reply {
  const button = buttonsOf(blocks).find(({ primary }) => primary);
  const command = services.commands.find(({ name }) => name === button?.action.command);
  const option = command && missingOption(command, button?.action.options);
  if (!button || !option) return toYou(...blocks);
  const others = buttons(...buttonsOf(blocks).filter((other) => other !== button));
  const rest = card(...withoutButtons(blocks), others);
  return { form: formFor(services, command, option, rest, button.action) };
}

/** Neither platform opens a form once its deadline has passed, so one that is late, or did not open, comes as a button that opens it. */
export const asButton = (say: Messages, { card: blocks, action }: Form, why = say.forms.late): Reply =>
  toYou(...withoutButtons(blocks), text(why), buttons({ label: say.buttons.carryOn, action, primary: true }));

const withoutButtons = (blocks: Card): Card => blocks.filter(({ kind }) => kind !== 'buttons');

/** It belongs to the same puzzle as any button that it stands in for. */
function formFor({ say }: Services, command: Command, option: string, blocks: Card, button?: Action): Form {
  const { puzzle, puzzleId, board } = button ?? {};
  return {
    title: 'Wordtrail',
    label: command.about(say)[option] ?? option,
    card: blocks,
    action: { command: command.name, options: { [option]: '' }, puzzle, puzzleId, board },
    picks: command.options[option]?.picks,
  };
}

/** For a name that came as text. A handle need not be the name that its owner goes by, and may be somebody else's. */
export function pickInstead(context: Context, command: Command, option: string, typed?: string): Reply {
  const { pickChannel, pickPerson } = context.say.forms;
  const sentence = command.options[option]?.picks === 'channel' ? pickChannel : pickPerson;
  return { form: formFor(context, command, option, card(text(typed !== undefined && sentence(typed)))) };
}
