export const Button = ({ label, onClick, disabled }: { label: string; onClick(): void; disabled?: boolean }) => (
  <button type="button" disabled={disabled} onClick={onClick}>
    {label}
  </button>
);
