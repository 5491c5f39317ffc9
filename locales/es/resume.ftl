### Traducción del inglés escrita por un modelo (model-written).

resume-nothing-sent = No se envió nada.
resume-obstacle-nothing-to-finish = Solo se puede reanudar un turno interrumpido que pueda haber tenido efectos.
resume-obstacle-not-local = Solo se pueden reanudar los turnos de la terminal y de -m, pues cualquier otro podría ejecutar la petición de otra persona con tus herramientas.
resume-obstacle-no-install = Un turno solo se puede reanudar en la instalación donde se ejecutó.
resume-obstacle-marked-done = Este turno se marcó como resuelto. Para reanudarlo de todos modos, ejecuta primero `{ $undo }`.
resume-obstacle-no-results = Ninguna traza contiene todas las llamadas que se hicieron para esta petición, así que no se le podrían mostrar a un modelo. `zcdiag run` las registra mientras la traza está activada.
resume-obstacle-tracing-off = La traza está desactivada, así que nada mostraría que el turno se ha terminado. Pon primero `log_persistence = "rotating"` en [observability].
resume-obstacle-no-agent = Ningún registro dice qué agente ejecutó este turno. `zcdiag run` registra ese dato.
resume-obstacle-no-request = Ningún registro contiene el texto de la petición. `zcdiag run` lo registra.
resume-obstacle-other-work = Este turno no hizo nada por sí mismo. La duda es sobre otro turno, así que reanuda ese por su id si es la misma petición.
resume-obstacle-go-running = Puede que otro turno esté terminando esta petición ahora mismo. Espera a que acabe.
resume-just-resumed = Esta petición se retomó después de iniciarse este comando. `zcdiag explain` dice qué fue de ella.
resume-later-go = Esta petición se retomó más tarde. `{ $command }` dice qué fue de ella.
resume-too-long = La petición y sus llamadas superan el máximo de 1 MiB que ZeroClaw admite en una línea.
resume-another-process = Este ZeroClaw no ejecuta `agent` a la vez que un daemon u otra terminal. Detén ese proceso (`zeroclaw service stop` para el daemon) y vuelve a reanudar. O déjalo en marcha y envíale lo que imprime `zcdiag explain --prompt --results`.
resume-not-started = ZeroClaw terminó antes de estar listo para recibir un prompt. Corrige lo que indicó y vuelve a reanudar.
resume-error-not-recorded = No se envió nada, porque no se pudo registrar el turno reanudado ({ $reason }).

resume-starting = Reanudando. Al modelo se le muestran estas llamadas y sus resultados, y se le pide que haga solo lo que falta.
resume-results-missing =
    { $count ->
        [one] Una llamada no tiene resultado. Al modelo se le dice que puede haberse ejecutado.
       *[other] { $count } llamadas no tienen resultado. Al modelo se le dice que pueden haberse ejecutado.
    }
resume-results-cut =
    { $count ->
        [one] Se recortó un resultado largo. El modelo ve su principio y su final.
       *[other] Se recortaron { $count } resultados largos. El modelo ve el principio y el final de cada uno.
    }
resume-results-scrubbed =
    { $count ->
        [one] ZeroClaw borró un valor de un resultado al registrarlo, así que el modelo no ve ese valor.
       *[other] ZeroClaw borró valores de { $count } resultados al registrarlos, así que el modelo no ve esos valores.
    }
resume-log-incomplete = Pueden faltar llamadas en el log. Al modelo se le dice que compruebe antes de dar cada paso.
resume-image-not-sent = La petición menciona una imagen, que no se vuelve a enviar.
resume-terminal-open = La terminal de este turno sigue abierta. No continúes la petición también allí.

resume-history-dropped = ZeroClaw descartó el historial reconstruido para ajustarse al contexto del modelo. El modelo seguía teniendo la petición y la lista de llamadas, pero no sus resultados, así que comprueba los valores que usó.
resume-repeated = El modelo repitió una llamada que ya se había ejecutado. Revísala y deshaz lo que se hizo dos veces: { $call }
resume-may-have-repeated = El modelo volvió a hacer una llamada, que ahora puede haberse ejecutado dos veces. Revísala: { $call }
resume-call-denied = Esta llamada necesitaba aprobación y se denegó, así que esa parte de la petición no se hizo: { $call }
resume-not-reviewed = No se pudo comprobar si el turno reanudado repitió llamadas. Ejecuta `zcdiag explain`.

history-no-result = (No se registró ningún resultado. Esta llamada puede haberse ejecutado. Compruébalo, sin cambiar nada, antes de rehacerla.)
history-not-run = (Esta llamada no se ejecutó.)
history-scrubbed = (El log ocultó un valor de este resultado, marcado como REDACTED. No uses ese valor ni intentes adivinarlo.)
history-unpaired = (El log no dice cuál de las llamadas de esta ronda a esta herramienta dio este resultado. Cualquiera de ellas puede haberse ejecutado.)
