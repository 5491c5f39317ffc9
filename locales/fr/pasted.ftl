### Traduction de l'anglais écrite par un modèle (model-written).

gap-source-unrecognised = Rien dans { $source } n'est reconnu comme venant de ZeroClaw.
gap-source-only-listed = { $source } ne fait que lister des lignes, sans leurs erreurs ni leurs appels d'outils. Collez la sortie de `zeroclaw doctor traces --id { $reason }`, ou lancez `zcdiag explain` sur cette machine.
gap-source-other-pane = Un autre volet montre une erreur ({ $source }), mais pas ce que son tour avait fait. Collez un volet à la fois.

remedy-unrecognised = Collez le terminal depuis votre prompt jusqu'à l'erreur, ou la sortie de `tail -n 200 ~/.zeroclaw/data/state/runtime-trace.jsonl`. Sur la machine de ZeroClaw, `zcdiag explain` seul lit ses enregistrements.
error-paste-too-many-lines = { $path } a plus de { $limit } lignes, ce qui est trop pour un texte collé. Passez-en la fin : `tail -n 5000 FILE | zcdiag explain -`.
