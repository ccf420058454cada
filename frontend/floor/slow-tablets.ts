// anywidget gives a widget's script two seconds to load. Past them the widget is drawn, but hears
// nothing from Python. There is no setting for this, so its timer is known by its length.
const ANYWIDGETS_MS = 2000;
const PATIENT_MS = 300_000;

const timeout = AbortSignal.timeout.bind(AbortSignal);
AbortSignal.timeout = (ms) => timeout(ms === ANYWIDGETS_MS ? PATIENT_MS : ms);

export {};
