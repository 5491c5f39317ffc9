run-recovered = { $model } respondió tras un fallo ({ $cause }).
run-resending = se reenvía en { $seconds } s ({ $send } de { $sends }).
run-not-recorded = esto no se está registrando ({ $reason }). Si un turno falla, no supongas que reenviar es seguro.
run-no-verdict = no se pudo llegar a un veredicto ({ $reason }). No supongas que reenviar es seguro.
run-no-terminal = aquí no hay pseudoterminal, así que no se registran los prompts ni la pantalla. Tras un fallo, ejecuta `zcdiag explain`.
run-refused = este ZeroClaw no acepta los ajustes de registro, así que se ejecuta sin ellos.
run-error-not-found = { $program } no está en el PATH.
