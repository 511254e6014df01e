ready-plans = Planos de aula prontos
print-plan = Imprimir plano
plan-opened = O plano tem três roteiros: slides, ficha e tarefa de casa. Escolha um deles em “Seus roteiros”.
slides-of = { $plan }: slides
worksheet-of = { $plan }: ficha
homework-of = { $plan }: tarefa de casa

plan-first-lesson = Uma primeira aula
    .about = Como fazer o roque, e as cinco coisas que o impedem.
    .ages = De 7 a 10 anos, 40 minutos.
    .timetable =
        5 minutos, os três primeiros slides. Diga: “O rei anda duas casas, e a torre pula por cima dele.” Peça a duas crianças que encenem o lance.
        10 minutos, os outros slides. Pergunte: “As brancas podem fazer o roque? Levante a mão quem acha que é A. Agora, quem acha que é B.” Marque as respostas na tela e depois revele a certa.
        12 minutos em tabuleiros de verdade, em duplas, só com reis e torres. As crianças fazem o roque de cada lado. Depois uma põe um bispo para impedir o roque, e a outra diz por que não é permitido.
        10 minutos na ficha, ou no roteiro de tarefa de casa com os tablets.
        3 minutos: digam juntos as três frases abaixo.
    .opening =
        O roque é o único lance em que duas peças suas se movem de uma vez.
        Hoje: como se faz, e quando não é permitido.
    .closing =
        O rei anda duas casas, e a torre pula por cima dele.
        O rei e a torre não podem ter se movido, e o caminho deve estar livre.
        O rei nunca pode estar em xeque, passar por xeque ou terminar em xeque.

plan-tournament-rules = Regras de torneio
    .about = Peça tocada, o árbitro, a anotação dos lances e a repetição.
    .ages = A partir de 10 anos, 45 minutos.
    .timetable =
        15 minutos, os slides. Pergunte em cada um: “Você é o árbitro. O que este jogador deve fazer?”
        15 minutos em tabuleiros de verdade, em trios. Um erra o roque de propósito, outro reclama e o terceiro decide. Depois trocam de papel.
        12 minutos na ficha.
        3 minutos: digam juntos as três frases abaixo.
    .opening =
        Num tabuleiro de verdade, a sua mão importa tanto quanto o seu lance.
        Hoje: como rocar sem que nenhum árbitro possa reclamar.
    .closing =
        Primeiro o rei, depois a torre, com uma só mão.
        Para ajeitar uma peça, diga antes “Eu arrumo”.
        Na dúvida, pare o relógio e chame o árbitro.

plan-history = A história do roque
    .about = Do salto do rei à regra de hoje.
    .ages = A partir de 11 anos, 45 minutos.
    .timetable =
        15 minutos, os slides. Pergunte em cada um: “Aonde o rei pode ir, e o que é diferente hoje?”
        15 minutos em tabuleiros de verdade, em duplas. Os alunos jogam dez lances com uma regra dos slides e depois dez com a de hoje. Qual deixa o rei mais seguro?
        12 minutos na ficha.
        3 minutos: releia com a turma as frases abaixo.
    .opening =
        O roque é mais novo que o xadrez.
        Hoje: o lance especial do rei em outros tempos e lugares. Várias dessas regras são reconstruções feitas a partir de pistas antigas.
    .closing =
        Primeiro o rei saltava sozinho. Depois a torre se juntou a ele.
        A regra de hoje tem cerca de quatrocentos anos.

first-lesson-question = As brancas podem fazer o roque?
first-lesson_short = O rei e a torre ainda não saíram do lugar.
    .then = O rei anda duas casas. A torre pula por cima!
first-lesson_long = Agora a torre está do outro lado.
    .then = Duas casas de novo, e a torre pula por cima.
first-lesson_blocked = O cavalo ainda não saiu do lugar.
    .then = O caminho tem que estar livre.
first-lesson_king-moved = O rei saiu e voltou.
    .then = Rei que já andou nunca mais faz o roque.
first-lesson_rook-moved = A torre saiu e voltou.
    .then = Torre que já andou não faz o roque.
first-lesson_in-check = Lá vem um bispo preto.
    .then = Nunca faça o roque para fugir do xeque.
first-lesson_through = Para onde o bispo está olhando agora?
    .then = O rei não pode passar por uma casa perigosa.
first-lesson_into = E agora, para onde ele está olhando?
    .then = O rei não pode parar numa casa perigosa.
first-lesson_rook-attacked = O bispo ataca a torre.
    .then = Só o rei tem que ficar fora de perigo.
