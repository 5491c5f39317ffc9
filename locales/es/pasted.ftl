gap-source-unrecognised = No se reconoce nada de ZeroClaw en { $source }.
remedy-unrecognised = zcdiag lee trazas, almacenes, historiales de terminal, tramas de cliente, logs de servicio y líneas de error.
