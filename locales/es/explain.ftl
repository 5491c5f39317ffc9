### Traducción del inglés escrita por un modelo (model-written).

reason-safe = Puedes reenviar: el turno ha terminado y nada tuvo efecto.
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
       *[other] No reenvíes: { $count } llamadas tuvieron o pueden haber tenido efecto.
    }
reason-earlier-attempt = No reenvíes: podría repetirse lo que hizo un intento anterior.
reason-only-earlier-unsafe = Este turno no cambió nada, pero el turno sin terminar { $id } sí, y un reenvío podría repetirlo.
reason-only-earlier-unknown = Este turno no cambió nada, pero el turno sin terminar { $id } pudo hacerlo, y un reenvío podría repetirlo.
reason-no-install = Este turno no muestra efectos, pero solo la instalación puede descartar un intento anterior.
reason-unknown = No reenvíes a ciegas: los registros no permiten ver todo lo ocurrido.
reason-whose-turn = Este turno no cambió nada, pero puede no ser el que buscas.
reason-no-turn = No se encontró ningún turno, así que no se puede afirmar que reenviar sea seguro.

label-turn = Turno
label-prompt = Prompt
label-outcome = Resultado
label-cause = Causa
label-partial = Salida
label-recovery = Reintento
label-tools = Llamadas
label-repeated = Repetido
label-zeroclaw = ZeroClaw
label-platform = Plataforma
label-provider = Proveedor
label-files = Archivos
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
outcome-running = Aún sin final.
outcome-unfinished = Nunca terminó: se forzó su cierre o se detuvo sin dejar registro.
outcome-unknown = No consta.

break-before-output = La transmisión se cortó antes de producir salida.
break-after-output = La transmisión se cortó con la salida ya iniciada.
break-unknown = No consta si antes hubo alguna salida.

marker-turn-stream-interrupted = La salida quedó a medias. Eso no significa que no se ejecutara ninguna herramienta. En ZeroCode también puede indicar una cancelación o un cierre forzado.
marker-output-stopped = La salida se cortó a medias.
marker-turn-interrupted-by-user = El turno se canceló, y no siempre lo hace una persona: un cierre forzado por un administrador se ve igual y, antes de { $since }, una pestaña cerrada también.
marker-interrupted-not-by-tab = El turno se canceló, y no siempre lo hace una persona: un cierre forzado por un administrador se ve igual.
marker-turn-cancelled-client-rpc = La cancelación llegó a través del cliente. Esto indica la vía, no una persona.
marker-turn-tool-interrupted-before-result = La herramienta no devolvió ningún resultado. Puede haber hecho todo su trabajo, una parte o nada.
marker-turn-failed = El turno falló. Esto no dice por qué, ni qué herramientas se ejecutaron.

recovery-none = Ninguno: ZeroClaw no reintenta si ya hubo salida, y ninguna versión reanuda una transmisión.
recovery-not-sent = ZeroClaw registró un paso al respaldo, pero no envió más solicitudes.
recovery-announced = ZeroClaw registró un paso al respaldo. No consta si envió la solicitud.
recovery-sent = ZeroClaw repitió la solicitud desde el principio.
recovery-failed = ZeroClaw repitió la solicitud desde el principio, y también falló.
recovery-served = ZeroClaw repitió la solicitud desde el principio, y respondió { $model }.
recovery-other-model = ZeroClaw repitió la solicitud desde el principio, y respondió { $model }, aunque en el log puede figurar { $requested }.
recovery-shown-twice = El comienzo de la respuesta puede aparecer dos veces en pantalla.

tool-ran = se ejecutó
tool-may-have-run = puede haberse ejecutado
tool-not-run = no se ejecutó
tool-denied = denegada
tool-read-only = solo lectura
tool-earlier = intento anterior
tool-child = desde { $name }
tool-check = Para comprobarlo:
tool-times = se ejecutó { $count } veces
tools-read = { $count } de solo lectura:
tool-rule = Tu regla:
tools-none = No se ejecutó ninguna herramienta.
tools-none-recorded = No consta ninguna, lo que no significa que no se ejecutara ninguna.
tools-more = Y { $count } más: --json las lista todas.

repeat-overwrite = La llamada { $why }. Repetirla haría lo mismo, sin causar daño.
repeat-duplicate = La llamada { $why }. Repetirla crearía un duplicado.
repeat-irreversible = La llamada { $why }. Repetirla sería irreversible.
repeat-unknown = La llamada { $why }. Repetirla puede causar daño.

files-written = Escritos entretanto en el espacio de trabajo:

gap-no-turn = Los registros no contienen ningún turno.
gap-no-match = Ningún turno registrado coincide con las opciones.
gap-rounds =
    { $count ->
        [one] No constan las llamadas de una ronda de herramientas.
       *[other] No constan las llamadas de { $count } rondas de herramientas.
    }
gap-rounds-uncounted = Ningún registro lista todas las rondas de herramientas de este turno.
gap-calls-not-started =
    { $count ->
        [one] El modelo pidió una llamada que no tiene fila de inicio.
       *[other] El modelo pidió { $count } llamadas que no tienen fila de inicio.
    }
gap-no-ending-quiet = No consta ningún final: la terminal no registra respuestas ni cierres forzados.
gap-no-ending-unknown = Las evidencias no muestran cómo terminó el turno.
gap-no-ending-unfinished = Los registros acaban a mitad del turno, así que pueden faltar sus últimos pasos.
gap-no-ending-running = Aún pueden ejecutarse más herramientas.
gap-agent-program = { $family } es un programa agente, y ZeroClaw no registra ninguna de sus herramientas.
gap-provider-tools-reported = El proveedor ejecutó herramientas propias, que ZeroClaw no registra.
gap-output-not-text = Llegó salida al cliente, pero no se guardó texto: era razonamiento o una herramienta que ejecutó el proveedor.
gap-output-unread = Llegó salida al cliente, pero falta el almacén que guarda su texto, así que pudo ser una herramienta ejecutada por el proveedor.
gap-break = La traza es la misma, hubiera aparecido texto o no.
gap-cause = La causa real solo está en la traza.
gap-in-attempt = Intento anterior { $turn }: { $gap }
gap-whose-turn = El turno { $other } también se interrumpió poco antes de { $this }, y no es seguro reenviarlo.
gap-unattended = Desde entonces solo consta un turno de cron o de heartbeat.
gap-no-install = Un extracto no puede mostrar lo que hubo antes.
gap-older-attempts = Puede haber intentos más antiguos, que no se leyeron.
gap-source-unreadable = No se puede leer { $source } ({ $reason }).
gap-source-no-permission = No hay permiso para leer { $source }.
gap-source-bad-rows =
    { $count ->
        [one] { $source } tiene una fila dañada, que se omitió.
       *[other] { $source } tiene { $count } filas dañadas a partir de ahí, que se omitieron.
    }
gap-source-oversized = { $source } supera un límite de tamaño (16 MiB por fila, 16 GiB sin comprimir), y esa parte se omitió.
gap-source-pruned = Faltan turnos en { $source }: se eliminaron o no se pudieron escribir.
gap-source-other-format = { $source } lo escribió otra versión de zcdiag y no se puede leer.
gap-source-replaced = { $source } se reemplazó mientras se leía.
gap-source-not-exposed = El gateway no expone el libro de costes, el almacén de memoria, las sesiones ACP ni la configuración.

remedy-no-turn = La traza puede estar desactivada, o el turno de la terminal puede no haber dejado registro.
remedy-run = Para registrarlo entero la próxima vez: `zeroclaw() { "{" } zcdiag run -- zeroclaw "$@"; { "}" }`.
remedy-run-acp = Para registrarlo entero la próxima vez, haz que el editor inicie `zcdiag run -- zeroclaw acp`.
remedy-own-level = Tu --log-level, --verbose o RUST_LOG dejó filas fuera de la traza.
remedy-trace-off = La traza está desactivada: pon `log_persistence = "rotating"` en [observability].
remedy-trace-window = Para conservar más filas, pon `log_persistence = "rotating"` en [observability].
remedy-no-install = Añade la instalación, o un archivo comprimido de ella, con --config-dir.
remedy-approval = Puede que el turno esperara una aprobación, o que se perdieran filas.
remedy-scrollback = El historial de la terminal lo muestra: pásalo como FILE, junto con --config-dir.
remedy-event-transport = Solo lo muestra la pantalla del cliente.
remedy-provider-tools = Revisa las tramas del cliente o el log del propio proveedor.
remedy-whose-turn = Indica el que buscas con --turn o --session.
remedy-older-attempts = Usa `zcdiag explain --turn ID`, con un --since posterior o sin él.
remedy-permission = Ejecuta zcdiag con el usuario de ZeroClaw. Con Docker, usa `docker cp` o un montaje de solo lectura: consulta docs/unknown.md.
remedy-not-exposed = Para leerlos, copia aquí la instalación y usa --config-dir.
remedy-read-again = Vuelve a ejecutar zcdiag.
remedy-config = Ejecuta `zcdiag config-check`.

assumes-no-provider-tools = El proveedor no ejecutó herramientas propias.
assumes-newest-turn-recorded = Ningún turno posterior quedó sin registrar.
assumes-earlier-attempts-recorded = Ningún intento anterior quedó sin registrar.
assumes-no-model-switch = El turno no cambió de modelo y volvió al primero.
assumes-get-only-reads = Sus peticiones GET no cambiaron nada.
assumes-scrollback-shows-commands = Cada comando del historial de la terminal ocupaba una sola línea.
assumes-prompt-is-new = Este mensaje no es otro intento de una petición sin terminar.
assumes-user-rules = Tus reglas de { $path } son correctas.

cost-recorded = Registrado: { $usd }.
cost-estimate =
    { $count ->
        [one] Una solicitud no informó de su uso: se calculan unos { $usd }.
       *[other] { $count } solicitudes no informaron de su uso: se calculan unos { $usd }.
    }
cost-see-bill = Para la factura, consulta el registro de uso del endpoint.
cost-local = El modelo es local, así que reenviar solo cuesta tiempo.

note-rival = El otro es el turno { $id }, { $when }. Consulta `zcdiag explain --turn { $id }`.
note-earlier-turn = El turno { $id } fue { $when }. Consulta `zcdiag explain --turn { $id }`.
note-set-aside = El turno { $id }, { $when }, pudo dejar trabajo a medias, pero pedía otra cosa:
note-recent-failure = El turno { $id }, { $when }, quedó sin respuesta. Consulta `zcdiag explain --turn { $id }`.
note-resent = El mismo prompt se envió después, en el turno { $id }. Evalúa ese turno antes de reenviarlo.
zeroclaw-crashed = ZeroClaw se bloqueó. Infórmalo a quienes lo mantienen.
note-repeated = El turno { $id }, { $when }, hizo lo mismo dos veces. Consulta `zcdiag explain --turn { $id }`.
note-approval = Un reenvío volverá a pedir aprobación.
note-newer-release = ZeroClaw { $version } es posterior a las versiones que zcdiag conoce, y se evalúa como { $known }.

step-round = ronda { $number } { $model }
step-break = transmisión cortada: { $result }
step-fallback = respaldo: solicitud sin streaming
step-fallback-unsent = respaldo registrado, no enviado
step-retry = falló la solicitud a { $model }: { $result }
step-end = { $result }
