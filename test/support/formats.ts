import { copyFileSync, readFileSync } from 'node:fs';
import { onServer, POSTGRES } from './postgres.ts';

export const fixture = (name: string) => new URL(`../fixtures/${name}`, import.meta.url);

/** Fills an empty database with some days of play, exactly as the release that wrote `format` stored them. */
export const copyReleasedDatabase = async (format: number, url: string) =>
  POSTGRES
    ? onServer(url, readFileSync(fixture(`format-${format}-week.sql`), 'utf8'))
    : copyFileSync(fixture(`format-${format}-week.sqlite`), url);

/** An export's rows, by table. */
export function byTable(lines) {
  const tables = {};
  for (const { table, row } of lines.filter((line) => line.row)) tables[table] = [...(tables[table] ?? []), row];
  return tables;
}

/** The rows of an earlier format, with each channel's first host and custom board in the tables that now hold them. */
export function inFormat3(lines) {
  const { channels, hosts = [], customs = [], ...others } = byTable(lines);
  for (const { id: channelId, spaceId, host, nextBoard } of channels) {
    const player = others.players.find((one) => one.spaceId === spaceId && one.externalId === host);
    if (host) hosts.push({ channelId, playerId: player.id });
    if (nextBoard) customs.push({ channelId, day: null, board: nextBoard });
  }
  hosts.sort((a, b) => a.channelId - b.channelId || a.playerId - b.playerId);
  return { ...others, channels: channels.map(({ host, nextBoard, ...channel }) => channel), hosts, customs };
}
