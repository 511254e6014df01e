file-too-large = { $name } supera el límite de 1 MB de texto.
file-not-read = No se pudo leer { $name }. Revisa la conexión y prueba otra vez.
