/** Large figures, each above its label. */
export const FigureList = ({ figures }: { figures: [label: string, figure: string | number][] }) => (
  <dl class="figures">
    {figures.map(([label, figure]) => (
      <div key={label}>
        <dt>{label}</dt>
        <dd translate={false}>{figure}</dd>
      </div>
    ))}
  </dl>
);
