import { useState } from "react";

interface Calling {
  call(work: () => Promise<void>): Promise<void>;
  isBusy: boolean;
  /** Why the latest call failed. */
  error?: string;
}

/** The state of a request that a button makes. */
export function useCall(): Calling {
  const [state, setState] = useState<Omit<Calling, "call">>({ isBusy: false });
  async function call(work: () => Promise<void>): Promise<void> {
    setState({ isBusy: true });
    setState(
      await work().then(
        () => ({ isBusy: false }),
        ({ message }: Error) => ({ isBusy: false, error: message }),
      ),
    );
  }
  return { ...state, call };
}
