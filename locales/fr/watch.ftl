### Traduction de l'anglais écrite par un modèle (model-written).

gap-rows-missed = La trace a perdu des lignes antérieures à { $until } que `zcdiag watch` n'a pas conservées.
remedy-rows-missed = Laissez-le tourner, ou mettez `log_persistence = "rotating"` sous [observability].

watch-started = Surveillance de { $place }
watch-started-untraced = Surveillance de { $place }. Sa trace est désactivée : seuls les tours stockés sont vus, et rien n'est conservé.
watch-waiting = En attente.
watch-second-watcher = Une autre surveillance tourne déjà ici. Celle-ci signale aussi, mais ne retiendra pas ce qu'elle a signalé.

watch-no-progress = Impossible d'utiliser { $path } ({ $reason }). Les alertes continuent, mais tant que le fichier ne peut pas être écrit, un redémarrage peut en répéter ou en perdre.
watch-progress-damaged = { $path } était endommagé ({ $reason }) et a été mis de côté. Les alertes continuent, mais des alertes antérieures ont pu être perdues. `zcdiag status` montre ce qui reste en suspens.
watch-cannot-keep = Impossible de conserver les lignes de la trace dans { $path } ({ $reason }). Les alertes continuent, mais un long tour risque de ne pas être expliqué en entier.
watch-rules-broken = Les alertes continuent, mais aucun tour ne sera déclaré sans risque tant que le fichier de règles n'est pas corrigé. { $error }
watch-cannot-judge = Le tour { $id } demande peut-être l'attention d'une personne, mais n'a pas pu être évalué. { $error }
watch-internal-error = zcdiag a eu une erreur interne ({ $type }). Lancez `zcdiag status` avec ZCDIAG_TRACEBACK=1 pour voir où.
watch-reply-failed = `zeroclaw channel send` a échoué sur { $channel } : { $reason }. Dites vous-même à l'expéditeur du tour { $id } de ne pas renvoyer la demande.

watch-rows-missed = La trace a perdu des lignes entre { $since } et { $until } avant leur lecture. Un échec a pu passer inaperçu.
watch-daemon-down = Le démon est arrêté. Dernier signe de vie : { $time }.
watch-daemon-up = Le démon est de retour. Démarrage : { $time }.
watch-daemon-restarted = Le démon a redémarré : { $time }.
watch-sample = Ceci est un test de zcdiag watch. Les alertes arriveront ici.

notify-source = ZeroClaw sur { $host }
notify-turn =
    { $verdict ->
        [answered] tour { $id }
       *[other] tour { $id } ({ $verdict })
    }
notify-job = Tâche cron { $name }
notify-place =
    { $transport ->
        [terminal] Terminal
        [one-shot] Script (agent -m)
        [websocket] Discussion web
        [rpc] Client RPC
        [acp] Éditeur
        [channel] Discussion
        [webhook] Webhook
        [cron] Tâche cron
        [heartbeat] Tâche heartbeat
       *[unknown] ZeroClaw
    }
label-sender = De
label-ran = Déjà exécuté
label-may-have-run = Peut-être exécuté
notify-times = { $call } ({ $count } fois)
notify-sender-is-told = zcdiag prévient l'expéditeur dans la discussion.

notify-title-repeated = { $place } : une action a été effectuée plus d'une fois
notify-title-delegate-failed = { $place } : un travail en arrière-plan a échoué après la réponse
notify-title-reply-lost = { $place } : une réponse n'a pas été remise
notify-title-half-done =
    { $asker ->
        [job] { $place } : une exécution est restée à moitié faite
       *[person] { $place } : une demande est restée à moitié faite
    }
notify-title-maybe-half-done =
    { $asker ->
        [job] { $place } : une exécution est peut-être à moitié faite
       *[person] { $place } : une demande est peut-être à moitié faite
    }
notify-title-cut-short = { $place } : une réponse a été tronquée
notify-title-failed =
    { $asker ->
        [job] { $place } : une exécution a échoué
       *[person] { $place } : une demande est restée sans réponse
    }

notify-lead-repeated =
    { $asker ->
        [job] La tâche a été interrompue puis relancée depuis le début, donc une action a été répétée.
       *[person] Une demande a été interrompue puis renvoyée, donc une action a été répétée.
    }
notify-lead-delegate-failed = Le tour a reçu une réponse, mais le travail qu'il avait confié à un autre agent a échoué. La demande est peut-être à moitié faite.
notify-lead-reply-lost = L'agent a terminé, mais sa réponse n'est pas arrivée.
notify-lead-half-done = Le tour a été interrompu alors qu'une partie du travail était déjà faite.
notify-lead-maybe-half-done = Le tour a été interrompu après un appel qui a peut-être changé quelque chose.
notify-lead-cut-short = ZeroClaw a signalé un succès, mais la réponse est incomplète.
notify-lead-failed =
    { $verdict ->
        [safe] Rien n'a eu d'effet.
        [fix-first] Rien n'a eu d'effet, mais le même échec se reproduira tant que la cause n'est pas corrigée.
        [answered] Une tentative ultérieure a reçu une réponse.
        [unsafe] Une tentative antérieure ou ultérieure a déjà fait une partie du travail.
       *[unknown] Les enregistrements ne permettent pas d'exclure que cette tentative ou une précédente ait changé quelque chose.
    }

notify-next-repeated = Vérifiez ce qui a été répété, et annulez ce qui est en trop si c'est important.
notify-next-delegate-failed = Vérifiez ce que l'autre agent a fait, et ne faites faire que le reste.
notify-next-reply-lost =
    { $asker ->
        [job] Le travail est fait, donc ne relancez pas la tâche.
       *[person] Demandez à l'agent de répéter sa réponse. Renvoyer la demande referait le travail.
    }
notify-next-half-done =
    { $asker ->
        [job] Vérifiez ce qui a été exécuté, et terminez le reste à la main. Relancer la tâche répéterait ce qui est déjà fait.
        [sender] Vérifiez ce qui a été exécuté, et dites à l'expéditeur de ne demander que le reste. "Réessaie" pourrait répéter ce qui est déjà fait.
       *[person] Vérifiez ce qui a été exécuté, et ne demandez que le reste. Le même prompt pourrait répéter ce qui est déjà fait.
    }
notify-next-cut-short =
    { $asker ->
        [job] Vérifiez si le résultat de la tâche est utilisable.
       *[person] Demandez à l'agent la suite de sa réponse.
    }
notify-next-failed =
    { $asker ->
        [job]
            { $verdict ->
                [safe] Attendez la prochaine exécution de la tâche, ou lancez-la vous-même si cela ne peut pas attendre.
                [fix-first] Corrigez la cause avant la prochaine exécution de la tâche.
               *[unknown] Vérifiez ce que la tâche a fait avant qu'elle ne s'exécute de nouveau.
            }
       *[person]
            { $verdict ->
                [safe] La demande peut être renvoyée.
                [fix-first] Corrigez la cause. La demande pourra ensuite être renvoyée.
                [answered] Il ne reste rien à faire.
               *[unknown] Vérifiez ce qui a été fait avant que la demande ne soit renvoyée.
            }
    }

notify-title-outage =
    { $waiting ->
        [0] { $place } : les tours échouent sans cesse
        [one] { $place } : les tours échouent sans cesse, et 1 personne attend
       *[other] { $place } : les tours échouent sans cesse, et { $waiting } personnes attendent
    }
notify-title-recovery =
    { $waiting ->
        [0] { $place } : les tours reçoivent de nouveau une réponse
        [one] { $place } : les tours reçoivent de nouveau une réponse, mais 1 personne attend encore
       *[other] { $place } : les tours reçoivent de nouveau une réponse, mais { $waiting } personnes attendent encore
    }
notify-outage-count = { $count } tours ont échoué depuis { $since } ({ $cause }).
notify-outage-doubtful =
    { $count ->
        [0] Aucun d'eux n'a eu d'effet.
        [one] Pour l'un d'eux, rien n'établit qu'il peut être répété sans risque, donc vérifiez-le d'abord.
       *[other] Pour { $count } d'entre eux, rien n'établit qu'ils peuvent être répétés sans risque, donc vérifiez-les d'abord.
    }
notify-still-waiting =
    { $waiting ->
        [one] ZeroClaw ne revient pas sur une demande qui a échoué. Dites à cette personne que l'agent fonctionne de nouveau.
       *[other] ZeroClaw ne revient pas sur les demandes qui ont échoué. Dites à ces personnes que l'agent fonctionne de nouveau.
    }

notify-title-problem =
    { $id ->
        [daemon-down] Le démon de ZeroClaw est arrêté
        [token-refused] { $subject } : le jeton est refusé, donc aucun message n'arrive
        [poll-conflict] { $subject } : ses messages partent ailleurs
        [queue-blocked] { $subject } : un message bloque tous les autres
        [channel-failing] { $subject } : impossible de recevoir des messages
        [reply-held] { $subject } : une limite de débit retient une réponse
        [cron-failing] La tâche cron { $subject } échoue sans cesse
        [heartbeat-failing] Le heartbeat échoue sans cesse
        [budget-spent] Le budget de ZeroClaw est épuisé
       *[other] { $subject } échoue sans cesse
    }
notify-title-problem-over =
    { $id ->
        [daemon-down] Le démon de ZeroClaw est de retour
        [budget-spent] Le budget de ZeroClaw ne bloque plus les tours
        [cron-failing] Tâche cron { $subject } : le problème a cessé
       *[other] { $subject } : le problème a cessé
    }
notify-title-restarted = Le démon de ZeroClaw a redémarré
notify-title-rows-missed = Un tour en échec a pu passer inaperçu
notify-rows-missed-fix = Pour l'éviter, mettez `log_persistence = "rotating"` sous [observability].
notify-title-reply-failed = Un expéditeur n'a pas pu être prévenu
notify-title-watch-fault = zcdiag watch demande votre attention

reply-half-done = Cette demande n'a pas été menée à son terme, mais une partie a déjà été effectuée. Si vous la renvoyez, ou si vous me demandez de réessayer, cette partie risque d'être effectuée une seconde fois. Veuillez vérifier ce qui a été fait, puis ne demander que le reste.
reply-maybe-half-done = Cette demande n'a pas été menée à son terme, et une partie a peut-être déjà été effectuée. Si vous la renvoyez, ou si vous me demandez de réessayer, cette partie risque d'être effectuée une seconde fois. Veuillez vérifier ce qui a été fait, puis ne demander que le reste.
reply-answer-lost = Cette demande a été exécutée, mais la réponse n'est pas arrivée dans cette discussion. Si vous renvoyez la demande, le travail risque d'être fait une seconde fois. Veuillez plutôt demander que la réponse soit répétée.

watch-sent = envoyé
watch-not-accepted = le service l'a refusé ou est injoignable
watch-exit-status = il s'est terminé avec le code { $status }
watch-too-slow = il a été arrêté après { $seconds } s
watch-system-error = le système a signalé "{ $reason }"
watch-will-retry = { $receiver } a échoué : { $reason }. Un nouvel essai suivra.
watch-gave-up = { $receiver } a échoué { $count } fois : un message a été abandonné.
watch-outbox-full = { $count } messages attendent { $receiver } : les plus anciens sont abandonnés.
error-notify-extra = Les notifications nécessitent Apprise. Installez zcdiag avec son extra : `zcdiag[notify]`.
error-notify-url = L'URL de notification numéro { $number } est vide ou inconnue d'Apprise. Exemple : `ntfys://ntfy.sh/TOPIC`.
