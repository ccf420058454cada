// Run before a page's own scripts: takes away what Safari 16.0, Chrome 105 or Firefox 110 lacks.
performance.setResourceTimingBufferSize(10_000); // `unreadable_syntax` needs every script
const iterators = Object.getPrototypeOf(Object.getPrototypeOf([].values()));

for (const [owner, names] of [
  [AbortSignal, "any"],
  [Array, "fromAsync"],
  [Array.prototype, "toReversed toSorted toSpliced with"],
  [ArrayBuffer.prototype, "resize transfer transferToFixedLength"],
  [CSS, "highlights registerProperty"],
  [Document.prototype, "adoptedStyleSheets caretPositionFromPoint startViewTransition"],
  [Element.prototype, "checkVisibility computedStyleMap getHTML moveBefore setHTMLUnsafe"],
  [HTMLElement.prototype, "attachInternals hidePopover popover showPopover togglePopover"],
  [Intl, "DurationFormat Segmenter"],
  [iterators, "drop every filter find flatMap forEach map reduce some take toArray"],
  [Map, "groupBy"],
  [Map.prototype, "getOrInsert getOrInsertComputed"],
  [Navigator.prototype, "userActivation userAgentData wakeLock"],
  [Object, "groupBy"],
  [Promise, "try withResolvers"],
  [RegExp, "escape"],
  [Response, "json"],
  [Set.prototype, "difference intersection symmetricDifference union"],
  [Set.prototype, "isDisjointFrom isSubsetOf isSupersetOf"],
  [ShadowRoot.prototype, "adoptedStyleSheets"],
  [String.prototype, "isWellFormed toWellFormed"],
  [Uint8Array, "fromBase64 fromHex"],
  [URL, "canParse parse"],
  [URLSearchParams.prototype, "size"],
  [window, "cancelIdleCallback requestIdleCallback scheduler navigation"],
  [window, "CompressionStream DecompressionStream ElementInternals Highlight Iterator"],
  [window, "OffscreenCanvas URLPattern"],
])
  for (const name of names.split(" ")) delete owner[name];
