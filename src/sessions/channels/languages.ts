// A channel's language, for those who have no seat in it.

import type { Language } from '../../engine/words/languages.ts';
import { languageOf, type Place } from '../../rules/channel.ts';
import { insertChannels, readLanguageAt, updateLanguage } from '../../store/channels.ts';
import { upsertSpace } from '../../store/spaces.ts';
import type { Core } from '../dependencies.ts';

export async function languageAt({ db, defaults }: Core, place?: Place): Promise<Language> {
  return languageOf({ language: place ? await readLanguageAt(db.read, place) : null }, defaults);
}

export const setLanguage = ({ db }: Core, { channel, ...space }: Place, language: Language): Promise<void> =>
  db.write(async (tx) => {
    const { id } = await upsertSpace(tx, space);
    await insertChannels(tx, id, [channel]);
    await updateLanguage(tx, id, channel, language);
  });
