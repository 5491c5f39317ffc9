### Traducción del inglés escrita por un modelo (model-written).

label-problem = Problema
problem-in-a-copy = Según el último registro: { $problem }
problem-next = Qué hacer: { $help }
problem-since = Inicio del problema: { $time }.

problem-daemon-down = El daemon está caído, así que no se responde en ningún canal ni se ejecuta ninguna tarea. Última señal de vida: { $time }.
problem-daemon-stopped = Se detuvo el daemon ({ $time }), así que no se responde en ningún canal ni se ejecuta ninguna tarea.
help-daemon-down = Inicia el daemon con `zeroclaw service start` o `zeroclaw daemon`.
problem-over-daemon-down = El daemon vuelve a estar en marcha.

problem-token-refused = { $subject } no recibe mensajes, porque el servicio rechaza su token o su contraseña.
help-token-refused = Obtén del servicio un token o una contraseña nuevos, ponlos en la configuración de { $subject } y reinicia el daemon.
problem-over-token-refused = Las credenciales de { $subject } ya no se rechazan.

problem-poll-conflict = Otro proceso está pidiendo mensajes con el token del bot de { $subject } (409 Conflict), así que pueden ir a ese proceso.
help-poll-conflict = Detén el otro proceso que usa el token de { $subject }, por ejemplo un segundo daemon o contenedor. Si no lo encuentras, obtén un token nuevo.
problem-webhook-set = { $subject } no recibe mensajes, porque el bot tiene un webhook y Telegram los envía allí (409 Conflict).
help-webhook-set = Quita el webhook del bot con el método `deleteWebhook` de Telegram, o dale a { $subject } un bot propio.
problem-over-poll-conflict = { $subject } ya no informa de ningún conflicto por sus mensajes.

problem-queue-blocked = Un mensaje de { $subject } falla una y otra vez, y no se lee ninguno posterior hasta que se procese bien.
help-queue-blocked = Corrige el error con el que falla el mensaje de { $subject }. En Telegram, la alternativa es vaciar la cola con `deleteWebhook?drop_pending_updates=true` y un reinicio del daemon, pero eso descarta todos los mensajes en espera.
problem-voice-blocks-queue = No se puede transcribir un mensaje de voz de { $subject }. ZeroClaw lo intenta una y otra vez, y no lee ningún mensaje posterior hasta conseguirlo.
help-voice-blocks-queue = Corrige el error con el que falla el mensaje de voz. Si prefieres omitir el mensaje, pon `transcription.enabled = false` y reinicia el daemon.
problem-over-queue-blocked = La cola de { $subject } ya no está bloqueada.

problem-channel-failing = { $subject } falla continuamente al recibir mensajes.
help-channel-failing = Revisa la red y los ajustes de { $subject }, y comprueba que ningún otro proceso usa su cuenta. `zeroclaw channel doctor` prueba el canal.
problem-over-channel-failing = { $subject } ya no informa de fallos.

problem-component-failing = El componente `{ $subject }` del daemon falla continuamente.
help-component-failing = Corrige el error del que informa `{ $subject }` y reinicia el daemon. `zeroclaw doctor` comprueba la instalación.
problem-over-component-failing = El componente `{ $subject }` del daemon ya no informa de fallos.

problem-budget-spent =
    El presupuesto { $key ->
        [monthly_limit_usd] mensual
       *[daily_limit_usd] diario
    } está agotado ({ $spent } de { $limit }), así que ZeroClaw rechaza todos los turnos.
help-budget-spent = Aumenta `{ $key }` y reinicia el daemon, o espera a que se renueve el presupuesto ({ $time }).
problem-over-budget-spent = El presupuesto ya no detiene los turnos.

problem-cron-failing = La tarea de cron `{ $subject }` ha fallado { $count } veces seguidas.
help-cron-failing = Corrige el error con el que falla la tarea, o ponla en pausa con `zeroclaw cron pause { $id }`.
problem-over-cron-failing = La tarea de cron `{ $subject }` ya no falla.

problem-heartbeat-failing = Una tarea de heartbeat ha fallado { $count } veces seguidas.
help-heartbeat-failing = `{ $command }` da la causa y su solución.
problem-over-heartbeat-failing = El heartbeat ya no falla.

problem-reply-held = Una respuesta en { $subject } aún no se ha entregado, porque la retiene el límite de frecuencia del servicio.
help-reply-held = Espera, y no vuelvas a enviar la petición. ZeroClaw enviará la respuesta en { $subject } cuando el límite de frecuencia lo permita.
problem-over-reply-held = La respuesta en { $subject } ya no está retenida.

label-waiting = En espera

status-all-well = Nada requiere tu atención.
status-needs-you = Requiere tu atención: { $summary }.
status-count-problems =
    { $count ->
        [one] { $count } problema
       *[other] { $count } problemas
    }
status-count-open =
    { $count ->
        [one] { $count } turno pendiente
       *[other] { $count } turnos pendientes
    }
status-count-waiting =
    { $count ->
        [one] { $count } petición sin respuesta
       *[other] { $count } peticiones sin respuesta
    }
status-count-unreadable =
    { $count ->
        [one] { $count } fuente que no se puede leer
       *[other] { $count } fuentes que no se pueden leer
    }

status-no-daemon = No consta ningún daemon.
status-daemon-runs = El daemon está en marcha.
status-daemon-last-seen = El daemon no se ejecuta desde { $time }.
status-running =
    { $count ->
        [one] Hay un turno en curso.
       *[other] Hay { $count } turnos en curso.
    }
status-watching = `zcdiag watch` está en marcha.
status-not-watching = `zcdiag watch` no está en marcha.

status-sender = { $sender } en { $channel }
status-job = tarea de cron { $name }
status-call =
    { $status ->
        [ran] Ejecutó:
       *[other] Puede haber ejecutado:
    }
status-to-resume = Para terminarlo:
status-to-explain = Para ver cómo terminarlo:
status-to-mark-done = Si ya está resuelto:
status-more = `{ $command }` lista { $count } más.
status-terminal-turns =
    { $count ->
        [one] Un turno de la terminal no tiene
       *[other] { $count } turnos de la terminal no tienen
    } un final registrado. Para registrar los finales, inicia la terminal con `zcdiag run -- zeroclaw agent`.
status-clear-them = `{ $command }` vacía la lista.
status-safe-to-resend = Una petición marcada SAFE no tuvo ningún efecto, así que su remitente puede volver a enviarla.
status-look-first = Antes de que se reenvíe una petición que no está marcada SAFE, mira por qué no lo está:
status-to-dismiss = Una petición sale de esta lista cuando su remitente recibe una respuesta, o con:
