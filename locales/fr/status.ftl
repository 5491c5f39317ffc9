### Traduction de l'anglais écrite par un modèle (model-written).

label-problem = Problème
problem-in-a-copy = Au moment du dernier enregistrement : { $problem }
problem-next = À faire : { $help }
problem-since = Début du problème : { $time }.

problem-daemon-down = Le démon est arrêté, donc aucun canal ne reçoit de réponse et aucune tâche ne s'exécute. Dernier signe de vie : { $time }.
problem-daemon-stopped = Le démon a été arrêté ({ $time }), donc aucun canal ne reçoit de réponse et aucune tâche ne s'exécute.
help-daemon-down = Démarrez le démon avec `zeroclaw service start` ou `zeroclaw daemon`.
problem-over-daemon-down = Le démon tourne de nouveau.

problem-token-refused = { $subject } ne reçoit aucun message, car le service refuse son jeton ou son mot de passe.
help-token-refused = Obtenez du service un nouveau jeton ou mot de passe, mettez-le dans la configuration de { $subject }, et redémarrez le démon.
problem-over-token-refused = Les identifiants de { $subject } ne sont plus refusés.

problem-poll-conflict = Un autre processus relève les messages avec le jeton du bot de { $subject } (409 Conflict), donc ils peuvent aller à ce processus.
help-poll-conflict = Arrêtez l'autre processus qui utilise le jeton de { $subject }, par exemple un second démon ou conteneur. Si vous ne le trouvez pas, obtenez un nouveau jeton.
problem-webhook-set = { $subject } ne reçoit aucun message, car le bot a un webhook, et Telegram les y envoie (409 Conflict).
help-webhook-set = Supprimez le webhook du bot avec la méthode `deleteWebhook` de Telegram, ou donnez à { $subject } son propre bot.
problem-over-poll-conflict = { $subject } ne signale plus de conflit sur ses messages.

problem-queue-blocked = Un message sur { $subject } échoue sans cesse, et aucun des suivants n'est lu tant qu'il n'a pas abouti.
help-queue-blocked = Corrigez l'erreur que rencontre le message sur { $subject }. Sur Telegram, vous pouvez à la place vider la file avec `deleteWebhook?drop_pending_updates=true` et un redémarrage du démon, mais cela supprime tous les messages en attente.
problem-voice-blocks-queue = Un message vocal sur { $subject } ne peut pas être transcrit. ZeroClaw réessaie sans cesse, et ne lit aucun des messages suivants tant qu'il n'a pas réussi.
help-voice-blocks-queue = Corrigez l'erreur que rencontre le message vocal. Si vous préférez ignorer ce message, mettez `transcription.enabled = false` et redémarrez le démon.
problem-over-queue-blocked = La file de { $subject } n'est plus bloquée.

problem-channel-failing = { $subject } n'arrive toujours pas à recevoir de messages.
help-channel-failing = Vérifiez le réseau et les réglages de { $subject }, et qu'aucun autre processus n'utilise son compte. `zeroclaw channel doctor` teste le canal.
problem-over-channel-failing = { $subject } ne signale plus d'échec.

problem-component-failing = Le composant `{ $subject }` du démon échoue sans cesse.
help-component-failing = Corrigez l'erreur que signale `{ $subject }`, et redémarrez le démon. `zeroclaw doctor` vérifie l'installation.
problem-over-component-failing = Le composant `{ $subject }` du démon ne signale plus d'échec.

problem-budget-spent =
    Le budget { $key ->
        [monthly_limit_usd] mensuel
       *[daily_limit_usd] quotidien
    } est épuisé ({ $spent } sur { $limit }), donc ZeroClaw refuse tous les tours.
help-budget-spent = Augmentez `{ $key }` et redémarrez le démon, ou attendez le renouvellement du budget ({ $time }).
problem-over-budget-spent = Le budget ne bloque plus les tours.

problem-cron-failing = La tâche cron `{ $subject }` a échoué { $count } fois de suite.
help-cron-failing = Corrigez l'erreur que rencontre la tâche, ou mettez-la en pause avec `zeroclaw cron pause { $id }`.
problem-over-cron-failing = La tâche cron `{ $subject }` n'échoue plus.

problem-heartbeat-failing = Une tâche heartbeat a échoué { $count } fois de suite.
help-heartbeat-failing = `{ $command }` donne la cause et sa solution.
problem-over-heartbeat-failing = Le heartbeat n'échoue plus.

problem-reply-held = Une réponse sur { $subject } n'est pas encore remise, car la limite de débit du service la retient.
help-reply-held = Attendez, et ne renvoyez pas la demande. ZeroClaw enverra la réponse sur { $subject } quand la limite de débit le permettra.
problem-over-reply-held = La réponse sur { $subject } n'est plus retenue.

label-waiting = En attente

status-all-well = Rien ne demande votre attention.
status-needs-you = À traiter : { $summary }.
status-count-problems =
    { $count ->
        [one] { $count } problème
       *[other] { $count } problèmes
    }
status-count-open =
    { $count ->
        [one] { $count } tour en suspens
       *[other] { $count } tours en suspens
    }
status-count-waiting =
    { $count ->
        [one] { $count } demande sans réponse
       *[other] { $count } demandes sans réponse
    }
status-count-unreadable =
    { $count ->
        [one] { $count } source illisible
       *[other] { $count } sources illisibles
    }

status-no-daemon = Aucun enregistrement ne mentionne de démon.
status-daemon-runs = Le démon tourne.
status-daemon-last-seen = Le démon n'a pas tourné depuis { $time }.
status-running =
    { $count ->
        [one] Un tour est en cours.
       *[other] { $count } tours sont en cours.
    }
status-watching = `zcdiag watch` tourne.
status-not-watching = `zcdiag watch` ne tourne pas.

status-sender = { $sender } sur { $channel }
status-job = tâche cron { $name }
status-call =
    { $status ->
        [ran] Il a exécuté :
       *[other] Il a peut-être exécuté :
    }
status-to-resume = Pour le terminer :
status-to-explain = Pour voir comment le terminer :
status-to-mark-done = S'il est traité :
status-more = `{ $command }` en liste { $count } de plus.
status-terminal-turns =
    { $count ->
        [one] Un tour du terminal n'a
       *[other] { $count } tours du terminal n'ont
    } pas de fin enregistrée. Pour enregistrer les fins de tour, lancez le terminal avec `zcdiag run -- zeroclaw agent`.
status-clear-them = `{ $command }` vide la liste.
status-safe-to-resend = Une demande marquée SAFE n'a eu aucun effet, donc son expéditeur peut la renvoyer.
status-look-first = Avant le renvoi d'une demande qui n'est pas marquée SAFE, voyez pourquoi elle ne l'est pas :
status-to-dismiss = Une demande quitte cette liste quand son expéditeur reçoit une réponse, ou avec :
