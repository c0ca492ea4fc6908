// Modals, and the triggers that allow one to be opened.
import { randomUUID } from 'node:crypto';
import { ledger } from '../loopback.ts';
import type { Conversations } from './conversations.ts';
import { checkModal, type Modal } from './limits.ts';
import { refuse } from './refusal.ts';
import type { Installation, Workspaces } from './workspaces.ts';

const TRIGGER_MS = 3000;

/** What is typed into a modal: `{ block_id: { action_id: text } }`. */
export type Values = Record<string, Record<string, string>>;
type State = Record<string, Record<string, { type: string; [answer: string]: string | null }>>;

const ANSWER_IN: Record<string, string> = {
  users_select: 'selected_user',
  conversations_select: 'selected_conversation',
};

export interface View extends Modal {
  id: string;
  hash: string;
  app_installed_team_id: string;
  state: { values: State };
}

export class Views {
  readonly open = new Map<string, View>();
  readonly #idByUser = new Map<string, string>();
  readonly #triggers;
  readonly #workspaces: Workspaces;
  readonly #conversations: Conversations;
  readonly #now: () => number;
  #serial = 0;

  constructor(workspaces: Workspaces, conversations: Conversations, options: { now: () => number; record: boolean }) {
    this.#workspaces = workspaces;
    this.#conversations = conversations;
    this.#now = options.now;
    this.#triggers = ledger<{ team: string; user: string; at: number; used: boolean }>(options.record);
  }

  newTrigger(team: string, user: string): string {
    const id = randomUUID();
    this.#triggers.set(id, { team, user, at: this.#now(), used: false });
    return id;
  }

  of(user: string): View | undefined {
    return this.open.get(this.#idByUser.get(user) ?? '');
  }

  /** A person has one modal at a time, so this closes any that they had open. */
  show({ owner }: Installation, triggerId: string, body: unknown): View {
    const trigger = this.#triggers.get(triggerId);
    if (!trigger || !this.#workspaces.covers(owner, trigger.team)) return refuse('invalid_trigger_id');
    if (trigger.used) refuse('exchanged_trigger_id');
    if (this.#now() - trigger.at > TRIGGER_MS) refuse('expired_trigger_id');
    const view = this.replace(
      { id: `V${++this.#serial}`, app_installed_team_id: trigger.team, state: { values: {} } },
      body,
    );
    trigger.used = true;
    this.open.delete(this.#idByUser.get(trigger.user) ?? '');
    this.#idByUser.set(trigger.user, view.id);
    return view;
  }

  update({ owner }: Installation, id: string, hash: string | undefined, body: unknown): View {
    const view = this.open.get(id);
    if (!view || !this.#workspaces.covers(owner, view.app_installed_team_id)) return refuse('not_found');
    return hash && hash !== view.hash ? refuse('hash_conflict') : this.replace(view, body);
  }

  /** An input keeps what was typed in it for as long as its block_id and action_id stay the same. */
  replace(
    { id, app_installed_team_id, state }: Pick<View, 'id' | 'app_installed_team_id' | 'state'>,
    body: unknown,
  ): View {
    const modal = checkModal(body);
    this.#conversations.checkFiles(app_installed_team_id, modal.blocks);
    const values: State = {};
    for (const block of modal.blocks) {
      if (block.type !== 'input') continue;
      block.block_id ??= `b${++this.#serial}`;
      block.element.action_id ??= `a${++this.#serial}`;
      const { type, action_id } = block.element;
      const empty = {
        [ANSWER_IN[type] ?? 'value']: ('initial_value' in block.element && block.element.initial_value) || null,
      };
      values[block.block_id] = {
        [action_id]: state.values[block.block_id]?.[action_id] ?? { type, ...empty },
      };
    }
    const view = { ...modal, id, hash: randomUUID(), app_installed_team_id, state: { values } };
    this.open.set(id, view);
    return view;
  }
}

export function typeInto(view: View, values: Values): void {
  for (const [blockId, inputs] of Object.entries(values)) {
    for (const [actionId, text] of Object.entries(inputs)) {
      const input = view.state.values[blockId]?.[actionId];
      if (!input) throw new Error(`no input ${blockId}/${actionId} in view ${view.id}`);
      input[ANSWER_IN[input.type] ?? 'value'] = text || null;
    }
  }
}
