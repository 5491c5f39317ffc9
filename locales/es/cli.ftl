### Traducción del inglés escrita por un modelo (model-written).

where-to-start =
    zcdiag dice qué falló en un turno de ZeroClaw y si es seguro reenviar.

    Acaba de fallar un turno: zcdiag explain
    ¿Está bien el bot?        zcdiag status
    Solo tienes la pantalla:  zcdiag explain -   (y luego pégala)
    Antes del próximo fallo:  zcdiag config-check
    ¿Es el endpoint?          zcdiag probe
    Todos los comandos:       zcdiag --help

error-no-install = No se encontró ninguna instalación de ZeroClaw. Se buscó en: { $places }. Indica la carpeta que contiene config.toml con --config-dir o ZEROCLAW_CONFIG_DIR.
error-permission = No hay permiso para usar { $path }. Ejecuta zcdiag con el mismo usuario que ZeroClaw. Con Docker, usa `docker cp` o un montaje de solo lectura: consulta docs/unknown.md.
error-file = No se puede usar { $path }: { $reason }.
error-several-installs = Indica una sola instalación cada vez. Se encontraron: { $places }.
error-archive-too-big = { $path } contiene más de { $size } GiB o de { $count } archivos. Vuelve a empaquetarlo sin la carpeta `agents`, o descomprímelo e indica su carpeta.
error-paste-too-long = { $path } no es una traza ni un almacén, y de otros textos solo se leen hasta { $limit } MiB. Pasa el final: `tail -n 5000 FILE | zcdiag explain -`.
error-pipe-too-long = { $path } ha enviado más de { $limit } MiB, el máximo que zcdiag copia de una tubería a este disco. Guárdalo en un archivo e indica ese archivo.
error-ambiguous-turn = Varios turnos tienen un id que empieza por { $id }. Indica más caracteres: `zcdiag turns` los lista.
error-no-such-agent = La configuración no tiene el agente `{ $agent }`. Tiene: { $agents }.
error-which-agent = Este comando admite un solo agente. Indica con --agent uno de estos: { $agents }.

error-gateway-url = --gateway espera una dirección como http://127.0.0.1:42617, sin contraseña ni parámetros. Pon el token en ZCDIAG_GATEWAY_TOKEN o usa --token-file.
error-gateway-token-shape = El token del gateway debe ser una sola palabra ASCII. Revisa ZCDIAG_GATEWAY_TOKEN o el archivo del token.
error-gateway-token-needed = { $url } pide un token (401). Pon el del emparejamiento en ZCDIAG_GATEWAY_TOKEN, o indica su archivo con --token-file.
error-gateway-token-refused = { $url } rechazó el token (401 o 403). Repite el emparejamiento para obtener otro.
error-gateway-unreachable = No se puede conectar con el gateway en { $url }: { $reason }. Comprueba la dirección y que el daemon esté en marcha.
error-gateway-timeout = { $url } no respondió en { $seconds } s. Comprueba la dirección y que el daemon esté en marcha.
error-gateway-redirect = { $url } respondió con una redirección, y zcdiag no las sigue. Indica la dirección final del gateway.
error-gateway-status = { $url } respondió a { $route } con HTTP { $status }. Revisa el log del daemon y cualquier proxy que tenga delante.
error-gateway-reply = { $url } no respondió a { $route } como un gateway de ZeroClaw. Revisa el puerto y gateway.path_prefix.
error-gateway-too-long = La respuesta de { $url } a { $route } supera { $limit } MiB o es demasiado lenta. Copia aquí la instalación y usa --config-dir.
warning-plain-http = Advertencia: el token viaja a { $host } sin cifrar. Usa https o un túnel SSH.

paste-now = Pega el texto y pulsa Ctrl-D (en Windows, Ctrl-Z e Intro).
progress-read = Leyendo: { $megabytes } MiB
two-sentences = { $first } { $second }
and-more = y { $count } más
length-seconds = { $count } s
length-minutes = { $count } min
length-hours = { $count } h
length-days =
    { $count ->
        [one] { $count } día
       *[other] { $count } días
    }

column-id = ID
column-time = HORA
column-transport = TRANSPORTE
column-outcome = RESULTADO
column-cause = CAUSA
column-verdict = VEREDICTO
column-prompt = PROMPT
column-model = MODELO
column-failures = FALLOS
column-recovered = SUPERADOS
column-over-time = EVOLUCIÓN
summary-heading = Turnos con algún fallo: { $failures } de { $turns }.
summary-legend = FALLOS se cuenta sobre todos los turnos de ese modelo. Cada marca abarca { $period }, desde { $start }.

quote =
    { $count ->
        [one] { $each } por un intento.
       *[other] { $each } por intento y { $total } por { $count } intentos.
    }
    Es solo un cálculo. Para la factura, consulta el registro de uso del endpoint.
quote-unpriced = Sin tarifa. Indica --input-rate y --output-rate, o añade el modelo a [cost.rates] en la configuración de ZeroClaw.
quote-local = El modelo es local, así que una solicitud solo cuesta tiempo.
