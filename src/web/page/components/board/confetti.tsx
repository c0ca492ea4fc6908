const PIECES = 36;

export const Confetti = () => (
  <div class="confetti" aria-hidden="true">
    {Array.from({ length: PIECES }, (_, piece) => (
      <i key={piece} style={{ '--angle': `${piece * 137.5}deg`, '--reach': 0.45 + (0.55 * piece) / PIECES }} />
    ))}
  </div>
);
