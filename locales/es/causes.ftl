### Traducción del inglés escrita por un modelo (model-written).

cause-stream-closed = el endpoint cerró la transmisión antes de completarse la respuesta.
cause-connection-lost = se perdió la conexión con el endpoint.
cause-idle-timeout = el endpoint pasó demasiado tiempo sin enviar nada y ZeroClaw dejó de esperar.
cause-unreachable = ZeroClaw no pudo conectar con el endpoint.
cause-provider-error = el proveedor, o un proxy que tiene delante, tuvo un error.
cause-rate-limited = se alcanzó el límite de frecuencia del proveedor. Un límite así se levanta tras una breve espera.
cause-quota = el crédito, el plan o la cuota de uso de la cuenta en el proveedor no cubre la solicitud.
cause-auth = falta la clave o el inicio de sesión, o fue rechazado.
cause-model-not-found = el endpoint no ofrece este modelo.
cause-request-rejected = el proveedor rechazó la solicitud.
cause-context-overflow = la solicitud es mayor que la ventana de contexto del modelo.
cause-empty-response = el modelo no envió texto ni llamó a ninguna herramienta.
cause-output-limit = la respuesta se cortó en el límite de tokens de salida.
cause-iteration-limit = el turno alcanzó el límite de rondas de herramientas de ZeroClaw.
cause-tool-loop = ZeroClaw detuvo el turno porque el modelo no dejaba de repetir una llamada a una herramienta.
cause-budget = se alcanzó el límite de gasto del propio ZeroClaw.
cause-turn-timeout = el turno superó el límite de tiempo de ZeroClaw.
cause-cancelled = un usuario, un cliente o un mensaje posterior detuvo el turno.
cause-delivery-failed = el canal no aceptó la respuesta.
cause-config = ZeroClaw no puede ejecutar este turno tal como está configurado.
cause-other = el error no dice qué salió mal.
failure-then = después
failure-after = tras { $length }
failure-times = { $count } veces

advice-finding = (config-check: { $id })
advice-single-candidate = ZeroClaw { $until } no reintenta una transmisión cortada si el agente tiene un solo modelo. Actualiza a { $since } o ejecuta `zcdiag config-check --fix`.
advice-cron-reruns = Cron repitió la tarea desde el principio, lo que vuelve a ejecutar sus herramientas. Para evitarlo, pon `reliability.scheduler_retries = 0`.
advice-primary-cannot-stream = El primer modelo del agente no admite streaming, así que ZeroClaw envió este turno a un modelo de respaldo.
advice-flaky = Si vuelve a ocurrir, prueba el endpoint con `zcdiag probe --repeat 5`.
advice-unreachable = Inicia el servidor del modelo o corrige `uri` en [{ $profile }].
advice-rate-limited = Espera un minuto. Si sigue ocurriendo, indica un perfil de otro proveedor en `fallback` de [{ $profile }].
advice-quota = Añade crédito o sube el límite en el proveedor, o indica un perfil de otro proveedor en `fallback` de [{ $profile }].
advice-auth = Pon una `api_key` válida en [{ $profile }] y pruébala con `zcdiag probe`.
advice-model-not-found = Corrige `model` o `uri` en [{ $profile }] y pruébalo con `zcdiag probe`.
advice-request-rejected = Si el error nombra un ajuste, cámbialo en [{ $profile }] y pruébalo con `zcdiag probe`. Si la misma configuración funcionó antes en esta conversación, empieza otra conversación.
advice-context-overflow = Empieza otra conversación. Para que ZeroClaw descarte a tiempo los mensajes antiguos, ajusta `context_window` en [{ $profile }] al tamaño real del modelo.
advice-overflow-sized = El modelo admite como máximo { $limit } tokens. Empieza otra conversación. Para que ZeroClaw descarte a tiempo los mensajes antiguos, pon `context_window = { $value }` en [{ $profile }].
advice-overflow-despite-setting = El modelo admite como máximo { $limit } tokens. Empieza otra conversación. ZeroClaw solo estima el tamaño de una solicitud, así que, si vuelve a ocurrir, baja `context_window` en [{ $profile }].
advice-output-limit = Aumenta `max_tokens` en [{ $profile }], o pide menos cosas a la vez.
advice-output-limit-fixed = Pide menos cosas a la vez. Con Gemini, ZeroClaw ignora `max_tokens` y siempre envía su propio límite.
advice-iteration-limit = Aumenta `max_tool_iterations` en el perfil de ejecución del agente, o divide la tarea.
advice-tool-rounds = Un turno puede tener como máximo { $limit } rondas de herramientas. Aumenta `max_tool_iterations` en [{ $table }], o divide la tarea.
advice-shared-tool-rounds = El agente y sus delegados agotaron las rondas de herramientas que comparten. Aumenta `max_execution_tree_iterations` en [{ $table }], o divide la tarea.
advice-tool-loop = Averigua por qué el modelo repite la llamada, y dile en el prompt qué hacer en su lugar. Si las repeticiones eran intencionadas, como en una consulta periódica, añade la herramienta a `pacing.loop_ignore_tools`.
advice-approval = El modelo volvió a pedir una llamada que no se había aprobado. Envía el prompt donde puedas aprobarla, por ejemplo en la terminal interactiva. O añade la herramienta a `auto_approve` en [{ $table }] y quítala de `always_ask`, con lo que todas sus llamadas se ejecutarán sin preguntar.
advice-repeated-failure = La misma llamada a una herramienta falló varias veces con el mismo error. Corrige lo que la hace fallar, o dile al modelo que lo haga de otra forma.
advice-budget = Aumenta el límite que se alcanzó, `daily_limit_usd` o `monthly_limit_usd` en [cost], o espera al día o al mes siguiente.
advice-budget-day = ZeroClaw había gastado { $spent } ese día, y su límite diario es de { $limit }. Aumenta `daily_limit_usd` en [cost], o espera a la medianoche UTC.
advice-budget-month = ZeroClaw había gastado { $spent } ese mes, y su límite mensual es de { $limit }. Aumenta `monthly_limit_usd` en [cost], o espera al mes siguiente.
advice-budget-agent = El agente { $agent } había gastado { $spent } ese día, y su propio límite diario es de { $limit }. Aumenta `max_cost_per_day_cents` en [{ $table }], o espera a la medianoche UTC.
advice-config = Ejecuta `zcdiag config-check` para encontrar el ajuste que falla.
advice-delivery-failed = Comprueba que esta máquina puede conectar con el servicio de chat y que el token del canal es válido.
advice-delivery-wait = El bot envió demasiados mensajes, y el servicio de chat le pide que espere { $length }. No hay que cambiar ningún ajuste.
advice-delivery-flood = El bot envió demasiados mensajes, y el servicio de chat lo está frenando. Espera un minuto. No hay que cambiar ningún ajuste.
advice-delivery-outage = El servicio de chat tuvo un error propio. Espera unos minutos.
advice-delivery-refused = El servicio de chat rechazó este mensaje en concreto, por el motivo que se muestra arriba. Si fue por la longitud o el formato, pide una respuesta más corta y en texto sin formato.
advice-delivery-token = El servicio de chat rechazó el token del bot. Pon un token válido en la configuración del canal y reinicia ZeroClaw.
advice-delivery-forbidden = El bot no tiene permiso para escribir en este chat. Desbloquéalo, vuelve a añadirlo al grupo o dale permiso para publicar.
advice-step-timeout = El modelo tardó más de lo que `pacing.step_timeout_secs` permite para una respuesta. Aumenta ese ajuste.
advice-channel-timeout = Aumenta `channels.message_timeout_secs`. Un turno en un canal puede durar esos segundos por cada ronda de herramientas que tenga permitida, contando cuatro rondas como máximo.
advice-request-timeout = La solicitud tardó más de lo que permite `timeout_secs` en [{ $profile }]. Aumenta ese ajuste.
advice-request-timeout-fixed = La solicitud tardó más de lo que ZeroClaw permite para este proveedor, que ignora `timeout_secs`. Pide menos cosas a la vez, o elige un `model` más rápido en [{ $profile }].
advice-idle-anthropic = ZeroClaw abandona una transmisión de Anthropic tras 90 s sin datos, y ningún ajuste lo cambia. Lo registra como una conexión perdida.
advice-idle-movable = ZeroClaw desistió tras { $seconds } s sin datos. Para esperar más, pon en `timeout_secs` de [{ $profile }] un valor mayor que { $seconds }.
advice-idle-fixed = ZeroClaw desistió tras 300 s sin datos. Ningún ajuste lo cambia para este proveedor.
advice-idle-upgrade = ZeroClaw desistió tras 300 s sin datos. Para esperar más, usa ZeroClaw { $since } o posterior y pon en `timeout_secs` un valor mayor que 300.
advice-overloaded = Espera un minuto. Si sigue ocurriendo, indica un perfil de otro proveedor en `fallback` de [{ $profile }].
advice-wait = El proveedor te pide que esperes { $length }. Para seguir antes, indica un perfil de otro proveedor en `fallback` de [{ $profile }].
advice-window = Espera a que se reinicie la cuota, súbela en el proveedor o indica un perfil de otro proveedor en `fallback` de [{ $profile }].
advice-plan = Tu plan no cubre esta solicitud. Renuévalo o cámbialo en el proveedor, o elige otro `model` en [{ $profile }].
advice-over-limit-alone = Esta solicitud supera por sí sola el límite de tokens por minuto del proveedor, así que esperar no servirá. Empieza otra conversación, baja `max_tokens` en [{ $profile }] o pasa a un nivel superior.
advice-login = Vuelve a iniciar sesión con el comando que indica el error, o con `zeroclaw auth login --model-provider NAME`, donde NAME es `openai-codex`, `gemini` o `xai`. Para otro proveedor, pon un token nuevo en `api_key` de [{ $profile }].
advice-account = El proveedor no permite que esta cuenta haga la solicitud. Pídele acceso, o pon en [{ $profile }] la `api_key` de otra cuenta.
advice-forbidden = Comprueba que la `api_key` de [{ $profile }] es válida y puede usar este modelo, y pruébala con `zcdiag probe`. Si la clave funciona desde otra máquina, el proveedor está bloqueando esta red o este país.
advice-region = El proveedor no da servicio en el país o la región de origen de la solicitud. Usa un proveedor o un modelo que esté disponible allí.
advice-content-filter = Un filtro de contenido detuvo la solicitud. Reformula el prompt, o empieza otra conversación si el filtro saltó por un mensaje anterior o por la salida de una herramienta.
advice-history = El proveedor rechaza un mensaje anterior de esta conversación, que ZeroClaw vuelve a enviar con cada prompt. Empieza otra conversación: escribe `/new` en la terminal o en el chat. Si la nueva falla de la misma forma, elige otro `model` en [{ $profile }].
advice-replayed-reasoning = El proveedor rechaza el razonamiento anterior del modelo, que ZeroClaw le envía de vuelta. Pon `replay_assistant_reasoning = false` en [{ $profile }].
advice-system-role = El modelo no acepta los mensajes de sistema tal como los envía ZeroClaw. Pon `merge_system_into_user = true` en [{ $profile }]. Ese ajuste funciona en un perfil `custom`, `ollama` o `llamacpp`.
advice-responses-only = El proveedor solo atiende esta solicitud por su API Responses. Pon `wire_api = "responses"` en [{ $profile }]. Un perfil `openai` o `custom` respeta ese ajuste, pero la mayoría de los demás no.
advice-responses-unavailable = El proveedor solo atiende esta solicitud por su API Responses, que [{ $profile }] no puede usar. Elige otro `model`, o dale al agente un perfil `custom` con la `uri` del proveedor y `wire_api = "responses"`.
advice-max-tokens = La solicitud permite una respuesta más larga de lo que el modelo puede dar. Pon en `max_tokens` de [{ $profile }] un valor menor, dentro del límite que indica el error.
advice-tool-schema = El proveedor rechaza la definición de una herramienta, o el número de herramientas. Corrige la herramienta donde esté definida, por ejemplo en su servidor MCP, o añádela a `excluded_tools` en [{ $table }].
advice-bad-generation = El modelo escribió una llamada de herramienta defectuosa. Otro intento suele funcionar.
advice-blocked = Un cortafuegos delante del endpoint bloquea esta máquina. Revisa `uri` en [{ $profile }], prueba sin VPN o pide al dueño del endpoint que deje pasar las solicitudes.
advice-cannot-load = El servidor no puede cargar este modelo, y su log dice por qué. Libera memoria, actualiza el servidor o elige un `model` más pequeño en [{ $profile }].
advice-loading = El servidor aún está cargando el modelo. Espera a que esté listo.
advice-certificate = Si el certificado del servidor es de tu propia CA, pon el archivo de esa CA en `tls_ca_cert_path` de [{ $profile }]. Solo los perfiles de chat completions leen esa clave; para los demás, pon la ruta del archivo en la variable `SSL_CERT_FILE`. El certificado del servidor debe estar vigente, nombrar este host y no ser el de la propia CA.
advice-scheme = Corrige `uri` en [{ $profile }]: debe empezar por `http://` o `https://`, según lo que hable ese puerto.
advice-path = El servidor no tiene una API de modelos en esta ruta. Corrige `uri` en [{ $profile }], que suele acabar en `/v1`, o corrige la ruta del proxy.
advice-password = Un servidor web delante del modelo pide usuario y contraseña (basic auth). Escribe `user:password@` antes del host en `uri` de [{ $profile }]. Usa un perfil `custom` sin `api_key`, porque la clave y la contraseña se envían en la misma cabecera.
advice-network = No se pudo encontrar o alcanzar el host. Revisa `uri` en [{ $profile }], y luego la red, la VPN y el cortafuegos.
advice-network-fixed-address = ZeroClaw no pudo conectar con el proveedor. Revisa la red, la VPN y el cortafuegos de esta máquina.
advice-tool-format = ZeroClaw no pudo analizar las llamadas de herramientas del modelo. Pon `native_tools = true` en [{ $profile }] si el servidor las admite, o elige otro `model`.
advice-proxy = Tu proxy rechazó la conexión. Revisa su dirección, usuario y contraseña en [proxy] o en `HTTPS_PROXY`.
advice-vision = El modelo y cada uno de sus respaldos deben aceptar imágenes. Si las aceptan, pon `vision = true` en sus perfiles. Si no, pon `vision = false` en [{ $profile }], e indica en `multimodal.vision_model_provider` un perfil que tenga `vision = true`.
advice-needs-stream = Este endpoint solo acepta solicitudes con streaming, y ZeroClaw no lo usa en los reintentos, los prompts de `-m` ni las tareas de cron. Para esos casos, elige otro `model` en [{ $profile }].
advice-no-tools = Elige un `model` que pueda llamar a herramientas, o pon `native_tools = false` en [{ $profile }]. Las versiones antiguas de ZeroClaw solo respetan ese ajuste en un perfil `custom` o `groq`.
advice-own-window = ZeroClaw no envió la solicitud porque supera `context_window` de [{ $profile }]. Ajústalo al tamaño real del modelo. Si ya es correcto, empieza otra conversación o usa un modelo mayor.
advice-window-set = ZeroClaw no envió la solicitud porque necesita unos { $needed } tokens y `context_window` de [{ $profile }] es { $limit }. Ajústalo al tamaño real del modelo. Si ya es correcto, empieza otra conversación o usa un modelo mayor.
advice-window-assumed = ZeroClaw no envió la solicitud porque necesita unos { $needed } tokens y ZeroClaw supone que el modelo admite { $limit }. Ajusta `context_window` en [{ $profile }] al tamaño real del modelo.
advice-context-budget = Las instrucciones y herramientas de ZeroClaw ocupan por sí solas { $needed } tokens, y su presupuesto para una solicitud entera es de { $limit }. Aumenta `{ $key }` en [{ $table }]. Si el modelo no admite más, usa uno mayor o desactiva algunas herramientas.
advice-too-large = La solicitud ocupa demasiados bytes. Empieza otra conversación y omite las imágenes y los archivos grandes.
advice-upstream-down = Una pasarela no obtuvo respuesta del servidor que tiene detrás. Si ese servidor es tuyo, comprueba que está en marcha.
advice-timeout = El modelo tardó más de lo que permite un proxy que tiene delante. Si ese proxy es tuyo, sube su tiempo límite: { $settings }.
advice-timer = Cada intento se cortó tras { $seconds } s, así que el tiempo límite de un proxy está cortando las solicitudes. Súbelo: { $settings }.
advice-timer-likely = La transmisión se cortó casi exactamente a los { $seconds } s, lo que sugiere el tiempo límite de un proxy. Si alguno tiene ese valor, súbelo: { $settings }.

advice-hop-timeout = { $hop } dejó de esperar al modelo. Sube `{ $setting }` en su configuración.
advice-hop-too-large = { $hop } rechazó una solicitud de este tamaño. Sube `{ $setting }` en su configuración.
advice-hop-upstream-down = { $hop } no obtuvo respuesta del servidor que tiene detrás. Arranca ese servidor o corrige `{ $setting }`.
advice-hop-overloaded = { $hop } rechazó la solicitud antes de que llegara al modelo. Espera, o sube la frecuencia permitida en `{ $setting }` si administras este proxy.
advice-hop-rate-limited = { $hop } rechazó la solicitud antes de que llegara al modelo. Espera, o sube la frecuencia permitida en `{ $setting }` si administras este proxy.
advice-hop-context-overflow = Da a { $hop } un contexto mayor, por ejemplo con `{ $setting }`, y ajusta `context_window` en [{ $profile }] al mismo tamaño. El modelo debe admitir ese tamaño.
advice-hop-unreachable = { $hop } no está en marcha, o no en la `uri` de [{ $profile }]. Arráncalo con `{ $setting }`.
advice-hop-model-not-found = { $hop } no tiene este modelo. Ejecuta `{ $setting }` o corrige `model` en [{ $profile }].
advice-hop-no-tools = { $hop } se arrancó sin soporte para llamadas a herramientas. Reinícialo con `{ $setting }`.
advice-hop-gateway-budget = Se agotó un presupuesto de { $hop }. Sube `{ $setting }` para el modelo, clave o equipo que indica el error, o espera a que acabe su periodo.
advice-hop-gateway-key = { $hop } no conoce esta clave. Pon en `api_key` de [{ $profile }] su `{ $setting }` o una clave que haya emitido.
advice-hop-upstream-key = { $hop } aceptó tu clave, pero el proveedor que hay detrás rechazó la clave que usa { $hop }. Corrige `{ $setting }` de este modelo en la configuración de { $hop }.
advice-hop-gateway-model = Pon en `model` de [{ $profile }] un nombre de `{ $setting }` en la configuración de { $hop }.
advice-litellm-log = LiteLLM envía el motivo dentro del stream, donde ZeroClaw lo descarta. Mira el registro de LiteLLM.
advice-cloudflare-timeout = Cloudflare dejó de esperar al modelo, y solo su plan Enterprise puede subir ese límite. Accede al servidor por un nombre sin proxy de Cloudflare, o usa un modelo más rápido.
advice-cloudflare-origin = Cloudflare no pudo alcanzar el servidor que tiene detrás. Si ese servidor es tuyo, comprueba que está en marcha, al igual que su túnel si lo hay, y que su certificado es válido.

note-unchecked-release = zcdiag nunca se ha probado con un ZeroClaw { $version } en ejecución. Solo conoce esta versión por sus notas de publicación y por partes de su código fuente.
