// The page when it has no board to show.
import { say } from '../say.ts';
import { state } from '../state.ts';

export function NoLink({ heading }: { heading: string }) {
  const { notSent, lasts, ways } = say.page.noLink;
  return (
    <main class="boardless">
      <p class="brand">Wordtrail</p>
      <h1>{heading}</h1>
      {state.waiting.length > 0 && <p>{notSent(state.waiting.map(({ word }) => word))}</p>}
      <p>{lasts}</p>
      <dl>
        {ways.map(([where, how]) => (
          <div key={where}>
            <dt>{where}</dt>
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
