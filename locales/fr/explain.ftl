### Traduction de l'anglais écrite par un modèle (model-written).

reason-safe = Vous pouvez renvoyer le prompt : le tour est fini et rien n'a eu d'effet.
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
       *[other] Ne renvoyez pas le prompt : { $count } appels ont eu ou ont pu avoir un effet.
    }
reason-earlier-attempt = Ne renvoyez pas le prompt : cela pourrait répéter ce qu'a fait une tentative précédente.
reason-only-earlier-unsafe = Ce tour n'a rien changé, mais le tour inachevé { $id } si, et un renvoi pourrait le répéter.
reason-only-earlier-unknown = Ce tour n'a rien changé, mais le tour inachevé { $id } l'a peut-être fait, et un renvoi pourrait le répéter.
reason-no-install = Ce tour ne montre aucun effet, mais seule l'installation peut exclure une tentative antérieure.
reason-unknown = Ne renvoyez pas le prompt à l'aveugle : les enregistrements ne permettent pas de voir tout ce qui s'est passé.
reason-whose-turn = Ce tour n'a rien changé, mais ce n'est peut-être pas celui que vous cherchez.
reason-no-turn = Aucun tour n'a été trouvé, donc rien ne peut être déclaré sans risque.

label-turn = Tour
label-prompt = Prompt
label-outcome = Résultat
label-cause = Cause
label-partial = Sortie
label-recovery = Relance
label-tools = Outils
label-repeated = Répété
label-zeroclaw = ZeroClaw
label-platform = Plateforme
label-provider = Fournisseur
label-files = Fichiers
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
outcome-running = Pas encore de fin.
outcome-unfinished = Jamais terminé : il a été tué ou s'est arrêté sans rien enregistrer.
outcome-unknown = Non enregistré.

break-before-output = Le flux a été coupé avant toute sortie.
break-after-output = Le flux a été coupé après le début de la sortie.
break-unknown = Rien n'indique s'il y a d'abord eu une sortie.

marker-turn-stream-interrupted = La sortie s'est arrêtée en route. Cela ne veut pas dire qu'aucun outil n'a été exécuté. Dans ZeroCode, cela peut aussi marquer une annulation ou un arrêt forcé.
marker-output-stopped = La sortie s'est arrêtée en cours de route.
marker-turn-interrupted-by-user = Le tour a été annulé, pas forcément par une personne. Un arrêt forcé par un administrateur s'affiche de même, tout comme un onglet fermé avant { $since }.
marker-interrupted-not-by-tab = Le tour a été annulé, pas forcément par une personne. Un arrêt forcé par un administrateur s'affiche de même.
marker-turn-cancelled-client-rpc = L'annulation est passée par le client. Cela désigne la voie, pas une personne.
marker-turn-tool-interrupted-before-result = L'outil n'a retourné aucun résultat. Il a pu faire tout son travail, une partie, ou rien.
marker-turn-failed = Le tour a échoué. Cela ne dit ni pourquoi, ni quels outils ont été exécutés.

recovery-none = Aucune : ZeroClaw ne relance pas après une sortie, et aucune version ne reprend un flux.
recovery-not-sent = ZeroClaw a journalisé un repli, mais n'a envoyé aucune autre requête.
recovery-announced = ZeroClaw a journalisé un repli. Rien n'indique s'il l'a envoyé.
recovery-sent = ZeroClaw a relancé la requête depuis le début.
recovery-failed = ZeroClaw a relancé la requête depuis le début, et elle a encore échoué.
recovery-served = ZeroClaw a relancé la requête depuis le début, et { $model } a répondu.
recovery-other-model = ZeroClaw a relancé la requête depuis le début, et { $model } a répondu, même si le journal peut citer { $requested }.
recovery-shown-twice = Le début de la réponse peut figurer deux fois à l'écran.

tool-ran = exécuté
tool-may-have-run = peut-être exécuté
tool-not-run = non exécuté
tool-denied = refusé
tool-read-only = lecture seule
tool-earlier = tentative précédente
tool-child = par { $name }
tool-check = Pour vérifier :
tool-times = exécuté { $count } fois
tools-read = { $count } en lecture seule :
tool-rule = Votre règle :
tools-none = Aucun n'a été exécuté.
tools-none-recorded = Aucun n'est enregistré, ce qui ne veut pas dire qu'aucun n'a été exécuté.
tools-more = Et { $count } de plus : --json les liste tous.

repeat-overwrite = L'appel { $why }. Le répéter referait la même chose, sans dommage.
repeat-duplicate = L'appel { $why }. Le répéter créerait un doublon.
repeat-irreversible = L'appel { $why }. Le répéter serait irréversible.
repeat-unknown = L'appel { $why }. Le répéter peut causer des dommages.

files-written = Écrits entre-temps dans l'espace de travail :

gap-no-turn = Les enregistrements ne contiennent aucun tour.
gap-no-match = Aucun tour enregistré ne correspond aux options.
gap-rounds =
    { $count ->
        [one] Les appels d'un cycle d'outils ne sont pas enregistrés.
       *[other] Les appels de { $count } cycles d'outils ne sont pas enregistrés.
    }
gap-rounds-uncounted = Aucun enregistrement ne liste tous les cycles d'outils de ce tour.
gap-calls-not-started =
    { $count ->
        [one] Le modèle a demandé un appel qui n'a pas de ligne de début.
       *[other] Le modèle a demandé { $count } appels qui n'ont pas de ligne de début.
    }
gap-no-ending-quiet = Aucune fin n'est enregistrée, car le terminal ne journalise ni réponse ni arrêt forcé.
gap-no-ending-unknown = Les éléments disponibles ne montrent pas comment le tour a fini.
gap-no-ending-unfinished = Les enregistrements s'arrêtent en plein tour, donc ses dernières étapes peuvent manquer.
gap-no-ending-running = D'autres outils peuvent encore s'exécuter.
gap-agent-program = { $family } est un programme agent, et ZeroClaw ne journalise aucun de ses outils.
gap-provider-tools-reported = Le fournisseur a exécuté ses propres outils, que ZeroClaw ne journalise pas.
gap-output-not-text = Une sortie a atteint le client, mais aucun texte n'a été stocké. C'était du raisonnement, ou un outil exécuté par le fournisseur.
gap-output-unread = Une sortie a atteint le client, mais le stockage qui garde son texte manque : c'était peut-être un outil exécuté par le fournisseur.
gap-break = La trace est la même, que du texte soit apparu ou non.
gap-cause = La vraie cause ne figure que dans la trace.
gap-in-attempt = Tentative précédente { $turn } : { $gap }
gap-whose-turn = Le tour { $other } a aussi été interrompu peu avant { $this }, et son renvoi n'est pas sans risque.
gap-unattended = Seul un tour cron ou heartbeat est enregistré depuis.
gap-no-install = Un extrait ne peut pas montrer ce qui l'a précédé.
gap-older-attempts = Il peut y avoir des tentatives plus anciennes, qui n'ont pas été lues.
gap-source-unreadable = Impossible de lire { $source } ({ $reason }).
gap-source-no-permission = Accès en lecture refusé à { $source }.
gap-source-bad-rows =
    { $count ->
        [one] { $source } a une ligne endommagée, qui a été ignorée.
       *[other] { $source } a { $count } lignes endommagées à partir de là, qui ont été ignorées.
    }
gap-source-oversized = { $source } dépasse une limite de taille (16 Mio par ligne, 16 Gio décompressés), et cette partie a été ignorée.
gap-source-pruned = Des tours manquent dans { $source } : ils ont été purgés ou n'ont pas pu être écrits.
gap-source-other-format = { $source } a été écrit par une autre version de zcdiag et ne peut pas être lu.
gap-source-replaced = { $source } a été remplacé pendant sa lecture.
gap-source-not-exposed = La passerelle n'expose ni le registre des coûts, ni la base de mémoire, ni les sessions ACP, ni la configuration.

remedy-no-turn = La trace est peut-être désactivée, ou le tour du terminal n'a peut-être laissé aucun enregistrement.
remedy-run = Pour tout enregistrer la prochaine fois : `zeroclaw() { "{" } zcdiag run -- zeroclaw "$@"; { "}" }`.
remedy-run-acp = Pour tout enregistrer la prochaine fois, faites lancer `zcdiag run -- zeroclaw acp` par l'éditeur.
remedy-own-level = Votre --log-level, --verbose ou RUST_LOG a écarté des lignes de la trace.
remedy-trace-off = La trace est désactivée. Mettez `log_persistence = "rotating"` sous [observability].
remedy-trace-window = Pour garder plus de lignes, mettez `log_persistence = "rotating"` sous [observability].
remedy-no-install = Ajoutez l'installation, ou son archive, avec --config-dir.
remedy-approval = Le tour attendait peut-être une approbation, ou des lignes ont été perdues.
remedy-scrollback = L'historique du terminal le montre. Passez-le comme FILE, avec --config-dir.
remedy-event-transport = Seul l'écran du client le montre.
remedy-provider-tools = Vérifiez les trames du client ou le journal du fournisseur.
remedy-whose-turn = Indiquez celui que vous cherchez avec --turn ou --session.
remedy-older-attempts = Utilisez `zcdiag explain --turn ID`, avec un --since plus récent ou sans cette option.
remedy-permission = Lancez zcdiag sous l'utilisateur de ZeroClaw. Avec Docker, utilisez `docker cp` ou un montage en lecture seule (voir docs/unknown.md).
remedy-not-exposed = Pour les lire, copiez l'installation ici et utilisez --config-dir.
remedy-read-again = Relancez zcdiag.
remedy-config = Lancez `zcdiag config-check`.

assumes-no-provider-tools = Le fournisseur n'a exécuté aucun outil de son côté.
assumes-newest-turn-recorded = Aucun tour ultérieur n'a échappé à l'enregistrement.
assumes-earlier-attempts-recorded = Aucune tentative antérieure n'a échappé aux journaux.
assumes-no-model-switch = Le tour n'a pas changé de modèle pour revenir au premier.
assumes-get-only-reads = Ses requêtes GET n'ont rien changé.
assumes-scrollback-shows-commands = Chaque commande de l'historique du terminal tenait sur une ligne.
assumes-prompt-is-new = Ce message n'est pas une nouvelle tentative d'une demande inachevée.
assumes-user-rules = Vos règles dans { $path } sont justes.

cost-recorded = Enregistré : { $usd }.
cost-estimate =
    { $count ->
        [one] Une requête n'a pas déclaré son usage, estimé par calcul à environ { $usd }.
       *[other] { $count } requêtes n'ont pas déclaré leur usage, estimé par calcul à environ { $usd }.
    }
cost-see-bill = Pour la facture, voir le relevé d'usage de l'endpoint.
cost-local = Le modèle est local, donc un renvoi ne coûte que du temps.

note-rival = L'autre est le tour { $id }, { $when }. Voir `zcdiag explain --turn { $id }`.
note-earlier-turn = Tour { $id } : { $when }. Voir `zcdiag explain --turn { $id }`.
note-set-aside = Le tour { $id }, { $when }, a pu laisser un travail à moitié fait, mais demandait autre chose :
note-recent-failure = Le tour { $id }, { $when }, est resté sans réponse. Voir `zcdiag explain --turn { $id }`.
note-resent = Le même prompt a été envoyé depuis, au tour { $id }. Évaluez ce tour-là avant de renvoyer le prompt.
zeroclaw-crashed = ZeroClaw lui-même a planté. Signalez-le à ses mainteneurs.
note-repeated = Le tour { $id }, { $when }, a fait deux fois la même chose. Voir `zcdiag explain --turn { $id }`.
note-approval = Un renvoi redemandera l'approbation.
note-newer-release = ZeroClaw { $version } est plus récent que les versions connues de zcdiag, et est évalué comme { $known }.

step-round = cycle { $number } { $model }
step-break = flux coupé : { $result }
step-fallback = repli sur une requête sans streaming
step-fallback-unsent = repli journalisé, non envoyé
step-retry = échec de la requête à { $model } : { $result }
step-end = { $result }
