import { useEffect, useState } from 'preact/hooks';
import { ask } from '../host';

const loading = new Map<string, Promise<string | undefined>>();
const loaded = new Map<string, string>();

/** A short address for the bytes, which twenty pawns can share. `undefined` for a damaged image. */
async function addressOf(dataUri: string): Promise<string | undefined> {
  const [, type, encoded = ''] = dataUri.split(/^data:([^;]*);base64,/);
  const text = atob(encoded);
  const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([bytes], { type }));
  return new Promise((done) => {
    image.onload = () => done(image.src);
    image.onerror = () => done(undefined);
  });
}

async function load(id: string): Promise<string | undefined> {
  const { value } = await ask('image', { id });
  // The file was being changed. It may come back as it was.
  if (value === undefined) loading.delete(id);
  const address = value === undefined ? undefined : await addressOf(value);
  if (address !== undefined) loaded.set(id, address);
  return address;
}

/** The address of the image that a view names, once it has come. The page asks the session once for each. */
export function useImage(id: string | undefined): string | undefined {
  const [, setArrived] = useState<string>();
  useEffect(() => {
    if (id === undefined) return;
    const arrival = loading.get(id) ?? load(id);
    loading.set(id, arrival);
    void arrival.then(setArrived);
  }, [id]);
  return id === undefined ? undefined : loaded.get(id);
}
