// A page's CSS is global, and each widget's sheet has its own copy of the shared rules.
import postcss from "postcss";
import selectorParser from "postcss-selector-parser";

/**
 * Confine every rule to the elements marked `data-jc="NAME"` and what they hold, without changing
 * its weight. So no widget's sheet can touch another widget, whichever is loaded last.
 */
export function scoped(css, name) {
  const fence = `:where([data-jc=${name}],[data-jc=${name}] *)`;
  const confine = selectorParser((selectors) => {
    for (const selector of selectors.nodes) {
      const pseudoElement = selector.nodes.find(selectorParser.isPseudoElement);
      const node = selectorParser.pseudo({ value: fence });
      if (pseudoElement) selector.insertBefore(pseudoElement, node);
      else selector.append(node);
    }
  });
  const sheet = postcss.parse(css);
  sheet.walkRules((rule) => {
    if (rule.parent.name !== "keyframes") rule.selector = confine.processSync(rule.selector);
  });
  return sheet.toString();
}
