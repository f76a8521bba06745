import type { JSX } from "preact";

interface Bar {
  label: string;
  count: number;
  /** A bar has the colour of its grade. */
  grade: string;
}

export function Bars({ bars }: { bars: Bar[] }): JSX.Element {
  const most = Math.max(...bars.map((bar) => bar.count));
  return (
    <dl class="bars">
      {bars.map(({ label, count, grade }) => (
        <div key={label} class={grade}>
          <dt>{label}</dt>
          <dd>
            <span>
              <span class="bar" style={{ width: `${(100 * count) / most}%` }} />
            </span>
            <span>{count}</span>
          </dd>
        </div>
      ))}
    </dl>
  );
}
