// The screens that have no board: no valid link, the game switched off, and loading.
import { say } from '../say.ts';
import { state } from '../state.ts';

export function NoLink({ heading }: { heading: string }) {
  const { notSent, lasts, ways } = say.page.noLink;
  return (
    <main class="boardless">
      <p class="brand">Wordtrail</p>
      <h1>{heading}</h1>
      {state.unsent.length > 0 && <p>{notSent(state.unsent.map(({ word }) => word))}</p>}
      <p>{lasts}</p>
      <dl>
        {ways.map(([where, how]) => (
          <div key={where}>
            <dt class="note">{where}</dt>
            <dd>{how}</dd>
          </div>
        ))}
      </dl>
    </main>
  );
}

export const GameOff = () => (
  <main class="boardless">
    <p class="brand">Wordtrail</p>
    <h1>{say.page.gameOff.heading}</h1>
    <p>{say.page.gameOff.kept}</p>
  </main>
);

export const Loading = () => (
  <main class="boardless">
    <h1 class="brand">Wordtrail</h1>
    <p role="status">{state.connection === 'down' ? say.page.offline.atFirst : say.page.loading}</p>
  </main>
);
