### Traducción del inglés escrita por un modelo (model-written).

next-safe = Reenvía el mismo prompt.
next-open-work =
    { $count ->
        [one] Si es una petición distinta, vuelve a enviarla. Si es la misma, en vez de eso termina aquel turno: `zcdiag explain --turn { $id }` dice cómo.
       *[other] Si es una petición distinta, vuelve a enviarla. Si es una de esas, en vez de eso termina aquel turno: `zcdiag explain --turn ID` dice cómo.
    }
next-mark-done = Cuando el trabajo pendiente esté resuelto, indícalo con este comando:
next-fix-first = Aplica la solución de arriba y luego reenvía el prompt.
next-answered = Nada.
next-undelivered = Pide al agente que repita su última respuesta. No reenvíes el prompt.
next-wait = Espera y vuelve a ejecutar `zcdiag explain`.
next-approve = Busca una petición de aprobación en el cliente y respóndela.
next-undo = Revisa las llamadas repetidas y deshaz lo que se hizo dos veces.
next-fix-then = Aplica primero el arreglo de arriba.
next-continue =
    { $transport ->
        [terminal] El modelo aún ve lo que se ejecutó. En la misma terminal, escribe:
        [websocket] El modelo aún ve lo que se ejecutó. En la misma pestaña, sin recargarla, escribe:
       *[other] El modelo aún ve lo que se ejecutó. En la misma sesión, escribe:
    }
next-words = Continúa y no repitas ninguna llamada ya ejecutada.
next-if-gone =
    { $transport ->
        [terminal] Tras /new o un reinicio, envía lo que imprime --prompt.
        [websocket] Si se reconectó, envía lo que imprime --prompt.
       *[other] Tras un reinicio, envía lo que imprime --prompt.
    }
next-if-gone-resume = Si esa terminal se ha cerrado, ejecuta `{ $command }` en su lugar.
next-resume-narrow = No vuelvas a enviar el prompt. Este comando termina el turno, con un modelo que ve lo que ya se ejecutó:
next-resume-check = Comprueba lo que se hizo. Después, este comando termina el turno, con un modelo que ve las llamadas registradas y tiene la instrucción de comprobar el resto:
next-stop-daemon = Detén primero el daemon (`zeroclaw service stop`), pues este ZeroClaw no ejecuta `agent` a la vez que él.
next-narrow = El modelo no verá lo que se ejecutó. Repite este comando con --prompt para obtener un mensaje que pide solo lo que falta. { $where }
next-check = Comprueba lo que se hizo antes de repetirlo. Con --prompt obtienes un mensaje para que el agente lo compruebe primero. { $where }
next-lead-narrow = El modelo no verá lo que se ejecutó, así que pide solo lo que falta.
next-lead-check = Haz que el agente compruebe lo hecho antes de repetir nada.
next-by-command = El comando de shell de abajo imprime el prompt para ello. { $where }
next-by-prompt = El prompt para ello está abajo. { $where }
next-look-at-terminal = Mira la terminal. Si no muestra una respuesta, pega su historial en `zcdiag explain - --config-dir { $folder }`.
where =
    { $transport ->
        [terminal] Pégalo en la terminal de ZeroClaw.
        [channel] Envíalo en el mismo chat.
        [webhook] Envíalo al mismo webhook.
       *[other] Envíalo donde enviaste el primero.
    }
where-one-shot = Pásalo a `zeroclaw agent -a { $agent } -m`.
where-new-conversation = Envíalo en una conversación nueva.
next-paste-scrollback = Añade el historial de la terminal, que lista las herramientas: pégalo en `zcdiag explain - --config-dir { $folder }`.
next-choose-turn = Si este es tu turno, confírmalo con `zcdiag explain --turn { $id }`.
next-no-turn = `zcdiag turns --all` lista lo registrado, y `zcdiag explain -` lee una pantalla pegada.

job-cron = la tarea de cron "{ $name }"
job-cron-unnamed = la tarea de cron
job-heartbeat = la tarea de heartbeat
next-job-safe = No hay nada que deshacer, y la próxima ejecución programada de { $job } hará el trabajo. Si eso es demasiado tarde, o no hay ninguna, pide el trabajo al agente en un chat.
next-job-fix = Aplica la solución de arriba, o la próxima ejecución de { $job } fallará de la misma forma. No hay nada que deshacer.
next-job-check = Comprueba lo que ya hizo { $job }, pues su próxima ejecución empieza desde el principio. Para terminar solo esta ejecución, envía al agente, en cualquier chat, lo que `zcdiag explain --prompt` imprime para este turno.
