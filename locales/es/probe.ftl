### Traducción del inglés escrita por un modelo (model-written).

probe-notice =
    { $requests ->
        [one] Enviando una solicitud mínima, que puede costar unos pocos tokens. Espera máxima: { $seconds } s.
       *[other] Enviando { $requests } solicitudes mínimas, que pueden costar unos pocos tokens cada una. Espera máxima: { $seconds } s por solicitud.
    }
probe-version-assumed = Ningún registro indica tu versión de ZeroClaw, así que se evalúa como { $version }. Indica la tuya con --zeroclaw-version.
probe-version-newer = Esta versión es posterior a las que zcdiag conoce, así que se evalúa como { $version }.

probe-status-sound = correcto
probe-status-faulty = defectuoso[{ $cause }]
probe-status-not-probed = sin sondear
probe-share = { $count } de { $total } solicitudes
probe-accepts = ZeroClaw { $version } aceptaría esta respuesta.
probe-accepts-unawares = ZeroClaw { $version } no lo notará: la tomaría por una respuesta completa.
probe-rejects = ZeroClaw { $version } daría por fallida esta solicitud.
probe-label-note = nota:
probe-label-help = ayuda:
probe-label-detail = detalle
probe-label-endpoint = endpoint
probe-label-first-byte = primer byte
probe-label-silence = mayor silencio
probe-label-buffered = con búfer
probe-label-usage = uso de tokens
probe-seconds = { $seconds } s
probe-silence = { $seconds } s (límite de ZeroClaw: { $limit } s)
probe-buffered-yes = eso parece: el texto llegó de golpe, así que una respuesta larga es un largo silencio
probe-buffered-no = no
probe-buffered-unknown = muy poco texto para saberlo
probe-usage-yes = llegó
probe-usage-no = no llegó
probe-usage-never = no llegó, así que ZeroClaw no registra ningún coste
probe-note-uncapped = El endpoint rechazó el tope de { $tokens } tokens del sondeo, así que la solicitud se repitió sin él.
probe-note-proxy = Enviado a través del proxy { $host }.
probe-note-proxy-bypassed = Hay un proxy configurado, pero podría leer una solicitud HTTP sin cifrar, así que el sondeo fue directo.
probe-note-setup-token = La clave es un token de configuración (setup token). El sondeo no envía prompt de sistema, así que Anthropic puede rechazarlo y aun así atender a ZeroClaw.

probe-signal = La transmisión terminó con su señal de fin.
probe-stop-reason = La transmisión dio un motivo de parada y se cerró, sin { $signal }.
probe-probe-cap = La transmisión siguió hasta el tope de tokens del propio sondeo, lo que no es un fallo.
probe-closed-early = La transmisión se cerró antes de su señal de fin, { $signal }.
probe-closed-early-help = Revisa los logs del servidor y de cualquier proxy que tenga delante. Para ver qué hace ZeroClaw después, ejecuta `zcdiag drill`.
probe-no-message-stop = La transmisión dio un motivo de parada y se cerró, sin message_stop.
probe-no-message-stop-help = Actualiza el servidor o el proxy para que envíe message_stop. ZeroClaw lo necesita desde { $since }.
probe-silent-error = La transmisión informó de un error y luego terminó como si estuviera completa.
probe-silent-error-help = Las respuestas pueden truncarse sin aviso. Haz que, tras un error, el servidor o el proxy cierre la transmisión sin señal de fin.
probe-error-event = El endpoint aceptó la solicitud y luego envió un error.
probe-error-event-help = Si puede ser pasajero, ejecuta `zcdiag probe --repeat 5`. Si no, comunica el error a quien gestione el endpoint.
probe-unreadable = La transmisión contiene una línea que ZeroClaw no puede decodificar.
probe-unreadable-help = Actualiza el servidor o el proxy. Cada línea data debe ser un fragmento JSON en el que choices y delta no sean null.
probe-empty = La transmisión terminó bien, pero sin texto.
probe-empty-help = Comprueba que el modelo sea de chat y que su razonamiento deje sitio para una respuesta.
probe-output-limit = Incluso esta respuesta corta se cortó en un límite de tokens.
probe-output-limit-help = Aumenta max_tokens en el perfil, o el límite del servidor.
probe-declined = El filtro del proveedor detuvo una solicitud inofensiva.
probe-declined-help = Revisa el filtro de contenido de tu cuenta o de tu gateway.
probe-other-wire = El perfil espera el protocolo { $expected }, pero el endpoint habla { $spoken }.
probe-other-wire-help =
    { $spoken ->
        [messages] Mueve el perfil a la familia anthropic.
        [responses] Usa un perfil custom con wire_api = "responses".
       *[chat] Usa un perfil custom sin wire_api.
    }
probe-not-a-stream = La respuesta no es una transmisión de eventos.
probe-not-a-stream-help = Comprueba que uri apunte a la API y no a una página web, y que el servidor y cualquier proxy permitan el streaming.
probe-http-error = El endpoint respondió HTTP { $status }.
probe-http-error-help = Coteja el modelo y los ajustes del perfil con el mensaje del proveedor.
probe-http-error-help-auth = Revisa la api_key del perfil. Si ZeroClaw la obtiene de una variable ZEROCLAW_*, defínela también aquí.
probe-http-error-help-rate-limited = Espera, vuelve a intentarlo y revisa la cuota de la cuenta.
probe-http-error-help-model-not-found = Comprueba el modelo del perfil, y que uri y wire_api lleven a la ruta correcta.
probe-http-error-help-provider-error = El fallo es del proveedor. Inténtalo más tarde o añade un respaldo.
probe-redirect = El endpoint redirige (HTTP { $status }). El sondeo nunca lleva una clave a otro sitio.
probe-redirect-help = Si confías en la nueva dirección, ponla en la uri del perfil.
probe-no-connection = No se pudo establecer la conexión.
probe-no-connection-help = Comprueba uri, y que el servidor esté en marcha y sea accesible desde aquí. Si ZeroClaw se ejecuta en un contenedor, haz el sondeo allí.
probe-broken = La conexión se cortó antes de completarse la respuesta.
probe-broken-help = Busca una caída en el log del servidor, o un proxy que corte conexiones.
probe-timed-out = Tras { $seconds } s, la espera superó el límite de ZeroClaw.
probe-timed-out-help = Revisa la carga del servidor y si el modelo aún se está cargando.
probe-gave-up = El sondeo desistió tras { $seconds } s. ZeroClaw seguiría esperando.
probe-gave-up-help = Revisa la carga del servidor, o espera más con --timeout.
probe-held-open = La transmisión dio un motivo de parada y siguió abierta, sin { $signal }. Si no se cierra, ZeroClaw espera hasta su límite y falla.
probe-held-open-help = Actualiza el servidor o el proxy para que envíe { $signal }.
probe-too-long = La respuesta era demasiado larga para una solicitud tan pequeña, así que el sondeo dejó de leer.
probe-too-long-help = Comprueba que uri apunte a una API de modelos y que el servidor respete los límites de tokens.

probe-agent-does-not-start = ZeroClaw no puede iniciar el agente `{ $agent }`, así que no se envió nada.
probe-agent-does-not-start-help = Ejecuta `zcdiag config-check` para ver por qué.
probe-does-not-stream = ZeroClaw no usa streaming con este perfil, así que no se envió nada.
probe-does-not-stream-help = Si un respaldo admite streaming, atiende los turnos que lo usan: sondéalo con --every-candidate.
probe-login = Este perfil usa un inicio de sesión o un gestor de contraseñas que zcdiag no puede usar, así que no se envió nada.
probe-login-help = Para sondear un endpoint que acepte una clave de API, define api_key para esta ejecución con una variable ZEROCLAW_*: consulta docs/probe-and-drill.md.
probe-no-key = El perfil no tiene clave, y sin ella ZeroClaw no envía nada. El sondeo tampoco envió nada.
probe-no-key-help = Define api_key en [providers.models.{ $profile }]. Si ZeroClaw la obtiene de una variable ZEROCLAW_*, defínela también aquí.
probe-unusable-secret = No se envió nada. { $reason }
probe-unusable-secret-help = Vuelve a introducir la clave con `zeroclaw config set`.
probe-key-has-control-code = La api_key de { $profile } contiene un salto de línea u otro carácter de control.
probe-key-not-two-parts = La api_key de { $profile } no tiene la forma id.secret.
probe-unusable-setting = zcdiag no puede usar el valor de { $key }, así que no se envió nada.
probe-unusable-setting-help = Una dirección debe empezar por http:// o https://, y un certificado debe ser un archivo PEM legible.
