### Traducción del inglés escrita por un modelo (model-written).

effect-reads = solo lee
effect-both = { $first } y además { $second }
effect-by-rule = usa { $name }, que tus reglas clasifican como { $effect }

effect-some-file = un archivo
effect-writes = escribe en { $name }
effect-appends = añade datos a { $name }
effect-edits = edita { $name }
effect-creates = crea { $name }
effect-deletes = elimina { $name }
effect-moves = mueve { $name }
effect-sets-permissions = cambia los permisos de { $name }
effect-uploads = sube { $name }

effect-some-host = otra máquina
effect-sends-data = envía un cambio a { $name }
effect-acts-by-get = solicita a { $name } una URL cuyas palabras sugieren que cambia algo
effect-gets-private-host = solicita una URL al host privado { $name }, donde hasta un GET puede cambiar algo
effect-gets-secret-path = solicita a { $name } una URL cuya ruta parece contener una clave, como la URL de un webhook
effect-runs-remotely = actúa sobre { $name }

effect-changes-files = modifica archivos con { $name }
effect-deletes-data = elimina datos con { $name }
effect-changes-state = modifica el estado local con { $name }
effect-adds-record = añade un registro con { $name }
effect-changes-settings = modifica ajustes con { $name }
effect-changes-memory = modifica la memoria del agente con { $name }
effect-changes-repository = modifica el repositorio con { $name }
effect-commits = crea un commit con { $name }
effect-discards-work = descarta trabajo con { $name }
effect-changes-database = puede modificar una base de datos con { $name }
effect-changes-packages = modifica los paquetes instalados con { $name }
effect-changes-services = modifica procesos o servicios con { $name }
effect-builds = escribe archivos de compilación con { $name }
effect-publishes = publica con { $name }
effect-sends-message = envía un mensaje con { $name }
effect-changes-remote = modifica un servicio remoto con { $name }
effect-deletes-remote = elimina datos remotos con { $name }
effect-operates-page = actúa sobre una página web con { $name }
effect-operates-device = acciona un dispositivo con { $name }
effect-starts-work = inicia otro trabajo con { $name }
effect-schedules = programa una tarea con { $name }
effect-runs-code = ejecuta código con { $name }
effect-not-known = usa { $name }, que no consta que sea de solo lectura

effect-arguments-missing = no se registró completa
effect-unparsed = usa sintaxis de shell que zcdiag no sabe interpretar
effect-no-parser = ejecuta un comando de shell, y no hay un analizador de shell instalado
effect-too-complex = ejecuta un comando demasiado largo o anidado para analizarlo
effect-redacted = ejecuta un comando que ZeroClaw ocultó en parte
effect-flattened = pudo constar de varios comandos, porque la terminal los muestra en una sola línea
effect-differs-in-dash = usa sintaxis de bash que un sh básico puede tomar por una escritura o por un segundo comando
effect-url-unseen = solicita una URL que solo se conoce en tiempo de ejecución
effect-computed-command = ejecuta un comando que solo se conoce en tiempo de ejecución
effect-computed-argument = pasa a { $name } un argumento que solo se conoce en tiempo de ejecución
effect-unknown-option = pasa a { $name } una opción que no consta que sea de solo lectura
effect-redefines = redefine el comando { $name }
effect-sets-variable = define { $name }, que puede cambiar lo que hacen los programas

rules-teach = Una regla puede indicar a zcdiag qué hace esto. Añade lo siguiente a { $path }, y sustituye EFFECT por read-only si nunca cambia nada o, en caso contrario, por local, external o delegates.
effect-rules-unreadable = No se puede leer el archivo de reglas { $path }: { $reason }.
effect-rules-invalid = El archivo de reglas { $path } no es TOML válido: { $reason }. Escribe cada regla una sola vez y en su propia línea, así: tools."crm__lookup" = "read-only"
effect-rules-bad-key = El archivo de reglas { $path } tiene la clave { $key }, que no es una regla. Escribe tools."NAME", programs."COMMAND", urls."PATTERN" o profiles."FAMILY.ALIAS".runs_tools, con las comillas.
effect-rules-bad-switch = El archivo de reglas { $path } debe asignar a { $key } true o false, sin comillas.
effect-rules-bad-effect = El archivo de reglas { $path } asigna a { $key } un efecto que no existe. Elige uno de estos: { $choices }.
