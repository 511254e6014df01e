lesson-into-check = Não vale terminar em xeque

lesson-into-check_land = Você avançou o peão da coluna f, e o caminho está livre.
    .then = Nenhum lance pode deixar o seu rei em xeque, nem mesmo o roque. Lembre-se dos três casos: o rei não pode estar em xeque, passar por xeque nem terminar em xeque.

lesson-into-check_mend = O bispo em c5 continua de olho em g1.
    .hint = Você consegue pôr alguma coisa em d4?
    .then = Com a diagonal fechada, g1 fica segura.

lesson-into-check_black-three = Você joga com as pretas. Antes de rocar, confira sempre todo o caminho do rei.
    .hint = Começo, meio e fim.
    .then = Alguma dessas casas está atacada aqui?

lesson-into-check_g8 = Agora encontre um abrigo para o seu rei.
    .hint = A coluna g não tem peões.
    .then = A torre branca vigia g8, por isso você foi para o outro lado.

lesson-into-check_black-long = Esta é uma nova posição. O roque grande também tem os seus perigos.
    .hint = Conte só as casas que o rei usa.

lesson-into-check_c8 = Você já sabe o que conferir. O seu rei e as suas torres não se moveram.
    .hint = Olhe as colunas c e g.

lesson-into-check_c1 = Você joga de novo com as brancas, e tem os dois direitos.
    .hint = Siga a diagonal que termina em c1.
    .then = O roque pequeno continua possível.

lesson-into-check_everything = Você nunca mais pode fazer o roque pequeno, e a ala da dama está um desastre. Quantas coisas podem dar errado de uma vez?
    .then = Quatro motivos! Qualquer um deles já bastaria.

lesson-into-check_stop = Você joga com as pretas, e as brancas estão prontas para rocar.
    .hint = O peão branco da coluna f deixou uma brecha. Aponte para g1 por ali.
