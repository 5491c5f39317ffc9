### Traducción del inglés escrita por un modelo (model-written).

reason-safe = Puedes reenviar: el turno ha terminado y nada tuvo efecto.
reason-safe-by-mark = Puedes reenviar: nada tuvo efecto en este turno, y el trabajo anterior se marcó como resuelto.
reason-open-work =
    { $count ->
        [one] Este turno no cambió nada. Reenvíalo, salvo que pida lo mismo que la petición pendiente de abajo.
       *[other] Este turno no cambió nada. Reenvíalo, salvo que pida lo mismo que una de las peticiones pendientes de abajo.
    }
reason-open-work-after-fix =
    { $count ->
        [one] Este turno no cambió nada, pero volvería a fallar de la misma forma. Además, puede que pida lo mismo que la petición pendiente de abajo.
       *[other] Este turno no cambió nada, pero volvería a fallar de la misma forma. Además, puede que pida lo mismo que una de las peticiones pendientes de abajo.
    }
reason-answered-later = Esta petición se respondió después, en el turno { $id }. No hay nada que reenviar.
reason-fix-first = Nada tuvo efecto, pero un reenvío fallaría de la misma forma.
reason-answered = El turno obtuvo respuesta. No hay nada que reenviar.
reason-undelivered = El turno hizo su trabajo, pero la respuesta no se entregó.
reason-repeated =
    { $count ->
        [one] Una llamada ya surtió efecto { $times } veces. No lo reenvíes.
       *[other] { $count } llamadas ya surtieron efecto hasta { $times } veces cada una. No lo reenvíes.
    }
reason-running = No reenvíes todavía: el turno puede seguir en curso.
reason-cron-retry = No reenvíes: cron está a punto de repetir esta tarea.
reason-took-effect =
    { $count ->
        [one] No reenvíes: una llamada ya tuvo efecto.
       *[other] No reenvíes: { $count } llamadas ya tuvieron efecto.
    }
reason-may-have =
    { $count ->
        [one] No reenvíes: una llamada puede haber tenido efecto.
       *[other] No reenvíes: { $count } llamadas pueden haber tenido efecto.
    }
reason-some-took-effect =
    { $count ->
        [one] No reenvíes: 1 llamada ya tuvo efecto,
       *[other] No reenvíes: { $count } llamadas ya tuvieron efecto,
    } y { $more ->
        [one] { $more } más puede haberlo tenido.
       *[other] { $more } más pueden haberlo tenido.
    }
reason-earlier-attempt = No reenvíes: podría repetirse lo que hizo un intento anterior.
reason-only-earlier-unsafe = Este turno no cambió nada, pero el turno sin terminar { $id } sí, y un reenvío podría repetirlo.
reason-only-earlier-unknown = Este turno no cambió nada, pero el turno sin terminar { $id } pudo hacerlo, y un reenvío podría repetirlo.
reason-only-later-unsafe = Este turno no cambió nada, pero un intento posterior de la misma petición sí, en el turno { $id }. Un reenvío podría repetirlo.
reason-only-later-unknown = Este turno no cambió nada, pero un intento posterior de la misma petición pudo hacerlo, en el turno { $id }. Un reenvío podría repetirlo.
reason-no-install = Este turno no muestra efectos, pero no se puede descartar un intento anterior sin los registros del propio ZeroClaw.
reason-unknown = Comprueba antes de reenviar: los registros no muestran todo lo que hizo este turno.
reason-whose-turn = Este turno no cambió nada, pero puede no ser el que buscas.
reason-no-turn = No se encontró ningún turno, así que zcdiag no puede saber si es seguro reenviar.

reason-delegate-failed = El turno obtuvo respuesta, pero falló un delegado que había iniciado en segundo plano.
reason-delegate-unfinished = El turno obtuvo respuesta, pero ningún registro muestra que haya terminado el delegado que inició en segundo plano.
reason-still-open = La petición sigue pendiente.
next-delegate = Comprueba lo que hizo el delegado y luego pide solo lo que falta.
reason-outcome-unknown =
    { $count ->
        [one] El turno obtuvo respuesta, pero se desconoce el resultado de una llamada. Puede haber tenido efecto, diga lo que diga la respuesta.
       *[other] El turno obtuvo respuesta, pero se desconoce el resultado de { $count } llamadas. Pueden haber tenido efecto, diga lo que diga la respuesta.
    }
next-outcome-unknown = Comprueba si el trabajo se hizo antes de volver a pedirlo.
reason-printed-call = El modelo escribió una llamada a una herramienta como texto en su respuesta. Esa llamada no se ejecutó.
next-printed-call = Aplica la solución de arriba y luego pide lo que esa llamada debía hacer.
reason-refused =
    { $count ->
        [one] El turno obtuvo respuesta, pero se rechazó una de sus llamadas.
       *[other] El turno obtuvo respuesta, pero se rechazaron { $count } de sus llamadas.
    }
next-refused = Aplica la solución de arriba y luego pide solo lo que se rechazó.
reason-call-failed =
    { $count ->
        [one] El turno obtuvo respuesta, pero falló una de sus llamadas.
       *[other] El turno obtuvo respuesta, pero fallaron { $count } de sus llamadas.
    }
next-call-failed = Comprueba que el trabajo se hizo. Si no, pide solo la parte que falló.
reason-client-left = El turno hizo su trabajo, pero el cliente se había ido antes de que llegara la respuesta.
next-read-reply = Lee la respuesta de arriba. No hay nada que reenviar.

label-turn = Turno
label-prompt = Prompt
label-outcome = Resultado
label-cause = Causa
label-partial = Salida
label-reply = Respuesta
label-recovery = Reintento
label-tools = Llamadas
label-repeated = Repetido
label-zeroclaw = ZeroClaw
label-platform = Plataforma
label-provider = Proveedor
label-files = Archivos
label-open = Pendiente
label-gaps = Lagunas
label-assumes = Supuestos
label-cost = Coste
label-fix = Solución
label-note = Nota
label-next = Qué hacer

when-ago = hace { $length } ({ $time })
when-undated = en un momento que el texto no indica
turn-agent = agente { $name }
turn-session = sesión { $name }

outcome-completed = Completado.
outcome-recovered = Respondido, tras un fallo.
outcome-truncated = Truncado, aunque ZeroClaw lo dio por bueno.
outcome-failed = Fallido.
outcome-cancelled = Cancelado.
outcome-running = El turno aún no ha terminado.
outcome-unfinished = Nunca terminó: se forzó el cierre de ZeroClaw, o se detuvo sin registrar por qué.
outcome-unknown = No consta cómo terminó.

break-before-output = La transmisión se cortó antes de producir salida.
break-no-stream = El error llegó antes de cualquier salida.
break-after-output = La transmisión se cortó con la salida ya iniciada.
break-unknown = Los registros no muestran si hubo alguna salida antes del fallo.

reply-more = La respuesta continúa. Para leerla entera: `zcdiag explain --turn { $id } --verbose`.

marker-turn-stream-interrupted = La salida se cortó a medias. Antes pueden haberse ejecutado herramientas. En ZeroCode también puede significar que el turno se canceló o se forzó su cierre.
marker-output-stopped = La salida se cortó a medias.
marker-turn-interrupted-by-user = El turno se canceló, aunque no siempre lo hace su usuario. ZeroClaw también escribe esto cuando un administrador fuerza el cierre de la sesión y, antes de { $since }, cuando se cierra la pestaña.
marker-interrupted-not-by-tab = El turno se canceló, aunque no siempre lo hace su usuario. ZeroClaw también escribe esto cuando un administrador fuerza el cierre de la sesión.
marker-turn-cancelled-client-rpc = El programa cliente pidió cancelar el turno. Eso no demuestra que lo hiciera una persona.
marker-turn-tool-interrupted-before-result = La herramienta no devolvió ningún resultado. Puede haber hecho todo su trabajo, una parte o nada.
marker-turn-failed = El turno falló. El marcador no dice por qué, ni qué herramientas se ejecutaron.

recovery-none = ZeroClaw no reintentó. Por WebSocket, RPC y ACP, nunca lo hace una vez iniciada la salida.
recovery-not-sent = ZeroClaw registró que lo intentaría de nuevo, pero no envió más solicitudes.
recovery-announced = ZeroClaw registró que lo intentaría de nuevo. Los registros no muestran si lo hizo.
recovery-sent = ZeroClaw repitió la solicitud desde el principio.
recovery-failed = ZeroClaw repitió la solicitud desde el principio, y también falló.
recovery-served = ZeroClaw repitió la solicitud desde el principio, y respondió { $model }.
recovery-other-model = ZeroClaw repitió la solicitud desde el principio, y respondió { $model }, aunque en el log puede figurar { $requested }.
recovery-shown-twice = El comienzo de la respuesta puede aparecer dos veces en pantalla.

tool-ran = se ejecutó
tool-may-have-run = puede haberse ejecutado
tool-not-run = no se ejecutó
tool-denied = denegada
tool-not-approved = denegada por falta de aprobación
tool-refused = rechazada, no se ejecutó
tool-probably-refused = probablemente rechazada
tool-outcome-unknown = resultado desconocido
tool-failed = se ejecutó y falló
tool-read-only = solo lectura
tool-earlier = intento anterior
tool-later = intento posterior
tool-child = desde { $name }
tool-refusal-distrusted = La propia herramienta pudo imprimir ese rechazo, así que puede haberse ejecutado.
tool-check = Para comprobarlo:
tool-times = se ejecutó { $count } veces
tools-read =
    { $count ->
        [one] Una llamada de solo lectura:
       *[other] { $count } llamadas de solo lectura:
    }
tool-rule = Tu regla:
tools-none = No se ejecutó ninguna herramienta.
tools-none-recorded = No consta ninguna llamada, pero puede que se ejecutara alguna.
tools-more = Y { $count } más. Para listarlas: `zcdiag explain --turn { $id } { $option }`.

repeat-overwrite = La llamada { $why }. Repetirla haría lo mismo, sin causar daño.
repeat-duplicate = La llamada { $why }. Repetirla crearía un duplicado.
repeat-irreversible = La llamada { $why }. Repetirla sería irreversible.
repeat-unknown = La llamada { $why }. Repetirla puede causar daño.

open-broke = El turno { $id }, { $when }, quedó sin terminar y puede haber tenido efectos.
open-no-answer = El turno { $id }, { $when }, puede haber tenido efectos, y ningún registro muestra que su respuesta llegara.
open-known-by-a-call = Su prompt no consta. Ejecutó { $call }
open-terminal-logs-no-answer = La terminal de ZeroClaw no registra que un turno obtuvo respuesta.

files-written = Archivos del espacio de trabajo escritos en torno a ese momento:

gap-no-turn = Los registros no contienen ningún turno.
gap-no-match = Ningún turno registrado coincide con las opciones.
gap-rounds =
    { $count ->
        [one] En los registros falta una ronda de llamadas a herramientas.
       *[other] En los registros faltan { $count } rondas de llamadas a herramientas.
    }
gap-rounds-uncounted = Ningún registro lista todas las llamadas a herramientas de este turno.
gap-calls-not-started =
    { $count ->
        [one] El modelo pidió una llamada, y la traza no muestra si se inició.
       *[other] El modelo pidió { $count } llamadas, y la traza no muestra si se iniciaron.
    }
gap-no-ending-quiet = La terminal de ZeroClaw no registra si un turno obtuvo respuesta o se forzó su cierre.
gap-no-ending-unknown = Las evidencias no muestran cómo terminó el turno.
gap-no-ending-unfinished = Los registros acaban a mitad del turno, así que pueden faltar sus últimos pasos.
gap-no-ending-running = El turno aún puede ejecutar más herramientas.
gap-agent-program = El proveedor { $family } es a su vez un agente, y ZeroClaw no registra las herramientas que ejecuta.
gap-endpoint-runs-tools = Tus reglas dicen que el endpoint de { $profile } ejecuta herramientas propias, y ZeroClaw no registra ninguna.
gap-endpoint-may-run-tools = Tus reglas dicen que un endpoint ejecuta herramientas propias, y los registros no muestran qué endpoint usó este turno.
gap-provider-tools-reported = El proveedor ejecutó herramientas propias, que ZeroClaw no registra.
gap-output-not-text = Llegó salida al cliente, pero no se guardó texto: era razonamiento o una herramienta que ejecutó el proveedor.
gap-output-unread = Llegó salida al cliente, pero falta el almacén que guarda su texto, así que pudo ser una herramienta ejecutada por el proveedor.
gap-break = La traza no muestra si había aparecido algún texto antes del fallo.
gap-cause = La causa del fallo solo consta en la traza de ZeroClaw.
gap-in-attempt = Intento anterior { $turn }: { $gap }
gap-whose-turn = El turno { $other } también se interrumpió poco antes del turno { $this }, y no es seguro reenviarlo.
gap-later-prompt = El turno { $id } vino después en esta conversación y puede haber tenido efectos. Su prompt no consta, así que pudo ser "inténtalo de nuevo".
gap-open-work =
    { $count ->
        [one] Puede que esto pida, con otras palabras, lo mismo que la petición pendiente del turno { $id }.
       *[other] Puede que esto pida, con otras palabras, lo mismo que una de las { $count } peticiones pendientes, como la del turno { $id }.
    }
gap-too-much-to-read = Los turnos cercanos a este ocupan más de 256 MiB de traza, así que no se leyeron.
gap-unattended = En el periodo por el que preguntas solo consta un turno de cron o de heartbeat.
gap-no-install = Un extracto no muestra lo que ocurrió antes.
gap-older-attempts = Esta conversación tuvo turnos anteriores, que la traza ya no conserva.
gap-source-unreadable = No se puede leer { $source } ({ $reason }).
gap-source-no-permission = No hay permiso para leer { $source }.
gap-source-bad-rows =
    { $count ->
        [one] Se omitió una fila dañada en { $source }.
       *[other] Se omitieron { $count } filas dañadas, la primera de ellas en { $source }.
    }
gap-source-oversized = { $source } supera un límite de tamaño (16 MiB por fila, 16 GiB sin comprimir), y esa parte se omitió.
gap-source-pruned = Faltan turnos en { $source }: se eliminaron o no se pudieron escribir.
gap-source-other-format = { $source } lo escribió otra versión de zcdiag y no se puede leer.
gap-source-replaced = { $source } se reemplazó mientras se leía.
gap-source-not-exposed = El gateway no da acceso a los registros de costes, el almacén de memoria, las sesiones ACP ni la configuración de ZeroClaw.

remedy-no-turn = La traza puede estar desactivada, o el turno de la terminal puede no haber dejado registro.
remedy-run = Para registrar enteros los próximos turnos, define: `zeroclaw() { "{" } zcdiag run -- zeroclaw "$@"; { "}" }`.
remedy-run-acp = Para registrar enteros los próximos turnos, haz que el editor inicie `zcdiag run -- zeroclaw acp`.
remedy-own-level = Tu --log-level, --verbose o RUST_LOG dejó filas fuera de la traza. La próxima vez, inicia ZeroClaw sin ese ajuste.
remedy-trace-off = La traza está desactivada: pon `log_persistence = "rotating"` en [observability].
remedy-trace-window = Para conservar más filas, pon `log_persistence = "rotating"` en [observability].
remedy-no-install = Repite el comando con --config-dir, indicando la carpeta de ZeroClaw (normalmente ~/.zeroclaw) o un archivo comprimido de ella.
remedy-approval = Puede que el turno esperara una aprobación, o que se perdieran filas.
remedy-scrollback = El historial de la terminal lo muestra. Guárdalo en un archivo y pasa ese archivo junto con --config-dir.
remedy-event-transport = Solo lo muestra la pantalla del cliente.
remedy-provider-tools = Revisa lo que recibió el cliente, o el log del propio proveedor.
remedy-whose-turn = Indica el que buscas con --turn o --session.
remedy-too-much-to-read = Indica un --since posterior, o averigua qué está inundando la traza.
remedy-later-prompt = Míralo con `zcdiag explain --turn { $id }`. Si era otra petición, indícalo con `zcdiag done { $id }`.
remedy-open-work = Cuando ese trabajo esté resuelto, indícalo con `zcdiag done`.
remedy-permission = Ejecuta zcdiag con el usuario de ZeroClaw. Con Docker, usa `docker cp` o un montaje de solo lectura: consulta docs/unknown.md.
remedy-not-exposed = Para incluirlos, copia la carpeta de ZeroClaw a esta máquina y usa --config-dir.
remedy-read-again = Vuelve a ejecutar zcdiag.
remedy-config = Ejecuta `zcdiag config-check`.

assumes-no-provider-tools = El proveedor no ejecutó herramientas propias.
assumes-newest-turn-recorded = Todos los turnos posteriores dejaron registro.
assumes-earlier-attempts-recorded = Todos los intentos anteriores dejaron registro.
assumes-no-model-switch = El turno no cambió a otro modelo para luego volver al primero.
assumes-get-only-reads = Las solicitudes GET del turno no cambiaron nada.
assumes-scrollback-shows-commands = Cada comando del historial de la terminal ocupaba una sola línea.
assumes-earlier-try-finished = Un intento anterior de esta petición pudo tener efectos. Una respuesta posterior no hizo ninguna llamada y se supone que la terminó, así que esta es una petición nueva.
assumes-marked-done = El trabajo marcado como resuelto lo está de verdad.
assumes-user-rules = Tus reglas de { $path } son correctas.

cost-recorded = ZeroClaw registró { $usd }.
cost-estimate =
    { $count ->
        [one] Una solicitud no informó de su uso, y se estima en { $usd }.
       *[other] { $count } solicitudes no informaron de su uso, y se estiman en { $usd } en total.
    }
cost-see-bill = Para la factura, consulta el registro de uso del endpoint.
cost-local = El modelo es local, así que reenviar solo cuesta tiempo.

note-rival = Quizá te refieras al turno { $id }, { $when }. Consulta `zcdiag explain --turn { $id }`.
note-earlier-turn = El turno { $id } fue { $when }. Consulta `zcdiag explain --turn { $id }`.
note-set-aside = El turno { $id }, { $when }, no cuenta, porque se marcó como resuelto.
note-recent-failure = El turno { $id }, { $when }, quedó sin respuesta. Consulta `zcdiag explain --turn { $id }`.
zeroclaw-crashed = ZeroClaw se bloqueó. Infórmalo a quienes lo mantienen.
note-repeated = El turno { $id }, { $when }, hizo lo mismo dos veces. Consulta `zcdiag explain --turn { $id }`.
note-approval = Se denegó una llamada. Si reenvías, ZeroClaw volverá a pedir aprobación.
note-newer-release = ZeroClaw { $version } es posterior a las versiones que zcdiag conoce, y se evalúa como { $known }.

in-table = en [{ $table }]
in-runtime-profile = en el perfil de ejecución del agente
in-new-runtime-profile = en un nuevo [runtime_profiles.NAME], y pon `runtime_profile = "NAME"` en [{ $table }]
advice-action-cap = Se alcanzó el límite de acciones por hora de ZeroClaw, que es { $value }. Espera hasta una hora, o aumenta `max_actions_per_hour` { $where }. Reinicia ZeroClaw tras el cambio.
advice-action-cap-zero = El límite de ZeroClaw es de 0 acciones por hora, así que rechaza todas. Aumenta `max_actions_per_hour` { $where }. Reinicia ZeroClaw tras el cambio.
advice-action-cap-unread = Se alcanzó el límite de acciones por hora de ZeroClaw; su valor predeterminado es { $value }. Espera hasta una hora, o aumenta `max_actions_per_hour` { $where }. Reinicia ZeroClaw tras el cambio.
approval-no-terminal = ZeroClaw no tenía una terminal en la que pedir aprobación, así que el mismo comando volverá a denegarse. Ejecútalo desde una terminal interactiva y responde a la pregunta.
approval-perhaps-no-terminal = Salvo que denegaras tú la llamada, ZeroClaw no tenía una terminal en la que preguntar, y el mismo comando volverá a denegarse. Ejecútalo desde una terminal interactiva.
approval-unattended = En un turno de este tipo no se puede pedir aprobación a nadie, así que la llamada volverá a denegarse.
approval-unanswered = Nadie respondió a tiempo a la petición de aprobación, o el cliente no puede mostrarla.
approval-skip-add = Para que todas las llamadas a { $tool } se ejecuten sin aprobación, añade "{ $tool }" a `auto_approve` en [{ $table }].
approval-skip-remove = Para que todas las llamadas a { $tool } se ejecuten sin aprobación, quita "{ $entry }" de `always_ask` en [{ $table }].
approval-skip-move = Para que todas las llamadas a { $tool } se ejecuten sin aprobación, quita "{ $entry }" de `always_ask` en [{ $table }], y añade allí "{ $tool }" a `auto_approve`.
approval-skip-unread = Para que todas las llamadas a { $tool } se ejecuten sin aprobación, pon la herramienta en `auto_approve`, y no en `always_ask`, en el perfil de riesgo del agente.
advice-printed-call = Pon `native_tools = true` en [{ $profile }] si el servidor admite llamadas a herramientas. Si ya está puesto, elige otro `model`.
advice-printed-call-native = Las herramientas ya se envían de forma nativa, así que el modelo o su servidor las trata mal. Activa el analizador de llamadas a herramientas del servidor, o elige otro `model` en [{ $profile }].
note-history-trimmed =
    { $count ->
        [one] ZeroClaw descartó el turno más antiguo de esta conversación para no pasar de { $budget } tokens, así que el modelo ya no lo ve.
       *[other] ZeroClaw descartó los { $count } turnos más antiguos de esta conversación para no pasar de { $budget } tokens, así que el modelo ya no los ve.
    }
note-trimmed-by-tokens = ZeroClaw descartó los turnos más antiguos de esta conversación, así que el modelo ya no los ve.
note-trimmed-by-count = ZeroClaw descartó los turnos más antiguos de esta conversación porque había demasiados. Para conservar más, aumenta `max_history_messages` en el perfil de ejecución del agente.
advice-trim = Para conservar más, aumenta `{ $key }` { $where }.
advice-trim-window = Ese límite es `context_window` en [{ $profile }]. Auméntalo solo si el modelo admite más.
advice-trim-unread = Para conservar más, aumenta `max_context_tokens` en el perfil de ejecución del agente. Si `context_window` en el perfil del modelo es menor, prevalece.

step-round = ronda { $number } { $model }
step-break = transmisión cortada: { $result }
step-fallback = nueva solicitud, sin streaming
step-fallback-unsent = registró un reintento, pero no lo envió
step-retry = falló la solicitud a { $model }: { $result }
step-end = { $result }
