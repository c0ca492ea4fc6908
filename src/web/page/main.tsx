import { render } from 'preact';
import { wideScreen } from './browser/device.ts';
import { closeSheet, rememberForReload } from './browser/history.ts';
import { GameOff, Loading, LockedOut } from './components/boardless.tsx';
import { isWelcomed } from './components/dialogs/welcome.tsx';
import { Game } from './components/game.tsx';
import { showFirstLanguage } from './language.ts';
import { startPolling } from './polling.ts';
import { say } from './say.ts';
import { drawers, state, update } from './state.ts';

function Page() {
  const { lockedOut, connection, today } = state;
  if (lockedOut) return <LockedOut reason={lockedOut} />;
  if (connection === 'game-off') return <GameOff />;
  return today ? <Game today={today} /> : <Loading />;
}

function draw(): void {
  render(<Page />, document.body);
  const round = state.lockedOut ? undefined : state.today?.offered;
  const title = round ? `${say.page.round.isOn(round.number)} · Wordtrail` : 'Wordtrail';
  if (document.title !== title) document.title = title;
  rememberForReload();
}

wideScreen.addEventListener('change', () => {
  closeSheet();
  update({});
});

void showFirstLanguage().then(() => {
  drawers.page = draw;
  update({ dialog: isWelcomed() ? undefined : 'welcome' });
  startPolling();
});
