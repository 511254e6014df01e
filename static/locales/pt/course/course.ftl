part-rule = A regra
part-at-the-board = No tabuleiro
part-beyond = Para ir além

course = Curso de roque
contents = Índice
step-of = Passo { $number } de { $total }
answers = Respostas
feedback = Comentário
clue-of = Prova: { $number } de { $total }
previous-clue = Pista anterior
next-clue = Próxima pista
check = Conferir
next = Avançar
skip = Pular
back = Voltar
show-me = Mostrar
read-aloud = Ouvir
sounds = Sons
your-name = Seu nome
start-with = Começar: { $lesson }
continue-with = Continuar: { $lesson }
hint = Dica: { $hint }

lesson-done = Lição concluída!
course-done = Você terminou o curso todo!
lesson-end = Esse foi o último passo.
first-try = Você acertou { $correct } de { $total } na primeira tentativa.
steps-solved = Passos resolvidos: { $done } de { $total }.
lessons-done = Lições concluídas: { $done } de { $total }
remember = Lembre-se
do-skipped = Fazer os passos que faltam
next-lesson = Próxima lição: { $lesson }
start-again = Recomeçar

clear-progress = Apagar meu progresso
really-clear = Apagar de vez?
yes-clear = Sim, apagar
keep-progress = Não, manter
not-saved = Não é possível guardar o seu progresso aqui, mas você pode continuar.
unknown-topic = Não existe lição chamada “{ $topic }”. Use { NAME($known, list: "or") }.

to-path = Primeiros passos, para crianças: { $done }/{ $total }
map = Mapa
map-step = Tabuleiro { $number }
map-step-won = Tabuleiro { $number }, com estrela
stars-won = Você tem { $done } de { $total } estrelas.
go-on = Continuar
to-certificate = Meu diploma
path-done = Você conseguiu! Todas as estrelas são suas.
certificate = Diploma
certificate-deed = Eu sei fazer o roque!
certificate-rule = O rei e a torre nunca se moveram. O caminho está livre. O rei não está em xeque, não passa por xeque e não termina em xeque.
print-certificate = Imprimir

lesson-file-line = { $file }, linha { $line }:

real-game = Faça o roque numa partida de verdade
level-numbered = Nível { $level }
level-of-opponent = Nível do computador
play-as = Jogar com { NAME($side, form: "the") }
about-levels = No nível 1, o computador é gentil. Nos níveis 2 e 3, ele tenta impedir o seu roque.

someone-else = Sou outra pessoa
i-am-not = Não sou { $name }
who-are-you = Quem é você?
another-name = Outro nome
nameless-pupil = Aluno { $number }
pupil-done = Feita
mend-name = Corrigir o nome
