/** A labelled bar. Without a value (0 to 1) it only shows that work is going on. */
export function Progress({ label, value }: { label: string; value?: number }) {
  return (
    <div class="progress">
      <p role="status">{label}</p>
      {value === undefined ? (
        <progress key="unknown" aria-label={label} />
      ) : (
        <progress aria-label={label} value={value} />
      )}
    </div>
  );
}
