// Reads the people, channels and roles that a command names.

import type { Named } from '../rules/channel.ts';
import { meansAny, optionWords, patternOf } from './names.ts';
import type { Option } from './options.ts';
import type { Reading } from './problems.ts';
import { cleanName, oneLine, plain, unwrap } from './text.ts';

/** A mention of a person on Discord or Slack. The adapters also pass on a picked person in this form. */
const MENTION = /^<@!?(\w+)(?:\|[^>]*)?>$/;

export function readPerson(text: string): Reading<Named> {
  const typed = unwrap(text);
  const [, id] = MENTION.exec(typed) ?? [];
  if (id) return { value: { id } };
  if (/<@!?\w/.test(typed)) return { problem: { kind: 'not-one-person' } };
  return { value: { name: cleanName(typed.replace(/^@/, '')) ?? '', isMention: typed.startsWith('@') } };
}

/** An option for a command's second person. It takes a value only after its name. */
export const otherPerson: Option<Named> = {
  read: readPerson,
  readUnnamed: () => ({ problem: { kind: 'not-one-person' } }),
  picks: 'person',
};

/** Finds the people who have a name, ignoring case, and any spaces or punctuation around the name. */
export function findByName<T extends { name: string | null }>(people: T[], name: string): T[] {
  const key = (text: string) => unwrap(text).normalize('NFC').toLowerCase();
  return people.filter((person) => person.name !== null && key(person.name) === key(name));
}

export type NamedChannel = { id: string } | { name: string };

const FROM = new RegExp(`^${patternOf(optionWords('from'))} `, 'iu');

/** A channel's mention, Slack's and Discord's bare ids, and their links to a channel or to a message in it. */
const CHANNELS = [
  /^<#(\w+)(?:\|[^>]*)?>$/,
  /^#?([CDG][A-Z\d]{8,20}|\d{17,20})$/,
  /^<?(?:https?:\/\/)?[\w.-]*slack\.com\/(?:archives|messages|client\/\w+)\/([CDG][A-Z\d]+)\b\S*$/,
  /^<?(?:https?:\/\/)?[\w.]*discord(?:app)?\.com\/channels\/\d+\/(\d+)\b\S*$/,
];

export function readChannel(text: string): Reading<NamedChannel> {
  const typed = unwrap(oneLine(text)).replace(FROM, '');
  const id = CHANNELS.map((channel) => channel.exec(typed)?.[1]).find(Boolean);
  return { value: id ? { id } : { name: typed.replace(/^# ?/, '') } };
}

/** Discord's role, Slack's user group, or the id that Slack shows for one. A handle such as `sales2026` is no id. */
const ROLES = [
  /^<@&(\d+)>$/,
  /^<!subteam\^(S\w+)(?:\|[^>]*)?>$/i,
  /^(S(?=.*\d)[A-Z\d]{8,20})$/,
  /^(s\d[a-z\d]{7,19})$/i,
];

const meansNoRole = meansAny('off', 'no', 'none', 'nobody');
const meansEveryone = meansAny('anyone', 'all', 'channel', 'here');

/** Reads a role as the platform's id for it, or as null for no role. */
export function readRole(text: string): Reading<string | null> {
  const typed = plain(text);
  if (meansNoRole(typed)) return { value: null };
  if (meansEveryone(typed.replace(/\|.*/, ''))) return { problem: { kind: 'everyone' } };
  const id = ROLES.map((role) => role.exec(unwrap(text))?.[1]?.toUpperCase()).find(Boolean);
  return id ? { value: id } : { problem: { kind: 'not-a-role', typed: text } };
}
