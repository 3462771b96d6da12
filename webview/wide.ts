import { useLayoutEffect, useState } from 'preact/hooks';

const WIDE_FROM = 900;

/** Whether the page has about a whole window to itself. */
export function useWide(): boolean {
  const [isWide, setWide] = useState(innerWidth >= WIDE_FROM);
  useLayoutEffect(() => {
    const follow = (): void => setWide(innerWidth >= WIDE_FROM);
    addEventListener('resize', follow);
    return () => removeEventListener('resize', follow);
  }, []);
  return isWide;
}
