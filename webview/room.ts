import { useLayoutEffect, useState } from 'preact/hooks';

/** `wide` is about a whole window. `small` is less than the 600 × 700 pixels that a crowd is laid out for, and `tiny` is short of room even for a duel. */
export type Room = 'wide' | 'usual' | 'small' | 'tiny';

function measure(): Room {
  if (innerWidth >= 900) return 'wide';
  if (innerWidth < 460 || (innerWidth < 580 && innerHeight < 720)) return 'tiny';
  return innerWidth < 580 || innerHeight < 660 ? 'small' : 'usual';
}

export function useRoom(): Room {
  const [room, setRoom] = useState(measure);
  useLayoutEffect(() => {
    const follow = (): void => setRoom(measure());
    addEventListener('resize', follow);
    return () => removeEventListener('resize', follow);
  }, []);
  return room;
}
