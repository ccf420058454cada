/** The top row of an AZERTY keyboard, from 0 to 9, where a child forgets Shift. */
const UNSHIFTED = ["à", "&", "é", '"', "'", "(", "-§", "è", "_!", "ç"];

/** The digit that a key means, if it means one. */
export function digitOf({ key, code }: { key: string; code: string }): string | undefined {
  if (/^\d$/.test(key)) return key;
  const digit = UNSHIFTED.findIndex((symbols) => symbols.includes(key));
  return code === `Digit${digit}` ? String(digit) : undefined;
}
