gap-rows-missed = La trace a perdu des lignes antérieures à { $until } que `zcdiag watch` n'a pas conservées.
remedy-rows-missed = Laissez-le tourner, ou mettez `log_persistence = "rotating"` sous [observability].

watch-started = Surveillance de { $place }
watch-started-untraced = Surveillance de { $place }. Sa trace est désactivée : seuls les tours stockés sont vus, et rien n'est conservé.
watch-waiting = En attente.
watch-second-watcher = Une autre surveillance tourne déjà ici. Celle-ci signale aussi, mais ne retiendra pas ce qu'elle a signalé.
watch-no-progress = Impossible d'utiliser { $path } ({ $reason }). Après un redémarrage, ce qui a été manqué ne sera pas signalé.
watch-cannot-keep = Impossible de conserver les lignes de la trace : { $path } ({ $reason }). La surveillance continue.

watch-rows-missed = La trace a perdu des lignes entre { $since } et { $until } avant leur lecture. Un échec a pu passer inaperçu.
watch-daemon-down = Le démon est arrêté. Dernier signe de vie : { $time }.
watch-daemon-up = Le démon est de retour. Démarrage : { $time }.
watch-daemon-restarted = Le démon a redémarré : { $time }.
watch-outage = { $count } tours ont échoué depuis { $since } ({ $facts }) : { $verdicts }.
watch-newest = Le plus récent :
watch-answered-again = Les tours reçoivent de nouveau une réponse.
watch-sample = Ceci est un test de zcdiag watch. Les alertes arriveront ici.

watch-sent = envoyé
watch-not-accepted = le service l'a refusé ou est injoignable
watch-exit-status = il s'est terminé avec le code { $status }
watch-too-slow = il a été arrêté après { $seconds } s
watch-will-retry = { $receiver } a échoué : { $reason }. Un nouvel essai suivra.
watch-gave-up = { $receiver } a échoué { $count } fois : un message a été abandonné.
watch-outbox-full = { $count } messages attendent { $receiver } : les plus anciens sont abandonnés.
error-notify-extra = Les notifications nécessitent Apprise. Installez zcdiag avec son extra : `zcdiag[notify]`.
error-notify-url = L'URL de notification numéro { $number } est vide ou inconnue d'Apprise. Exemple : `ntfys://ntfy.sh/TOPIC`.
