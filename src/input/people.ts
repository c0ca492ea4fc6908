import type { Reading } from './problems.ts';
import { cleanName, unwrap } from './text.ts';

/** Somebody, by the platform's id or by what was typed. A name after an `@` was meant as a mention. */
export type Named = { id: string } | { name: string; isMention: boolean };

/** As both platforms write one, and as their adapters pass on a person who was picked. */
const MENTION = /^<@!?(\w+)(?:\|[^>]*)?>$/;

export function readPerson(text: string): Reading<Named> {
  const typed = unwrap(text);
  const [, id] = MENTION.exec(typed) ?? [];
  if (id) return { value: { id } };
  return { value: { name: cleanName(typed.replace(/^@/, '')) ?? '', isMention: typed.startsWith('@') } };
}

/** Those who go by a name, whatever its case or spacing. */
export function calledBy<T extends { name: string | null }>(people: T[], name: string): T[] {
  const plain = (text: string) => text.normalize('NFC').toLowerCase();
  return people.filter((person) => person.name !== null && plain(person.name) === plain(name));
}
