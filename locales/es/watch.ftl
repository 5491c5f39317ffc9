gap-rows-missed = La traza descartó filas anteriores a { $until } que `zcdiag watch` no conservó.
remedy-rows-missed = Déjalo en marcha, o pon `log_persistence = "rotating"` en [observability].

watch-started = Vigilando { $place }
watch-started-untraced = Vigilando { $place }. Su traza está desactivada: solo se ven los turnos guardados y no se conserva nada.
watch-waiting = Esperando a que aparezca.
watch-second-watcher = Ya hay otro vigilante aquí. Este también informa, pero no recordará de qué ha informado.
watch-no-progress = No se puede usar { $path } ({ $reason }). Tras un reinicio no se informará de lo ocurrido entretanto.
watch-cannot-keep = No se pueden conservar las filas de la traza: { $path } ({ $reason }). La vigilancia continúa.

watch-rows-missed = La traza descartó filas entre { $since } y { $until } antes de que se leyeran. Puede haber un fallo sin notificar.
watch-daemon-down = El daemon está caído. Se vio por última vez a las { $time }.
watch-daemon-up = El daemon ha vuelto. Arrancó a las { $time }.
watch-daemon-restarted = El daemon se reinició a las { $time }.
watch-outage = { $count } turnos fallaron desde { $since } ({ $facts }): { $verdicts }.
watch-newest = El más reciente:
watch-answered-again = Los turnos vuelven a responderse.
watch-sample = Esto es una prueba de zcdiag watch. Las alertas llegarán aquí.

watch-sent = enviado
watch-not-accepted = el servicio lo rechazó o no responde
watch-exit-status = terminó con el estado { $status }
watch-too-slow = se detuvo tras { $seconds } s
watch-will-retry = { $receiver } falló: { $reason }. Se reintentará.
watch-gave-up = { $receiver } falló { $count } veces, así que se descartó un mensaje.
watch-outbox-full = Hay { $count } mensajes esperando a { $receiver }, así que se descartan los más antiguos.
error-notify-extra = Las notificaciones necesitan Apprise. Instala zcdiag con su extra: `zcdiag[notify]`.
error-notify-url = La URL de notificación número { $number } está vacía o Apprise no la conoce. Un ejemplo: `ntfys://ntfy.sh/TOPIC`.
