chapter-killer = Killer
chapter-other-rules = Andere Regeln
play-one = Eins spielen
for-example = Zum Beispiel
killer-further-step = Ein weiterer Killer-Schritt, auf einen Blick

## Lessons

killer-title-cages = Käfige und Kombinationen
killer-tagline-cages = Nur wenige Kombinationen ergeben die Summe
killer-opening-cages = Im Killer-Sudoku gelten die üblichen Regeln, und dazu kommen ⟦Käfige|cage⟧. Die Ziffern in einem Käfig ergeben zusammen die Zahl in seiner Ecke, und keine steht doppelt. Oft ist überhaupt keine Ziffer vorgegeben. Aber eine sehr kleine oder sehr große Summe lässt sich nur auf wenige Arten bilden, und so kommst du zu deinen ersten Notizen.
killer-spotting-cages = Beginne mit den Käfigen, die nur eine Kombination haben. Bei zwei Feldern ist 3 = 1+2, 4 = 1+3, 16 = 7+9 und 17 = 8+9. Bei drei Feldern ist 6 = 1+2+3, 7 = 1+2+4, 23 = 6+8+9 und 24 = 7+8+9. Sobald ein Käfig eine Ziffer bekommt oder eine Notiz verliert, geh seine Kombinationen noch einmal durch.

killer-title-single = Ein Innie oder Outie
killer-tagline-single = Die 45er-Regel liefert eine Ziffer
killer-opening-single = Jede Zeile, jede Spalte und jeder Block enthält 1 bis 9, hat also die Summe 45. Addiere nun die ⟦Käfige|cage⟧ darin. Lassen sie nur ein Feld frei, steht in diesem ⟦Innie|innie⟧, was ihnen zu 45 fehlt. Decken sie alles ab und ragen um ein Feld hinaus, steht in diesem ⟦Outie|outie⟧, was sie zu viel haben.
killer-spotting-single = Fahre den Rand jedes Blocks und der äußeren Zeilen und Spalten ab und such einen Rand, den nur ein Käfig kreuzt. Probiere dann zwei oder drei zusammen, mit der Summe 90 oder 135. Ein Feld, in dem schon eine Ziffer steht, stört nicht: Zieh es ab wie einen Käfig.

killer-title-innies = Versteckte und geteilte Käfige
killer-tagline-innies = Mehrere Innies teilen sich eine Summe
killer-opening-innies = Oft lässt die 45er-Regel nicht ein Feld übrig, sondern zwei, drei oder vier. Dann bekommst du zwar keine Ziffer, aber ihre Summe. ⟦Sehen|see⟧ sie alle einander, bilden sie einen versteckten ⟦Käfig|cage⟧, mit Kombinationen wie jeder andere. Und gehören sie zu einem echten Käfig, teilen sie ihn in zwei.
killer-spotting-innies = Berechne die ⟦Innies|innie⟧ und ⟦Outies|outie⟧ jedes Blocks und jeder äußeren Linie und merk dir die mit sehr kleiner oder sehr großer Summe. Vorsicht bei Feldern, die einander nicht sehen: In ihnen darf dieselbe Ziffer stehen. Kreuzt ein Käfig den Rand, verrät dir die Summe des einen Teils die des anderen.

## Drills

killer-task-last-cell = Finde einen ⟦Käfig|cage⟧ mit nur einem freien Feld. Wähle dieses Feld, dann seine Ziffer.
killer-task-single = Finde mit der 45er-Regel einen ⟦Innie|innie⟧ oder ⟦Outie|outie⟧. Wähle sein Feld, dann die Ziffer.
killer-task-combinations = Streiche jede Notiz, die in keiner Kombination mit dieser Summe vorkommt: Wähle ein Feld, dann die Ziffer.
killer-task-candidates = Streiche jede Notiz, die sich mit den Notizen der anderen Felder nicht zur Summe ergänzen lässt: Wähle ein Feld, dann die Ziffer.
killer-task-innies = Tippe die freien ⟦Innies|innie⟧ oder ⟦Outies|outie⟧ an, deren Summe eine Notiz ausschließt.
killer-task-splitting = Das teilt einen Käfig. Streiche die Notizen, die durch die Summe seines anderen Teils ausscheiden: Wähle ein Feld, dann die Ziffer.

## What to look for first

advice-overlap = Kommt eine Ziffer in jeder Kombination eines ⟦Käfigs|cage⟧ vor, passt sie in kein Feld, das alle ihre Plätze darin ⟦sieht|see⟧. Und hat eine Ziffer in einer Zeile, einer Spalte oder einem Block nur innerhalb eines Käfigs Platz, fallen dessen Kombinationen ohne sie weg.
advice-killer-subset = Ein ⟦Käfig|cage⟧ mit der Summe 5 ist 1+4 oder 2+3, enthält also die 1 oder die 2. Braucht ein anderer Käfig oder ein Feld derselben ⟦Einheit|house⟧ ebenfalls die 1 oder die 2, sind beide vergeben, genau wie bei einem ⟦Paar|pair⟧.
advice-clashing = Prüfe jede Kombination eines ⟦Käfigs|cage⟧ an den Käfigen und Feldern, die er ⟦sieht|see⟧. Ließe sie einem Nachbarn nichts übrig, scheidet sie aus.
advice-difference = Manchmal lassen die Käfige in einem Bereich ein Feld aus und nehmen außerhalb eines dazu. Dann liefert die 45er-Regel die Differenz der beiden, und jedes schränkt das andere ein.
advice-thermo = Beginne mit dem längsten. Im dritten Feld steht mindestens die 3, im vorletzten höchstens die 8. Eine Ziffer unterwegs treibt alle folgenden in die Höhe. Die 1 kann nur in der Kugel stehen, die 9 nur an der Spitze.
advice-arrow = Beginne mit dem längsten. Drei Felder, die einander ⟦sehen|see⟧, ergeben mindestens 1+2+3, in ihrem Kreis steht also 6 oder mehr. Auf einem Pfeil dürfen sich Ziffern wiederholen, wo sie einander nicht sehen. Eine Ziffer, die er in jedem Fall braucht, fällt in den Feldern ringsum weg.
advice-kropki = An einem schwarzen Punkt stehen 1 und 2, 2 und 4, 4 und 8 oder 3 und 6, nie 5, 7 oder 9. Zwei schwarze Punkte hintereinander auf einer Linie bedeuten 1-2-4 oder 2-4-8. Ein weißer Punkt verbindet eine ungerade Ziffer mit einer geraden.
advice-all-dots = Hier verrät auch ein fehlender Punkt etwas. Sieh dir nach jeder Ziffer ihre vier Nachbarn an: Ohne Punkt verbietet eine 4 die 3 und die 5, außerdem die 2 und die 8.
advice-xv = Ein V ist 1+4 oder 2+3. Ein X verbindet eine kleine Ziffer mit einer großen, die 5 ist nie dabei. Nur in manchen Rätseln sind alle Zeichen vorgegeben; das steht dann in den Regeln.
advice-greater-than = In einem Feld, das größer ist als ein Nachbar, steht keine 1, und in einem kleineren keine 9. Folge Zeichen, die in dieselbe Richtung weisen: Eine solche Kette wirkt wie ein Thermometer.
advice-even-odd = Streiche in jedem markierten Feld die Ziffern der falschen Sorte. Dann zähle: Eine Zeile, eine Spalte oder ein Block hat nur vier gerade Ziffern. Müssen schon vier Felder gerade sein, sind die anderen fünf ungerade.
advice-anti-knight = Ein Springer zieht zwei Felder geradeaus und eines zur Seite. Scanne wie gewohnt, aber lass jede Ziffer auch die Felder sperren, die ein Springer von ihr aus erreicht. Ziffern nahe der Mitte erreichen am meisten.
advice-anti-king = Neu sind nur die Ecken, und nur über eine dicke Linie hinweg. Achte auf Ziffern am Rand eines Blocks: Jede sperrt auch die Felder des Nachbarblocks, die sie über Eck berührt.
advice-non-consecutive = Jede Ziffer verbietet ihren vier Nachbarn die nächstgrößere und die nächstkleinere. Auch Notizen wirken so: Ein Feld mit 4 oder 5 verbietet nebenan beide, und eines mit 4 oder 6 verbietet die 5.
advice-windoku = Behandle jedes Fenster wie einen weiteren Block. Die Fenster lassen außerdem fünf versteckte Gebiete übrig, in denen jede Ziffer einmal steht. Eines bilden die neun Felder, in denen die Zeilen 1, 5 und 9 die Spalten 1, 5 und 9 kreuzen.
advice-extra-region = Ein Gebiet aus neun Feldern enthält jede Ziffer, behandle es also wie einen weiteren Block. Seine Ziffern wirken in die Blöcke hinein, mit denen es sich überschneidet.
advice-diagonal = Eine markierte Diagonale enthält jede Ziffer, wie eine Zeile. Sieh dir zuerst den mittleren Block an: Beide Diagonalen kreuzen ihn, und seine Mitte ⟦sieht|see⟧ beide.
advice-whisper = Die 5 hat keinen Partner, steht also nie auf der Linie. Kleine Ziffern, 1 bis 4, wechseln sich mit großen ab, 6 bis 9. Die 4 braucht neben sich die 9, und die 6 braucht die 1, deshalb stehen sie meist an den Enden.
advice-renban = Auf der Linie steht keine Ziffer doppelt, und eine Ziffer schränkt die übrigen ein: Bei drei Feldern lässt eine 5 nur 3 bis 7 zu. Manche Ziffern sind immer dabei: Bei fünf Feldern ist es die 5.
advice-palindrome = Bilde von beiden Enden her Paare. In jedem Paar steht dieselbe Ziffer, es hat also dieselben Notizen, und was eines der Felder ⟦sieht|see⟧, gilt für beide.
advice-sandwich = Finde zuerst heraus, wo die 1 und die 9 stehen können. Bei der Summe 0 stehen sie nebeneinander, bei 35 an den Enden. Überlege, wie viele Felder die Summe braucht, und dann, welche Kombinationen es gibt. Die Ziffern außen ergeben 35 minus die Vorgabe.
advice-little-killer = Beginne mit kurzen Diagonalen und mit Summen nahe am kleinsten oder größten möglichen Wert. Felder in einem Block müssen verschieden sein, drei davon ergeben also mindestens 6 und höchstens 24.
advice-without = Behandle jede wie eine schon gestrichene Notiz. Suchst du in einem Block den Platz einer Ziffer, überspring die Felder, in denen sie verboten ist.
