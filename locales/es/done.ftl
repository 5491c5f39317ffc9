### Traducción del inglés escrita por un modelo (model-written).

done-which = Indica los turnos que ya están resueltos, o usa --all.
done-open-now =
    { $count ->
        [0] No hay trabajo pendiente de las últimas 24 horas.
        [one] Hay un turno pendiente de las últimas 24 horas:
       *[other] Hay { $count } turnos pendientes de las últimas 24 horas:
    }
done-marked =
    { $count ->
        [0] No hay trabajo pendiente, así que no se marcó nada.
        [one] Este turno queda marcado como resuelto, y ya no cuenta en contra de los turnos posteriores:
       *[other] Estos { $count } turnos quedan marcados como resueltos, y ya no cuentan en contra de los turnos posteriores:
    }
done-others-count =
    { $count ->
        [one] Otro turno sigue contando en contra de un reenvío. Si también está resuelto, ejecuta `{ $command }`.
       *[other] Otros { $count } turnos siguen contando en contra de un reenvío. Si también están resueltos, ejecuta `{ $command }`.
    }
done-taken-back =
    { $count ->
        [0] No había ninguna marca que retirar.
        [one] Se retiró la marca, así que ese turno vuelve a contar.
       *[other] Se retiraron { $count } marcas, así que esos turnos vuelven a contar.
    }
open-age = hace { $length }
run-open-work =
    { $others ->
        [0] trabajo pendiente de hace { $length }: { $request }. Consulta `{ $command }`.
       *[other] trabajo pendiente de hace { $length }: { $request }, y { $others } más. Consulta `{ $command }`.
    }
error-done-needs-install = Las marcas pertenecen a la carpeta de una instalación o a un gateway, así que un archivo comprimido no puede tenerlas.
error-no-such-turn = Ningún turno tiene el id { $id }. `zcdiag turns --all` los lista.
