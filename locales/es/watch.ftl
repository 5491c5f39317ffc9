### Traducción del inglés escrita por un modelo (model-written).

gap-rows-missed = La traza descartó filas anteriores a { $until } que `zcdiag watch` no conservó.
remedy-rows-missed = Déjalo en marcha, o pon `log_persistence = "rotating"` en [observability].

watch-started = Vigilando { $place }
watch-started-untraced = Vigilando { $place }. Su traza está desactivada: solo se ven los turnos guardados y no se conserva nada.
watch-waiting = Esperando a que aparezca.
watch-second-watcher = Ya hay otro vigilante aquí. Este también informa, pero no recordará de qué ha informado.

watch-no-progress = No se puede usar { $path } ({ $reason }). Las alertas continúan, pero hasta que se pueda volver a escribir el archivo, un reinicio puede repetir o perder algunas.
watch-progress-damaged = { $path } estaba dañado ({ $reason }) y se ha apartado. Las alertas continúan, pero pueden haberse perdido algunas anteriores. `zcdiag status` muestra lo que sigue pendiente.
watch-cannot-keep = No se pueden conservar las filas de la traza en { $path } ({ $reason }). Las alertas continúan, pero puede que un turno largo no se explique entero.
watch-rules-broken = Las alertas continúan, pero ningún turno se declarará seguro hasta que se corrija el archivo de reglas. { $error }
watch-cannot-judge = El turno { $id } puede necesitar la atención de una persona, pero no se pudo evaluar. { $error }
watch-internal-error = zcdiag tuvo un error interno ({ $type }). Ejecuta `zcdiag status` con ZCDIAG_TRACEBACK=1 para ver dónde.
watch-reply-failed = `zeroclaw channel send` falló en { $channel }: { $reason }. Dile tú al remitente del turno { $id } que no vuelva a enviar la petición.

watch-rows-missed = La traza descartó filas entre { $since } y { $until } antes de que se leyeran. Puede haber un fallo sin notificar.
watch-daemon-down = El daemon está caído. Se vio por última vez a las { $time }.
watch-daemon-up = El daemon ha vuelto. Arrancó a las { $time }.
watch-daemon-restarted = El daemon se reinició a las { $time }.
watch-sample = Esto es una prueba de zcdiag watch. Las alertas llegarán aquí.

notify-source = ZeroClaw en { $host }
notify-turn =
    { $verdict ->
        [answered] turno { $id }
       *[other] turno { $id } ({ $verdict })
    }
notify-job = Tarea de cron { $name }
notify-place =
    { $transport ->
        [terminal] Terminal
        [one-shot] Script (agent -m)
        [websocket] Chat web
        [rpc] Cliente RPC
        [acp] Editor
        [channel] Chat
        [webhook] Webhook
        [cron] Tarea de cron
        [heartbeat] Tarea de heartbeat
       *[unknown] ZeroClaw
    }
label-sender = De
label-ran = Ya se ejecutó
label-may-have-run = Pudo ejecutarse
notify-times = { $call } ({ $count } veces)
notify-sender-is-told = zcdiag está avisando al remitente en el chat.

notify-title-repeated = { $place }: una acción se realizó más de una vez
notify-title-delegate-failed = { $place }: un trabajo en segundo plano falló tras la respuesta
notify-title-reply-lost = { $place }: una respuesta no se entregó
notify-title-half-done =
    { $asker ->
        [job] { $place }: una ejecución quedó a medias
       *[person] { $place }: una petición quedó a medias
    }
notify-title-maybe-half-done =
    { $asker ->
        [job] { $place }: una ejecución puede haber quedado a medias
       *[person] { $place }: una petición puede haber quedado a medias
    }
notify-title-cut-short = { $place }: una respuesta quedó cortada
notify-title-failed =
    { $asker ->
        [job] { $place }: una ejecución falló
       *[person] { $place }: una petición quedó sin respuesta
    }

notify-lead-repeated =
    { $asker ->
        [job] La tarea se interrumpió y se volvió a ejecutar desde el principio, así que se repitió una acción.
       *[person] Una petición se interrumpió y se volvió a enviar, así que se repitió una acción.
    }
notify-lead-delegate-failed = El turno obtuvo respuesta, pero falló el trabajo que había encargado a otro agente. La petición puede haber quedado a medias.
notify-lead-reply-lost = El agente terminó, pero su respuesta no llegó.
notify-lead-half-done = El turno se interrumpió cuando ya se había hecho parte del trabajo.
notify-lead-maybe-half-done = El turno se interrumpió tras una llamada que puede haber cambiado algo.
notify-lead-cut-short = ZeroClaw lo dio por bueno, pero la respuesta está incompleta.
notify-lead-failed =
    { $verdict ->
        [safe] Nada tuvo efecto.
        [fix-first] Nada tuvo efecto, pero fallará de la misma forma hasta que se corrija la causa.
        [answered] Obtuvo respuesta en un intento posterior.
        [unsafe] Un intento anterior o posterior ya hizo parte del trabajo.
       *[unknown] Los registros no permiten descartar que este intento o uno anterior cambiara algo.
    }

notify-next-repeated = Comprueba qué se repitió, y deshaz lo que sobra si tiene importancia.
notify-next-delegate-failed = Comprueba lo que hizo el otro agente, y encarga solo el resto.
notify-next-reply-lost =
    { $asker ->
        [job] El trabajo está hecho, así que no vuelvas a ejecutar la tarea.
       *[person] Pide al agente que repita su respuesta. Reenviar la petición volvería a hacer el trabajo.
    }
notify-next-half-done =
    { $asker ->
        [job] Comprueba lo que se ejecutó, y termina el resto a mano. Volver a ejecutar la tarea repetiría lo ya hecho.
        [sender] Comprueba lo que se ejecutó, y haz que el remitente pida solo el resto. "Inténtalo de nuevo" podría repetir lo ya hecho.
       *[person] Comprueba lo que se ejecutó, y pide solo el resto. El mismo prompt podría repetir lo ya hecho.
    }
notify-next-cut-short =
    { $asker ->
        [job] Comprueba si el resultado de la tarea se puede usar.
       *[person] Pide al agente el resto de su respuesta.
    }
notify-next-failed =
    { $asker ->
        [job]
            { $verdict ->
                [safe] Espera a la próxima ejecución de la tarea, o iníciala tú si no puede esperar.
                [fix-first] Corrige la causa antes de la próxima ejecución de la tarea.
               *[unknown] Comprueba lo que hizo la tarea antes de que vuelva a ejecutarse.
            }
       *[person]
            { $verdict ->
                [safe] La petición se puede volver a enviar.
                [fix-first] Corrige la causa. Después, la petición se puede volver a enviar.
                [answered] No queda nada por hacer.
               *[unknown] Comprueba lo que se hizo antes de que se vuelva a enviar la petición.
            }
    }

notify-title-outage =
    { $waiting ->
        [0] { $place }: los turnos siguen fallando
        [one] { $place }: los turnos siguen fallando, y hay 1 persona esperando
       *[other] { $place }: los turnos siguen fallando, y hay { $waiting } personas esperando
    }
notify-title-recovery =
    { $waiting ->
        [0] { $place }: los turnos vuelven a responderse
        [one] { $place }: los turnos vuelven a responderse, pero 1 persona sigue esperando
       *[other] { $place }: los turnos vuelven a responderse, pero { $waiting } personas siguen esperando
    }
notify-outage-count = Han fallado { $count } turnos desde { $since } ({ $cause }).
notify-outage-doubtful =
    { $count ->
        [0] Ninguno de ellos tuvo efecto.
        [one] No consta que sea seguro repetir uno de ellos, así que compruébalo primero.
       *[other] No consta que sea seguro repetir { $count } de ellos, así que compruébalos primero.
    }
notify-still-waiting =
    { $waiting ->
        [one] ZeroClaw no retoma una petición fallida. Dile a esta persona que el agente vuelve a funcionar.
       *[other] ZeroClaw no retoma las peticiones fallidas. Diles a estas personas que el agente vuelve a funcionar.
    }

notify-title-problem =
    { $id ->
        [daemon-down] El daemon de ZeroClaw está caído
        [token-refused] { $subject }: se rechaza el token, así que no llegan mensajes
        [poll-conflict] { $subject }: sus mensajes van a otro sitio
        [queue-blocked] { $subject }: un mensaje bloquea todos los demás
        [channel-failing] { $subject }: no se pueden recibir mensajes
        [reply-held] { $subject }: un límite de frecuencia retiene una respuesta
        [cron-failing] La tarea de cron { $subject } falla continuamente
        [heartbeat-failing] El heartbeat falla continuamente
        [budget-spent] El presupuesto de ZeroClaw está agotado
       *[other] { $subject } falla continuamente
    }
notify-title-problem-over =
    { $id ->
        [daemon-down] El daemon de ZeroClaw ha vuelto
        [budget-spent] El presupuesto de ZeroClaw ya no detiene los turnos
        [cron-failing] Tarea de cron { $subject }: el problema ha terminado
       *[other] { $subject }: el problema ha terminado
    }
notify-title-restarted = El daemon de ZeroClaw se reinició
notify-title-rows-missed = Un turno fallido puede haber pasado inadvertido
notify-rows-missed-fix = Para evitarlo, pon `log_persistence = "rotating"` en [observability].
notify-title-reply-failed = No se pudo avisar a un remitente
notify-title-watch-fault = zcdiag watch requiere atención

reply-half-done = Esa petición no se completó, pero una parte ya se realizó. Si la envías otra vez, o me pides que lo intente de nuevo, esa parte podría repetirse. Por favor, comprueba qué se hizo y luego pide solo lo que falta.
reply-maybe-half-done = Esa petición no se completó, y puede que una parte ya se haya realizado. Si la envías otra vez, o me pides que lo intente de nuevo, esa parte podría repetirse. Por favor, comprueba qué se hizo y luego pide solo lo que falta.
reply-answer-lost = Esa petición se realizó, pero la respuesta no llegó a este chat. Si la envías otra vez, el trabajo podría repetirse. Por favor, en lugar de reenviarla, pide que se repita la respuesta.

watch-sent = enviado
watch-not-accepted = el servicio lo rechazó o no responde
watch-exit-status = terminó con el estado { $status }
watch-too-slow = se detuvo tras { $seconds } s
watch-system-error = el sistema indicó "{ $reason }"
watch-will-retry = { $receiver } falló: { $reason }. Se reintentará.
watch-gave-up = { $receiver } falló { $count } veces, así que se descartó un mensaje.
watch-outbox-full = Hay { $count } mensajes esperando a { $receiver }, así que se descartan los más antiguos.
error-notify-extra = Las notificaciones necesitan Apprise. Instala zcdiag con su extra: `zcdiag[notify]`.
error-notify-url = La URL de notificación número { $number } está vacía o Apprise no la conoce. Un ejemplo: `ntfys://ntfy.sh/TOPIC`.
