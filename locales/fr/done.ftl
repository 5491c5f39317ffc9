### Traduction de l'anglais écrite par un modèle (model-written).

done-which = Indiquez les tours qui ont été traités, ou ajoutez --all.
done-open-now =
    { $count ->
        [0] Aucun travail des dernières 24 heures n'est en suspens.
        [one] Un tour des dernières 24 heures est en suspens :
       *[other] { $count } tours des dernières 24 heures sont en suspens :
    }
done-marked =
    { $count ->
        [0] Aucun travail n'est en suspens, donc rien n'a été marqué.
        [one] Ce tour est marqué comme traité, et ne pèse plus sur les tours suivants :
       *[other] Ces { $count } tours sont marqués comme traités, et ne pèsent plus sur les tours suivants :
    }
done-others-count =
    { $count ->
        [one] Un autre tour s'oppose encore à un renvoi. S'il a lui aussi été traité, lancez `{ $command }`.
       *[other] { $count } autres tours s'opposent encore à un renvoi. S'ils ont eux aussi été traités, lancez `{ $command }`.
    }
done-taken-back =
    { $count ->
        [0] Il n'y avait aucune marque à retirer.
        [one] La marque a été retirée, donc ce tour compte de nouveau.
       *[other] { $count } marques ont été retirées, donc ces tours comptent de nouveau.
    }
open-age = il y a { $length }
run-open-work =
    { $others ->
        [0] travail en suspens depuis { $length } : { $request }. Voir `{ $command }`.
       *[other] travail en suspens depuis { $length } : { $request }, et { $others } de plus. Voir `{ $command }`.
    }
error-done-needs-install = Les marques appartiennent au dossier d'une installation ou à une passerelle, donc une archive ne peut pas en avoir.
error-no-such-turn = Aucun tour n'a l'id { $id }. `zcdiag turns --all` les liste.
