### Traduction de l'anglais écrite par un modèle (model-written).

where-to-start =
    zcdiag explique l'échec d'un tour ZeroClaw et dit si un renvoi est sans risque.

    Un tour vient d'échouer : zcdiag explain
    Le bot va-t-il bien ?     zcdiag status
    Vous n'avez que l'écran : zcdiag explain -   (puis collez-le)
    Avant le prochain échec : zcdiag config-check
    Est-ce l'endpoint ?       zcdiag probe
    Toutes les commandes :    zcdiag --help

error-no-install = Aucune installation de ZeroClaw trouvée. Emplacements examinés : { $places }. Indiquez le dossier qui contient config.toml avec --config-dir ou ZEROCLAW_CONFIG_DIR.
error-permission = Accès refusé à { $path }. Lancez zcdiag sous le même utilisateur que ZeroClaw. Avec Docker, utilisez `docker cp` ou un montage en lecture seule (voir docs/unknown.md).
error-file = Impossible d'utiliser { $path } : { $reason }.
error-several-installs = Indiquez une seule installation à la fois. Trouvées : { $places }.
error-archive-too-big = { $path } contient plus de { $size } Gio ou de { $count } fichiers. Refaites l'archive sans le dossier `agents`, ou décompressez-la et indiquez son dossier.
error-paste-too-long = { $path } n'est ni une trace ni une base, et les autres textes ne sont lus que jusqu'à { $limit } Mio. Passez-en la fin : `tail -n 5000 FILE | zcdiag explain -`.
error-pipe-too-long = { $path } a envoyé plus de { $limit } Mio, le maximum que zcdiag copie d'un tube vers ce disque. Enregistrez ce contenu dans un fichier, et indiquez ce fichier.
error-ambiguous-turn = Plusieurs tours ont un id qui commence par { $id }. Donnez plus de caractères. `zcdiag turns` les liste.
error-no-such-agent = La configuration n'a pas d'agent `{ $agent }`. Elle contient : { $agents }.
error-which-agent = Cette commande ne prend qu'un agent. Passez à --agent l'un de ceux-ci : { $agents }.

error-gateway-url = --gateway attend une adresse comme http://127.0.0.1:42617, sans mot de passe ni paramètres. Mettez le jeton dans ZCDIAG_GATEWAY_TOKEN ou utilisez --token-file.
error-gateway-token-shape = Le jeton de la passerelle doit être un seul mot en ASCII. Vérifiez ZCDIAG_GATEWAY_TOKEN ou le fichier du jeton.
error-gateway-token-needed = { $url } demande un jeton (401). Mettez celui de l'appairage dans ZCDIAG_GATEWAY_TOKEN, ou indiquez son fichier avec --token-file.
error-gateway-token-refused = { $url } a refusé le jeton (401 ou 403). Refaites l'appairage pour en obtenir un autre.
error-gateway-unreachable = Impossible de joindre la passerelle à { $url } : { $reason }. Vérifiez l'adresse, et que le démon tourne.
error-gateway-timeout = { $url } n'a pas répondu en { $seconds } s. Vérifiez l'adresse, et que le démon tourne.
error-gateway-redirect = { $url } a répondu par une redirection, que zcdiag ne suit pas. Indiquez l'adresse finale de la passerelle.
error-gateway-status = { $url } a répondu à { $route } par HTTP { $status }. Vérifiez le journal du démon, et tout proxy placé devant lui.
error-gateway-reply = { $url } n'a pas répondu à { $route } comme une passerelle ZeroClaw. Vérifiez le port et gateway.path_prefix.
error-gateway-too-long = La réponse de { $url } à { $route } dépasse { $limit } Mio, ou est trop lente. Copiez l'installation ici et utilisez --config-dir.
warning-plain-http = Attention : le jeton est envoyé en clair à { $host }. Utilisez https ou un tunnel SSH.

paste-now = Collez le texte, puis appuyez sur Ctrl-D (sous Windows, Ctrl-Z puis Entrée).
progress-read = Lecture : { $megabytes } Mio
two-sentences = { $first } { $second }
and-more = et { $count } de plus
length-seconds = { $count } s
length-minutes = { $count } min
length-hours = { $count } h
length-days =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }

column-id = ID
column-time = HEURE
column-transport = TRANSPORT
column-outcome = RÉSULTAT
column-cause = CAUSE
column-verdict = VERDICT
column-prompt = PROMPT
column-model = MODÈLE
column-failures = ÉCHECS
column-recovered = RATTRAPÉS
column-over-time = ÉVOLUTION
summary-heading = Tours ayant rencontré un échec : { $failures } sur { $turns }.
summary-legend = ÉCHECS est rapporté à tous les tours du modèle. Chaque marque couvre { $period }, à partir du { $start }.

quote =
    { $count ->
        [one] { $each } pour une tentative.
       *[other] { $each } par tentative, et { $total } pour { $count } tentatives.
    }
    Ce n'est qu'un calcul. Pour la facture, voir le relevé d'usage de l'endpoint.
quote-unpriced = Aucun tarif. Indiquez --input-rate et --output-rate, ou ajoutez le modèle à [cost.rates] dans la configuration de ZeroClaw.
quote-local = Le modèle est local, donc une requête ne coûte que du temps.
