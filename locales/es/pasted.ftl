### Traducción del inglés escrita por un modelo (model-written).

gap-source-unrecognised = No se reconoce nada de ZeroClaw en { $source }.
gap-source-only-listed = { $source } solo enumera filas, sin sus errores ni sus llamadas a herramientas. Pega la salida de `zeroclaw doctor traces --id { $reason }` o ejecuta `zcdiag explain` en esa máquina.
gap-source-other-pane = Otro panel muestra un error ({ $source }), pero no lo que había hecho su turno. Pega los paneles de uno en uno.

remedy-unrecognised = Pega la terminal desde tu prompt hasta el error, o la salida de `tail -n 200 ~/.zeroclaw/data/state/runtime-trace.jsonl`. En la máquina de ZeroClaw, `zcdiag explain` sin más lee sus registros.
error-paste-too-many-lines = { $path } tiene más de { $limit } líneas, demasiadas para un texto pegado. Pasa el final: `tail -n 5000 FILE | zcdiag explain -`.
