### Traducción del inglés escrita por un modelo (model-written).

run-recovered = { $model } respondió tras un fallo ({ $cause }).
run-resending = se reenvía en { $seconds } s ({ $send } de { $sends }).
run-not-recorded = esto no se está registrando ({ $reason }). Si un turno falla, no supongas que reenviar es seguro.
run-no-verdict = no se pudo llegar a un veredicto ({ $reason }). No supongas que reenviar es seguro.
run-no-terminal = aquí no hay pseudoterminal, así que no se registran los prompts ni la pantalla. Tras un fallo, ejecuta `zcdiag explain`.
run-refused = este ZeroClaw no acepta los ajustes de registro, así que se ejecuta sin ellos.
run-error-not-found = { $program } no está en el PATH.
run-resend-needs-message = solo puede reenviar un prompt que se haya pasado a `zeroclaw agent` con -m. Si la entrada llega por una tubería, usa -m "$(cat)". Pon sudo, docker, ssh o `env` con opciones delante de zcdiag.
run-resend-needs-install = --resend necesita los registros de la instalación. { $reason }

gap-record-elsewhere = Este turno se ejecutó con `zcdiag run`, y su registro no se puede ver desde aquí.
remedy-record-elsewhere = Ejecuta zcdiag en la instalación original, con el usuario que ejecutó el turno y con su XDG_STATE_HOME. Si el registro ya no existe, comprueba por tu cuenta lo que hizo el turno y luego ejecuta `zcdiag done { $turn }`.
gap-record-not-kept = Este turno se ejecutó con `zcdiag run`, que no guarda ningún registro mientras la traza está desactivada.
remedy-record-not-kept = Comprueba por tu cuenta lo que hizo el turno y luego ejecuta `zcdiag done { $turn }`. Para guardar registros, pon `log_persistence = "rotating"` en [observability].
gap-record-not-written = Este turno se ejecutó con `zcdiag run`, que no pudo escribir su registro.
remedy-record-not-written = Comprueba por tu cuenta lo que hizo el turno y luego ejecuta `zcdiag done { $turn }`.
gap-record-of-answer = Este turno se ejecutó con `zcdiag run`. Sus llamadas no se listan, porque su registro no se puede ver desde aquí.
gap-provider-tools-named = El proveedor ejecutó herramientas propias, que ZeroClaw no registra: { $tools }.
advice-another-process = Detén el daemon de ZeroClaw (`zeroclaw service stop`) o cierra el otro `zeroclaw` que está usando esta instalación. O déjalo en marcha y envía el prompt a través de él.
