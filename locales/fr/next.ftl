### Traduction de l'anglais écrite par un modèle (model-written).

next-safe = Renvoyez le même prompt.
next-open-work =
    { $count ->
        [one] Si c'est une autre demande, renvoyez-la. Si c'est la même, terminez plutôt ce tour-là : `zcdiag explain --turn { $id }` dit comment.
       *[other] Si c'est une autre demande, renvoyez-la. Si c'est l'une de celles-là, terminez plutôt ce tour-là : `zcdiag explain --turn ID` dit comment.
    }
next-mark-done = Une fois le travail en suspens traité, indiquez-le avec cette commande :
next-fix-first = Appliquez la solution ci-dessus, puis renvoyez le prompt.
next-answered = Rien.
next-undelivered = Demandez à l'agent de répéter sa dernière réponse. Ne renvoyez pas le prompt.
next-wait = Attendez, puis relancez `zcdiag explain`.
next-approve = Cherchez une demande d'approbation dans le client, et répondez-y.
next-undo = Vérifiez les appels répétés et annulez ce qui a été fait deux fois.
next-fix-then = Faites d'abord la correction ci-dessus.
next-continue =
    { $transport ->
        [terminal] Le modèle voit encore ce qui a été exécuté. Dans le même terminal, tapez :
        [websocket] Le modèle voit encore ce qui a été exécuté. Dans le même onglet, sans le recharger, tapez :
       *[other] Le modèle voit encore ce qui a été exécuté. Dans la même session, tapez :
    }
next-words = Continue, sans répéter aucun appel déjà exécuté.
next-if-gone =
    { $transport ->
        [terminal] Après /new ou un redémarrage, envoyez plutôt ce qu'affiche --prompt.
        [websocket] S'il s'est reconnecté, envoyez plutôt ce qu'affiche --prompt.
       *[other] Après un redémarrage, envoyez plutôt ce qu'affiche --prompt.
    }
next-if-gone-resume = Si ce terminal a été fermé, lancez plutôt `{ $command }`.
next-resume-narrow = Ne renvoyez pas le prompt. Cette commande termine le tour, avec un modèle qui voit ce qui a déjà été exécuté :
next-resume-check = Vérifiez ce qui a été fait. Cette commande termine ensuite le tour, avec un modèle qui voit les appels enregistrés et a pour consigne de vérifier le reste :
next-stop-daemon = Arrêtez d'abord le démon (`zeroclaw service stop`), car ce ZeroClaw n'exécute pas `agent` en même temps que lui.
next-narrow = Le modèle ne verra pas ce qui a été exécuté. Relancez avec --prompt pour obtenir un message qui ne demande que le reste. { $where }
next-check = Vérifiez ce qui a été fait avant de le répéter. --prompt donne un message qui fait d'abord vérifier l'agent. { $where }
next-lead-narrow = Le modèle ne verra pas ce qui a été exécuté : ne demandez que ce qui reste.
next-lead-check = Faites vérifier par l'agent ce qui a été fait avant toute répétition.
next-by-command = La commande shell ci-dessous affiche le prompt qu'il faut. { $where }
next-by-prompt = Le prompt qu'il faut est ci-dessous. { $where }
next-look-at-terminal = Regardez le terminal. S'il ne montre pas de réponse, collez son historique dans `zcdiag explain - --config-dir { $folder }`.
where =
    { $transport ->
        [terminal] Collez-le dans le terminal de ZeroClaw.
        [channel] Envoyez-le dans la même discussion.
        [webhook] Envoyez-le au même webhook.
       *[other] Envoyez-le là où vous avez envoyé le premier.
    }
where-one-shot = Passez-le à `zeroclaw agent -a { $agent } -m`.
where-new-conversation = Envoyez-le dans une nouvelle conversation.
next-paste-scrollback = Ajoutez l'historique du terminal, qui liste les outils. Collez-le dans `zcdiag explain - --config-dir { $folder }`.
next-choose-turn = Si ce tour est bien le vôtre, confirmez-le avec `zcdiag explain --turn { $id }`.
next-no-turn = `zcdiag turns --all` liste ce qui est enregistré, et `zcdiag explain -` lit un écran collé.

job-cron = la tâche cron "{ $name }"
job-cron-unnamed = la tâche cron
job-heartbeat = la tâche heartbeat
next-job-safe = Il n'y a rien à annuler, et la prochaine exécution planifiée de { $job } fera le travail. Si c'est trop tard, ou s'il n'y en a pas, demandez le travail à l'agent dans une discussion.
next-job-fix = Appliquez la solution ci-dessus, sinon la prochaine exécution de { $job } échouera de la même façon. Il n'y a rien à annuler.
next-job-check = Vérifiez ce que { $job } a déjà fait, car sa prochaine exécution repart du début. Pour terminer seulement cette exécution, envoyez à l'agent, dans n'importe quelle discussion, ce que `zcdiag explain --prompt` affiche pour ce tour.
