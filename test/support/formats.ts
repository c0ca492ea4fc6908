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
