/** What differs between the desktop's extension host and the browser's. */
export interface Platform {
  readonly cores: number;
}
