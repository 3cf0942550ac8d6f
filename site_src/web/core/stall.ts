/** How long a download may get nowhere before the reader is told, and can try again. */
export const STALL_MS = 45_000;
