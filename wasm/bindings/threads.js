// Emscripten starts a thread with `new Worker`. The package supplies that class, so one glue serves every platform.
// biome-ignore lint/correctness/noUnusedVariables: the glue around this file uses it.
var Worker = Module.Thread;
