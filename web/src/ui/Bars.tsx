import type { JSX } from "preact";

interface Bar {
  label: string;
  count: number;
  /** After the bar; the count by default. */
  figure?: string;
  /** A class that colours it. */
  tone?: string;
}

export function Bars({ bars }: { bars: Bar[] }): JSX.Element {
  const most = Math.max(...bars.map((bar) => bar.count));
  return (
    <dl class="bars">
      {bars.map(({ label, count, figure, tone }) => (
        <div key={label} class={tone}>
          <dt>{label}</dt>
          <dd>
            <span>
              <span class="bar" style={{ width: `${(100 * count) / most}%` }} />
            </span>
            <span>{figure ?? count}</span>
          </dd>
        </div>
      ))}
    </dl>
  );
}
