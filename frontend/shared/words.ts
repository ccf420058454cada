import type common from "../words/common.json";

type Language = keyof typeof common;
export type Values = Record<string, string | number>;
export type Catalogue<Key extends string> = Record<Language, Record<Key, string[]>>;
export type Say<Key extends string> = (key: Key, values?: Values) => string;

const CATEGORIES: Intl.LDMLPluralRule[] = ["zero", "one", "two", "few", "many", "other"];
const plurals = new Map<string, (count: number) => number>();

/** The place of a count's form. Catalogues list a language's forms in the order of `CATEGORIES`. */
function pluralOf(language: string): (count: number) => number {
  const known = plurals.get(language);
  if (known) return known;
  const rules = new Intl.PluralRules(language);
  const { pluralCategories } = rules.resolvedOptions();
  const own = CATEGORIES.filter((category) => pluralCategories.includes(category));
  const place = (count: number) => own.indexOf(rules.select(count));
  plurals.set(language, place);
  return place;
}

/** Word a fixed label. As in Python, the value called `count` chooses singular or plural. */
export function speaker<Key extends string>(
  catalogue: Catalogue<Key>,
  language: () => string,
): Say<Key> {
  return (key, values = {}) => {
    const forms = catalogue[language() as Language][key];
    const place = forms.length > 1 ? pluralOf(language())(Number(values.count)) : 0;
    // Browsers know forms that catalogues leave out, for fractions and for millions.
    return (forms[place] ?? forms.at(-1) ?? "").replace(/\{(\w+)\}/g, (_, name) =>
      String(values[name]),
    );
  };
}
