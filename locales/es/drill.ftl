### Traducción del inglés escrita por un modelo (model-written).

drill-error-no-binary = No se encontró zeroclaw en PATH. Indica el binario con --zeroclaw PATH.
drill-error-not-a-program = { $path } no es un programa ejecutable. Pasa a --zeroclaw la ruta del binario zeroclaw.
drill-error-no-version = `{ $path } --version` no dio ninguna versión de ZeroClaw. Pasa a --zeroclaw el propio binario, no un script que lo envuelva.
drill-error-too-old = { $path } es anterior a ZeroClaw { $series }, el mínimo para el simulacro. Indica un binario más reciente con --zeroclaw.
drill-error-agent-does-not-start = ZeroClaw no puede iniciar el agente `{ $agent }`. Ejecuta `zcdiag config-check` para ver por qué.

drill-notice = Ejecutando { $path } contra un servidor local, con una configuración temporal y claves ficticias.

drill-list-own = ZeroClaw { $version }, agente { $agent }, con tus modelos: { $models }
drill-list-extra = Lo mismo, con { $model } añadido a fallback_models
drill-cut-before-output = Primera solicitud cortada antes de todo texto:
drill-cut-after-output = Primera solicitud cortada tras algo de texto:
drill-cut-every-request = Todas las solicitudes cortadas:
drill-outcome-answered = se recuperó
drill-outcome-failed = el turno falló
drill-outcome-void = sin resultado
drill-label-sent = enviado
drill-label-predicted = previsto
drill-label-shown = terminal
drill-label-note = nota:
drill-request-streaming = { $model }, con streaming
drill-request-plain = { $model }, sin streaming
drill-request-answered = { $request }: respondida
drill-request-cut = { $request }: cortada
drill-request-none = ninguna solicitud

drill-note-stand-ins = Estos perfiles podrían haber accedido a la red, así que el simulacro sustituyó cada uno por una familia de proveedores similar: { $profiles }.
drill-note-unfaithful = El simulacro no pudo copiar todos los ajustes que afectan a tus solicitudes, así que tu ZeroClaw puede enviar otras. `zcdiag config-check` las prevé a partir de tu propia configuración.
drill-note-refused = ZeroClaw también intentó conectar con estos hosts, y se le impidió: { $hosts }.
drill-recovers = En la terminal, tu configuración se recupera de una transmisión cortada. Por WebSocket, RPC y ACP, no hay reintento si el corte llega tras algo de texto.
drill-needs-model = Con tu configuración, una transmisión cortada pone fin al turno. Con un modelo más se recupera: añade uno a fallback_models en [providers.models.{ $profile }].
drill-never-recovers = Una transmisión cortada pone fin al turno, incluso con un modelo más. Ejecuta `zcdiag config-check`.
drill-as-predicted = Todas las solicitudes fueron como config-check prevé para { $version }.
drill-not-as-predicted = Las solicitudes difieren de lo que config-check prevé para { $version }. Confía en el simulacro y envía su salida --json a quienes mantienen zcdiag.
drill-timed-out = ZeroClaw no terminó su turno y fue detenido, así que el simulacro acaba aquí. Dale más tiempo con --timeout.
drill-did-not-run = ZeroClaw no ejecutó su turno, así que el simulacro acaba aquí. Su salida se muestra arriba. Comprueba que --zeroclaw indique el propio binario, no un script que lo envuelva.
