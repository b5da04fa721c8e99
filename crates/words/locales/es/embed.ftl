embed-title = Pon un pasatiempo en tu web
embedding-needs-host = Para insertarlo, Loshu debe estar en un servidor web. Esta copia es un solo archivo.
puzzle = Pasatiempo
level-label = Nivel
player-chooses = Lo elige quien juega
own-puzzles = Tus propios pasatiempos, uno por línea (opcional)
accent-colour = Números y botones
saved-as = Nombre con el que se guarda la partida
offer-hints = Ofrecer pistas
offer-solve = Ofrecer la solución
snippet = Código para tu página
snippet-form = Código
with-script = Con script
plain-frame = Solo iframe

wrong-option = No se puede usar { $name }=«{ $value }». Se esperaba: { $expected }.
any-colour = un color CSS, como #0a7d55
at-most-characters =
    { $most ->
        [one] { $most } byte como máximo
       *[other] { $most } bytes como máximo
    }
wrong-puzzle = No se puede leer el pasatiempo. { $cause }
wrong-listed-puzzle = No se puede leer el pasatiempo { $number } de la lista. { $cause }
too-many-puzzles =
    { $most ->
        [one] La lista admite { $most } pasatiempo como máximo.
       *[other] La lista admite { $most } pasatiempos como máximo.
    }
no-clues = No tiene números iniciales.
