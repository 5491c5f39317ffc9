### Traduction de l'anglais écrite par un modèle (model-written).

run-recovered = { $model } a répondu après un échec ({ $cause }).
run-resending = nouvel envoi dans { $seconds } s ({ $send } sur { $sends }).
run-not-recorded = rien n'est enregistré ({ $reason }). Si un tour échoue, ne supposez pas qu'un renvoi est sans risque.
run-no-verdict = aucun verdict n'a pu être rendu ({ $reason }). Ne supposez pas qu'un renvoi est sans risque.
run-no-terminal = il n'y a pas de pseudo-terminal ici : ni les prompts ni l'écran ne sont enregistrés. Après un échec, lancez `zcdiag explain`.
run-refused = ce ZeroClaw n'accepte pas les réglages d'enregistrement et s'exécute donc sans eux.
run-error-not-found = { $program } n'est pas dans le PATH.
run-resend-needs-message = cette option ne peut renvoyer qu'un prompt passé à `zeroclaw agent` avec -m. Pour une entrée reçue par un tube, utilisez -m "$(cat)". Placez sudo, docker, ssh ou `env` avec des options devant zcdiag.
run-resend-needs-install = --resend a besoin des enregistrements de l'installation. { $reason }

gap-record-elsewhere = Ce tour s'est exécuté sous `zcdiag run`, et son enregistrement n'est pas visible d'ici.
remedy-record-elsewhere = Lancez zcdiag sur l'installation d'origine, sous l'utilisateur qui a exécuté le tour et avec son XDG_STATE_HOME. Si l'enregistrement a disparu, vérifiez vous-même ce que le tour a fait, puis lancez `zcdiag done { $turn }`.
gap-record-not-kept = Ce tour s'est exécuté sous `zcdiag run`, qui ne garde aucun enregistrement tant que la trace est désactivée.
remedy-record-not-kept = Vérifiez vous-même ce que le tour a fait, puis lancez `zcdiag done { $turn }`. Pour garder des enregistrements, mettez `log_persistence = "rotating"` sous [observability].
gap-record-not-written = Ce tour s'est exécuté sous `zcdiag run`, qui n'a pas pu écrire son enregistrement.
remedy-record-not-written = Vérifiez vous-même ce que le tour a fait, puis lancez `zcdiag done { $turn }`.
gap-record-of-answer = Ce tour s'est exécuté sous `zcdiag run`. Ses appels ne sont pas listés, car son enregistrement n'est pas visible d'ici.
gap-provider-tools-named = Le fournisseur a exécuté ses propres outils, que ZeroClaw ne journalise pas : { $tools }.
advice-another-process = Arrêtez le démon ZeroClaw (`zeroclaw service stop`) ou quittez l'autre `zeroclaw` qui utilise cette installation. Ou laissez-le tourner, et envoyez le prompt par son intermédiaire.
