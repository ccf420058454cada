import type { TabletIntents, TabletView } from "../shared/protocol";
import type { Shell } from "../shared/shell";
import type { Say } from "../shared/words";
import type words from "../words/tablet.json";

export interface Tablet {
  shell: Shell<TabletView, TabletIntents>;
  say: Say<keyof typeof words.fr>;
}
