steps-of-work = Criar, exibir, enviar, notas
tab-write = Criar
tab-show = Exibir
tab-give = Enviar
tab-results = Notas

add-item = Adicionar ao roteiro
new-text = Texto
new-board = Tabuleiro livre
new-question = Questão de roque
new-lesson = Lição pronta
import-study = Importar um estudo do lichess, um arquivo de partidas ou o link de um roteiro
import-help = Cada capítulo ou partida se torna um passo, e um capítulo interativo se torna “Encontrar o lance”.
paste-study = Cole o link ou o PGN
import = Importar
chapter-left-out = “{ $title }” ficou de fora.
too-many-chapters = Há { $count } partidas aqui, e num roteiro cabem { $most }. Para usar uma delas, adicione um tabuleiro e escolha “De uma partida”.
steps-added = { $count ->
        [1] { $count } passo adicionado.
       *[other] { $count } passos adicionados.
    }

task = O que os alunos fazem
judged-tasks = O Castling Lab descobre a resposta
task-read = Ler e explorar
task-play = Encontrar o lance
task-fact = Múltipla escolha
task-wings = De que lado é possível rocar?
task-can = É possível rocar?
task-why = Por que não?
task-right = Ainda há direito de rocar?
task-castle = Fazer o roque
task-try = Tentar rocar e observar
task-mark-safe = Marcar as casas que devem ser seguras
task-mark-empty = Marcar as casas que devem estar vazias
task-mark-attackers = Marcar os atacantes
task-mark-blockers = Marcar as peças no caminho
task-mark-landing = Marcar onde as peças terminam
task-mark-destinations = Marcar aonde o rei pode ir
task-stop = Impedir o roque
task-open = Preparar o roque
task-keep = Manter o direito de rocar
task-mate = Dar xeque-mate
task-draw = É possível pedir o empate?
task-duty = A decisão do árbitro
task-as-in-lesson = Como na lição pronta
which-castle = Qual roque
either-wing = Qualquer lado
which-code = Qual regulamento
which-incident = O que aconteceu
step-title = Título, se quiser
step-text = Texto para os alunos. Cada linha é um parágrafo
step-ask = A pergunta, com as suas palavras
step-hint = Dica, depois de um erro
step-then = Mensagem final
step-options = As respostas. Marque a certa
option-number = Resposta { $number }
option-is-the-right-one = A resposta { $number } é a certa
remove-option = Remover a resposta { $number }
add-option = Nova resposta
duplicate = Duplicar
what-pupils-get = O que os alunos veem
ask-find-move = Encontre o lance { NAME($side, form: "of") }.

with-board = Com tabuleiro
mode-position = Montar
mode-game = De uma partida
mode-draw = Setas e círculos
mode-record = Gravar a resposta
at-the-bottom = Embaixo
side-to-move = O lado que joga
pen-green = Verde
pen-red = Vermelho
pen-yellow = Amarelo
pen-blue = Azul
record-first-move = Faça o lance certo no tabuleiro.
record-more = Essa é a resposta. Para uma linha mais longa, jogue o lance do adversário e o seguinte.
record-wrong-move = Faça um lance errado e escreva abaixo o seu comentário sobre ele.
record-other-reply = Outro lance aqui substitui o resto da linha.
take-back = Desfazer o último lance
add-reply = Comentar lance errado
reply-to-move = Se o lance { $number } do aluno for { MOVE($san) }, dizer
word-on-move = Depois de { MOVE($san) } no lance { $number }, dizer
also-right = Também está certo
remove-reply = Remover o seu comentário sobre { MOVE($san) }

not-ready = Incompleto
item-not-ready = O item { $number } não está pronto.
item-unreadable = Não é possível ler este item. Ele fica como está, e os alunos não o recebem.
task-does-not-fit = Esta tarefa não serve para a posição. Escolha outra.
fault-no-text = Escreva algum texto.
fault-no-question = Escreva a pergunta.
fault-few-options = Escreva pelo menos duas respostas.
fault-no-right-option = Marque a resposta certa.
fault-no-board = Esta tarefa precisa de um tabuleiro.
fault-no-moves = Monte a posição. Depois escolha “Gravar a resposta” e faça o lance.
fault-illegal-move = O lance gravado { MOVE($san) } não pode ser feito nesta posição. Grave a resposta de novo.
fault-no-castle-to-rule-on = O lado que joga não tem rei e torre sobre os quais o árbitro possa decidir.
fault-nothing-to-stop = Não há o que impedir: esse roque é impossível depois de qualquer lance.
fault-no-answer = O Castling Lab não encontra resposta para esta tarefa aqui. Mude a posição ou a tarefa.

copy-lesson = Copiar os passos para editar
copy-lesson-help = Os alunos recebem a lição como ela é. Para mudar o texto ou as posições, copie os passos para o seu roteiro.
question-count = Questões
seed = Número do sorteio
quiz-is-easy = Fácil: poucas peças, poucas palavras e sem notação
seed-help = O mesmo número dá as mesmas questões à turma toda. Se ficar em branco, cada aluno recebe questões diferentes.
choose-a-topic = Escolha pelo menos um tema.

paste-game = Cole um FEN ou um PGN, ou arraste um arquivo para cá
open-game = Abrir arquivo .pgn ou .fen
read-as = Ler como
read-as-implied = Descobrir pelo texto
which-game = Partida
game-help = Vá até o lance que você quer. O passo começa ali.
next-moment = Próximo momento-chave
no-moments = Aqui ninguém faz o roque, ninguém perde o direito de rocar e nenhum ataque impede um roque.
moments-here = { NAME($moments, list: "sentences") }

file-not-text = { $name } não é um arquivo de texto. Salve as partidas em PGN e abra o novo arquivo.
file-not-fetched = Não foi possível obter { $name } deste site. Verifique a rede e tente de novo.
set-opened = Arquivo aberto: { $name }.
set-not-opened = O arquivo { $name } não foi aberto, e o seu roteiro ficou como estava.
kept-set-unreadable = Um roteiro guardado neste navegador não pode ser aberto, e fica como está.
set-not-kept = Este navegador não consegue guardar { $sets }. Use “Salvar roteiro” em cada um antes de sair.
set-in-quotes = “{ $title }”

your-set = Seu roteiro
your-sets = Seus roteiros
set-title = Título
title-example = Semana 1
set-without-title = Roteiro { $number }, sem título
set-unreadable = Roteiro { $number }, que não pode ser aberto
new-set = Novo roteiro
open-set = Abrir roteiro
save-backup = Fazer backup de tudo
open-backup = Abrir backup
no-backup = Ainda não há backup. O navegador pode apagar os seus roteiros e resultados.
last-backup = Último backup: { $day }
backup-restored = O backup foi adicionado ao que você já tinha.
backup-damaged = O backup está danificado ou incompleto.
save-set = Salvar roteiro
delete-set = Apagar roteiro
really-delete-set = Apagar de vez este roteiro e os seus resultados?
set-deleted = Roteiro apagado.
set-empty-help = Ainda não há nada aqui. Adicione passos, lições e quizzes na ordem em que quer ensiná-los, ou abra um plano pronto.
move-item-up = Subir o item { $number }
move-item-down = Descer o item { $number }
remove-item = Remover o item { $number }
item-added = Item { $number } adicionado.
item-moved = Movido para a posição { $number }.
item-removed = Item { $number } removido.
set-started = Novo roteiro iniciado.
undone = Desfeito.

item-heading = { $number }. { $kind }
kind-question = Questão
kind-text = Texto
kind-unreadable = Item ilegível
kind-board = Tabuleiro
kind-lesson = Lição
kind-quiz = Quiz
item-after = Depois de { MOVE($san) }
item-to-move = Jogam { NAME($side, form: "the") }
item-under-rules = { $rules }: { $place }
quiz-on-the-rule = { $count ->
        [1] { $count } questão: A regra
       *[other] { $count } questões: A regra
    }
quiz-on-topics = { $count ->
        [1] { $count } questão: { NAME($topics, list: "commas") }
       *[other] { $count } questões: { NAME($topics, list: "commas") }
    }
quiz-on-many-topics = { $count ->
        [1] { $count } questão: { $topics } temas
       *[other] { $count } questões: { $topics } temas
    }
item-find-move = Encontrar o lance: { $place }
