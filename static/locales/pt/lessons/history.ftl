lesson-history = Como surgiu o roque

lesson-history_knight-leap = No xadrez sânscrito e na península Malaia, o rei podia saltar como um cavalo uma vez por partida. As nossas regras de salto são reconstruções: os melhores palpites a partir de pistas antigas.
    .ask = Hoje, isto é xeque-mate. Escape com um salto!
    .hint = Mova o rei como se fosse um cavalo.

lesson-history_north-african = No Norte da África, esconder o rei levava dois lances. Esta também é uma reconstrução.
    .ask = Avance o rei para e7. Depois ponha-o em cima da torre de h8.
    .then = O rei fica com o canto, e a torre fica com a antiga casa do rei.

lesson-history_two-square = No século XIII, na Europa, o rei já podia saltar duas casas no seu primeiro lance. Na nossa reconstrução, ele pode passar por cima das próprias peças.
    .ask = Salte de e8 para g6.
    .then = Nem precisou de torre. O rei foi sozinho.

lesson-history_medieval = Para a Inglaterra, a Espanha e a França, a nossa reconstrução tem seis saltos: c1, c2, d3, e3, f3 e g1. Não vale capturar, nem saltar estando em xeque ou passando por xeque.
    .ask = Salte para a casa onde o rei termina no roque pequeno de hoje.
    .hint = Duas casas em direção a h1.
    .then = Opa! A torre ficou para trás, presa no canto.

lesson-history_lombardy = Na Lombardia, na Itália, o rei podia saltar ainda mais longe. As pistas antigas não dizem todas a mesma coisa, por isso esta é outra reconstrução.
    .ask = Salte três casas, de e8 para b8.
    .then = Também permitimos h8 e a7, embora a7 seja duvidosa.

lesson-history_which = Cada lugar tinha as suas regras, por isso quem viajava precisava perguntar.
    .hint = A casa g3 está entre os seis saltos medievais?

lesson-history_king-and-pawn = Na Alemanha e na Itália, alguns jogadores moviam um peão junto com o salto. Esta é a nossa reconstrução.
    .ask = Salte para g1 e depois leve o peão para h3.
    .then = O seu rei ganhou um novo lar, com janela.

lesson-history_why = A antiga dama andava só uma casa na diagonal, e o antigo bispo saltava duas. No fim do século XV, eles já tinham os poderes de hoje. Veja no que deu!
    .hint = A sua dama e o seu bispo apontam para f7.
    .then = O centro tinha se tornado um lugar perigoso, e o roque surgiu como um jeito de fugir dali. Os tipos de xadrez da Ásia não têm roque.

lesson-history_lucena = O livro de Lucena, de 1497, e o manuscrito de Göttingen mostram um plano engenhoso que leva dois lances. As nossas regras para ele são uma reconstrução.
    .ask = Leve a torre para f1. Depois salte por cima dela com o rei, até g1.
    .then = Parece familiar? Junte os dois lances e você tem o roque.

lesson-history_free = A Itália teve o roque livre até o fim do século XIX. O rei e a torre se cruzavam e escolhiam as suas casas. Você é Dubois, em Roma, em 1844.
    .ask = Faça o roque com o rei em b1 e a torre em e1.
    .then = Havia 16 maneiras de rocar. Conhecemos estas regras porque elas ficaram escritas nas leis do jogo.

lesson-history_free-attack = O roque livre tinha um porém.
    .ask = Tente rocar com o rei em g8 e a torre em e8.
    .then = Por isso, na Itália, o roque nunca podia dar xeque.

lesson-history_dates = No fim, uma só maneira de rocar venceu: a que você conhece.
    .ask = A França adotou essa regra em 1620. E a Inglaterra, quando terá sido?
    .option-1 = 1640
    .option-2 = 1240
    .option-3 = 1940
    .hint = Na Inglaterra foi um pouco depois.
    .then = Então a regra de hoje tem cerca de quatrocentos anos.
