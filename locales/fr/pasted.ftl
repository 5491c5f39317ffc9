gap-source-unrecognised = Rien dans { $source } n'est reconnu comme venant de ZeroClaw.
remedy-unrecognised = zcdiag lit les traces, les bases, l'historique du terminal, les trames de client, les journaux de service et les lignes d'erreur.
