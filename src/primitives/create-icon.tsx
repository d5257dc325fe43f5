import type { ReactElement, SVGAttributes } from 'react';

interface IconProps extends SVGAttributes<SVGSVGElement> {
  size?: number;
}

/** Draws a Tabler icon, hidden from screen readers. The build calls this for each one in an `icons.ts`. */
export function createIcon(paths: string[], paint?: IconProps): (props: IconProps) => ReactElement {
  // Made once, so React skips them when an icon renders again.
  const shapes = paths.map((d) => <path key={d} d={d} />);
  return function Icon({ size = 24, ...props }) {
    return (
      <svg
        aria-hidden
        width={size}
        height={size}
        viewBox="0 0 24 24"
        fill="none"
        stroke="currentColor"
        strokeWidth={2}
        strokeLinecap="round"
        strokeLinejoin="round"
        {...paint}
        {...props}
      >
        {shapes}
      </svg>
    );
  };
}
