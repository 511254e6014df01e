quiz = Quiz do roque
question-of = Questão { $number } de { $total }
follow-up = Questão extra, sem pontos
practice = Treino extra
see-result = Ver resultado
to-result = Voltar ao resultado
new-quiz = Novo quiz

score = Você acertou { $correct } de { $total }.
to-review = Para rever
undecided = Ainda em dúvida
mastered = Você já domina
not-asked = Sem perguntas desta vez
nothing-to-review = Não há nada para rever. Muito bem!
nothing-to-review-so-far = Não há nada para rever no que foi perguntado.
start-from-the-start = Estas respostas ainda não mostram o que você sabe. O melhor é começar pelos primeiros passos.
follow-up-offer = Qualquer um pode se enganar. Mais algumas questões vão mostrar o que você sabe de verdade. Elas não mudam a sua pontuação.
follow-up-accept = Vamos lá
follow-up-decline = Agora não
follow-up-later = Descobrir com algumas questões
practise = Treinar isto
lesson-link = Lição: { $lesson }
for-teacher = Mostrar código para o professor
copy = Copiar
copied = Copiado
copy-failed = Esta página não consegue copiar. Anote o código, ou selecione-o e copie.

bad-count = count é “{ $value }”, mas deve ser um número inteiro de 1 a 200.
too-many-questions = Um quiz pode ter no máximo 200 questões, e este tem { $count }.
question-left-out = A questão { $number } ficou de fora.
question-without-position = A questão está sem posição. Dê a ela um fen, um pgn ou a partida como texto.

review = Revisão do roque
due-today = { $count } para rever hoje
nothing-due = Nada para rever hoje.
nothing-learnt-yet = Faça primeiro uma lição ou um quiz. O que você aprender vai aparecer aqui.
next-review = { $count ->
        [1] A sua próxima revisão é amanhã.
       *[other] A sua próxima revisão é daqui a { $count } dias.
    }
add-to-calendar = Adicionar ao meu calendário
weak-spots = Treinar meus pontos fracos
easy-quiz = Fazer o quiz fácil
needs-practice = Falta treinar
right-this-time = Acertou desta vez
minutes = { $count } min
pause = Pausar
