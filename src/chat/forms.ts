// A command that lacks an option asks for it in a form.
import type { Action } from './action.ts';
import { buttons, buttonsOf, type Card, card, text } from './card.ts';
import { type Command, type Context, type Services, toYou } from './command.ts';
import type { Form, Messages, Reply } from './platform.ts';

/** Returns the option to ask for: a blank required option, or a blank option that a button sent on its own. */
export function missingOption({ options }: Command, texts: Action['options'] = {}): string | undefined {
  const given = Object.keys(texts);
  const isWanted = (name: string) => options[name]?.required || (given.length === 1 && given[0] === name);
  return Object.keys(options).find((name) => isWanted(name) && !texts[name]?.trim());
}

export const askFor = async (context: Context, command: Command, option: string): Promise<Reply> =>
  command.form?.(context) ?? { form: formFor(context, command, option, []) };

/**
 * If a card's primary button would open a form, returns that form with the card in it, which saves a press.
 * Returns any other card as a private reply.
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

/** Turns a form into a button that opens it, for a form that failed to open, or is too late for a platform to open. */
export const asButton = (say: Messages, { card: blocks, action }: Form, why = say.forms.late): Reply =>
  toYou(...withoutButtons(blocks), text(why), buttons({ label: say.buttons.carryOn, action, primary: true }));

const withoutButtons = (blocks: Card): Card => blocks.filter(({ kind }) => kind !== 'buttons');

/** A form that replaces a button belongs to the same puzzle as that button. */
export function formFor({ say }: Services, command: Command, option: string, blocks: Card, button?: Action): Form {
  const { puzzle, puzzleId, board } = button ?? {};
  return {
    title: 'Wordtrail',
    label: command.about(say)[option] ?? option,
    card: blocks,
    action: { command: command.name, options: { [option]: '' }, puzzle, puzzleId, board },
    picks: command.options[option]?.picks,
  };
}

/** Opens a picker instead of trusting a typed name, which may differ from the display name or be someone else's. */
export function pickInstead(context: Context, command: Command, option: string, typed?: string): Reply {
  const why = typed !== undefined && context.say.forms.pickPerson(typed);
  return { form: formFor(context, command, option, card(text(why))) };
}
