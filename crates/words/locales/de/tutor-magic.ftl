magic-lesson-tagline = Vom Lo-Shu zur Ordnung 9 und zu Alexandrows Ketten
magic-part-torus = Der Torus
magic-part-impossible = Nicht 3, 4 oder 6
magic-part-grow = Ordnung 9
magic-part-turn = Jetzt du
magic-part-square = Das Quadrat
magic-part-why = Warum es klappt
magic-part-knight = Der Springer
magic-part-chains = Ketten
way-finished-square = Fertiges Quadrat ansehen
way-play-square = Ein Quadrat ausfüllen

three-legend = Das ist das Lo-Shu. Nach einer chinesischen Legende wurde es zuerst auf dem Panzer einer Schildkröte aus dem Fluss Lo entdeckt.
three-is-magic = Es enthält die Zahlen 1 bis 9, und jede Zeile, Spalte und Diagonale ergibt 15. Ein solches Quadrat heißt magisch. Seine Seitenlänge, hier 3, nennt man seine Ordnung.
three-why-15 = Könnte die Summe auch eine andere sein als 15? Die drei Zeilen enthalten alle neun Zahlen, und auf jede entfällt gleich viel.
three-why-5 = Könnte in der Mitte, nennen wir sie x, etwas anderes stehen als 5? Addiere die vier Linien, die durch sie gehen. Sie erfassen jedes Feld einmal und die Mitte noch dreimal dazu.
three-pairs = Zwei Felder, die sich über die Mitte gegenüberliegen, ergeben also immer 10.
sum-any-order = Das geht für jede Ordnung n. Addiere die erste Zahl zur letzten, die zweite zur vorletzten und so weiter: Insgesamt ergibt das n²(n² + 1) / 2. Das verteilt sich auf n Zeilen, die magische Summe ist also:
sum-numbers = Zahlen
sum-total = Gesamt

torus-broken = In diesem Quadrat der Ordnung 5 ist die magische Summe 65. Folge einer Diagonale über den Rand hinaus und mach am gegenüberliegenden Rand weiter: Das ist eine gebrochene Diagonale. Hier ergeben auch diese 65. Wähle ein beliebiges Feld.
torus-glued = Klebe den oberen Rand an den unteren und den linken an den rechten. Aus dem Quadrat wird ein Ring, ein Torus. Auf ihm ist keine Diagonale mehr gebrochen: Jede ist eine geschlossene Schleife.
torus-pandiagonal = Ein Quadrat, in dem sie alle die magische Summe haben, heißt pandiagonal.
torus-opposite = Nimm jetzt zwei Felder, die punktsymmetrisch zur Mitte liegen. Welche du auch wählst, sie ergeben n² + 1. Ein solches Quadrat heißt symmetrisch oder assoziativ.
torus-ideal = Ein Quadrat, das pandiagonal und symmetrisch ist, heißt ideal. Für welche Ordnungen gibt es eines?

no-three = Für die Ordnung 3 nicht. Mit den gebrochenen Diagonalen gehen durch jedes Feld x vier Linien, und sie überdecken das Quadrat, genau wie vorhin bei der Mitte.
no-three-so = In jedem Feld müsste also die 5 stehen.
no-six-quarters = Nun eine gerade Ordnung, etwa 6, mit der magischen Summe S. Die Summen der beschrifteten Felder nennen wir X, Y und Z. X und Y füllen drei Zeilen. X und Z füllen drei Spalten. Y und Z füllen drei Diagonalen, wenn die gebrochenen mitzählen.
no-six = Also sind X, Y und Z gleich, und zwar jeweils die Hälfte von 3S. Für die Zahlen 1 bis 36 ist S aber 111.
no-six-so = Eine Summe ganzer Zahlen ist immer ganzzahlig. Genauso scheitern 10, 14 und jede Ordnung 4k + 2, denn dort sind n / 2 und S beide ungerade.
no-four-quarter = Bei der Ordnung 4 zeigt dieselbe Überlegung, dass diese vier Felder die Hälfte von 2S ergeben, also 34. Das ist eine ganze Zahl, wir müssen also weitersuchen.
no-four = Diese beiden Diagonalen haben zwei Felder gemeinsam und dieselbe Summe. Also ist auch ihr Rest gleich:
no-four-so = Aber a und e liegen sich gegenüber, also gilt auch a + e = 17 und damit d = e. Keine Zahl darf doppelt vorkommen, die Ordnung 4 scheidet also aus. Das kleinste ideale Quadrat hat die Ordnung 5.

grow-idea = Unter den ungeraden Ordnungen sind die Vielfachen von 3 die schwierigen. G. Alexandrow hat entdeckt, dass die Ordnung 9 aus dem Lo-Shu wächst.
lesson-lo-shu = Zieh seine Zeilen auseinander, auf jede dritte Zeile.
lesson-starts = Teile die Zahlen 1 bis 81 in neun Serien: 1 bis 9, 10 bis 18 und so weiter. Ersetze jede Zahl L des Lo-Shu durch die erste Zahl der Serie L, ihren Startwert:
lesson-run = Die Zahlen { $start } bis { $end } verteilen sich von ihrem Startwert aus wie ein weiteres Lo-Shu, gedehnt auf jede dritte Spalte. Die Tabelle der Zuschläge zeigt, was in jedem Feld zu { $start } hinzukommt.
lesson-done = Das ideale Quadrat von G. Alexandrow, gewachsen aus dem Lo-Shu. Wähle ein Feld, um seine Summen zu sehen.
lo-shu = Lo-Shu
offsets = Zuschläge

turn-idea = Die letzte Serie gehört dir. Ihre neun Felder liegen so wie in der Tabelle der Zuschläge.
turn-ask = { $next } ist { $start } + { $offset }. Tippe auf das Feld, in das diese Zahl gehört.
turn-missed = Dort nicht. Bei den Zuschlägen steht +{ $offset } in Zeile { $row } und Spalte { $column }. Nimm dieselbe Zeile und Spalte unter den Feldern dieser Serie; sie sind blau oder leer.
turn-done = Alle 81 Zahlen stehen an ihrem Platz. Geh einen Schritt weiter, um das Quadrat zu prüfen.

why-digits = Zieh von jeder Zahl 1 ab und schreib sie im Neunersystem. Aus jeder werden zwei Ziffern von 0 bis 8: Die erste verrät ihre Serie, die zweite ihren Zuschlag. Wähle ein beliebiges Feld.
why-first-digit = Hier stehen nur die ersten Ziffern. Eine Zeile oder Spalte enthält dreimal eine Linie des Lo-Shu, in jedem Feld um 1 vermindert: 3 · 12. Eine Diagonale enthält 0 bis 8 je einmal. Beides ergibt 36.
why-second-digit = Die zweiten Ziffern bilden das andere Lo-Shu und sind genauso ausgewogen. Jede Linie ergibt 36, und gegenüberliegende Felder ergeben 8. Wähle ein Feld und prüfe es nach.
why-together = Setze die Ziffern wieder zusammen und gib jeder Zahl ihre 1 zurück. Für jede Linie und für je zwei gegenüberliegende Felder ergibt sich dann:
why-no-repeats = In jeder Serie kommt jeder Zuschlag einmal vor, also steht keine Zahl doppelt. Das Quadrat ist ideal.

knight-idea = Für Alexandrows allgemeines Verfahren braucht man nur einen Springer, wie beim Schach, auf dem Torus. Hier verteilt er die Zahlen 1 bis 25, und das kannst du von Hand nachmachen.
knight-moves = Der Springer zieht ein Feld nach oben und zwei nach rechts. Zieht er über den Rand, kommt er auf der anderen Seite wieder herein. Tippe auf das Feld für die { $next }.
knight-jumps = Eine Fünferserie ist fertig, und das nächste Feld des Springers ist besetzt. Deshalb rückt er ein Feld nach links. Tippe auf das Feld für die { $next }.
knight-missed = Dort nicht. Zähle von der eingekreisten Zahl aus.
knight-done = Ein ideales Quadrat der Ordnung 5. Es ist aus der Kette 1 2 3 4 5 entstanden. Sie gibt die Reihenfolge der Serien an und die der Zahlen in jeder Serie.

chain-label = Die Kette: Tippe auf zwei Glieder, um sie zu vertauschen
chain-five = Tippe auf zwei Glieder, um sie zu vertauschen. Bei der Ordnung 5 trifft jede Linie jede Serie einmal und jede Stelle einer Serie einmal, also kann keine Kette eine Linie verderben. Für die gegenüberliegenden Felder müssen die Glieder von beiden Enden her paarweise zusammenpassen.
chain-plain-nine = Bei der Ordnung 9 versagt die einfache Kette. Manche Linien treffen nur jedes dritte Glied, dafür dreimal. Die drei Farben müssen also gleiche Summen haben, und deshalb sind Vielfache von 3 schwierig. Kannst du die Linien reparieren?
chain-alexandrovs = Das ist Alexandrows eigene Kette. Jede Farbe ist eine Zeile des Lo-Shu, und die Glieder links und rechts der 5 ergänzen sich rund um den Ring paarweise zu 10. Sein Springer startet über der Mitte und rückt zwei Felder nach unten.
chain-any-order = Zu jeder ungeraden Ordnung gibt es eine Kette. Außer bei der Ordnung 9 startet unser Springer am Ende der mittleren Zeile und rückt ein Feld nach links. Wähle eine Ordnung und bewege den Regler, um ihm zuzusehen.
chain-thirds = Summen:
chain-is-ideal = Ideal: Jede Linie ergibt { $sum }.
chain-breaks-pairs = Alle Linien stimmen, aber gegenüberliegende Felder ergeben nicht überall dieselbe Summe.
chain-breaks-lines = Linien, die die magische Summe verfehlen: { $count }. Eine ist rot markiert.
chain-order-range = Die Ordnung muss eine ungerade Zahl von 5 bis 99 sein.
chain-walk = Der Weg des Springers
chain-restore = Für mich reparieren
