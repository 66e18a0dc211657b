// What the studio's server and its page say to each other.

export interface Overview {
  name: string;
  /** Tells this folder from others that have been served at the same address. */
  key: string;
  /** Absent when there is no dataset. */
  videos?: number;
  annotating: boolean;
}
