misconception-wrong-landing =
    .truth = O rei anda duas casas, e a torre vai para a casa por onde ele passou.
    .belief = Põe o rei ou a torre na casa errada

misconception-king-return-restores =
    .truth = Um rei que já se moveu não pode rocar, mesmo que volte.
    .belief = Acha que um rei que voltou pode rocar

misconception-rook-return-restores =
    .truth = Só uma torre que nunca se moveu pode rocar.
    .belief = Acha que qualquer torre no canto pode rocar

misconception-one-rook-ends-both =
    .truth = Quando uma torre se move, a outra ainda pode rocar.
    .belief = Acha que mover uma torre acaba com os dois roques

misconception-only-kings-path =
    .truth = Todas as casas entre o rei e a torre devem estar vazias.
    .belief = Acha que só o caminho do rei precisa estar vazio

misconception-out-of-check-allowed =
    .truth = Você não pode rocar para sair do xeque.
    .belief = Acha que pode rocar para sair do xeque

misconception-through-check-allowed =
    .truth = O rei não pode passar por uma casa atacada.
    .belief = Acha que o rei pode passar por casa atacada

misconception-into-check-allowed =
    .truth = O rei não pode terminar em xeque.
    .belief = Não vê o xeque na casa de chegada

misconception-pinned-cannot-attack =
    .truth = Peça cravada também ataca.
    .belief = Acha que peça cravada não ataca

misconception-attacked-rook-forbids =
    .truth = Uma torre atacada pode rocar.
    .belief = Acha que a torre atacada impede o roque

misconception-attacked-rook-path-forbids =
    .truth = A torre pode passar por uma casa atacada.
    .belief = Acha que um ataque a b1 ou b8 impede o roque

misconception-earlier-check-forbids =
    .truth = Um xeque que já passou não impede você de rocar.
    .belief = Acha que um xeque anterior impede o roque

misconception-mixes-notation =
    .truth = O-O é o roque pequeno, na ala do rei, e O-O-O é o grande, na ala da dama.
    .belief = Confunde O-O com O-O-O

misconception-misreads-board =
    .truth = Olhe todas as peças adversárias: um pequeno detalhe pode mudar a resposta.
    .belief = Não vê bem quais casas estão atacadas

misconception-rook-first-allowed =
    .truth = Toque primeiro no rei. Tocar primeiro na torre pode custar o roque.
    .belief = Acha que pode tocar primeiro na torre

misconception-illegal-castle-binds-nothing =
    .truth = Depois de um roque ilegal, o rei tem de se mover, se puder.
    .belief = Acha que vale qualquer lance depois de um roque ilegal

misconception-diagram-is-position =
    .truth = Uma posição só se repete se os direitos de rocar forem os mesmos.
    .belief = Ignora os direitos de rocar numa repetição

misconception-cannot-be-prevented =
    .truth = Você pode impedir um roque atacando o caminho do rei.
    .belief = Não vê como impedir um roque

misconception-cannot-give-check =
    .truth = O roque pode dar xeque, e até mate.
    .belief = Acha que o roque não pode dar xeque

misconception-always-modern =
    .truth = O lance especial do rei era diferente em outros tempos e lugares.
    .belief = Acha que a regra sempre foi a de hoje

misconception-home-squares-in-960 =
    .truth = No Xadrez 960, o rei e a torre rocam a partir de onde começaram.
    .belief = Acha que o Xadrez 960 exige as casas de sempre

misconception-always-assumed =
    .truth = Num problema, o roque não vale se você puder provar que o direito se perdeu.
    .belief = Acha que num problema o roque sempre vale
