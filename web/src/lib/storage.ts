/** A browser may refuse its storage, or have it full. The page then does without. */
export function withStorage<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
