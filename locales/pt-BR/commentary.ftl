### Portuguese of Brazil, model-translated. The files in locales/en explain the variables.

option-commentary = Comentários
option-commentary-help = Quando ligado, você ouve raros comentários sobre as viradas, música tensa perto do fim e a história da partida.

finish-count =
    { $count ->
        [1] É o primeiro de { $goal }.
       *[other] Já são { $count } de { $goal }.
    }
    .brief = { $count } de { $goal }.
needs-to-win = { $who_name } precisa tirar { $rolls } para vencer.
needs-for-place =
    { $who_name } precisa tirar { $rolls } para ficar em { $place ->
        [3] terceiro
       *[2] segundo
    }.

fortune-nearly-home =
    { $wording ->
        [1] Pego, tão perto da chegada!
        [2] Tanto caminho para nada.
       *[3] Esse estava quase lá.
    }
fortune-revenge =
    { $wording ->
        [1] Vingança!
        [2] Aí está o troco.
       *[3] Na mesma moeda!
    }
fortune-escape =
    { $wording ->
        [1] Que perseguição longa!
        [2] Esse se livrou.
       *[3] Acabou a perseguição.
    }
fortune-out-at-last =
    { $wording ->
        [1] Até que enfim!
        [2] Foram { $tries } lances.
       *[3] Acabou a longa espera.
    }
fortune-lead =
    { $wording ->
        [1] { $who_name } assumiu a liderança.
        [2] { $who_name } passou à frente.
       *[3] { $who_name } agora lidera.
    }
fortune-team-lead =
    { $wording ->
        [1] Agora na liderança: { $team }.
        [2] Virada! Na frente: { $team }.
       *[3] Agora na ponta: { $team }.
    }

rival-says = { $who_name } diz: { $line }
squirrel-floods = Todo mundo para fora!
squirrel-is-captured = Ai, minhas nozes!
squirrel-wins = Eu? Sério? Eu!
penguin-pairs = Juntos de novo.
penguin-is-captured = Ei, esse era meu amigo!
penguin-wins = Conseguimos juntos.
hare-finishes = Rápido demais para você?
hare-is-captured = Nunca olho para trás.
hare-wins = Por que demorou tanto?
wolf-stalks = Bem atrás de você.
wolf-captures = Delicioso.
wolf-wins = Boa caçada.
elephant-takes-revenge = Eu nunca esqueço.
elephant-is-captured = Vou me lembrar disso.
elephant-wins = Um dia para lembrar.
tortoise-hides = No conforto do meu casco.
tortoise-is-captured = Eu não devia ter saído.
tortoise-wins = Devagar e sempre.
tiger-ambushes = Surpresa.
tiger-is-captured = Você também tem garras.
tiger-wins = A paciência compensa.
eagle-captures = Nada me escapa.
eagle-is-captured = Que ousadia.
eagle-wins = Exatamente como planejei.

part-times =
    { $count ->
        [2] duas vezes
        [21] vinte e uma vezes
        [22] vinte e duas vezes
       *[other] { $count } vezes
    }
story-comeback = { $who_name } virou o jogo depois de estar { $steps } passos atrás.
story-team-comeback = Os vencedores viraram o jogo depois de estar { $steps } passos atrás.
story-led = { $who_name } liderou a maior parte da partida.
story-team-led = Os vencedores lideraram a maior parte da partida.
story-late-lead = A liderança mudou nos últimos dez lances.
story-lead-changed = A liderança mudou { part-times }.
story-length = A partida durou { part-rolls-made }.
story-turning-point =
    Tudo mudou quando { $who ->
        [you] você
       *[other] { $who_name }
    } perdeu um peão a { $steps } passos da chegada.
story-most-captures = { $who_name } caçou mais que todos: { $count } peões.
story-misses = { $who_name } ficou sem tirar o número da vitória { part-times }.

command-dice = Os dados
command-dice-help = Quantas vezes cada um tirou cada número, e se isso é normal.
dice-ordinary = Nada de estranho: um dado honesto cai assim com frequência.
dice-too-few = Ainda é cedo para julgar os dados.
dice-often = { $who_name } tirou { $face } muito mais que o normal.
dice-seldom = { $who_name } tirou { $face } muito menos que o normal.
dice-unusual = Um dado honesto também faz isso, mas em menos de uma partida a cada { $games }.
dice-of-player = { $who_name }, em { part-rolls-made }: { $counts }.
