### Traduction de l'anglais écrite par un modèle (model-written).

resume-nothing-sent = Rien n'a été envoyé.
resume-obstacle-nothing-to-finish = Seul un tour interrompu qui a pu avoir des effets peut être repris.
resume-obstacle-not-local = Seuls les tours du terminal et de -m peuvent être repris, car tout autre pourrait exécuter la demande de quelqu'un d'autre avec vos outils.
resume-obstacle-no-install = Un tour ne peut être repris que sur l'installation où il s'est exécuté.
resume-obstacle-marked-done = Ce tour a été marqué comme traité. Pour le reprendre malgré tout, lancez d'abord `{ $undo }`.
resume-obstacle-no-results = Aucune trace ne contient tous les appels faits pour cette demande, donc ils ne pourraient pas être montrés à un modèle. `zcdiag run` les enregistre tant que la trace est activée.
resume-obstacle-tracing-off = La trace est désactivée, donc rien ne montrerait que le tour a été terminé. Mettez d'abord `log_persistence = "rotating"` sous [observability].
resume-obstacle-no-agent = Aucun enregistrement ne dit quel agent a exécuté ce tour. `zcdiag run` enregistre cette information.
resume-obstacle-no-request = Aucun enregistrement ne contient le texte de la demande. `zcdiag run` l'enregistre.
resume-obstacle-other-work = Ce tour n'a rien fait lui-même. Le doute porte sur un autre tour, donc reprenez celui-là par son id si c'est la même demande.
resume-obstacle-go-running = Un autre tour est peut-être en train de terminer cette demande. Attendez qu'il finisse.
resume-just-resumed = Cette demande a été reprise après le lancement de cette commande. `zcdiag explain` dit ce qu'elle est devenue.
resume-later-go = Cette demande a été reprise plus tard. `{ $command }` dit ce qu'elle est devenue.
resume-too-long = La demande et ses appels dépassent le maximum de 1 Mio que ZeroClaw accepte sur une ligne.
resume-another-process = Ce ZeroClaw n'exécute pas `agent` en même temps qu'un démon ou un autre terminal. Arrêtez ce processus (`zeroclaw service stop` pour le démon) et relancez la reprise. Ou laissez-le tourner, et envoyez-lui ce qu'affiche `zcdiag explain --prompt --results`.
resume-not-started = ZeroClaw s'est arrêté avant d'être prêt à recevoir un prompt. Corrigez ce qu'il a signalé, et relancez la reprise.
resume-error-not-recorded = Rien n'a été envoyé, car le tour repris n'a pas pu être enregistré ({ $reason }).

resume-starting = Reprise en cours. Le modèle voit ces appels et leurs résultats, et a pour consigne de ne faire que ce qui reste.
resume-results-missing =
    { $count ->
        [one] Un appel n'a pas de résultat. Le modèle est prévenu que cet appel a peut-être été exécuté.
       *[other] { $count } appels n'ont pas de résultat. Le modèle est prévenu qu'ils ont peut-être été exécutés.
    }
resume-results-cut =
    { $count ->
        [one] Un long résultat a été tronqué. Le modèle en voit le début et la fin.
       *[other] { $count } longs résultats ont été tronqués. Le modèle voit le début et la fin de chacun.
    }
resume-results-scrubbed =
    { $count ->
        [one] ZeroClaw a effacé une valeur d'un résultat en le journalisant, donc le modèle ne voit pas cette valeur.
       *[other] ZeroClaw a effacé des valeurs de { $count } résultats en les journalisant, donc le modèle ne voit pas ces valeurs.
    }
resume-log-incomplete = Des appels peuvent manquer dans le journal. Le modèle a pour consigne de vérifier avant d'effectuer une étape.
resume-image-not-sent = La demande mentionne une image, qui n'est pas renvoyée.
resume-terminal-open = Le terminal de ce tour est encore ouvert. N'y poursuivez pas la demande en plus de cette reprise.

resume-history-dropped = ZeroClaw a écarté l'historique reconstitué pour tenir dans le contexte du modèle. Le modèle avait encore la demande et la liste des appels, mais pas leurs résultats, donc vérifiez les valeurs qu'il a utilisées.
resume-repeated = Le modèle a répété un appel déjà exécuté. Vérifiez-le, et annulez ce qui a été fait deux fois : { $call }
resume-may-have-repeated = Le modèle a refait un appel, qui a donc peut-être été exécuté deux fois. Vérifiez-le : { $call }
resume-call-denied = Cet appel exigeait une approbation et a été refusé, donc cette partie de la demande n'a pas été faite : { $call }
resume-not-reviewed = Il n'a pas été possible de vérifier si le tour repris a répété des appels. Lancez `zcdiag explain`.

history-no-result = (Aucun résultat n'a été enregistré. Cet appel a peut-être été exécuté. Vérifie, sans rien modifier, avant de le refaire.)
history-not-run = (Cet appel n'a pas été exécuté.)
history-scrubbed = (Le journal a masqué une valeur de ce résultat, marquée REDACTED. N'utilise pas cette valeur et n'essaie pas de la deviner.)
history-unpaired = (Le journal ne dit pas lequel des appels de ce cycle à cet outil a donné ce résultat. Chacun d'eux a pu être exécuté.)
