### Portuguese of Brazil, model-translated. The files in locales/en explain the variables.

cause-disk-full = O disco está cheio.
cause-not-allowed = O arquivo ou a pasta dele é somente leitura ou tem proteção.
cause-no-such-path = Esse arquivo ou pasta não existe.
cause-not-a-file = Isso é uma pasta ou um dispositivo, não um arquivo.
cause-disk-error = O disco está cheio ou com defeito.
cause-busy = Outro programa está usando o arquivo de partidas.
cause-newer = O arquivo de partidas é de uma versão mais nova do Ludo Áudio, e fica como está.
cause-damaged = O arquivo de partidas está danificado.

backup-used = A última cópia de segurança válida foi usada.
backup-missing = Não há cópia de segurança válida, então um arquivo novo foi criado.

settings-bad-value = Configurações, linha { $line }: { $problem } Vale o valor padrão.
settings-bad-line = Configurações, linha { $line } ignorada: ela precisa de um nome, um sinal de igual e um valor.
settings-under-heading = Configurações, linha { $line } ignorada: coloque-a antes da primeira linha entre colchetes.
settings-bad-table = Uma mesa precisa de 2 a 4 jogadores, cada um no seu canto.
settings-damaged = O arquivo de configurações está danificado. Ele foi guardado como { $file }. { $outcome }
settings-newer = O arquivo de configurações é de uma versão mais nova do Ludo Áudio, e fica como está. As configurações só valem até você sair.
settings-not-read = Não é possível ler as configurações, então valem os padrões. { $cause }
settings-not-saved = Não é possível salvar as configurações, então as mudanças só valem até você sair. { $cause }

games-not-saved = Por enquanto não é possível salvar partidas, mas você pode continuar jogando. { $cause }
games-unavailable = Não é possível usar as partidas salvas agora. { $cause }
games-damaged = O arquivo de partidas está danificado. Ele foi guardado como { $file }. { $outcome }
games-missing = O arquivo de partidas está faltando. { $outcome }
games-broken = Partidas danificadas que não podem ser abertas: { $count }.
game-will-not-replay = Esta partida está danificada e não pode ser aberta.
game-skipped = Uma partida em andamento está danificada, por isso Continuar a ignora.
game-gone = Essa partida não existe mais.
game-has-ended = Essa partida já terminou.
game-conflict = Esta partida foi continuada, terminada ou apagada em outra janela, por isso termina aqui.

export-exists = { $file } já existe. Escolha outro nome.
export-failed = Não é possível gravar { $file }. { $cause }
import-failed = Não é possível importar { $file }. { $cause }
game-file-not-a-game = Não é uma partida do Ludo Áudio.
game-file-newer = É de uma versão mais nova do Ludo Áudio.
game-file-too-big = Tem mais de { $limit } kilobytes.
game-file-too-deep = Tem mais de { $limit } níveis de colchetes aninhados.
game-file-bad-line = Está cortado ou mal digitado na linha { $line }.
game-too-long = A partida tem mais de { $limit } lances.
game-bad-field = O campo "{ $field }" está faltando ou errado.
game-illegal-play = A jogada do lance número { $number } é contra as regras.
output-failed = Não foi possível escrever a saída. { $cause }
settings-misspelt = Configurações, linha { $line }: não existe a configuração { $option }. Você quis dizer { $nearest }?
settings-unknown = Configurações, linha { $line }: não existe a configuração { $option }, então a linha não tem efeito.
cause-not-mended = O arquivo de partidas está danificado e ainda não pode ser reparado. { $cause }
