// What hosts were told, against the settings that are stored.
import { sql } from 'kysely';
import type { Db } from '../src/store/db/db.ts';
import type { HostChange } from './host.ts';

/** Each setting that the hosts change, by a name such as `size in C1`. A word or an exclusion that is absent has no entry. */
export type Settings = Map<string, string>;

export async function readSettings(db: Db): Promise<Settings> {
  const { rows } = await sql<{ setting: string; value: string }>`
    select setting || ' in ' || channels."externalId" as setting, value from channels join (
      select id as "channelId", 'size' as setting, case size when 0 then 'mixed' else cast(size as text) end as value from channels
      union all select "channelId", 'word ' || word, 'on' from allowed
      union all select "channelId", 'exclusion of ' || "externalId", 'on' from exclusions join players on players.id = "playerId"
      union all select "channelId", 'season', name from seasons
        where "firstNumber" = (select max("firstNumber") from seasons own where own."channelId" = seasons."channelId")
    ) settings on "channelId" = channels.id`.execute(db);
  return new Map(rows.map(({ setting, value }) => [setting, value]));
}

/** A setting has the value of the last change that was acknowledged, or of a change whose outcome the host never learnt. */
export function* wrongSettings(before: Settings, changes: HostChange[], stored: Settings): Iterable<string> {
  for (const name of new Set([...before.keys(), ...stored.keys(), ...changes.map(({ setting }) => setting)])) {
    const own = changes.filter(({ setting }) => setting === name);
    const expected = own.findLast(({ outcome }) => outcome === 'done') ?? { value: before.get(name) };
    const possible = [expected, ...own.filter(({ outcome }) => outcome === 'unknown')];
    if (possible.some(({ value }) => value === stored.get(name))) continue;
    yield `The ${name} is ${stored.get(name) ?? 'absent'}, and the host's answers make it ${expected.value ?? 'absent'}`;
  }
}
