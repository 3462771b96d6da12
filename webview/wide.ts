import { useEffect, useState } from 'preact/hooks';

const WIDE = matchMedia('(width >= 900px)');

/** Whether the page has about a whole window to itself. */
export function useWide(): boolean {
  const [isWide, setWide] = useState(WIDE.matches);
  useEffect(() => {
    const follow = (): void => setWide(WIDE.matches);
    WIDE.addEventListener('change', follow);
    return () => WIDE.removeEventListener('change', follow);
  }, []);
  return isWide;
}
