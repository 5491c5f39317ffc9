### Traducción del inglés escrita por un modelo (model-written).

config-unreadable = No se puede leer { $path }: { $reason }.
config-not-utf8 = { $path } no es texto UTF-8, así que ZeroClaw no arrancará.
config-invalid-toml = { $path } no es TOML válido, así que ZeroClaw usa sus valores predeterminados.
config-schema-invalid = `schema_version` en { $path } no es un entero positivo, así que ZeroClaw usa sus valores predeterminados.
config-schema-too-new = { $path } tiene el esquema { $number }, posterior a los que lee esta versión.
config-secret-in-1password = La clave se guarda en 1Password (op://), y zcdiag no ejecuta `op`.
config-secret-key-missing = El valor está cifrado, y falta { $path }.
config-secret-key-wrong = { $path } no descifra el valor.

config-error-unusable = { $problem } Ejecuta `zcdiag config-check`.
config-error-no-agents = { $path } no tiene ningún agente activado. Ejecuta `zcdiag config-check`.
config-version =
    { $origin ->
        [option] Evaluado como ZeroClaw { $version }.
        [records] Evaluado como ZeroClaw { $version }, la versión que consta en los registros de la instalación.
        [schema] Evaluado como ZeroClaw { $version }, según el `schema_version` del archivo.
        [older] ZeroClaw { $version } es demasiado antiguo para comprobarlo. Esto es lo que supondría actualizar a { $oldest }–{ $newest }.
       *[unknown] Evaluado como ZeroClaw { $oldest }–{ $newest }, pues ningún registro da la versión. Indícala con --zeroclaw-version.
    }
config-version-newer = zcdiag no conoce esta versión y supone que se comporta como { $newest }.
config-overrides = Se aplicaron las variables de este shell, y las de un daemon pueden ser otras: { $names }
config-agent =
    El agente `{ $agent }` usa { $route ->
        [vendor] un solo proveedor:
        [gateway] un solo gateway:
        [several] estos modelos, en este orden:
        [local] un modelo local:
        [program] un programa agente:
       *[endpoint] un solo endpoint:
    }
config-route-gives-up =
    { $route ->
        [vendor] Ningún modelo puede responder mientras ese proveedor esté caído.
        [gateway] Ningún modelo puede responder mientras ese gateway esté caído, y sus propios reintentos no aparecen en los logs de ZeroClaw.
        [several] No puedes saber de antemano qué modelo responderá ni cuánto costará un turno.
        [local] Ningún modelo puede responder mientras esa máquina esté ocupada o apagada. Un reintento solo cuesta tiempo.
        [program] Las respuestas no llegan con streaming, y ZeroClaw no guarda registro de las herramientas que ejecuta el programa.
       *[endpoint] Ningún modelo puede responder mientras ese endpoint esté caído.
    }
config-agent-stopped = El agente `{ $agent }` no arranca.
config-streams = se consulta primero, con streaming
config-more = y { $count } más
config-shared-host = Todos los modelos están en { $host }, así que una sola caída los detiene a todos.
config-sends-nothing = Todos los turnos fallan antes de enviar una solicitud.
config-on = En { $releases }:
config-differs =
    { $case ->
        [stopped] En { $releases }: no se ejecuta ningún turno.
        [ends] En { $releases }: no hay reintento, así que un corte termina el turno.
       *[retried] En { $releases }: hasta { $requests } solicitudes, y el siguiente en responder es { $model }.
    }
config-column-break = Si se corta
config-column-requests = Solicitudes
config-column-twice = Texto doble
config-column-answer = Responde
config-break-before-output = antes de la salida
config-break-after-output = iniciada la salida
config-break-after-output-terminal = terminal, canal
config-break-after-output-client = WebSocket, RPC, ACP
config-break-unstreamed = sin streaming
config-yes = sí
config-no = no
config-no-answer = nadie
config-worst-cost =
    Peor caso: ${ $usd } por { $count ->
        [one] una solicitud
       *[other] { $count } solicitudes
    } de { $input } tokens de entrada y { $output } de salida.
config-severity =
    { $severity ->
        [error] error
        [warning] advertencia
       *[note] nota
    }
config-on-releases = { $message } (en { $releases })
config-why = motivo:
config-so = por tanto:
config-help = ayuda:
config-help-with-lines =
    { $help }
    { $lines }
config-summary = Errores: { $errors }. Advertencias: { $warnings }. Notas: { $notes }.
config-more-findings =
    { $count ->
        [one] No se muestra { $count } caso más de `{ $id }`. `zcdiag config-check --json` los lista todos.
       *[other] No se muestran { $count } casos más de `{ $id }`. `zcdiag config-check --json` los lista todos.
    }
config-fixable = Añade --fix para corregir { $ids }.
config-see-explain = Más información: zcdiag config-check --explain { $id }
config-type =
    { $type ->
        [text] una cadena entre comillas
        [flag] `true` o `false`, sin comillas
        [number] un número, sin comillas
        [integer] un entero, sin comillas
        [bounded] un entero de 0 a { $largest }, sin comillas
        [choice] uno de estos valores: { $choices }
        [texts] una lista de cadenas, como `["a"]`
        [list] una lista
        [table] una tabla
       *[big-count] un entero mayor o igual que 0, sin comillas
    }

config-fix-heading = Este cambio corrige:
config-fix-price = Una traza rotativa guarda en disco una semana de comandos y salida de herramientas. Por eso --yes solo la activa con `--select { $id }`, que no corrige nada más. Para omitir esta corrección, usa `--ignore { $id }`.
config-fix-question = ¿Aplicarlo?
config-fix-done = Hecho. Reinicia ZeroClaw para que tenga efecto. El archivo anterior se conserva como { $backup }
config-fix-declined = No se cambió nada. Para aplicarlo sin confirmación, añade --yes.
config-fix-nothing = No se cambió nada, porque no hay nada que --fix pueda corregir con certeza.
config-changed-meanwhile = { $path } cambió después de leerlo, así que no se escribió nada. Vuelve a ejecutar el comando.
config-fallback-model-needs-agent = Varios agentes tienen un solo modelo. Elige uno de ellos con --agent.
config-fallback-model-is-primary = `{ $model }` es el modelo principal, y ZeroClaw lo omite como respaldo. Indica otro, o quita --fallback-model.

finding-not-utf8 = el archivo no es texto UTF-8
finding-not-utf8-why = ZeroClaw se detiene con "Failed to read config file".
fix-not-utf8 = Guárdalo como UTF-8. En Windows PowerShell 5, `>` escribe UTF-16.
finding-not-utf8-story = ZeroClaw solo lee UTF-8, con o sin marca de orden de bytes y con finales de línea LF o CRLF. Un archivo en UTF-16, o con una sola letra acentuada en una codificación antigua, detiene todos los comandos. Guárdalo como UTF-8.

finding-invalid-toml =
    { $case ->
        [inside] el archivo es { $format } con una configuración dentro
        [format] el archivo es { $format }, no TOML
       *[syntax] el archivo no es TOML válido
    }
finding-invalid-toml-why = ZeroClaw ignora todo el archivo y usa sus valores predeterminados, que no incluyen ningún agente.
fix-invalid-toml =
    { $case ->
        [inside] Guarda solo la configuración, sin el { $format } que la rodea, y comprueba ese archivo.
        [format] ZeroClaw solo lee TOML. Comprueba su config.toml.
       *[syntax] Busca una comilla o un corchete que falte, una barra invertida suelta entre comillas dobles, o una clave o tabla repetida.
    }
finding-invalid-toml-story = Un solo error de sintaxis hace que ZeroClaw cargue sus valores predeterminados en lugar de todo el archivo. El error está en la línea indicada o poco antes. La línea no se muestra, porque puede contener un secreto.

finding-unsupported-schema = `schema_version` no es un número de 1 a { $newest }
finding-unsupported-schema-why =
    { $case ->
        [future] zcdiag no conoce este esquema, así que no puede comprobar el archivo.
       *[refused] Esta versión ignora todo el archivo y usa sus valores predeterminados.
    }
fix-unsupported-schema = Si el archivo lo escribió un ZeroClaw más reciente, actualiza zcdiag o indica esa versión con --zeroclaw-version. Si no, escribe `schema_version = 3`.
finding-unsupported-schema-story = ZeroClaw { $series } lee los esquemas 1 a 3, y { $since } lee también el 4. Con cualquier otro valor, o con un número entre comillas, carga sus valores predeterminados. Suele ocurrir tras volver a una versión anterior.

finding-missing-schema-version = el archivo está escrito para el esquema 3, pero se lee como esquema { $number }
finding-missing-schema-version-why = ZeroClaw lo migra como un archivo antiguo. Eso vacía cada perfil, así que ningún agente encuentra su modelo.
fix-missing-schema-version = Pon esto al principio, antes de todas las tablas:
finding-missing-schema-version-story = Un archivo sin `schema_version` cuenta como esquema 1. ZeroClaw lo migra entonces, y toma una tabla como `[providers.models.openai.main]` por un ajuste desconocido de un perfil llamado `openai`. Escribe `schema_version = 3` en la primera línea. Bajo el encabezado de una tabla, la clave pertenecería a esa tabla.

finding-old-schema = el archivo tiene el esquema antiguo { $number }
finding-old-schema-why =
    { $case ->
        [read-only] ZeroClaw aún carga el archivo, pero `zeroclaw config set` se niega a cambiarlo hasta que ejecutes `zeroclaw config migrate`.
       *[unchecked] ZeroClaw lo migra en memoria en cada arranque. zcdiag no busca claves desconocidas en un archivo así, y --fix no lo cambia.
    }
fix-old-schema = Reescribe el archivo y vuelve a comprobarlo:
finding-old-schema-story = ZeroClaw convierte un archivo antiguo en memoria en cada arranque, y `zeroclaw config migrate` lo reescribe. Desde el esquema 1 o 2, la conversión descarta `fallback_providers`, `model_fallbacks` y `cost.prices`, así que el agente queda con un solo modelo y sin tarifas. Si el archivo no tiene `[agents]`, el agente recibe la primera familia de proveedores por orden alfabético, que puede no ser tu antigua predeterminada. Por eso, lee el archivo después de migrarlo.

finding-bad-override = esta variable no corresponde a ningún ajuste, o su valor es de un tipo incorrecto
finding-bad-override-why = ZeroClaw no arrancará mientras esté definida.
fix-bad-override = Elimínala o corrígela. Su nombre es `ZEROCLAW_` más la ruta de la clave, con `__` en lugar de cada punto.
finding-bad-override-story = Toda variable cuyo nombre sea `ZEROCLAW_` seguido de minúsculas sustituye el valor de una clave. Una ruta desconocida, un valor incorrecto o `schema_version` detienen la carga. zcdiag solo ve las variables de este shell, y un servicio puede tener otras.

finding-undecryptable-secret = no se puede leer un valor cifrado
finding-undecryptable-secret-why = { $reason } ZeroClaw no arrancará si no puede descifrar todos los valores.
fix-undecryptable-secret = Restaura el `.secret_key` que corresponde a este archivo, o sustituye el valor por su texto sin cifrar.
finding-undecryptable-secret-story = Los valores que empiezan por `enc2:` o `enc:` están cifrados con `.secret_key`, que está junto a config.toml. Una configuración copiada a otra máquina necesita también ese archivo. Sin él, hay que volver a introducir cada secreto.

finding-wrong-type = `{ $name }` debe ser { $expected }
finding-wrong-type-why =
    { $scope ->
        [key] ZeroClaw usa el valor predeterminado.
        [profile] ZeroClaw descarta `{ $lost }` por completo.
       *[section] ZeroClaw restablece todo `{ $lost }` a sus valores predeterminados.
    }
fix-wrong-type =
    { $case ->
        [messages] Para la API Messages, quítalo y pon el perfil bajo `providers.models.anthropic`.
       *[other] Corrige el valor.
    }
finding-wrong-type-story = Un solo valor de tipo incorrecto hace que ZeroClaw descarte más que esa clave. En un perfil de modelo, descarta el perfil. En otro sitio restablece toda la sección de nivel superior, así que un error en un agente elimina todos los agentes. Un número negativo o una opción desconocida cuentan como tipo incorrecto.

finding-missing-alias = `{ $table }` contiene ajustes, pero no tiene alias
finding-missing-alias-why = ZeroClaw toma cada clave por el nombre de una tabla, y la descarta.
fix-missing-alias = Añade al encabezado el nombre que quieras:
finding-missing-alias-story = Cada perfil, agente y tarea de cron tiene un nombre, que es la última parte del encabezado. Escribe `[providers.models.openai.main]` y refiérete a él como `openai.main`.

finding-duplicate-key = `{ $name }` es el nombre antiguo de `{ $meant }`, y ambos están definidos
finding-duplicate-key-why = ZeroClaw descarta `{ $lost }` por completo.
fix-duplicate-key = Quita `{ $name }`.
finding-duplicate-key-story = ZeroClaw aún lee algunos nombres antiguos, como `runtime_trace_mode` para `log_persistence`. Con ambos en una misma tabla, la rechaza y usa sus valores predeterminados. Deja solo el nombre nuevo.

finding-unknown-key =
    { $listed ->
        [no] `{ $name }` no es una clave que zcdiag conozca aquí
       *[yes] ZeroClaw no tiene aquí ninguna clave `{ $name }`
    }
finding-unknown-key-why =
    { $listed ->
        [no] zcdiag no tiene la lista de claves de esta versión. Si no es una de ellas, ZeroClaw la ignora.
       *[yes] Se ignora y no hace nada.
    }
fix-unknown-key =
    { $case ->
        [near] ¿Querías decir `{ $meant }`?
        [quote] Pon entre comillas el id de modelo que contenga un punto:
       *[other] Quítala, o busca el nombre correcto en la salida de `zeroclaw config list`.
    }
finding-unknown-key-story = Dentro de una tabla, ZeroClaw ignora sin avisar las claves que no conoce. Por ejemplo, si escribes `fallback_model` en vez de `fallback_models`, te quedas sin respaldo y no recibes ninguna advertencia. En una versión cuyas claves zcdiag no conoce, esto es solo una nota.

finding-misplaced-key = `{ $name }` está en la tabla equivocada
finding-misplaced-key-why = Aquí ZeroClaw la ignora.
fix-misplaced-key =
    { $case ->
        [header] Escríbela como la tabla `{ $table }`.
        [top] Escríbela como `{ $meant }` al principio del archivo, antes de todas las tablas.
       *[table] Escríbela como `{ $meant }` en `{ $table }`.
    }{ $link ->
        [none] {""}
       *[other] {" "}El agente debe nombrar ese perfil en `{ $link }`.
    }
finding-misplaced-key-story = `fallback`, `fallback_models` y `timeout_secs` van en un perfil. `provider_retries` va en `[reliability]` y vale para todos los perfiles. En cualquier otro sitio se descartan sin aviso. Una clave pertenece al encabezado más cercano por encima de ella.

finding-retired-key = `{ $name }` ya no se lee
finding-retired-key-why = Es de una versión anterior, y esta la ignora.
fix-retired-key =
    { $case ->
        [gone] Quítala.
       *[replaced] Usa `{ $meant }`.
    }
finding-retired-key-story = El esquema 3 trasladó a los perfiles las claves de API, los modelos y los respaldos. Las claves antiguas no generan ninguna advertencia, y la migración no convierte `fallback_providers` ni `model_fallbacks`. Vuelve a escribirlas como `fallback` y `fallback_models` en el perfil principal.

finding-newer-key = `{ $name }` requiere un ZeroClaw más reciente
finding-newer-key-why = Esta versión la ignora.
fix-newer-key = Actualiza ZeroClaw o quita la clave.
finding-newer-key-story = La clave es válida, pero llegó en una versión posterior a la usada para evaluar el archivo. Si has actualizado y aún no has ejecutado ningún turno, los registros siguen dando la versión anterior: indica la nueva con --zeroclaw-version.

finding-no-agent = no hay ningún agente activado
finding-no-agent-why = No hay ningún turno que comprobar.
fix-no-agent = Ejecuta `zeroclaw quickstart`, o añade una tabla `[agents.<alias>]`.
finding-no-agent-story = ZeroClaw no tiene agente predeterminado. Cada tabla `[agents.<alias>]` indica un `model_provider` y un `risk_profile`. Para comprobar un agente desactivado, indícalo con --agent.

finding-dangling-provider =
    { $case ->
        [unset] `model_provider` no está definido
       *[named] no existe el perfil `{ $ref }`
    }
finding-dangling-provider-why = El agente no arranca sin un perfil.
fix-dangling-provider = Indica un perfil como `<family>.<alias>`. El archivo tiene: { $known }
finding-dangling-provider-story = `model_provider = "custom.local"` necesita una tabla `[providers.models.custom.local]`. Las dos partes son obligatorias, tal como están escritas. Una entrada de `[[model_routes]]` cuyo proveedor no se pueda construir detiene todos los agentes, aunque su hint nunca se use.

finding-missing-risk-profile =
    { $case ->
        [unset] el agente `{ $agent }` no tiene `risk_profile`
       *[named] no existe el perfil de riesgo `{ $name }`
    }
finding-missing-risk-profile-why = El agente no arranca sin un perfil de riesgo.
fix-missing-risk-profile = Pon en `risk_profile` el nombre de una tabla como esta, que puede estar vacía:
finding-missing-risk-profile-story = Un perfil de riesgo dice qué pueden hacer las herramientas de un agente, y cada agente debe indicar uno que exista. Un `[risk_profiles.default]` vacío da los valores predeterminados de ZeroClaw, en modo supervisado.

finding-missing-model = `{ $ref }` no tiene `model`
finding-missing-model-why = Un agente que use este perfil solo arranca si pasas a `zeroclaw agent` la opción --model.
fix-missing-model = Añade `model` al perfil.
finding-missing-model-story = Ningún proveedor tiene modelo predeterminado. El perfil que indica un agente necesita `model`, escrito como lo escribe el proveedor.

finding-fallback-without-key = el respaldo `{ $ref }` no tiene `api_key`
finding-fallback-without-key-why = Eso detiene el agente entero, aunque su perfil principal funcione.
fix-fallback-without-key = Dale al perfil su propia `api_key`, o quítalo de `fallback`.
finding-fallback-without-key-story = ZeroClaw construye todos los respaldos al arrancar, y desiste si a uno le falta la credencial. Un respaldo no hereda nada del principal, y las variables como `OPENAI_API_KEY` no se leen. Si tu servicio proporciona la clave en una variable `ZEROCLAW_`, defínela también aquí.

finding-unbuildable-profile =
    { $case ->
        [unknown-kind] `{ $detail }` no es un tipo de proveedor
        [refuses-key] `{ $ref }` no acepta `{ $name }`
        [foreign-key] la clave de `{ $ref }` parece ser de { $detail }
       *[lacks-key] `{ $ref }` necesita `{ $name }`
    }
finding-unbuildable-profile-why = ZeroClaw no puede construir este proveedor, así que ningún agente que lo use arranca.
fix-unbuildable-profile =
    { $case ->
        [unknown-kind] Usa el nombre de una familia u `openai-compatible`, o quita `kind`.
        [refuses-key] Quita `{ $name }`.
        [foreign-key] Usa una clave de esta familia, o mueve el perfil a `{ $detail }`.
       *[lacks-key] Añade `{ $name }` al perfil.
    }
finding-unbuildable-profile-story = ZeroClaw construye al arrancar el perfil principal, todos los respaldos y todas las rutas, y un solo fallo detiene el agente. `custom` necesita una `uri`, y `azure`, un `resource` y un `deployment`. Sin `uri`, se rechaza una clave que tenga el prefijo de otro proveedor.

finding-strict-tools-mixed = el análisis estricto de herramientas hace fallar todos los turnos de `{ $agent }`
finding-strict-tools-mixed-why = `{ $ref }` no tiene llamadas nativas a herramientas y otro de los modelos del agente sí, así que no se envía ninguna solicitud.
fix-strict-tools-mixed = Pon `native_tools = true` en todos los perfiles que usa el agente, o pon `strict_tool_parsing = false`.
finding-strict-tools-mixed-story = Desde { $since }, las herramientas se envían de forma nativa solo si todos los candidatos las admiten. Con `strict_tool_parsing`, una lista mixta se rechaza en cada turno. `custom` y `groq` no tienen herramientas nativas salvo que se ponga `native_tools = true`.

finding-single-candidate = `{ $ref }` no tiene respaldo
finding-single-candidate-why =
    { $case ->
        [stranded] Una transmisión cortada pone fin al turno. ZeroClaw registra un reintento y no envía ninguno.
       *[retried] Ningún otro modelo puede responder si este sigue fallando.
    }
fix-single-candidate =
    { $case ->
        [stranded] Actualiza a { $since } o posterior, o copia el perfil como `{ $twin }` y añade esto al original:
       *[retried] Si aceptas que responda otro modelo, añádelo al perfil:
    }
finding-single-candidate-story =
    Un candidato es un modelo al que ZeroClaw puede consultar: el `model` del perfil, sus `fallback_models` y los modelos de los perfiles de su `fallback`. Cuando una transmisión se corta antes de producir salida, ZeroClaw vuelve a consultar a los candidatos sin streaming. { $until } omite el que falló, aunque sea el único. El turno termina entonces con "failed after 0 failure event(s)", diga lo que diga `provider_retries`. { $earlier }, y { $since } y posteriores, sí reintentan con un candidato único.
    En { $until }, un segundo alias con el mismo endpoint y el mismo modelo cuenta como otro candidato. Eso restablece el reintento sin cambiar quién responde, y `zcdiag config-check --fix` lo escribe. Si más adelante cambias la clave o el modelo, cambia las dos copias. Para que responda otro modelo, añade `--fallback-model MODEL`.
    Ningún ajuste recupera un turno por WebSocket, RPC o ACP una vez que la salida ha llegado al cliente.

finding-retries-unused = `provider_retries = { $retries }` no ayuda a `{ $ref }`
finding-retries-unused-why = Tras cortarse una transmisión, esta versión solo reintenta con otros modelos, y este perfil no tiene ninguno.
fix-retries-unused = Añade un modelo a `fallback_models`. Los reintentos irán entonces a ese modelo.
finding-retries-unused-story = `provider_retries` cuenta solicitudes sin streaming, y una transmisión nunca se reabre. En { $until }, el candidato cuya transmisión se cortó no recibe ninguna de esas solicitudes, así que un número mayor solo ayuda a los demás candidatos y a los turnos que nunca usan streaming, como los de `-m`.

finding-api-keys-unused = las claves de `reliability.api_keys` nunca se usan
finding-api-keys-unused-why = Tras un límite de solicitudes, ZeroClaw elige una de estas claves y nunca la envía.
fix-api-keys-unused = Da a cada clave de reserva su propio perfil, y lista esos perfiles en `fallback`.
finding-api-keys-unused-story = La lista parece una reserva de claves, y el log habla de rotarlas, pero todas las solicitudes llevan la `api_key` del propio perfil. La lista tampoco añade ningún candidato. Un segundo perfil con la otra clave logra ambas cosas.

finding-fallback-dangling =
    { $case ->
        [ambiguous] el respaldo `{ $ref }` podría ser un perfil de varias familias
       *[other] el respaldo `{ $ref }` no corresponde a ningún perfil
    }
finding-fallback-dangling-why = ZeroClaw lo omite.
fix-fallback-dangling = Si es un id de modelo, muévelo a `fallback_models`. `fallback` admite nombres de perfiles, y el archivo tiene: { $known }
finding-fallback-dangling-story = `fallback` lista otros perfiles, como `<family>.<alias>`. Basta el alias si solo una familia lo tiene. `fallback_models` lista otros modelos del mismo endpoint. Una entrada que no se resuelve se omite.

finding-fallback-cycle = `fallback` forma un bucle que vuelve a { $refs }
finding-fallback-cycle-why = ZeroClaw omite un respaldo que lleva de vuelta a un perfil anterior, así que esto no añade ningún reintento.
fix-fallback-cycle = Quita la entrada. Para reintentar con el mismo modelo, copia su perfil con otro alias y pon la copia en `fallback`.
finding-fallback-cycle-story = ZeroClaw recorre `fallback` en profundidad, y omite toda referencia al propio perfil o a uno que haya llevado a él. Un bucle no hace daño, pero no da otra vuelta, aunque lo parezca.

finding-fallback-too-deep = `fallback` nunca llega a { $refs }
finding-fallback-too-deep-why = ZeroClaw sigue los respaldos hasta { $depth } niveles de profundidad.
fix-fallback-too-deep = Ponlos en el `fallback` del perfil principal, que admite cualquier longitud.
finding-fallback-too-deep-story = Una cadena en la que cada perfil indica el siguiente termina a tres pasos del principal. Una sola lista plana en el principal da el mismo orden y no tiene límite.

finding-fallback-repeats-primary =
    { $case ->
        [blank] `fallback_models` tiene una entrada en blanco
       *[repeat] `fallback_models` repite el modelo principal, `{ $model }`
    }
finding-fallback-repeats-primary-why = ZeroClaw omite esa entrada.
fix-fallback-repeats-primary = Indica otro modelo. Para reintentar con el mismo, copia el perfil con otro alias y pon la copia en `fallback`.
finding-fallback-repeats-primary-story = Una entrada de `fallback_models` en blanco, o igual al `model` del perfil, no añade ningún candidato. Un segundo alias con el mismo endpoint y el mismo modelo, listado en `fallback`, sí lo añade.

finding-fallback-without-model = el respaldo `{ $ref }` no tiene `model`
finding-fallback-without-model-why = ZeroClaw le pide el modelo del principal, `{ $model }`, e ignora sus `fallback_models`.
fix-fallback-without-model = Añade `model` al perfil.
finding-fallback-without-model-story = A un respaldo sin `model` se le pide el modelo del principal. Es poco probable que otro proveedor conozca ese id, y solo lo descubrirías durante una caída.

finding-primary-cannot-stream =
    { $case ->
        [alone] `{ $ref }` no admite streaming
       *[replaced] `{ $ref }` no admite streaming, así que `{ $other }` responde en su lugar
    }
finding-primary-cannot-stream-why =
    { $case ->
        [alone] Cada respuesta aparece de golpe, y debe terminar dentro del límite de tiempo.
       *[replaced] Todos los turnos con streaming van a `{ $model }`, aunque el principal funcione.
    }
fix-primary-cannot-stream =
    { $remedy ->
        [wire] Si el endpoint tiene la API Responses, pon esto. Para chat completions, usa la familia `custom`.
        [fallback] Usa un principal que admita streaming, o solo respaldos que no lo admitan.
       *[none] Para tener streaming, accede al modelo con una familia que lo admita, como `custom`.
    }
finding-primary-cannot-stream-story =
    ZeroClaw usa streaming con el primer candidato que lo admite. Si el principal no lo admite, un respaldo atiende todos los turnos en la terminal y por WebSocket, RPC o ACP, y solo se consulta al principal cuando ese respaldo falla.
    `openai` solo admite streaming con `wire_api = "responses"`. `azure`, `gemini`, `bedrock`, `copilot`, `telnyx`, `ovh`, `hailo_ollama` y los programas agente nunca lo admiten, y tampoco un perfil de chat con `thinking_passthrough`.

finding-native-tools-lost = el respaldo `{ $ref }` desactiva las herramientas nativas también para el principal
finding-native-tools-lost-why = Salvo que todos los respaldos admitan llamadas nativas a herramientas, ZeroClaw solo describe las herramientas en el prompt, para todos los modelos.
fix-native-tools-lost = Si las admite, ponle `native_tools = true`. Si no, elige otro respaldo.
finding-native-tools-lost-story = Desde { $since }, una misma solicitud debe servir para todos los candidatos. Por eso, añadir un respaldo sin herramientas nativas cambia cómo recibe el principal sus herramientas, en todos los turnos. `custom` y `groq` solo las tienen con `native_tools = true`.

finding-too-many-requests =
    { $case ->
        [candidates] los respaldos suman más de { $limit } candidatos
       *[requests] una sola llamada fallida puede enviar { $total } solicitudes
    }
finding-too-many-requests-why = Durante una caída, el turno duraría horas. zcdiag solo lista los primeros { $limit }.
fix-too-many-requests = Reduce `provider_retries`, y mantén las listas `fallback` cortas y planas.
finding-too-many-requests-story = ZeroClaw no pone tope a `provider_retries`, y añade un perfil una vez por cada recorrido que lleva a él. Cada candidato recibe todos los reintentos, con esperas de hasta 10 s entre ellos.

finding-missing-api-key =
    { $case ->
        [malformed] la clave de `{ $ref }` no tiene la forma `id.secret`
       *[absent] `{ $ref }` no tiene `api_key`
    }
finding-missing-api-key-why = Todas las llamadas a este perfil fallan, salvo que el entorno de un servicio proporcione una clave.
fix-missing-api-key = Define `api_key` en el perfil. Si el servidor no la necesita, vale cualquier texto.
finding-missing-api-key-story = Los clientes Messages, Responses y OpenAI no envían nada sin una clave, ni siquiera a un servidor local. Las variables como `OPENAI_API_KEY` no se leen. Para no guardar la clave en el archivo, define `ZEROCLAW_providers__models__<family>__<alias>__api_key`.

finding-invalid-uri = la `uri` de `{ $ref }` no es una dirección HTTP
finding-invalid-uri-why = Todas las llamadas a este perfil fallan antes de enviar una solicitud.
fix-invalid-uri = Haz que empiece por `http://` o `https://`.
finding-invalid-uri-story = ZeroClaw arranca con una `uri` como `localhost:8080/v1`, y luego falla en cada llamada. El esquema de la URL es obligatorio.

finding-messages-on-custom = `{ $ref }` envía solicitudes de chat a lo que parece un endpoint Messages
finding-messages-on-custom-why = Esta familia no habla la API Messages de Anthropic. Las solicitudes van a { $url }
fix-messages-on-custom = Mueve el perfil a `anthropic` y quita `/v1` de su `uri`:
finding-messages-on-custom-story = El protocolo lo decide la familia, no la dirección. `custom` habla chat completions o Responses. Para cualquier servidor con la API Messages, usa la familia `anthropic` y define `uri`.

finding-uri-doubled = la `uri` de `{ $ref }` termina en una parte que ZeroClaw ya añade
finding-uri-doubled-why = Las solicitudes van a { $url }
fix-uri-doubled = Quita esa parte del final de `uri`.
finding-uri-doubled-story = `anthropic` siempre añade `/v1/messages`, así que su `uri` debe acabar antes de `/v1`. Las demás familias añaden `/chat/completions` o `/responses`, y nunca `/v1`. Una ruta duplicada suele acabar en un 404.

finding-setting-ignored = `{ $kind }` ignora este `{ $name }`
finding-setting-ignored-why = Las solicitudes siguen yendo a { $url }
fix-setting-ignored = Quítalo, o usa la familia `custom`, que sí lo respeta.
finding-setting-ignored-story = `openrouter`, `groq`, `azure`, `gemini`, `bedrock`, `copilot`, `telnyx` y `ovh` ignoran `uri`, así que no se pasa por un proxy indicado ahí. Solo `custom`, `openai`, `llamacpp`, `xai` y `opencode` respetan `wire_api`. Con `kind` definido, `wire_api` se lee del perfil que tiene el mismo alias en esa familia.

finding-idle-limit-fixed = `timeout_secs = { $timeout }` no permite que una transmisión de `{ $ref }` siga más tiempo en silencio
finding-idle-limit-fixed-why = Una transmisión que pasa { $limit } s en silencio se abandona igualmente.
fix-idle-limit-fixed =
    { $case ->
        [upgrade] Actualiza a { $since } o posterior, donde `timeout_secs` amplía ese límite. Hasta entonces, usa `zeroclaw agent -m`, que va sin streaming.
       *[never] Ningún ajuste amplía ese límite. Haz que el servidor envíe keep-alives, o usa `zeroclaw agent -m`, que va sin streaming.
    }
finding-idle-limit-fixed-story =
    ZeroClaw abandona una transmisión que sigue en silencio, como ocurre mientras un modelo lento lee un prompt largo. Para chat y Responses el límite es de 300 s. Desde { $since }, un `timeout_secs` mayor lo amplía, salvo en OpenRouter y Codex. Para Anthropic es de 90 s en todas las versiones.
    Donde el límite es fijo, acorta el prompt, haz que el servidor o el proxy envíe keep-alives, o usa `zeroclaw agent -m`. Ese modo va sin streaming, así que solo lo limita `timeout_secs`.

finding-stream-time-limit = `{ $ref }` corta toda respuesta que tarde más de { $timeout } s
finding-stream-time-limit-why = En esta versión, `timeout_secs` limita toda la transmisión de OpenRouter, incluso mientras llega texto.
fix-stream-time-limit = Auméntalo en el perfil:
finding-stream-time-limit-story = Hasta { $until }, una transmisión de OpenRouter tiene un límite total de `timeout_secs`, 120 s de forma predeterminada. Una respuesta larga se corta con la salida ya iniciada, lo que parece una conexión perdida. Desde { $since }, solo el silencio le pone fin.

finding-cron-reruns-tools = si una de estas tareas de cron falla, vuelve a empezar y repite sus llamadas a herramientas: { $jobs }
finding-cron-reruns-tools-why = Si una transmisión se corta después de que una herramienta haya enviado o pagado algo, ese envío o pago puede ocurrir { $runs } veces.
fix-cron-reruns-tools = Salvo que sea seguro repetir todas las tareas, pon esto en `[reliability]`:
finding-cron-reruns-tools-story = Cuando falla una tarea de agente, el planificador la reinicia desde su prompt, dos veces de forma predeterminada, sin recordar qué herramientas ya se ejecutaron. Pon `scheduler_retries = 0` en `[reliability]`, o haz que sea seguro repetir cada tarea. El ajuste vale para todas las tareas, incluidas las creadas con `zeroclaw cron`.

finding-unpriced-model = `{ $model }` no tiene tarifas
finding-unpriced-model-why = Sus llamadas se registran a $0, así que los reintentos parecen gratis y ningún presupuesto los detiene.
fix-unpriced-model = Añade su precio por millón de tokens:
finding-unpriced-model-story = ZeroClaw calcula el precio de una llamada a partir de `[cost.rates.providers.models.<family>."<model>"]`, con `input_per_mtok` y `output_per_mtok` en dólares estadounidenses. La tabla se organiza por familia, no por alias. Sin tarifa, la llamada cuenta como $0, y los límites diario y mensual nunca se aplican. Una transmisión cortada que no informa de tokens no se registra en absoluto, aunque el proveedor puede facturarla.

finding-trace-off = la traza está desactivada
finding-trace-off-why = El próximo fallo no dejará registro de su causa ni de qué herramientas se ejecutaron.
fix-trace-off =
    { $name ->
        [old] Sustituye la línea de `runtime_trace_mode` por:
       *[new] En `[observability]`, pon:
    }
finding-trace-off-story = La traza es el único registro de por qué falló una llamada. En { $until } venía desactivada, y eso se mantiene al actualizar. Pon `log_persistence = "rotating"` en `[observability]`, en lugar de cualquier `runtime_trace_mode`. La traza contiene comandos y su salida, así que mantenla en privado.

finding-trace-window = la traza solo conserva sus últimas { $rows } filas
finding-trace-window-why = En un turno largo se sobrescriben las primeras filas, y entonces nada muestra qué herramientas se ejecutaron.
fix-trace-window =
    { $name ->
        [old] Sustituye la línea de `runtime_trace_mode` por:
       *[new] En `[observability]`, pon:
    }
finding-trace-window-story =
    La traza predeterminada es una ventana deslizante de 200 filas, unas quince rondas de herramientas. Pon `log_persistence = "rotating"` en `[observability]`, en lugar de cualquier `runtime_trace_mode`. Así las filas se añaden a un archivo por día y se conservan siete.
    No amplíes la ventana. Se reescribe tras cada fila, así que cuanto mayor es, más filas finales pierde al cerrarse ZeroClaw.

finding-terminal-log-level = la terminal interactiva y ACP solo registran advertencias y errores
finding-terminal-log-level-why = Una herramienta que termina bien no deja ninguna fila, así que no se puede demostrar que reenviar sea seguro.
fix-terminal-log-level = Ninguna clave de configuración cambia esto. Inicia ZeroClaw de una de estas formas:
finding-terminal-log-level-story = `zeroclaw agent` sin `-m`, y `zeroclaw acp`, solo registran advertencias y errores. Las solicitudes, las llamadas a herramientas y las respuestas se registran en el nivel inferior INFO, así que quedan fuera. Inicia ZeroClaw con `zcdiag run`, que registra esas filas, y también cada prompt y cómo terminó su turno. `zeroclaw --log-level info` registra las filas, pero no los prompts ni los finales.

finding-missing-key = falta `{ $name }`, y esta tabla lo necesita
finding-missing-key-why = ZeroClaw descarta todo `{ $lost }`.
fix-missing-key = Añade `{ $name }`. Debe ser { $expected }.
finding-missing-key-story = Algunas tablas tienen una clave obligatoria, como `agent` en un delegado o `expr` en una programación de cron. Si falta, ZeroClaw descarta el perfil de modelo o restablece toda la sección de nivel superior. Así, un error en un agente elimina todos los agentes, y un error en una tarea de cron elimina todas las tareas.

finding-refused-key = `{ $name }` no se admite en esta tabla
finding-refused-key-why = ZeroClaw descarta todo `{ $lost }`.
fix-refused-key = Corrígela o quítala. La tabla solo admite { $known }.
finding-refused-key-story = Casi todas las tablas ignoran una clave que ZeroClaw no conoce. Un delegado no: cualquier clave distinta de `agent` y `mode` restablece todo `[agents]`.

finding-old-cron-table = `[cron]` contiene ajustes de un esquema anterior
finding-old-cron-table-why = Ahora `[cron]` solo contiene tareas. ZeroClaw ignora estos ajustes y descarta todas sus tareas.
fix-old-cron-table = Mueve `enabled`, `catch_up_on_startup` y `max_run_history` a `[scheduler]`. Escribe cada tarea como `[cron.<alias>]`.
finding-old-cron-table-story = El esquema 2 guardaba en `[cron]` los ajustes del planificador y una lista `jobs`. En el esquema 3 los ajustes van en `[scheduler]`, y cada tarea es una tabla que un agente incluye en `cron_jobs`. Un antiguo `enabled = false` ya no detiene nada.

finding-dangling-reference = `{ $name }` nombra `{ $ref }`, que no está configurado
finding-dangling-reference-why = ZeroClaw solo registra el error, y arranca el agente sin ello.
fix-dangling-reference =
    { $case ->
        [terminal] Quítalo. La terminal no es un canal, y funciona sin ninguna entrada.
        [incomplete] El canal se descarta porque le falta { $lacking }. Añade lo que falta.
       *[absent] Nombra una tabla de `[{ $table }]`, sin el `{ $table }.` inicial. El archivo tiene: { $known }
    }
finding-dangling-reference-story = Un agente nombra sus canales, perfil de ejecución, delegados, tareas cron, paquetes y modelos auxiliares. Un nombre sin tabla no lo detiene, así que un bot puede funcionar y no responder nunca. Para `[channels.slack.team]`, escribe `channels = ["slack.team"]`.

finding-unexpanded-variable = `{ $name }` contiene una variable que ZeroClaw no expande
finding-unexpanded-variable-why = El texto se envía tal cual, salvo que algo lo sustituya antes de que ZeroClaw arranque.
fix-unexpanded-variable =
    { $case ->
        [header] Escribe el valor mismo.
       *[other] Escribe el valor mismo, o quita la clave y define `{ $variable }` en el entorno de ZeroClaw.
    }
finding-unexpanded-variable-story = ZeroClaw no sustituye `$NAME` ni otro marcador en un perfil o en las credenciales de un canal. Esa clave se envía literalmente y el proveedor la rechaza. Para dejar un valor fuera del archivo, define `ZEROCLAW_` seguido de la ruta de la clave, con `__` por cada punto. Si el archivo es una plantilla, comprueba el que se genera con ella.

finding-vision-lost = el respaldo `{ $ref }` desactiva las imágenes también para el principal
finding-vision-lost-why = Salvo que todos los respaldos acepten imágenes, un mensaje con una imagen falla, aunque el principal funcione.
fix-vision-lost = Si su modelo admite imágenes, ponle `vision = true`. Si no, elige otro respaldo o define `vision_model_provider` en `[multimodal]`.
finding-vision-lost-story = Una solicitud debe servir para todos los candidatos, así que un respaldo de solo texto hace que ZeroClaw rechace las imágenes. Muchas familias cuentan como de solo texto hasta que se pone `vision = true`. Es una advertencia si el principal tiene `vision = true`, y si no, una nota.

finding-default-context = ZeroClaw solo usa { $tokens } tokens de la ventana de contexto de `{ $ref }`
finding-default-context-why = A partir de ahí descarta el historial antiguo, y puede rechazar un turno que el modelo admitiría.
fix-default-context =
    { $case ->
        [budget] Define `max_context_tokens` en el perfil de ejecución del agente. `context_window` por sí solo no sube el límite.
       *[window] Pon en `context_window` del perfil el tamaño real del modelo, y define `max_context_tokens` en el perfil de ejecución del agente.
    }
finding-default-context-story = Durante un turno, ZeroClaw no pregunta al modelo el tamaño de su contexto. Supone 32 000 tokens si el perfil no tiene `context_window`, y recorta el historial en 32 000 si el perfil de ejecución no tiene `max_context_tokens`. Un modelo menor se desborda antes, y uno mayor olvida pronto.

finding-unused-setting = `{ $name }` no tiene ningún efecto
finding-unused-setting-why =
    { $case ->
        [budget] ZeroClaw nunca lee este ajuste. Un turno siempre se detiene al llegar al límite diario o mensual.
        [tool-log] ZeroClaw nunca aplica este ajuste. La traza registra igualmente los argumentos y la salida de las herramientas.
        [family] ZeroClaw no envía este ajuste a un proveedor de esta familia.
       *[other] ZeroClaw acepta la clave, pero nunca usa su valor.
    }
fix-unused-setting =
    { $case ->
        [budget] Quítalo. Para gastar más, aumenta `daily_limit_usd` y `monthly_limit_usd` en `[cost]`.
        [history] Quítalo. Para elegir cuánto historial se conserva, define `max_context_tokens` en el perfil de ejecución del agente.
        [tool-log] Quítalo. Si la traza está activada, mantén su archivo en privado.
        [ollama-context] Quítalo, y define `OLLAMA_CONTEXT_LENGTH` donde se ejecute el servidor de Ollama.
        [max-tokens] Usa `max_tokens` en su lugar.
        [temperature] Usa `temperature` en su lugar.
       *[other] Quítalo.
    }
finding-unused-setting-story = Algunas claves están en el esquema de ZeroClaw y se cargan sin aviso, pero ningún código las tiene en cuenta. Son ejemplos todo lo que hay en `[cost.enforcement]`, `context_compression` en un perfil de ejecución, `log_tool_io`, y `num_ctx` en un perfil `ollama`. El propio ZeroClaw escribe muchos valores predeterminados en el archivo, así que zcdiag solo informa de una clave si la cambiaste o si su valor predeterminado es engañoso.

finding-limit-overridden = `{ $name } = { $value }` no eleva `{ $outer }`, que es { $limit }
finding-limit-overridden-why =
    { $case ->
        [daily] Todos los turnos se rechazan en cuanto los agentes han gastado entre todos ${ $limit } en un día.
        [monthly] Todos los turnos se rechazan en cuanto los agentes han gastado entre todos ${ $limit } en un mes.
        [actions] Tras { $limit } acciones en una hora, como comandos de shell y escrituras de archivos, ZeroClaw rechaza las demás.
        [rounds] Un turno y sus subagentes se detienen tras { $limit } llamadas al modelo en total.
        [step] Una llamada al modelo sin streaming se detiene tras { $limit } s.
        [channel] En un canal, el turno entero se detiene tras unas pocas veces { $limit } s, lo que ocurre antes.
       *[history] ZeroClaw descarta el historial más antiguo al llegar a { $limit } tokens.
    }
fix-limit-overridden =
    { $case ->
        [window] Si el contexto del modelo es realmente mayor, aumenta `{ $outer }`. Si no, baja `{ $name }` para que coincidan.
       *[other] Si quieres el límite más alto, aumenta también `{ $outer }`.
    }
finding-limit-overridden-story = Cuando dos límites cubren lo mismo, ZeroClaw aplica el menor, aunque sea un valor predeterminado que tu archivo no menciona. Por ejemplo, un perfil de ejecución con `max_cost_per_day_cents = 5000` se sigue deteniendo en $10 al día hasta que aumentes `daily_limit_usd` en `[cost]`. Lo mismo vale para el presupuesto mensual, el tope de acciones por hora, el tamaño del historial y los límites de tiempo.

finding-profile-budget-unused = `max_cost_per_day_cents = { $value }` no limita los turnos propios del agente
finding-profile-budget-unused-why = Como mucho, limita el trabajo que otro agente delega en este. Sus propios turnos continúan hasta que los agentes hayan gastado entre todos ${ $limit } en un día.
fix-profile-budget-unused = Para limitar el gasto, baja `daily_limit_usd` en `[cost]`. Ese límite está en dólares, y lo comparten todos los agentes.
finding-profile-budget-unused-story = El `max_cost_per_day_cents` de un perfil de ejecución parece un presupuesto diario para cada agente, pero ZeroClaw no lo comprueba cuando envías un prompt a ese agente. Solo `daily_limit_usd` y `monthly_limit_usd` en `[cost]` detienen un turno así.

finding-zero-limit = `{ $name } = 0` no significa "sin límite"
finding-zero-limit-why =
    { $case ->
        [actions] ZeroClaw rechaza todas las acciones, como un comando de shell o la escritura de un archivo.
       *[budget] ZeroClaw rechaza todos los turnos en cuanto una llamada ha costado algo.
    }
fix-zero-limit = Pon un número que no vayas a alcanzar.
finding-zero-limit-story = En muchos límites de ZeroClaw, 0 desactiva el límite. En `max_actions_per_hour`, `daily_limit_usd` y `monthly_limit_usd` no es así: el límite pasa a ser cero.

finding-cron-without-agent = ningún agente ejecuta la tarea de cron `{ $job }`
finding-cron-without-agent-why = ZeroClaw omite una tarea que no figura en ningún agente, y solo registra una advertencia.
fix-cron-without-agent = Añade `"{ $job }"` a `cron_jobs` en la tabla de un agente.
finding-cron-without-agent-story = Una tabla `[cron.<alias>]` solo define una tarea. La tarea se ejecuta con los permisos del agente que la incluye en `cron_jobs`, así que hasta una tarea de shell necesita un agente.

finding-cron-not-delivered = la respuesta de la tarea de cron `{ $job }` no se envía a nadie
finding-cron-not-delivered-why =
    { $case ->
        [incomplete] Una entrega necesita tanto `channel` como `to`.
        [channel] Su `channel` no nombra ninguna tabla de `[channels]`.
        [mode] ZeroClaw solo entrega una respuesta si `mode` es `"announce"`.
       *[unset] La tarea no tiene entrega, así que se ejecuta y se registra como un éxito, pero nunca ves su respuesta.
    }
fix-cron-not-delivered = Para recibir la respuesta, dale a la tarea una entrega como esta:
finding-cron-not-delivered-story = ZeroClaw guarda la salida de una tarea de cron en el historial de la tarea. Solo la envía a un chat si el `delivery` de la tarea tiene `mode = "announce"`, un `channel` como `"telegram.home"` y el destinatario en `to`. Una tarea que hace su trabajo mediante herramientas no necesita entrega, así que una tarea sin ella es solo una nota.
