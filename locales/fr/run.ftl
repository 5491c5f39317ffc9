run-recovered = { $model } a répondu après un échec ({ $cause }).
run-resending = nouvel envoi dans { $seconds } s ({ $send } sur { $sends }).
run-not-recorded = rien n'est enregistré ({ $reason }). Si un tour échoue, ne supposez pas qu'un renvoi est sans risque.
run-no-verdict = aucun verdict n'a pu être rendu ({ $reason }). Ne supposez pas qu'un renvoi est sans risque.
run-no-terminal = il n'y a pas de pseudo-terminal ici : ni les prompts ni l'écran ne sont enregistrés. Après un échec, lancez `zcdiag explain`.
run-refused = ce ZeroClaw n'accepte pas les réglages d'enregistrement et s'exécute donc sans eux.
run-error-not-found = { $program } n'est pas dans le PATH.
