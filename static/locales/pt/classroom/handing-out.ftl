set-is-empty = O roteiro está vazio.
back-to-write = Vá para Criar.
on-a-screen = Na tela
about-slides = { $count ->
        [1] { $count } slide.
       *[other] { $count } slides.
    } As setas do teclado ou um passador de slides revelam cada resposta aos poucos, e você pode desenhar no tabuleiro.
present = Apresentar
on-paper = No papel
about-paper = Seis diagramas por página, em A4 ou Carta. As soluções trazem todas as respostas certas.
print-worksheet = Imprimir ficha
print-key = Imprimir soluções
pass-mark = Nota mínima, %
online = Online
try-as-pupil = Testar como aluno
more-ways = Inserir num site ou enviar um item
without-network = Sem internet
about-offline = Um só arquivo, que funciona a partir de um pen drive.
with-present = Incluir o botão Apresentar, que mostra as respostas
save-for-offline = Salvar offline
in-an-lms = Numa plataforma de ensino
about-lms = Um pacote SCORM 1.2, que informa cada resposta e a pontuação.
export-for-lms = Exportar para LMS
export-waiting = Obtendo o programa…
export-saved = Arquivo salvo: { $name }.
close = Fechar

presentation = Apresentação
question-numbered = Questão { $number }
stop-of = { $number } de { $total }
draw-arrow = Seta
wipe = Limpar
try-moves = Mover peças
how-to-draw = Arraste para desenhar uma seta. Toque para desenhar um círculo.
reveal-heading = { $wing } { MOVE($san) }
the-answer = Resposta: { NAME($answers, list: "or") }.
the-line = Resposta: { NAME($moves, list: "commas") }.
any-of = { MOVE(NAME($answers, list: "or")) }
save-svg = Salvar SVG
save-png = Salvar PNG
no-diagram = Não há diagrama para salvar.
no-png = Este navegador não consegue criar um PNG. Salve o SVG.
picture-credit = Feito com Castling Lab. Peças de Colin M. L. Burnett, GPL-2.0-or-later.

worksheet = Ficha de exercícios: roque
answer-key = Soluções
pupil-name = Nome:
page-of = Página { $number } de { $total }
draw-the-move = Desenhe uma seta para cada peça que se move.

share-what = O quê
whole-set = O roteiro inteiro
item-in-menu = { $number }. { $kind }: { $summary }
links-are-local = Esta página está funcionando no seu computador, por isso os links só abrem aqui. Use-a num site público, ou salve o roteiro para uso offline.
share-link = Link
    .copy = Copiar link
share-frame = Iframe, para sites escolares que removem scripts
    .copy = Copiar iframe
share-script = Script, para o seu próprio site
    .copy = Copiar script
copy-by-hand = O texto está selecionado. Copie com Ctrl+C ou pelo menu.
qr-code = Código QR do link
too-long-for-qr-code = Este link é longo demais para um código QR. Inclua menos itens, ou envie o link.
show-code = Código em tela cheia
with-class-list = Incluir a lista da turma no link, para cada aluno tocar no seu nome
code-too-dense = Este código é denso demais para ser lido do outro lado da sala. Envie o link, ou use “Salvar offline” abaixo.
link-too-long = Este link tem { $letters } caracteres. O Google Sala de Aula aceita { $most }, e o código do link é difícil de ler. Use “Salvar offline” abaixo e distribua o arquivo.
moves-so-far = Lances: { MOVE($moves) }
write-the-line = { $count ->
        [1] Escreva { $count } lance.
       *[other] Escreva { $count } lances, com as respostas do adversário entre eles.
    }
first-try-counts = Só conta a sua primeira tentativa em cada questão.
pupils-language = Idioma dos alunos
