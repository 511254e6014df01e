untitled-set = Roque
part-of = Parte { $number } de { $total }
previous-part = Parte anterior
next-part = Próxima parte
nothing-to-play = Este roteiro está vazio.
lms-absent = Nenhuma plataforma de ensino foi encontrada, por isso o seu resultado não chega sozinho ao professor. Você ainda pode fazer tudo aqui e entregar o código do resultado.
lms-failing = A plataforma de ensino não está guardando o seu trabalho. Continue e, por segurança, entregue o código do resultado.
lms-review = Isto é uma revisão, por isso nada do que você fizer aqui muda o seu resultado.
lms-has-it = O seu resultado vai para a plataforma de ensino. Se ele não aparecer lá para o professor, faça a entrega aqui embaixo.
export-needs-script = O Castling Lab precisa de JavaScript.
export-notices = Castling Lab: licença e créditos

to-summary = Meu resultado
against-pass-mark = Isso dá { $percent }%. A nota mínima é { $pass_mark }%.
parts-to-do = { $count ->
        [1] Ainda falta { $count } parte.
       *[other] Ainda faltam { $count } partes.
    }
all-done = Você fez todas as partes.
all-done-and-passed = Você fez todas as partes e passou. Muito bem!
all-done-below-mark = Você fez todas as partes. Recomece para chegar à nota mínima.
do-the-rest = Fazer o resto
part-done = Feita
part-not-done = Por fazer
hand-it-in = Entregar
name-first = Escreva o seu nome, e a sua entrega aparece aqui.
how-to-hand-in = Copie isto e envie ao professor, ou mostre o código QR para ele ler.
hand-in-qr-code = Código QR da entrega
hand-in-too-long = É longo demais para um código QR. Copie o texto, por favor.
short-code = No papel, escreva o seu nome e este código:
really-start-again = Apagar as suas respostas e recomeçar?

for-the-teacher = Para o professor
code-holds = Este código tem os resultados de { NAME($names, list: "commas") }.
forget-everybody = Limpar este aparelho
really-forget-everybody = Apagar os nomes e as respostas de todos os alunos, em todos os roteiros?

not-a-set = Isto não é um roteiro do Castling Lab.
set-too-large = O roteiro passa do limite de 1 MB.
set-cut-short = O roteiro está danificado: termina antes do fim.
set-damaged = O roteiro está danificado na linha { $line }, coluna { $column }.
set-is-newer = O roteiro é da versão { $version } e precisa de um Castling Lab mais recente.
too-many-items = Um roteiro pode ter no máximo 200 itens, e este tem { $count }.
in-item = Item { $number }:
no-such-lesson = Não existe lição chamada “{ $topic }”.
bad-quiz-count = Um quiz deve ter de 1 a 200 questões.
link-damaged = Este link foi cortado ou alterado no caminho. Peça-o de novo e copie-o inteiro.
confirm-yes = Sim
