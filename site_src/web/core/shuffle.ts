export function shuffled<Item>(items: Iterable<Item>): Item[] {
  const keyed = [...items].map((item) => ({ item, key: Math.random() }));
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
}

/** For a field that takes a seed, from 0 to 999999. */
export const anySeed = (): string => String(Math.floor(Math.random() * 1e6));
