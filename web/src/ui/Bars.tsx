import type { CSSProperties, JSX } from "preact";

interface Bar {
  label: string;
  count: number;
  /** The text after the bar, if it is not the count. */
  figure?: string;
  /** A bar has the colour of a grade, or of a tile. */
  grade?: string;
  colours?: CSSProperties;
}

export function Bars({ bars }: { bars: Bar[] }): JSX.Element {
  const most = Math.max(...bars.map((bar) => bar.count));
  return (
    <dl class="bars">
      {bars.map(({ label, count, figure, grade, colours }) => (
        <div key={label} class={grade}>
          <dt>{label}</dt>
          <dd>
            <span>
              <span class="bar" style={{ ...colours, width: `${(100 * count) / most}%` }} />
            </span>
            <span>{figure ?? count}</span>
          </dd>
        </div>
      ))}
    </dl>
  );
}
