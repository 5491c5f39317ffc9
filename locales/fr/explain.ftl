### Traduction de l'anglais écrite par un modèle (model-written).

reason-safe = Vous pouvez renvoyer le prompt : le tour est fini et rien n'a eu d'effet.
reason-safe-by-mark = Vous pouvez renvoyer le prompt : rien n'a eu d'effet dans ce tour, et le travail qui le précède a été marqué comme traité.
reason-open-work =
    { $count ->
        [one] Ce tour n'a rien changé. Renvoyez le prompt, sauf s'il porte sur la même chose que la demande en suspens ci-dessous.
       *[other] Ce tour n'a rien changé. Renvoyez le prompt, sauf s'il porte sur la même chose que l'une des demandes en suspens ci-dessous.
    }
reason-open-work-after-fix =
    { $count ->
        [one] Ce tour n'a rien changé, mais échouerait de nouveau de la même façon. De plus, il porte peut-être sur la même chose que la demande en suspens ci-dessous.
       *[other] Ce tour n'a rien changé, mais échouerait de nouveau de la même façon. De plus, il porte peut-être sur la même chose que l'une des demandes en suspens ci-dessous.
    }
reason-answered-later = Cette demande a reçu une réponse plus tard, au tour { $id }. Il n'y a rien à renvoyer.
reason-fix-first = Rien n'a eu d'effet, mais un renvoi échouerait de la même façon.
reason-answered = Le tour a reçu une réponse. Il n'y a rien à renvoyer.
reason-undelivered = Le tour a fait son travail, mais la réponse n'a pas été remise.
reason-repeated =
    { $count ->
        [one] Un appel a déjà pris effet { $times } fois. Ne renvoyez pas.
       *[other] { $count } appels ont déjà pris effet jusqu'à { $times } fois chacun. Ne renvoyez pas.
    }
reason-running = Ne renvoyez pas encore le prompt : le tour est peut-être en cours.
reason-cron-retry = Ne renvoyez pas le prompt : cron va relancer cette tâche.
reason-took-effect =
    { $count ->
        [one] Ne renvoyez pas le prompt : un appel a déjà eu un effet.
       *[other] Ne renvoyez pas le prompt : { $count } appels ont déjà eu un effet.
    }
reason-may-have =
    { $count ->
        [one] Ne renvoyez pas le prompt : un appel a peut-être eu un effet.
       *[other] Ne renvoyez pas le prompt : { $count } appels ont peut-être eu un effet.
    }
reason-some-took-effect =
    { $count ->
        [one] Ne renvoyez pas le prompt : 1 appel a déjà eu un effet,
       *[other] Ne renvoyez pas le prompt : { $count } appels ont déjà eu un effet,
    } et { $more ->
        [one] { $more } autre en a peut-être eu un.
       *[other] { $more } autres en ont peut-être eu un.
    }
reason-earlier-attempt = Ne renvoyez pas le prompt : cela pourrait répéter ce qu'a fait une tentative précédente.
reason-only-earlier-unsafe = Ce tour n'a rien changé, mais le tour inachevé { $id } si, et un renvoi pourrait le répéter.
reason-only-earlier-unknown = Ce tour n'a rien changé, mais le tour inachevé { $id } l'a peut-être fait, et un renvoi pourrait le répéter.
reason-only-later-unsafe = Ce tour n'a rien changé, mais une tentative ultérieure de la même demande a changé quelque chose, au tour { $id }. Un renvoi pourrait le répéter.
reason-only-later-unknown = Ce tour n'a rien changé, mais une tentative ultérieure de la même demande a peut-être changé quelque chose, au tour { $id }. Un renvoi pourrait le répéter.
reason-no-install = Ce tour ne montre aucun effet, mais une tentative antérieure ne peut pas être exclue sans les enregistrements de ZeroClaw lui-même.
reason-unknown = Vérifiez avant de renvoyer le prompt : les enregistrements ne montrent pas tout ce que ce tour a fait.
reason-whose-turn = Ce tour n'a rien changé, mais ce n'est peut-être pas celui que vous cherchez.
reason-no-turn = Aucun tour n'a été trouvé, donc zcdiag ne peut pas dire si un renvoi est sans risque.

reason-delegate-failed = Le tour a reçu une réponse, mais un délégué qu'il avait lancé en arrière-plan a échoué.
reason-delegate-unfinished = Le tour a reçu une réponse, mais aucun enregistrement ne montre que le délégué qu'il a lancé en arrière-plan a terminé.
reason-still-open = La demande est toujours en suspens.
next-delegate = Vérifiez ce que le délégué a fait, puis ne demandez que ce qui reste.
reason-outcome-unknown =
    { $count ->
        [one] Le tour a reçu une réponse, mais le résultat d'un appel est inconnu. Il a peut-être eu un effet, quoi qu'en dise la réponse.
       *[other] Le tour a reçu une réponse, mais le résultat de { $count } appels est inconnu. Ils ont peut-être eu un effet, quoi qu'en dise la réponse.
    }
next-outcome-unknown = Vérifiez si le travail a été fait avant de le redemander.
reason-printed-call = Le modèle a écrit un appel d'outil sous forme de texte dans sa réponse. Cet appel n'a pas été exécuté.
next-printed-call = Appliquez la solution ci-dessus, puis demandez ce que cet appel aurait dû faire.
reason-refused =
    { $count ->
        [one] Le tour a reçu une réponse, mais l'un de ses appels a été rejeté.
       *[other] Le tour a reçu une réponse, mais { $count } de ses appels ont été rejetés.
    }
next-refused = Appliquez la solution ci-dessus, puis ne demandez que ce qui a été rejeté.
reason-call-failed =
    { $count ->
        [one] Le tour a reçu une réponse, mais l'un de ses appels a échoué.
       *[other] Le tour a reçu une réponse, mais { $count } de ses appels ont échoué.
    }
next-call-failed = Vérifiez que le travail a été fait. Sinon, ne demandez que la partie qui a échoué.
reason-client-left = Le tour a fait son travail, mais le client était parti avant l'arrivée de la réponse.
next-read-reply = Lisez la réponse ci-dessus. Il n'y a rien à renvoyer.

label-turn = Tour
label-prompt = Prompt
label-outcome = Résultat
label-cause = Cause
label-partial = Sortie
label-reply = Réponse
label-recovery = Relance
label-tools = Outils
label-repeated = Répété
label-zeroclaw = ZeroClaw
label-platform = Plateforme
label-provider = Fournisseur
label-files = Fichiers
label-open = En suspens
label-gaps = Lacunes
label-assumes = Hypothèses
label-cost = Coût
label-fix = Solution
label-note = Note
label-next = À faire

when-ago = il y a { $length } ({ $time })
when-undated = à un moment que le texte n'indique pas
turn-agent = agent { $name }
turn-session = session { $name }

outcome-completed = Terminé.
outcome-recovered = Réponse obtenue, après un échec.
outcome-truncated = Tronqué, bien que ZeroClaw ait signalé un succès.
outcome-failed = Échec.
outcome-cancelled = Annulé.
outcome-running = Le tour n'est pas encore terminé.
outcome-unfinished = Jamais terminé : ZeroClaw a été arrêté de force, ou s'est arrêté sans enregistrer pourquoi.
outcome-unknown = La fin du tour n'est pas enregistrée.

break-before-output = Le flux a été coupé avant toute sortie.
break-no-stream = L'erreur est survenue avant toute sortie.
break-after-output = Le flux a été coupé après le début de la sortie.
break-unknown = Les enregistrements ne montrent pas s'il y a eu une sortie avant l'échec.

reply-more = La réponse continue. Pour la lire en entier : `zcdiag explain --turn { $id } --verbose`.

marker-turn-stream-interrupted = La sortie s'est arrêtée en cours de route. Des outils ont pu être exécutés avant. Dans ZeroCode, cela peut aussi signifier que le tour a été annulé ou arrêté de force.
marker-output-stopped = La sortie s'est arrêtée en cours de route.
marker-turn-interrupted-by-user = Le tour a été annulé, pas forcément par son utilisateur. ZeroClaw écrit aussi cela quand un administrateur arrête de force la session et, avant { $since }, quand l'onglet est fermé.
marker-interrupted-not-by-tab = Le tour a été annulé, pas forcément par son utilisateur. ZeroClaw écrit aussi cela quand un administrateur arrête de force la session.
marker-turn-cancelled-client-rpc = Le programme client a demandé l'annulation du tour. Cela ne prouve pas qu'une personne l'a demandée.
marker-turn-tool-interrupted-before-result = L'outil n'a retourné aucun résultat. Il a pu faire tout son travail, une partie, ou rien.
marker-turn-failed = Le tour a échoué. Le marqueur ne dit ni pourquoi, ni quels outils ont été exécutés.

recovery-none = ZeroClaw n'a pas relancé la requête. Via WebSocket, RPC et ACP, il ne le fait jamais une fois la sortie commencée.
recovery-not-sent = ZeroClaw a journalisé qu'il allait réessayer, mais n'a envoyé aucune autre requête.
recovery-announced = ZeroClaw a journalisé qu'il allait réessayer. Les enregistrements ne montrent pas s'il l'a fait.
recovery-sent = ZeroClaw a relancé la requête depuis le début.
recovery-failed = ZeroClaw a relancé la requête depuis le début, et elle a encore échoué.
recovery-served = ZeroClaw a relancé la requête depuis le début, et { $model } a répondu.
recovery-other-model = ZeroClaw a relancé la requête depuis le début, et { $model } a répondu, même si le journal peut citer { $requested }.
recovery-shown-twice = Le début de la réponse peut figurer deux fois à l'écran.

tool-ran = exécuté
tool-may-have-run = peut-être exécuté
tool-not-run = non exécuté
tool-denied = refusé
tool-not-approved = refusé faute d'approbation
tool-refused = rejeté, non exécuté
tool-probably-refused = probablement rejeté
tool-outcome-unknown = résultat inconnu
tool-failed = exécuté, a échoué
tool-read-only = lecture seule
tool-earlier = tentative précédente
tool-later = tentative ultérieure
tool-child = par { $name }
tool-refusal-distrusted = L'outil lui-même a pu afficher ce rejet, donc il a peut-être été exécuté.
tool-check = Pour vérifier :
tool-times = exécuté { $count } fois
tools-read =
    { $count ->
        [one] Un appel en lecture seule :
       *[other] { $count } appels en lecture seule :
    }
tool-rule = Votre règle :
tools-none = Aucun n'a été exécuté.
tools-none-recorded = Aucun appel n'est enregistré, mais certains ont pu être exécutés.
tools-more = Et { $count } de plus. Pour les lister : `zcdiag explain --turn { $id } { $option }`.

repeat-overwrite = L'appel { $why }. Le répéter referait la même chose, sans dommage.
repeat-duplicate = L'appel { $why }. Le répéter créerait un doublon.
repeat-irreversible = L'appel { $why }. Le répéter serait irréversible.
repeat-unknown = L'appel { $why }. Le répéter peut causer des dommages.

open-broke = Le tour { $id }, { $when }, est resté inachevé et a peut-être eu des effets.
open-no-answer = Le tour { $id }, { $when }, a peut-être eu des effets, et aucun enregistrement ne montre que sa réponse est arrivée.
open-known-by-a-call = Son prompt n'est pas enregistré. Il a exécuté { $call }
open-terminal-logs-no-answer = Le terminal de ZeroClaw ne journalise pas qu'un tour a reçu une réponse.

files-written = Fichiers de l'espace de travail écrits vers ce moment-là :

gap-no-turn = Les enregistrements ne contiennent aucun tour.
gap-no-match = Aucun tour enregistré ne correspond aux options.
gap-rounds =
    { $count ->
        [one] Un cycle d'appels d'outils manque dans les enregistrements.
       *[other] { $count } cycles d'appels d'outils manquent dans les enregistrements.
    }
gap-rounds-uncounted = Aucun enregistrement ne liste tous les appels d'outils de ce tour.
gap-calls-not-started =
    { $count ->
        [one] Le modèle a demandé un appel, et la trace ne montre pas s'il a démarré.
       *[other] Le modèle a demandé { $count } appels, et la trace ne montre pas s'ils ont démarré.
    }
gap-no-ending-quiet = Le terminal de ZeroClaw ne journalise pas si un tour a reçu une réponse ou a été arrêté de force.
gap-no-ending-unknown = Les éléments disponibles ne montrent pas comment le tour a fini.
gap-no-ending-unfinished = Les enregistrements s'arrêtent en plein tour, donc ses dernières étapes peuvent manquer.
gap-no-ending-running = Le tour peut encore exécuter d'autres outils.
gap-agent-program = Le fournisseur { $family } est lui-même un agent, et ZeroClaw ne journalise pas les outils qu'il exécute.
gap-endpoint-runs-tools = Vos règles disent que l'endpoint de { $profile } exécute ses propres outils, et ZeroClaw n'en journalise aucun.
gap-endpoint-may-run-tools = Vos règles disent qu'un endpoint exécute ses propres outils, et les enregistrements ne montrent pas quel endpoint ce tour a utilisé.
gap-provider-tools-reported = Le fournisseur a exécuté ses propres outils, que ZeroClaw ne journalise pas.
gap-output-not-text = Une sortie a atteint le client, mais aucun texte n'a été stocké. C'était du raisonnement, ou un outil exécuté par le fournisseur.
gap-output-unread = Une sortie a atteint le client, mais le stockage qui garde son texte manque : c'était peut-être un outil exécuté par le fournisseur.
gap-break = La trace ne montre pas si du texte était apparu avant l'échec.
gap-cause = La cause de l'échec n'est enregistrée que dans la trace de ZeroClaw.
gap-in-attempt = Tentative précédente { $turn } : { $gap }
gap-whose-turn = Le tour { $other } a aussi été interrompu peu avant le tour { $this }, et le renvoyer est risqué.
gap-later-prompt = Le tour { $id } est venu plus tard dans cette conversation et a peut-être eu des effets. Son prompt n'est pas enregistré, donc c'était peut-être "réessaie".
gap-open-work =
    { $count ->
        [one] Ce prompt porte peut-être, en d'autres termes, sur la même chose que la demande en suspens du tour { $id }.
       *[other] Ce prompt porte peut-être, en d'autres termes, sur la même chose que l'une des { $count } demandes en suspens, comme celle du tour { $id }.
    }
gap-too-much-to-read = Les tours voisins de celui-ci occupent plus de 256 Mio de trace, donc ils n'ont pas été lus.
gap-unattended = Seul un tour cron ou heartbeat est enregistré dans la période demandée.
gap-no-install = Un extrait ne montre pas ce qui s'est passé avant lui.
gap-older-attempts = Cette conversation a eu des tours antérieurs, que la trace ne contient plus.
gap-source-unreadable = Impossible de lire { $source } ({ $reason }).
gap-source-no-permission = Accès en lecture refusé à { $source }.
gap-source-bad-rows =
    { $count ->
        [one] Une ligne endommagée a été ignorée à { $source }.
       *[other] { $count } lignes endommagées ont été ignorées, la première à { $source }.
    }
gap-source-oversized = { $source } dépasse une limite de taille (16 Mio par ligne, 16 Gio décompressés), et cette partie a été ignorée.
gap-source-pruned = Des tours manquent dans { $source } : ils ont été purgés ou n'ont pas pu être écrits.
gap-source-other-format = { $source } a été écrit par une autre version de zcdiag et ne peut pas être lu.
gap-source-replaced = { $source } a été remplacé pendant sa lecture.
gap-source-not-exposed = La passerelle ne donne accès ni aux relevés de coûts de ZeroClaw, ni à sa base de mémoire, ni à ses sessions ACP, ni à sa configuration.

remedy-no-turn = La trace est peut-être désactivée, ou le tour du terminal n'a peut-être laissé aucun enregistrement.
remedy-run = Pour enregistrer en entier les prochains tours, définissez : `zeroclaw() { "{" } zcdiag run -- zeroclaw "$@"; { "}" }`.
remedy-run-acp = Pour enregistrer en entier les prochains tours, faites lancer `zcdiag run -- zeroclaw acp` par l'éditeur.
remedy-own-level = Votre --log-level, --verbose ou RUST_LOG a écarté des lignes de la trace. La prochaine fois, lancez ZeroClaw sans ce réglage.
remedy-trace-off = La trace est désactivée. Mettez `log_persistence = "rotating"` sous [observability].
remedy-trace-window = Pour garder plus de lignes, mettez `log_persistence = "rotating"` sous [observability].
remedy-no-install = Relancez la commande avec --config-dir, en indiquant le dossier de ZeroClaw (en général ~/.zeroclaw) ou une archive de ce dossier.
remedy-approval = Le tour attendait peut-être une approbation, ou des lignes ont été perdues.
remedy-scrollback = L'historique du terminal le montre. Enregistrez-le dans un fichier, et passez ce fichier en plus de --config-dir.
remedy-event-transport = Seul l'écran du client le montre.
remedy-provider-tools = Vérifiez ce que le client a reçu, ou le journal du fournisseur lui-même.
remedy-whose-turn = Indiquez celui que vous cherchez avec --turn ou --session.
remedy-too-much-to-read = Indiquez un --since plus récent, ou cherchez ce qui inonde la trace.
remedy-later-prompt = Consultez-le avec `zcdiag explain --turn { $id }`. Si c'était une autre demande, indiquez-le avec `zcdiag done { $id }`.
remedy-open-work = Une fois ce travail traité, indiquez-le avec `zcdiag done`.
remedy-permission = Lancez zcdiag sous l'utilisateur de ZeroClaw. Avec Docker, utilisez `docker cp` ou un montage en lecture seule (voir docs/unknown.md).
remedy-not-exposed = Pour les inclure, copiez le dossier de ZeroClaw sur cette machine et utilisez --config-dir.
remedy-read-again = Relancez zcdiag.
remedy-config = Lancez `zcdiag config-check`.

assumes-no-provider-tools = Le fournisseur n'a exécuté aucun outil de son côté.
assumes-newest-turn-recorded = Chaque tour ultérieur a été enregistré.
assumes-earlier-attempts-recorded = Chaque tentative antérieure a été enregistrée.
assumes-no-model-switch = Le tour n'est pas passé à un autre modèle pour revenir ensuite au premier.
assumes-get-only-reads = Les requêtes GET du tour n'ont rien changé.
assumes-scrollback-shows-commands = Chaque commande de l'historique du terminal tenait sur une ligne.
assumes-earlier-try-finished = Un essai précédent de cette demande a pu avoir des effets. Une réponse ultérieure n'a fait aucun appel et est censée l'avoir terminée : il s'agit donc d'une nouvelle demande.
assumes-marked-done = Le travail marqué comme traité l'a bien été.
assumes-user-rules = Vos règles dans { $path } sont justes.

cost-recorded = ZeroClaw a enregistré { $usd }.
cost-estimate =
    { $count ->
        [one] Une requête n'a pas déclaré son usage, et est estimée à { $usd }.
       *[other] { $count } requêtes n'ont pas déclaré leur usage, et sont estimées à { $usd } en tout.
    }
cost-see-bill = Pour la facture, voir le relevé d'usage de l'endpoint.
cost-local = Le modèle est local, donc un renvoi ne coûte que du temps.

note-rival = Vous cherchez peut-être le tour { $id }, { $when }. Voir `zcdiag explain --turn { $id }`.
note-earlier-turn = Tour { $id } : { $when }. Voir `zcdiag explain --turn { $id }`.
note-set-aside = Le tour { $id }, { $when }, ne compte pas, car il a été marqué comme traité.
note-recent-failure = Le tour { $id }, { $when }, est resté sans réponse. Voir `zcdiag explain --turn { $id }`.
zeroclaw-crashed = ZeroClaw lui-même a planté. Signalez-le à ses mainteneurs.
note-repeated = Le tour { $id }, { $when }, a fait deux fois la même chose. Voir `zcdiag explain --turn { $id }`.
note-approval = Un appel a été refusé. Si vous renvoyez le prompt, ZeroClaw redemandera l'approbation.
note-newer-release = ZeroClaw { $version } est plus récent que les versions connues de zcdiag, et est évalué comme { $known }.

in-table = dans [{ $table }]
in-runtime-profile = dans le profil d'exécution de l'agent
in-new-runtime-profile = dans un nouveau [runtime_profiles.NAME], et mettez `runtime_profile = "NAME"` dans [{ $table }]
advice-action-cap = La limite horaire d'actions de ZeroClaw, qui est de { $value }, a été atteinte. Attendez jusqu'à une heure, ou augmentez `max_actions_per_hour` { $where }. Redémarrez ZeroClaw après la modification.
advice-action-cap-zero = La limite de ZeroClaw est de 0 action par heure, donc toute action est rejetée. Augmentez `max_actions_per_hour` { $where }. Redémarrez ZeroClaw après la modification.
advice-action-cap-unread = La limite horaire d'actions de ZeroClaw a été atteinte ; par défaut, elle est de { $value }. Attendez jusqu'à une heure, ou augmentez `max_actions_per_hour` { $where }. Redémarrez ZeroClaw après la modification.
approval-no-terminal = ZeroClaw n'avait pas de terminal où demander l'approbation, donc la même commande sera de nouveau refusée. Lancez-la depuis un terminal interactif, et répondez à la question.
approval-perhaps-no-terminal = À moins que vous ayez refusé l'appel vous-même, ZeroClaw n'avait pas de terminal où poser la question, et la même commande sera de nouveau refusée. Lancez-la depuis un terminal interactif.
approval-unattended = Dans un tour de ce type, l'approbation ne peut être demandée à personne, donc l'appel sera de nouveau refusé.
approval-unanswered = Personne n'a répondu à temps à la demande d'approbation, ou le client ne peut pas l'afficher.
approval-skip-add = Pour que tous les appels à { $tool } s'exécutent sans approbation, ajoutez "{ $tool }" à `auto_approve` dans [{ $table }].
approval-skip-remove = Pour que tous les appels à { $tool } s'exécutent sans approbation, retirez "{ $entry }" de `always_ask` dans [{ $table }].
approval-skip-move = Pour que tous les appels à { $tool } s'exécutent sans approbation, retirez "{ $entry }" de `always_ask` dans [{ $table }], et ajoutez "{ $tool }" à `auto_approve` au même endroit.
approval-skip-unread = Pour que tous les appels à { $tool } s'exécutent sans approbation, listez l'outil dans `auto_approve`, et non dans `always_ask`, dans le profil de risque de l'agent.
advice-printed-call = Mettez `native_tools = true` dans [{ $profile }] si le serveur gère les appels d'outils. Si c'est déjà fait, choisissez un autre `model`.
advice-printed-call-native = Les outils sont déjà envoyés en natif, donc le modèle ou son serveur les traite mal. Activez l'analyseur d'appels d'outils du serveur, ou choisissez un autre `model` dans [{ $profile }].
note-history-trimmed =
    { $count ->
        [one] ZeroClaw a écarté le plus ancien tour de cette conversation pour ne pas dépasser { $budget } tokens, donc le modèle ne le voit plus.
       *[other] ZeroClaw a écarté les { $count } plus anciens tours de cette conversation pour ne pas dépasser { $budget } tokens, donc le modèle ne les voit plus.
    }
note-trimmed-by-tokens = ZeroClaw a écarté les plus anciens tours de cette conversation, donc le modèle ne les voit plus.
note-trimmed-by-count = ZeroClaw a écarté les plus anciens tours de cette conversation, car il y en avait trop. Pour en garder plus, augmentez `max_history_messages` dans le profil d'exécution de l'agent.
advice-trim = Pour en garder plus, augmentez `{ $key }` { $where }.
advice-trim-window = Cette limite est `context_window` dans [{ $profile }]. Ne l'augmentez que si le modèle peut en accepter plus.
advice-trim-unread = Pour en garder plus, augmentez `max_context_tokens` dans le profil d'exécution de l'agent. Un `context_window` plus bas dans le profil du modèle l'emporte sur ce réglage.

step-round = cycle { $number } { $model }
step-break = flux coupé : { $result }
step-fallback = nouvelle requête, sans streaming
step-fallback-unsent = relance journalisée, mais non envoyée
step-retry = échec de la requête à { $model } : { $result }
step-end = { $result }
