<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>AccuracyDialog</name>
    <message>
        <source>Accuracy: {}</source>
        <translation>Genauigkeit: {}</translation>
    </message>
    <message>
        <source>Correct and accept some of this writer&apos;s lines first.</source>
        <translation>Korrigieren und bestätigen Sie zuerst einige Zeilen dieses Schreibers.</translation>
    </message>
    <message>
        <source>Letters most often confused</source>
        <translation>Am häufigsten verwechselte Buchstaben</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>Geschrieben</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Gelesen als</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>You fixed {:.1f} characters in 100. Accepted lines counted: {}.</source>
        <translation>Sie haben {:.1f} von 100 Zeichen korrigiert. Gezählte bestätigte Zeilen: {}.</translation>
    </message>
    <message>
        <source>Characters fixed in 100, from your first lines to your latest:</source>
        <translation>Korrigierte Zeichen je 100, von Ihren ersten bis zu den letzten Zeilen:</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>a space</source>
        <translation>ein Leerzeichen</translation>
    </message>
    <message>
        <source>Letters most often confused:</source>
        <translation>Am häufigsten verwechselte Buchstaben:</translation>
    </message>
</context>
<context>
    <name>Actions</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
</context>
<context>
    <name>Activity</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Reading and learning are stopped</source>
        <translation>Lesen und Lernen sind angehalten</translation>
    </message>
    <message>
        <source>Learning the hand…</source>
        <translation>Die Handschrift wird gelernt…</translation>
    </message>
    <message>
        <source>Pages left to read: {}</source>
        <translation>Noch zu lesende Seiten: {}</translation>
    </message>
    <message>
        <source>Learning from the whole volume: round {}</source>
        <translation>Lernen aus dem ganzen Band: Runde {}</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lesen…</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
</context>
<context>
    <name>Announcements</name>
    <message>
        <source>Pages moved: {}, from {} to {}.</source>
        <translation>Verschobene Seiten: {}, von {} zu {}.</translation>
    </message>
    <message>
        <source>Lines moved: {}, from {} to {}.</source>
        <translation>Verschobene Zeilen: {}, von {} zu {}.</translation>
    </message>
    <message>
        <source>What they teach goes with them. Undo takes this back.</source>
        <translation>Was sie lehren, geht mit. „Rückgängig“ nimmt das zurück.</translation>
    </message>
    <message>
        <source>{} and {} more</source>
        <translation>{} und {} weitere</translation>
    </message>
    <message>
        <source>Accepted lines kept from the removed pages: {}. Their ink and text stay with the writer, to teach.</source>
        <translation>Von den entfernten Seiten behaltene bestätigte Zeilen: {}. Bild und Text bleiben als Beispiele beim Schreiber.</translation>
    </message>
    <message>
        <source>Erase them too</source>
        <translation>Auch diese löschen</translation>
    </message>
    <message>
        <source>The writer is forgotten.</source>
        <translation>Der Schreiber ist vergessen.</translation>
    </message>
    <message>
        <source>Could not be added: {}</source>
        <translation>Nicht hinzugefügt: {}</translation>
    </message>
    <message>
        <source>Files passed over: {}</source>
        <translation>Übergangene Dateien: {}</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>Grund zeigen</translation>
    </message>
    <message>
        <source>Pages left out, since they were erased with a writer who is forgotten: {}.</source>
        <translation>Ausgelassene Seiten, da sie mit einem vergessenen Schreiber gelöscht wurden: {}.</translation>
    </message>
    <message>
        <source>Add them anyway</source>
        <translation>Trotzdem hinzufügen</translation>
    </message>
    <message>
        <source>Lines that came with their text: {}. They count as typed by a person, so they teach the hand and are exported as checked.</source>
        <translation>Zeilen, die ihren Text mitbrachten: {}. Sie gelten als von einem Menschen getippt, dienen also als Beispiele und werden als geprüft exportiert.</translation>
    </message>
    <message>
        <source>A machine read them</source>
        <translation>Eine Maschine hat sie gelesen</translation>
    </message>
    <message>
        <source>Pages added: {}. Already in the project: {}.</source>
        <translation>Hinzugefügte Seiten: {}. Schon im Projekt: {}.</translation>
    </message>
    <message>
        <source>The new ones went to {}.</source>
        <translation>Die neuen gingen an {}.</translation>
    </message>
    <message>
        <source>Files written to {}: {}</source>
        <translation>Nach {} geschriebene Dateien: {}</translation>
    </message>
    <message>
        <source>So it is with {} more files.</source>
        <translation>Das gilt auch für {} weitere Dateien.</translation>
    </message>
    <message>
        <source>Files that were already there have been kept. These were written beside them:</source>
        <translation>Schon vorhandene Dateien wurden behalten. Diese wurden daneben geschrieben:</translation>
    </message>
</context>
<context>
    <name>AnswersDialog</name>
    <message>
        <source>Answers: {}</source>
        <translation>Antworten: {}</translation>
    </message>
    <message>
        <source>Any text</source>
        <translation>Beliebiger Text</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>Eine Zahl</translation>
    </message>
    <message>
        <source>One letter of</source>
        <translation>Ein Buchstabe von</translation>
    </message>
    <message>
        <source>A tick</source>
        <translation>Ein Häkchen</translation>
    </message>
    <message>
        <source>The name</source>
        <translation>Der Name</translation>
    </message>
    <message>
        <source>Right answers, parted by ;</source>
        <translation>Richtige Antworten, getrennt durch ;</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Buchstaben</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>Geschrieben</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Gelesen als</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Schüler</translation>
    </message>
    <message>
        <source>&amp;Question</source>
        <translation>&amp;Frage</translation>
    </message>
    <message>
        <source>It &amp;holds</source>
        <translation>&amp;Inhalt</translation>
    </message>
    <message>
        <source>&amp;Key</source>
        <translation>&amp;Lösung</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>&amp;Richtig</translation>
    </message>
    <message>
        <source>&amp;Wrong</source>
        <translation>F&amp;alsch</translation>
    </message>
    <message>
        <source>It &amp;says…</source>
        <translation>&amp;Dort steht…</translation>
    </message>
    <message>
        <source>Remove this &amp;box</source>
        <translation>Dieses Feld &amp;entfernen</translation>
    </message>
    <message>
        <source>&amp;Export the spreadsheet…</source>
        <translation>&amp;Tabelle exportieren…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>This box was not found for: {}</source>
        <translation>Dieses Feld wurde nicht gefunden bei: {}</translation>
    </message>
    <message>
        <source>✓ right</source>
        <translation>✓ richtig</translation>
    </message>
    <message>
        <source>✗ wrong</source>
        <translation>✗ falsch</translation>
    </message>
    <message>
        <source>look at it</source>
        <translation>ansehen</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>(leer)</translation>
    </message>
    <message>
        <source>What does it say?</source>
        <translation>Was steht dort?</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>It &amp;says</source>
        <translation>Dort &amp;steht</translation>
    </message>
    <message>
        <source>Folder for the spreadsheet</source>
        <translation>Ordner für die Tabelle</translation>
    </message>
</context>
<context>
    <name>BackupDialog</name>
    <message>
        <source>Restore a backup</source>
        <translation>Sicherung wiederherstellen</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Choose the backup to go back to. Your present work is kept as a backup too, so you can return to it.</source>
        <translation>Wählen Sie die Sicherung, zu der Sie zurück möchten. Ihre jetzige Arbeit wird ebenfalls gesichert, sodass Sie zu ihr zurückkehren können.</translation>
    </message>
    <message>
        <source>This project has no backup yet.</source>
        <translation>Dieses Projekt hat noch keine Sicherung.</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Sicherungen</translation>
    </message>
    <message>
        <source>Last changed</source>
        <translation>Zuletzt geändert</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Accepted lines</source>
        <translation>Bestätigte Zeilen</translation>
    </message>
    <message>
        <source>As it is now</source>
        <translation>Jetziger Stand</translation>
    </message>
</context>
<context>
    <name>BoardDialog</name>
    <message>
        <source>Who wrote this?</source>
        <translation>Wer hat das geschrieben?</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Bestätigen</translation>
    </message>
    <message>
        <source>Pupils without a sheet</source>
        <translation>Schüler ohne Blatt</translation>
    </message>
    <message>
        <source>The chosen sheet</source>
        <translation>Das gewählte Blatt</translation>
    </message>
    <message>
        <source>C&amp;lass</source>
        <translation>&amp;Klasse</translation>
    </message>
    <message>
        <source>&amp;Assignment</source>
        <translation>&amp;Aufgabe</translation>
    </message>
    <message>
        <source>&amp;Date</source>
        <translation>&amp;Datum</translation>
    </message>
    <message>
        <source>Without a sheet:</source>
        <translation>Ohne Blatt:</translation>
    </message>
    <message>
        <source>Reading the sheets…</source>
        <translation>Die Blätter werden gelesen…</translation>
    </message>
    <message>
        <source>Reading the sheets</source>
        <translation>Die Blätter werden gelesen</translation>
    </message>
    <message>
        <source>To change a sheet, type a few letters of the name, drag a name onto it, or double-click it.</source>
        <translation>Um ein Blatt zu ändern, tippen Sie einige Buchstaben des Namens, ziehen Sie einen Namen darauf oder doppelklicken Sie.</translation>
    </message>
    <message>
        <source>Sheets to look at: {}.</source>
        <translation>Anzusehende Blätter: {}.</translation>
    </message>
</context>
<context>
    <name>CareSlider</name>
    <message>
        <source>How much needs checking</source>
        <translation>Wie viel zu prüfen ist</translation>
    </message>
    <message>
        <source>Check less</source>
        <translation>Weniger prüfen</translation>
    </message>
    <message>
        <source>more</source>
        <translation>mehr</translation>
    </message>
    <message>
        <source>From a {:.0%} chance of an error</source>
        <translation>Ab {:.0%} Fehlerrisiko</translation>
    </message>
</context>
<context>
    <name>CatalogueDialog</name>
    <message>
        <source>Catalogue</source>
        <translation>Katalog</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Reference code</source>
        <translation>Signatur</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Stufe</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Creator</source>
        <translation>Provenienz</translation>
    </message>
    <message>
        <source>Extent</source>
        <translation>Umfang</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Repository</source>
        <translation>Archiv</translation>
    </message>
    <message>
        <source>Rights</source>
        <translation>Rechte</translation>
    </message>
    <message>
        <source>&amp;Put into…</source>
        <translation>&amp;Einordnen in…</translation>
    </message>
    <message>
        <source>&amp;Remove this level</source>
        <translation>&amp;Diese Stufe entfernen</translation>
    </message>
    <message>
        <source>New &amp;field…</source>
        <translation>&amp;Neues Feld…</translation>
    </message>
    <message>
        <source>&amp;Show only these pages</source>
        <translation>Nur diese Seiten &amp;zeigen</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>E&amp;xportieren…</translation>
    </message>
    <message>
        <source>Put the chosen entries into</source>
        <translation>Gewählte Einträge einordnen in</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>A new series</source>
        <translation>Eine neue Serie</translation>
    </message>
    <message>
        <source>A new collection</source>
        <translation>Einen neuen Bestand</translation>
    </message>
    <message>
        <source>&amp;Into</source>
        <translation>&amp;In</translation>
    </message>
    <message>
        <source>The top level</source>
        <translation>Die oberste Stufe</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Titel</translation>
    </message>
    <message>
        <source>New field</source>
        <translation>Neues Feld</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>N&amp;ame</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Rows taken into the catalogue: {}.</source>
        <translation>In den Katalog übernommene Zeilen: {}.</translation>
    </message>
    <message>
        <source>Rows that match nothing here: {} ({}).</source>
        <translation>Zeilen, zu denen hier nichts passt: {} ({}).</translation>
    </message>
</context>
<context>
    <name>ChangesDialog</name>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Lines that two people have changed</source>
        <translation>Von zwei Personen geänderte Zeilen</translation>
    </message>
    <message>
        <source>This line</source>
        <translation>Diese Zeile</translation>
    </message>
    <message>
        <source>Changed by {}</source>
        <translation>Geändert von {}</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Fassungen</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>The line&apos;s ink</source>
        <translation>Bild der Zeile</translation>
    </message>
    <message>
        <source>&amp;Keep the chosen version</source>
        <translation>&amp;Gewählte Fassung behalten</translation>
    </message>
    <message>
        <source>&amp;Go to the line</source>
        <translation>&amp;Zur Zeile gehen</translation>
    </message>
    <message>
        <source>The versions that you do not keep stay in the line&apos;s history.</source>
        <translation>Die nicht gewählten Fassungen bleiben im Verlauf der Zeile.</translation>
    </message>
    <message>
        <source>There are none.</source>
        <translation>Es gibt keine.</translation>
    </message>
    <message>
        <source>at first</source>
        <translation>zu Beginn</translation>
    </message>
    <message>
        <source>now</source>
        <translation>jetzt</translation>
    </message>
    <message>
        <source>(deleted)</source>
        <translation>(gelöscht)</translation>
    </message>
    <message>
        <source>with another outline</source>
        <translation>mit anderem Umriss</translation>
    </message>
</context>
<context>
    <name>ClassCommands</name>
    <message>
        <source>Class &amp;lists…</source>
        <translation>&amp;Klassenlisten…</translation>
    </message>
    <message>
        <source>&amp;Who wrote this?</source>
        <translation>&amp;Wer hat das geschrieben?</translation>
    </message>
    <message>
        <source>Mark the &amp;boxes</source>
        <translation>&amp;Felder markieren</translation>
    </message>
    <message>
        <source>This is the blank &amp;sheet</source>
        <translation>&amp;Dies ist das leere Blatt</translation>
    </message>
    <message>
        <source>&amp;Answers…</source>
        <translation>&amp;Antworten…</translation>
    </message>
    <message>
        <source>&amp;Marking copies…</source>
        <translation>K&amp;orrekturexemplare…</translation>
    </message>
    <message>
        <source>Word &amp;counts and spelling…</source>
        <translation>Wortzahlen &amp;und Rechtschreibung…</translation>
    </message>
    <message>
        <source>&amp;Forget a class…</source>
        <translation>&amp;Eine Klasse vergessen…</translation>
    </message>
    <message>
        <source>Who wrote this?</source>
        <translation>Wer hat das geschrieben?</translation>
    </message>
    <message>
        <source>New sheets: {}. They are nobody&apos;s until you have said so.</source>
        <translation>Neue Blätter: {}. Sie gehören niemandem, bis Sie sie zuordnen.</translation>
    </message>
    <message>
        <source>Mark the boxes first: the name, and then each answer.</source>
        <translation>Markieren Sie zuerst die Felder: den Namen, dann jede Antwort.</translation>
    </message>
</context>
<context>
    <name>ClassDialog</name>
    <message>
        <source>Class lists</source>
        <translation>Klassenlisten</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>&amp;Class</source>
        <translation>&amp;Klasse</translation>
    </message>
    <message>
        <source>A new class</source>
        <translation>Eine neue Klasse</translation>
    </message>
    <message>
        <source>&amp;Name of the class</source>
        <translation>&amp;Name der Klasse</translation>
    </message>
    <message>
        <source>Paste the list here, a pupil a line, in any order.</source>
        <translation>Fügen Sie die Liste hier ein, ein Name je Zeile, in beliebiger Reihenfolge.</translation>
    </message>
    <message>
        <source>Class list</source>
        <translation>Klassenliste</translation>
    </message>
    <message>
        <source>&amp;From a CSV or Excel file…</source>
        <translation>&amp;Aus einer CSV- oder Excel-Datei…</translation>
    </message>
    <message>
        <source>Class lists (*.csv *.xlsx *.txt);;All files (*)</source>
        <translation>Klassenlisten (*.csv *.xlsx *.txt);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Pupils: {}.</source>
        <translation>Schüler: {}.</translation>
    </message>
    <message>
        <source>Joining: {}.</source>
        <translation>Neu: {}.</translation>
    </message>
    <message>
        <source>Leaving: {}.</source>
        <translation>Gehen ab: {}.</translation>
    </message>
</context>
<context>
    <name>CollectionCommands</name>
    <message>
        <source>&amp;Catalogue…</source>
        <translation>&amp;Katalog…</translation>
    </message>
    <message>
        <source>A new &amp;item starts here</source>
        <translation>&amp;Hier beginnt eine neue Einheit</translation>
    </message>
    <message>
        <source>Number the &amp;folios…</source>
        <translation>&amp;Foliieren…</translation>
    </message>
    <message>
        <source>Fi&amp;lter the pages…</source>
        <translation>&amp;Seiten filtern…</translation>
    </message>
    <message>
        <source>&amp;Reviewed</source>
        <translation>&amp;Gegengelesen</translation>
    </message>
    <message>
        <source>&amp;Withheld from publishing</source>
        <translation>&amp;Von der Veröffentlichung ausgenommen</translation>
    </message>
    <message>
        <source>&amp;Hand pages out…</source>
        <translation>Seiten &amp;ausgeben…</translation>
    </message>
    <message>
        <source>&amp;Merge returned files…</source>
        <translation>&amp;Zurückgesandte Dateien übernehmen…</translation>
    </message>
    <message>
        <source>&amp;Volunteers…</source>
        <translation>F&amp;reiwillige…</translation>
    </message>
    <message>
        <source>Changes and c&amp;onflicts…</source>
        <translation>Änderungen &amp;und Konflikte…</translation>
    </message>
    <message>
        <source>This line&apos;s histor&amp;y…</source>
        <translation>Verlauf &amp;dieser Zeile…</translation>
    </message>
    <message>
        <source>&amp;Guidelines</source>
        <translation>R&amp;ichtlinien</translation>
    </message>
    <message>
        <source>Find originals that have move&amp;d…</source>
        <translation>Verschobene &amp;Originale suchen…</translation>
    </message>
    <message>
        <source>Replace this &amp;scan…</source>
        <translation>Diesen Scan &amp;ersetzen…</translation>
    </message>
    <message>
        <source>&amp;Person</source>
        <translation>&amp;Person</translation>
    </message>
    <message>
        <source>P&amp;lace</source>
        <translation>Or&amp;t</translation>
    </message>
    <message>
        <source>&amp;Organisation</source>
        <translation>Or&amp;ganisation</translation>
    </message>
    <message>
        <source>&amp;Date…</source>
        <translation>Datu&amp;m…</translation>
    </message>
    <message>
        <source>&amp;Abbreviation…</source>
        <translation>&amp;Abkürzung…</translation>
    </message>
    <message>
        <source>Any &amp;kind, or change this tag…</source>
        <translation>A&amp;ndere Art, oder diesen Tag ändern…</translation>
    </message>
    <message>
        <source>&amp;Remove the tags here</source>
        <translation>Tags &amp;hier entfernen</translation>
    </message>
    <message>
        <source>Tag the other places &amp;too…</source>
        <translation>Auch die anderen &amp;Stellen taggen…</translation>
    </message>
    <message>
        <source>&amp;Note on this line…</source>
        <translation>Anmerkung &amp;zu dieser Zeile…</translation>
    </message>
    <message>
        <source>Note on this pa&amp;ge…</source>
        <translation>Anmerkung zu &amp;dieser Seite…</translation>
    </message>
    <message>
        <source>&amp;Index…</source>
        <translation>&amp;Register…</translation>
    </message>
    <message>
        <source>Number the folios</source>
        <translation>Foliieren</translation>
    </message>
    <message>
        <source>Number them</source>
        <translation>Nummerieren</translation>
    </message>
    <message>
        <source>The selected pages</source>
        <translation>Die ausgewählten Seiten</translation>
    </message>
    <message>
        <source>From here to the end of the item</source>
        <translation>Von hier bis zum Ende der Einheit</translation>
    </message>
    <message>
        <source>From here to the end of the collection</source>
        <translation>Von hier bis zum Ende des Bestands</translation>
    </message>
    <message>
        <source>&amp;Start with</source>
        <translation>&amp;Beginnen mit</translation>
    </message>
    <message>
        <source>&amp;Pages</source>
        <translation>S&amp;eiten</translation>
    </message>
    <message>
        <source>A page cannot be marked as done before it has been read.</source>
        <translation>Eine Seite kann erst fertig sein, wenn sie gelesen wurde.</translation>
    </message>
    <message>
        <source>Pages that have their original again: {}. Still without: {}.</source>
        <translation>Seiten, die ihr Original wiederhaben: {}. Noch ohne: {}.</translation>
    </message>
    <message>
        <source>Where the scans are now</source>
        <translation>Wo die Scans jetzt sind</translation>
    </message>
    <message>
        <source>Looking for the originals</source>
        <translation>Die Originale werden gesucht</translation>
    </message>
    <message>
        <source>A better scan of this page</source>
        <translation>Ein besserer Scan dieser Seite</translation>
    </message>
</context>
<context>
    <name>CopiesDialog</name>
    <message>
        <source>Marking copies: {}</source>
        <translation>Korrekturexemplare: {}</translation>
    </message>
    <message>
        <source>Make them</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>A Word document for each pupil</source>
        <translation>Ein Word-Dokument je Schüler</translation>
    </message>
    <message>
        <source>A PDF for each pupil</source>
        <translation>Ein PDF je Schüler</translation>
    </message>
    <message>
        <source>Printed, the whole class at once</source>
        <translation>Gedruckt, die ganze Klasse auf einmal</translation>
    </message>
    <message>
        <source>&amp;As</source>
        <translation>&amp;Als</translation>
    </message>
    <message>
        <source>Put the &amp;scan beside the text</source>
        <translation>&amp;Den Scan neben den Text setzen</translation>
    </message>
    <message>
        <source>A&amp;nonymous: a number in place of each name</source>
        <translation>Anonym: &amp;eine Nummer statt jedes Namens</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Anonymous</source>
        <translation>Anonym</translation>
    </message>
    <message>
        <source>Making the copies</source>
        <translation>Die Exemplare werden erstellt</translation>
    </message>
</context>
<context>
    <name>Correcting</name>
    <message>
        <source>That was the last line. Ctrl+D marks this page as done and turns to the next.</source>
        <translation>Das war die letzte Zeile. Strg+D markiert die Seite als fertig und blättert weiter.</translation>
    </message>
    <message>
        <source>This is the last page.</source>
        <translation>Dies ist die letzte Seite.</translation>
    </message>
    <message>
        <source>This is the first page.</source>
        <translation>Dies ist die erste Seite.</translation>
    </message>
    <message>
        <source>No more words to check on this page. Ctrl+D marks it as done; Tab again goes on.</source>
        <translation>Auf dieser Seite ist nichts mehr zu prüfen. Strg+D markiert sie als fertig; Tab geht weiter.</translation>
    </message>
    <message>
        <source>Nothing more needs checking in this direction.</source>
        <translation>In dieser Richtung ist nichts mehr zu prüfen.</translation>
    </message>
    <message>
        <source>Typed by you</source>
        <translation>Von Ihnen getippt</translation>
    </message>
    <message>
        <source>The models have no other reading of this word.</source>
        <translation>Die Modelle haben keine andere Lesung dieses Worts.</translation>
    </message>
</context>
<context>
    <name>Descriptions</name>
    <message>
        <source>a character in no typed line</source>
        <translation>ein Zeichen, das in keiner getippten Zeile steht</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>a space</source>
        <translation>ein Leerzeichen</translation>
    </message>
    <message>
        <source>Standard model: {}</source>
        <translation>Standardmodell: {}</translation>
    </message>
    <message>
        <source>From the typed lines: {}</source>
        <translation>Nach den getippten Zeilen: {}</translation>
    </message>
    <message>
        <source>Chosen to fit the language</source>
        <translation>Passend zur Sprache gewählt</translation>
    </message>
    <message>
        <source>This word is struck out, and is left out of the text. Ctrl+3 keeps it.</source>
        <translation>Dieses Wort ist gestrichen und fehlt im Text. Strg+3 behält es.</translation>
    </message>
    <message>
        <source>This word looks struck out. Ctrl+3 marks it so.</source>
        <translation>Dieses Wort wirkt gestrichen. Strg+3 markiert es so.</translation>
    </message>
    <message>
        <source>Chance that it is right: {:.0%}</source>
        <translation>Wahrscheinlichkeit, dass es stimmt: {:.0%}</translation>
    </message>
    <message>
        <source>A character may be missing here</source>
        <translation>Hier fehlt vielleicht ein Zeichen</translation>
    </message>
</context>
<context>
    <name>Desk</name>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Writers</source>
        <translation>Schreiber</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Side panels</source>
        <translation>Seitenleisten</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Schüler</translation>
    </message>
    <message>
        <source>Places that may say this: {}.</source>
        <translation>Stellen, an denen das stehen könnte: {}.</translation>
    </message>
    <message>
        <source>Other places that were read the same way, and may say “{}”: {}.</source>
        <translation>Weitere gleich gelesene Stellen, an denen „{}“ stehen könnte: {}.</translation>
    </message>
    <message>
        <source>&amp;Show them</source>
        <translation>&amp;Anzeigen</translation>
    </message>
</context>
<context>
    <name>DeskCommands</name>
    <message>
        <source>&amp;Add scans…</source>
        <translation>&amp;Scans hinzufügen…</translation>
    </message>
    <message>
        <source>Add a &amp;folder…</source>
        <translation>&amp;Ordner hinzufügen…</translation>
    </message>
    <message>
        <source>Paste as a &amp;page</source>
        <translation>&amp;Als Seite einfügen</translation>
    </message>
    <message>
        <source>Add the &amp;sample page</source>
        <translation>&amp;Beispielseite hinzufügen</translation>
    </message>
    <message>
        <source>Use a trans&amp;cript…</source>
        <translation>&amp;Transkription verwenden…</translation>
    </message>
    <message>
        <source>List the transcript&apos;s drafts</source>
        <translation>Entwürfe der Transkription auflisten</translation>
    </message>
    <message>
        <source>&amp;Kind of project…</source>
        <translation>Art &amp;des Projekts…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>Prin&amp;t the text…</source>
        <translation>Te&amp;xt drucken…</translation>
    </message>
    <message>
        <source>Tra&amp;in a model for this collection…</source>
        <translation>&amp;Modell für diesen Bestand trainieren…</translation>
    </message>
    <message>
        <source>Mode&amp;ls…</source>
        <translation>Mode&amp;lle…</translation>
    </message>
    <message>
        <source>Read with other &amp;models…</source>
        <translation>M&amp;it anderen Modellen lesen…</translation>
    </message>
    <message>
        <source>Read with the shipped mo&amp;dels</source>
        <translation>Mit de&amp;n mitgelieferten Modellen lesen</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Ein&amp;fügen</translation>
    </message>
    <message>
        <source>Special &amp;letters…</source>
        <translation>&amp;Sonderzeichen…</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>S&amp;uchen</translation>
    </message>
    <message>
        <source>Find and r&amp;eplace…</source>
        <translation>Suchen und &amp;ersetzen…</translation>
    </message>
    <message>
        <source>&amp;Accept the line</source>
        <translation>&amp;Zeile bestätigen</translation>
    </message>
    <message>
        <source>&amp;Next word to check</source>
        <translation>Nächstes zu &amp;prüfendes Wort</translation>
    </message>
    <message>
        <source>&amp;Previous word to check</source>
        <translation>&amp;Voriges zu prüfendes Wort</translation>
    </message>
    <message>
        <source>&amp;What each model read</source>
        <translation>Was &amp;jedes Modell gelesen hat</translation>
    </message>
    <message>
        <source>This word is ri&amp;ght</source>
        <translation>&amp;Dieses Wort stimmt</translation>
    </message>
    <message>
        <source>Show &amp;other readings</source>
        <translation>Andere &amp;Lesungen zeigen</translation>
    </message>
    <message>
        <source>Take reading &amp;{}</source>
        <translation>Lesung &amp;{} nehmen</translation>
    </message>
    <message>
        <source>&amp;Go back to the models&apos; reading</source>
        <translation>Zurück zur Lesung der &amp;Modelle</translation>
    </message>
    <message>
        <source>Mark as &amp;unclear</source>
        <translation>&amp;Als unsicher markieren</translation>
    </message>
    <message>
        <source>Mark as &amp;illegible</source>
        <translation>Al&amp;s unleserlich markieren</translation>
    </message>
    <message>
        <source>Mark as &amp;struck out</source>
        <translation>Als &amp;gestrichen markieren</translation>
    </message>
    <message>
        <source>Mark as inse&amp;rted</source>
        <translation>Als &amp;eingefügt markieren</translation>
    </message>
    <message>
        <source>&amp;Draw a line</source>
        <translation>&amp;Zeile zeichnen</translation>
    </message>
    <message>
        <source>&amp;Split at the cursor</source>
        <translation>An der Schreibmarke &amp;teilen</translation>
    </message>
    <message>
        <source>&amp;Join with the next line</source>
        <translation>Mit der &amp;nächsten Zeile verbinden</translation>
    </message>
    <message>
        <source>Move &amp;up</source>
        <translation>Nach &amp;oben</translation>
    </message>
    <message>
        <source>Move do&amp;wn</source>
        <translation>Nach &amp;unten</translation>
    </message>
    <message>
        <source>D&amp;elete the line</source>
        <translation>Zeile &amp;löschen</translation>
    </message>
    <message>
        <source>&amp;Leave out of what teaches</source>
        <translation>&amp;Vom Lernen ausnehmen</translation>
    </message>
    <message>
        <source>&amp;Assign the line to a writer…</source>
        <translation>Ze&amp;ile einem Schreiber zuordnen…</translation>
    </message>
    <message>
        <source>&amp;Next page</source>
        <translation>Nä&amp;chste Seite</translation>
    </message>
    <message>
        <source>&amp;Previous page</source>
        <translation>Vorige &amp;Seite</translation>
    </message>
    <message>
        <source>&amp;Done</source>
        <translation>&amp;Fertig</translation>
    </message>
    <message>
        <source>D&amp;etails…</source>
        <translation>&amp;Angaben…</translation>
    </message>
    <message>
        <source>Turn &amp;left</source>
        <translation>Nach links &amp;drehen</translation>
    </message>
    <message>
        <source>Turn &amp;right</source>
        <translation>Nach &amp;rechts drehen</translation>
    </message>
    <message>
        <source>&amp;Split a double page</source>
        <translation>Doppelseite &amp;teilen</translation>
    </message>
    <message>
        <source>&amp;Ignore a part</source>
        <translation>&amp;Einen Teil ignorieren</translation>
    </message>
    <message>
        <source>S&amp;top ignoring parts</source>
        <translation>&amp;Nichts mehr ignorieren</translation>
    </message>
    <message>
        <source>&amp;Hide a part</source>
        <translation>Einen Tei&amp;l verbergen</translation>
    </message>
    <message>
        <source>Stop hiding &amp;parts</source>
        <translation>Nichts &amp;mehr verbergen</translation>
    </message>
    <message>
        <source>Read imported text &amp;again</source>
        <translation>&amp;Importierten Text neu lesen</translation>
    </message>
    <message>
        <source>&amp;Find the lines again</source>
        <translation>&amp;Zeilen neu suchen</translation>
    </message>
    <message>
        <source>Lan&amp;guage…</source>
        <translation>&amp;Sprache…</translation>
    </message>
    <message>
        <source>Re&amp;move from the project</source>
        <translation>Aus dem &amp;Projekt entfernen</translation>
    </message>
    <message>
        <source>&amp;New writer…</source>
        <translation>Ne&amp;uer Schreiber…</translation>
    </message>
    <message>
        <source>&amp;Split into pupils…</source>
        <translation>&amp;Auf Schüler aufteilen…</translation>
    </message>
    <message>
        <source>A new &amp;pupil starts here</source>
        <translation>&amp;Hier beginnt ein neuer Schüler</translation>
    </message>
    <message>
        <source>&amp;Assign the selected pages…</source>
        <translation>Aus&amp;gewählte Seiten zuordnen…</translation>
    </message>
    <message>
        <source>A&amp;ccuracy…</source>
        <translation>G&amp;enauigkeit…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>Um&amp;benennen…</translation>
    </message>
    <message>
        <source>&amp;Export this writer…</source>
        <translation>&amp;Diesen Schreiber exportieren…</translation>
    </message>
    <message>
        <source>&amp;Import a writer…</source>
        <translation>S&amp;chreiber importieren…</translation>
    </message>
    <message>
        <source>&amp;Forget this writer…</source>
        <translation>Diesen Schreiber &amp;vergessen…</translation>
    </message>
    <message>
        <source>&amp;Line by line</source>
        <translation>&amp;Zeile für Zeile</translation>
    </message>
    <message>
        <source>The &amp;page as text</source>
        <translation>Die &amp;Seite als Text</translation>
    </message>
    <message>
        <source>Only the &amp;words to check</source>
        <translation>&amp;Nur die zu prüfenden Wörter</translation>
    </message>
    <message>
        <source>Mar&amp;ks</source>
        <translation>&amp;Marken</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>Ve&amp;rgrößern</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Fit the width</source>
        <translation>&amp;An die Breite anpassen</translation>
    </message>
    <message>
        <source>&amp;Most doubtful first</source>
        <translation>&amp;Unsicherste zuerst</translation>
    </message>
    <message>
        <source>&amp;Switch between the text and the side panel</source>
        <translation>Zwischen &amp;Text und Seitenleiste wechseln</translation>
    </message>
</context>
<context>
    <name>EnrolBar</name>
    <message>
        <source>Letters covered</source>
        <translation>Erfasste Buchstaben</translation>
    </message>
    <message>
        <source>Type five lines</source>
        <translation>Fünf Zeilen tippen</translation>
    </message>
    <message>
        <source>This part reads worse than the rest. Five more lines would help here.</source>
        <translation>Dieser Teil wird schlechter gelesen als der Rest. Fünf weitere Zeilen würden hier helfen.</translation>
    </message>
    <message>
        <source>Teach this hand</source>
        <translation>Diese Handschrift beibringen</translation>
    </message>
    <message>
        <source>This hand is unfamiliar, so the grey text is only a guess. Typing a few lines helps most. Check too that the page is upright and the scan sharp.</source>
        <translation>Diese Handschrift ist unbekannt, der graue Text ist also nur geraten. Am meisten hilft es, einige Zeilen zu tippen. Prüfen Sie auch, ob die Seite aufrecht und der Scan scharf ist.</translation>
    </message>
    <message>
        <source>Line {} of {}: make the chosen line say exactly what is written, mistakes and all, then press Enter.</source>
        <translation>Zeile {} von {}: Bringen Sie die gewählte Zeile genau auf das Geschriebene, samt Fehlern, und drücken Sie Enter.</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Letters covered:</source>
        <translation>Erfasste Buchstaben:</translation>
    </message>
</context>
<context>
    <name>ErrorChart</name>
    <message>
        <source>Wrong characters in 100, by round: {}</source>
        <translation>Falsche Zeichen je 100, nach Runde: {}</translation>
    </message>
    <message>
        <source>the shipped model</source>
        <translation>das mitgelieferte Modell</translation>
    </message>
</context>
<context>
    <name>ErrorReporter</name>
    <message>
        <source>Something unexpected went wrong. Your accepted lines are safe. The details are in {}</source>
        <translation>Etwas Unerwartetes ist schiefgegangen. Ihre bestätigten Zeilen sind sicher. Einzelheiten stehen in {}</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>This document</source>
        <translation>Dieses Dokument</translation>
    </message>
    <message>
        <source>This page</source>
        <translation>Diese Seite</translation>
    </message>
    <message>
        <source>The selected pages</source>
        <translation>Die ausgewählten Seiten</translation>
    </message>
    <message>
        <source>The whole project</source>
        <translation>Das ganze Projekt</translation>
    </message>
    <message>
        <source>&amp;Pages</source>
        <translation>&amp;Seiten</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>Reiner Text</translation>
    </message>
    <message>
        <source>Word document</source>
        <translation>Word-Dokument</translation>
    </message>
    <message>
        <source>Searchable PDF</source>
        <translation>Durchsuchbares PDF</translation>
    </message>
    <message>
        <source>Web edition</source>
        <translation>Web-Edition</translation>
    </message>
    <message>
        <source>Excel sheet of the tables</source>
        <translation>Excel-Blatt der Tabellen</translation>
    </message>
    <message>
        <source>Spreadsheet of the lines (CSV)</source>
        <translation>Tabelle der Zeilen (CSV)</translation>
    </message>
    <message>
        <source>PAGE XML for Transkribus</source>
        <translation>PAGE XML für Transkribus</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>each document</source>
        <translation>jedes Dokument</translation>
    </message>
    <message>
        <source>each pupil</source>
        <translation>jeden Schüler</translation>
    </message>
    <message>
        <source>each writer</source>
        <translation>jeden Schreiber</translation>
    </message>
    <message>
        <source>each page</source>
        <translation>jede Seite</translation>
    </message>
    <message>
        <source>everything</source>
        <translation>alles</translation>
    </message>
    <message>
        <source>&amp;One file for</source>
        <translation>&amp;Eine Datei für</translation>
    </message>
    <message>
        <source>As typed</source>
        <translation>Wie getippt</translation>
    </message>
    <message>
        <source>Diplomatic</source>
        <translation>Diplomatisch</translation>
    </message>
    <message>
        <source>Reading text</source>
        <translation>Lesetext</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>&amp;Text</translation>
    </message>
    <message>
        <source>In words</source>
        <translation>In Worten</translation>
    </message>
    <message>
        <source>Library of Congress</source>
        <translation>Library of Congress</translation>
    </message>
    <message>
        <source>Leiden</source>
        <translation>Leidener System</translation>
    </message>
    <message>
        <source>Our own</source>
        <translation>Eigene Regeln</translation>
    </message>
    <message>
        <source>Mar&amp;ks are written</source>
        <translation>Schreibweise &amp;der Marken</translation>
    </message>
    <message>
        <source>Rules for marks</source>
        <translation>Regeln für Marken</translation>
    </message>
    <message>
        <source>Web address, for &amp;IIIF</source>
        <translation>&amp;Webadresse, für IIIF</translation>
    </message>
    <message>
        <source>Only the &amp;accepted lines</source>
        <translation>&amp;Nur die bestätigten Zeilen</translation>
    </message>
    <message>
        <source>&amp;Join lines into paragraphs</source>
        <translation>&amp;Zeilen zu Absätzen verbinden</translation>
    </message>
    <message>
        <source>Keep struck-out text, and show &amp;marks</source>
        <translation>&amp;Gestrichenes behalten und Marken zeigen</translation>
    </message>
    <message>
        <source>&amp;Highlight the words that need checking</source>
        <translation>Zu &amp;prüfende Wörter hervorheben</translation>
    </message>
    <message>
        <source>Put the &amp;scan beside the text</source>
        <translation>Den S&amp;can neben den Text setzen</translation>
    </message>
    <message>
        <source>Keep the ink of &amp;deleted lines</source>
        <translation>Das &amp;Bild gelöschter Zeilen behalten</translation>
    </message>
    <message>
        <source>Give the &amp;writers&apos; names</source>
        <translation>Namen der &amp;Schreiber angeben</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
</context>
<context>
    <name>FileCommands</name>
    <message>
        <source>Scans, PDF, Word, PAGE, ALTO and zips ({});;All files (*)</source>
        <translation>Scans, PDF, Word, PAGE, ALTO und ZIP ({});;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Add scans</source>
        <translation>Scans hinzufügen</translation>
    </message>
    <message>
        <source>Folder of models</source>
        <translation>Ordner mit Modellen</translation>
    </message>
    <message>
        <source>Kind of project</source>
        <translation>Art des Projekts</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Text and Word files (*.txt *.docx);;All files (*)</source>
        <translation>Text- und Word-Dateien (*.txt *.docx);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Transcript of this document</source>
        <translation>Transkription dieses Dokuments</translation>
    </message>
    <message>
        <source>Add a folder</source>
        <translation>Ordner hinzufügen</translation>
    </message>
    <message>
        <source>Pasted {}</source>
        <translation>Eingefügt {}</translation>
    </message>
    <message>
        <source>There is no picture or file on the clipboard.</source>
        <translation>In der Zwischenablage ist kein Bild und keine Datei.</translation>
    </message>
    <message>
        <source>Read this project with it</source>
        <translation>Dieses Projekt damit lesen</translation>
    </message>
    <message>
        <source>The model “{}” has been imported.</source>
        <translation>Das Modell „{}“ wurde importiert.</translation>
    </message>
</context>
<context>
    <name>FileError</name>
    <message>
        <source>no such file or directory</source>
        <translation>diese Datei oder diesen Ordner gibt es nicht</translation>
    </message>
    <message>
        <source>permission denied</source>
        <translation>Zugriff verweigert</translation>
    </message>
    <message>
        <source>no space left on device</source>
        <translation>auf dem Datenträger ist kein Platz mehr</translation>
    </message>
    <message>
        <source>read-only file system</source>
        <translation>der Datenträger ist schreibgeschützt</translation>
    </message>
    <message>
        <source>is a directory</source>
        <translation>das ist ein Ordner</translation>
    </message>
    <message>
        <source>not a directory</source>
        <translation>das ist kein Ordner</translation>
    </message>
    <message>
        <source>a class list may have up to {} rows; export one class at a time</source>
        <translation>eine Klassenliste darf bis zu {} Zeilen haben; exportieren Sie jede Klasse einzeln</translation>
    </message>
    <message>
        <source>no names were found in it</source>
        <translation>darin wurden keine Namen gefunden</translation>
    </message>
    <message>
        <source>a class list must be a CSV, text or .xlsx file; save it as one of these</source>
        <translation>eine Klassenliste muss eine CSV-, Text- oder .xlsx-Datei sein; speichern Sie sie so</translation>
    </message>
    <message>
        <source>on page {}, some ink looks like writing and was not read, at these pixels: {}</source>
        <translation>auf Seite {} sieht etwas nach Schrift aus und wurde nicht gelesen, bei diesen Pixeln: {}</translation>
    </message>
    <message>
        <source>on page {}, these lines have the transcript&apos;s words as a draft, and need a look: {}</source>
        <translation>auf Seite {} haben diese Zeilen die Transkription als Entwurf und sind anzusehen: {}</translation>
    </message>
    <message>
        <source>some ink looks like writing and was not read, at these pixels: {}</source>
        <translation>etwas sieht nach Schrift aus und wurde nicht gelesen, bei diesen Pixeln: {}</translation>
    </message>
    <message>
        <source>hidden parts are left out, both their ink and their text</source>
        <translation>verborgene Teile fehlen, im Bild wie im Text</translation>
    </message>
    <message>
        <source>the ink of deleted lines, or of other writers&apos; lines, is left out</source>
        <translation>das Bild gelöschter Zeilen oder der Zeilen anderer Schreiber fehlt</translation>
    </message>
    <message>
        <source>this format has no place for tags; PAGE, TEI and JSON keep them</source>
        <translation>dieses Format hat keinen Platz für Tags; PAGE, TEI und JSON behalten sie</translation>
    </message>
    <message>
        <source>this format has no place for a page&apos;s note; TEI, JSON and the web edition keep it</source>
        <translation>dieses Format hat keinen Platz für die Anmerkung einer Seite; TEI, JSON und die Web-Edition behalten sie</translation>
    </message>
    <message>
        <source>ALTO tags whole words, so only htrdesk will see a tag&apos;s exact extent</source>
        <translation>ALTO taggt ganze Wörter, daher sieht nur htrdesk die genaue Ausdehnung eines Tags</translation>
    </message>
    <message>
        <source>this format has no place for a table&apos;s rows and columns; Excel, Word and PAGE keep them</source>
        <translation>dieses Format hat keinen Platz für Zeilen und Spalten einer Tabelle; Excel, Word und PAGE behalten sie</translation>
    </message>
    <message>
        <source>on a page with a table, the text outside it is left out; Word and CSV keep that</source>
        <translation>auf einer Seite mit Tabelle fehlt der Text außerhalb davon; Word und CSV behalten ihn</translation>
    </message>
    <message>
        <source>words that are plainly struck out are left out; an export that shows marks keeps them</source>
        <translation>deutlich gestrichene Wörter fehlen; ein Export mit Marken behält sie</translation>
    </message>
    <message>
        <source>the teacher&apos;s notes are left out of the text; an export that shows marks keeps them</source>
        <translation>die Notizen der Lehrkraft fehlen im Text; ein Export mit Marken behält sie</translation>
    </message>
    <message>
        <source>the imported file has text that is in no line; only PAGE keeps that</source>
        <translation>die importierte Datei hat Text, der in keiner Zeile steht; nur PAGE behält ihn</translation>
    </message>
    <message>
        <source>the rest of the imported file&apos;s details are only kept in its own format</source>
        <translation>die übrigen Angaben der importierten Datei bleiben nur in ihrem eigenen Format erhalten</translation>
    </message>
    <message>
        <source>the transcript fits no line of page {}</source>
        <translation>die Transkription passt zu keiner Zeile von Seite {}</translation>
    </message>
    <message>
        <source>these lines have the transcript&apos;s words as a draft, and need a look: {}</source>
        <translation>diese Zeilen haben die Transkription als Entwurf und sind anzusehen: {}</translation>
    </message>
    <message>
        <source>PAGE 2013 has no place for some of the imported file&apos;s details; PAGE 2019 keeps them</source>
        <translation>PAGE 2013 hat für manche Angaben der importierten Datei keinen Platz; PAGE 2019 behält sie</translation>
    </message>
    <message>
        <source>this folder holds no scans</source>
        <translation>dieser Ordner enthält keine Scans</translation>
    </message>
    <message>
        <source>a PAGE file gives the same scan the same text, and is used in its place</source>
        <translation>eine PAGE-Datei gibt demselben Scan denselben Text und wird stattdessen verwendet</translation>
    </message>
    <message>
        <source>this is not a scan, a PAGE or ALTO file, or a Word file with pictures</source>
        <translation>das ist weder ein Scan noch eine PAGE- oder ALTO-Datei noch eine Word-Datei mit Bildern</translation>
    </message>
    <message>
        <source>it is hidden; add it by itself if you want it</source>
        <translation>sie ist versteckt; fügen Sie sie einzeln hinzu, wenn Sie sie möchten</translation>
    </message>
    <message>
        <source>it is a link to another folder; add that by itself if you want it</source>
        <translation>das ist ein Verweis auf einen anderen Ordner; fügen Sie diesen einzeln hinzu, wenn Sie ihn möchten</translation>
    </message>
    <message>
        <source>it is a broken link, or not an ordinary file</source>
        <translation>das ist ein defekter Verweis oder keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>it describes {} page(s), but {} has {}</source>
        <translation>sie beschreibt {} Seite(n), aber {} hat {}</translation>
    </message>
    <message>
        <source>this is neither a PAGE nor an ALTO file</source>
        <translation>das ist weder eine PAGE- noch eine ALTO-Datei</translation>
    </message>
    <message>
        <source>it uses XML entities, which are never resolved, so text would be lost</source>
        <translation>sie verwendet XML-Entitäten, die nie aufgelöst werden, sodass Text verloren ginge</translation>
    </message>
    <message>
        <source>it describes no page</source>
        <translation>sie beschreibt keine Seite</translation>
    </message>
    <message>
        <source>a page has more than {:,} lines</source>
        <translation>eine Seite hat mehr als {:,} Zeilen</translation>
    </message>
    <message>
        <source>the notes that htrdesk left in it are damaged</source>
        <translation>die Notizen, die htrdesk darin hinterlassen hat, sind beschädigt</translation>
    </message>
    <message>
        <source>this is not well-formed XML ({})</source>
        <translation>das ist kein wohlgeformtes XML ({})</translation>
    </message>
    <message>
        <source>a line is longer than {:,} characters</source>
        <translation>eine Zeile ist länger als {:,} Zeichen</translation>
    </message>
    <message>
        <source>the line “{}” has text, but its coordinates are missing</source>
        <translation>die Zeile „{}“ hat Text, aber keine Koordinaten</translation>
    </message>
    <message>
        <source>a line&apos;s coordinates or notes are missing or damaged</source>
        <translation>Koordinaten oder Notizen einer Zeile fehlen oder sind beschädigt</translation>
    </message>
    <message>
        <source>the file is larger than {} MB</source>
        <translation>die Datei ist größer als {} MB</translation>
    </message>
    <message>
        <source>its units are not pixels, and it gives no page size to convert them by</source>
        <translation>ihre Einheiten sind keine Pixel, und sie nennt keine Seitengröße zum Umrechnen</translation>
    </message>
    <message>
        <source>it declares a page of {}, {} is {}, and it is ambiguous which of the two its coordinates follow</source>
        <translation>sie nennt eine Seite von {}, {} misst {}, und es ist unklar, welcher Größe ihre Koordinaten folgen</translation>
    </message>
    <message>
        <source>its scan, {}, is not beside it</source>
        <translation>ihr Scan, {}, liegt nicht daneben</translation>
    </message>
    <message>
        <source>its scan is not beside it</source>
        <translation>ihr Scan liegt nicht daneben</translation>
    </message>
    <message>
        <source>its scan could be {} or {}; put the right one beside it</source>
        <translation>ihr Scan könnte {} oder {} sein; legen Sie den richtigen daneben</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>htrdesk does not read {} files; save it as PDF, TIFF or JPEG and add that</source>
        <translation>htrdesk liest keine {}-Dateien; speichern Sie sie als PDF, TIFF oder JPEG und fügen Sie das hinzu</translation>
    </message>
    <message>
        <source>the image is damaged or cut short</source>
        <translation>das Bild ist beschädigt oder unvollständig</translation>
    </message>
    <message>
        <source>the image is larger than {} megapixels</source>
        <translation>das Bild ist größer als {} Megapixel</translation>
    </message>
    <message>
        <source>the PDF needs a password</source>
        <translation>das PDF braucht ein Passwort</translation>
    </message>
    <message>
        <source>the PDF is damaged or cut short</source>
        <translation>das PDF ist beschädigt oder unvollständig</translation>
    </message>
    <message>
        <source>this is not a scan in a format that htrdesk reads, or it is damaged</source>
        <translation>das ist kein Scan in einem Format, das htrdesk liest, oder er ist beschädigt</translation>
    </message>
    <message>
        <source>this is not a scan; if it is a transcript, give it with --transcript</source>
        <translation>das ist kein Scan; ist es eine Transkription, geben Sie sie mit --transcript an</translation>
    </message>
    <message>
        <source>this Word file holds no pictures; if it is a transcript, give it with --transcript</source>
        <translation>diese Word-Datei enthält keine Bilder; ist es eine Transkription, geben Sie sie mit --transcript an</translation>
    </message>
    <message>
        <source>a zip inside a zip is not opened; unpack the outer one first</source>
        <translation>ein ZIP in einem ZIP wird nicht geöffnet; entpacken Sie zuerst das äußere</translation>
    </message>
    <message>
        <source>on page {}, {}</source>
        <translation>Seite {}: {}</translation>
    </message>
    <message>
        <source>this is not a Word file; save it as .docx or as plain text</source>
        <translation>das ist keine Word-Datei; speichern Sie sie als .docx oder als reinen Text</translation>
    </message>
    <message>
        <source>the file is damaged or cut short</source>
        <translation>die Datei ist beschädigt oder unvollständig</translation>
    </message>
    <message>
        <source>it may have up to {} rows; split it</source>
        <translation>sie darf bis zu {} Zeilen haben; teilen Sie sie auf</translation>
    </message>
    <message>
        <source>a table must be a CSV or .xlsx file; save it as one of these</source>
        <translation>eine Tabelle muss eine CSV- oder .xlsx-Datei sein; speichern Sie sie so</translation>
    </message>
    <message>
        <source>this is not an Excel file, or it is damaged</source>
        <translation>das ist keine Excel-Datei, oder sie ist beschädigt</translation>
    </message>
    <message>
        <source>a quotation mark in it is not closed, or the file is cut short</source>
        <translation>ein Anführungszeichen darin ist nicht geschlossen, oder die Datei ist unvollständig</translation>
    </message>
    <message>
        <source>a file of this kind may have up to {} MB; split it</source>
        <translation>eine Datei dieser Art darf bis zu {} MB haben; teilen Sie sie auf</translation>
    </message>
    <message>
        <source>htrdesk wrote this file and nobody has corrected it, so it is not a transcript</source>
        <translation>htrdesk hat diese Datei geschrieben, und niemand hat sie korrigiert; sie ist also keine Transkription</translation>
    </message>
    <message>
        <source>a transcript must be plain text or a .docx file; save it as one of these</source>
        <translation>eine Transkription muss reiner Text oder eine .docx-Datei sein; speichern Sie sie so</translation>
    </message>
    <message>
        <source>this transcript has no text</source>
        <translation>diese Transkription hat keinen Text</translation>
    </message>
    <message>
        <source>this model file is damaged or of another kind</source>
        <translation>diese Modelldatei ist beschädigt oder von anderer Art</translation>
    </message>
    <message>
        <source>this model was made by a newer htrdesk; update to use it</source>
        <translation>dieses Modell stammt von einem neueren htrdesk; aktualisieren Sie, um es zu verwenden</translation>
    </message>
    <message>
        <source>this model file is missing</source>
        <translation>diese Modelldatei fehlt</translation>
    </message>
    <message>
        <source>reading it failed unexpectedly ({!r})</source>
        <translation>das Lesen ist unerwartet fehlgeschlagen ({!r})</translation>
    </message>
    <message>
        <source>pages that are withheld, and are left out: {}</source>
        <translation>von der Veröffentlichung ausgenommene Seiten, die fehlen: {}</translation>
    </message>
    <message>
        <source>this folder is as it was, with anything that you have since withheld</source>
        <translation>dieser Ordner ist unverändert, samt allem, was Sie seither gesperrt haben</translation>
    </message>
    <message>
        <source>{}.safetensors only works with the {}.safetensors that was trained with it</source>
        <translation>{}.safetensors funktioniert nur mit der {}.safetensors, die damit trainiert wurde</translation>
    </message>
    <message>
        <source>this folder holds no models of htrdesk&apos;s</source>
        <translation>dieser Ordner enthält keine Modelle von htrdesk</translation>
    </message>
    <message>
        <source>this is not a model of htrdesk&apos;s</source>
        <translation>das ist kein Modell von htrdesk</translation>
    </message>
    <message>
        <source>the context model needs a typed line, and this page has none</source>
        <translation>das Kontextmodell braucht eine getippte Zeile, und diese Seite hat keine</translation>
    </message>
    <message>
        <source>an item starts at this page already</source>
        <translation>auf dieser Seite beginnt schon eine Einheit</translation>
    </message>
    <message>
        <source>it has several pages; choose a file with just this one</source>
        <translation>sie hat mehrere Seiten; wählen Sie eine Datei mit nur dieser</translation>
    </message>
    <message>
        <source>it does not seem to show the same page, so nothing was changed</source>
        <translation>sie scheint nicht dieselbe Seite zu zeigen, daher wurde nichts geändert</translation>
    </message>
    <message>
        <source>it needs a column headed “Reference code” or “File name”</source>
        <translation>sie braucht eine Spalte mit der Überschrift „Signatur“ oder „Dateiname“</translation>
    </message>
    <message>
        <source>“{}” fits several entries, so nothing was taken; tell them apart</source>
        <translation>„{}“ passt zu mehreren Einträgen, daher wurde nichts übernommen; unterscheiden Sie sie</translation>
    </message>
    <message>
        <source>a collection cannot be put inside itself</source>
        <translation>ein Bestand kann nicht in sich selbst eingeordnet werden</translation>
    </message>
    <message>
        <source>two columns are both for “{}”; rename one</source>
        <translation>zwei Spalten stehen beide für „{}“; benennen Sie eine um</translation>
    </message>
    <message>
        <source>say who wrote each sheet first, so that nobody gets another&apos;s answers</source>
        <translation>ordnen Sie zuerst jedes Blatt zu, damit niemand fremde Antworten bekommt</translation>
    </message>
    <message>
        <source>say who wrote each sheet first, so that nobody gets another&apos;s work</source>
        <translation>ordnen Sie zuerst jedes Blatt zu, damit niemand fremde Arbeit bekommt</translation>
    </message>
    <message>
        <source>a Hunspell dictionary is a .dic and an .aff file of one name, in one folder</source>
        <translation>ein Hunspell-Wörterbuch besteht aus einer .dic- und einer .aff-Datei gleichen Namens im selben Ordner</translation>
    </message>
    <message>
        <source>this dictionary is damaged, or is not Hunspell&apos;s</source>
        <translation>dieses Wörterbuch ist beschädigt oder nicht für Hunspell</translation>
    </message>
    <message>
        <source>a model needs {} checked lines on {} pages</source>
        <translation>ein Modell braucht {} geprüfte Zeilen auf {} Seiten</translation>
    </message>
    <message>
        <source>this entry has pages of its own, so it stays</source>
        <translation>dieser Eintrag hat eigene Seiten und bleibt daher</translation>
    </message>
    <message>
        <source>these lines have different writers; assign them to the same one first</source>
        <translation>diese Zeilen haben verschiedene Schreiber; ordnen Sie sie zuerst demselben zu</translation>
    </message>
    <message>
        <source>the line that you typed in is no longer there. You typed: {}</source>
        <translation>die Zeile, in die Sie getippt haben, gibt es nicht mehr. Ihr Text: {}</translation>
    </message>
    <message>
        <source>these pages belong to several named writers, so they were not given to one</source>
        <translation>diese Seiten gehören mehreren benannten Schreibern und wurden daher nicht einem zugeordnet</translation>
    </message>
    <message>
        <source>page {} was erased with a writer who is forgotten</source>
        <translation>Seite {} wurde mit einem vergessenen Schreiber gelöscht</translation>
    </message>
    <message>
        <source>a volunteer has this page; merge their work first</source>
        <translation>diese Seite ist ausgegeben; übernehmen Sie zuerst die Arbeit daran</translation>
    </message>
    <message>
        <source>the project is already open in another window</source>
        <translation>das Projekt ist schon in einem anderen Fenster geöffnet</translation>
    </message>
    <message>
        <source>the project or its folder is read-only; copy it somewhere else to work on it</source>
        <translation>das Projekt oder sein Ordner ist schreibgeschützt; kopieren Sie es zum Arbeiten an einen anderen Ort</translation>
    </message>
    <message>
        <source>this folder cannot lock files; keep the project on this computer&apos;s own disk</source>
        <translation>dieser Ordner kann keine Dateien sperren; legen Sie das Projekt auf die Festplatte dieses Computers</translation>
    </message>
    <message>
        <source>the disk is full, so the last change was not saved; free some space</source>
        <translation>der Datenträger ist voll, die letzte Änderung wurde nicht gespeichert; schaffen Sie Platz</translation>
    </message>
    <message>
        <source>the disk is full or cannot be written, so the last change was not saved</source>
        <translation>der Datenträger ist voll oder nicht beschreibbar, die letzte Änderung wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>the project cannot be opened or written here</source>
        <translation>das Projekt kann hier nicht geöffnet oder geschrieben werden</translation>
    </message>
    <message>
        <source>the project is damaged; it has not been changed, so restore a backup</source>
        <translation>das Projekt ist beschädigt; es wurde nicht verändert, stellen Sie eine Sicherung wieder her</translation>
    </message>
    <message>
        <source>this is not an htrdesk project, or it is damaged; it has not been changed</source>
        <translation>das ist kein htrdesk-Projekt, oder es ist beschädigt; es wurde nicht verändert</translation>
    </message>
    <message>
        <source>another program is using the project</source>
        <translation>ein anderes Programm verwendet das Projekt</translation>
    </message>
    <message>
        <source>another copy has taken the place of the open project</source>
        <translation>eine andere Kopie hat das geöffnete Projekt ersetzt</translation>
    </message>
    <message>
        <source>the open project has been moved or deleted</source>
        <translation>das geöffnete Projekt wurde verschoben oder gelöscht</translation>
    </message>
    <message>
        <source>another copy has taken the place of the open project, and there was no backup to go on from</source>
        <translation>eine andere Kopie hat das geöffnete Projekt ersetzt, und es gab keine Sicherung zum Weiterarbeiten</translation>
    </message>
    <message>
        <source>the project was saved by a newer htrdesk; update to open it</source>
        <translation>das Projekt wurde von einem neueren htrdesk gespeichert; aktualisieren Sie, um es zu öffnen</translation>
    </message>
    <message>
        <source>there is no such project</source>
        <translation>dieses Projekt gibt es nicht</translation>
    </message>
    <message>
        <source>its copy of {} is damaged</source>
        <translation>seine Kopie von {} ist beschädigt</translation>
    </message>
    <message>
        <source>the file is damaged or cut short, so nothing was taken; ask for it again</source>
        <translation>die Datei ist beschädigt oder unvollständig, daher wurde nichts übernommen; fordern Sie sie neu an</translation>
    </message>
    <message>
        <source>this is a project of its own, not pages that were handed out</source>
        <translation>das ist ein eigenes Projekt, keine ausgegebenen Seiten</translation>
    </message>
    <message>
        <source>give the volunteer&apos;s name</source>
        <translation>geben Sie den Namen der oder des Freiwilligen an</translation>
    </message>
    <message>
        <source>hand out from 1 to {} pages at a time</source>
        <translation>geben Sie jeweils 1 bis {} Seiten aus</translation>
    </message>
    <message>
        <source>these pages were handed out by another project, so nothing was taken</source>
        <translation>diese Seiten wurden von einem anderen Projekt ausgegeben, daher wurde nichts übernommen</translation>
    </message>
    <message>
        <source>there is no merge to undo</source>
        <translation>es gibt keine Übernahme zum Zurücknehmen</translation>
    </message>
    <message>
        <source>it has no writer called {}; its writers are: {}</source>
        <translation>es hat keinen Schreiber namens {}; seine Schreiber sind: {}</translation>
    </message>
    <message>
        <source>several of its writers are called {}; rename one in the window</source>
        <translation>mehrere seiner Schreiber heißen {}; benennen Sie einen im Fenster um</translation>
    </message>
    <message>
        <source>no line of {} has been accepted yet</source>
        <translation>von {} wurde noch keine Zeile bestätigt</translation>
    </message>
    <message>
        <source>the project&apos;s file is out of reach; save everything elsewhere first</source>
        <translation>die Projektdatei ist nicht erreichbar; speichern Sie zuerst alles an anderem Ort</translation>
    </message>
    <message>
        <source>a title had their name or part of it, and is now “{}”</source>
        <translation>ein Titel enthielt den Namen oder einen Teil davon und lautet jetzt „{}“</translation>
    </message>
    <message>
        <source>the project&apos;s own name has the writer&apos;s in it; close it and rename it</source>
        <translation>der Name des Projekts enthält den des Schreibers; schließen Sie es und benennen Sie es um</translation>
    </message>
    <message>
        <source>the writer is forgotten and the project is saved, but traces may remain in its backups or unused space; free as much disk space as the project takes, and they will be erased when it is next closed or opened</source>
        <translation>der Schreiber ist vergessen und das Projekt gespeichert, doch in Sicherungen oder ungenutztem Platz können Spuren bleiben; schaffen Sie so viel Platz, wie das Projekt belegt, dann werden sie beim nächsten Schließen oder Öffnen gelöscht</translation>
    </message>
    <message>
        <source>the writer is forgotten, but this file may name them and could not be erased</source>
        <translation>der Schreiber ist vergessen, aber diese Datei nennt ihn vielleicht und ließ sich nicht löschen</translation>
    </message>
    <message>
        <source>this is not an htrdesk writer file, or it is damaged</source>
        <translation>das ist keine Schreiberdatei von htrdesk, oder sie ist beschädigt</translation>
    </message>
    <message>
        <source>several writers here are called {}; rename the others first</source>
        <translation>mehrere Schreiber heißen hier {}; benennen Sie zuerst die anderen um</translation>
    </message>
    <message>
        <source>this writer was saved by a newer htrdesk; update to open it</source>
        <translation>dieser Schreiber wurde von einem neueren htrdesk gespeichert; aktualisieren Sie, um ihn zu öffnen</translation>
    </message>
    <message>
        <source>this language model is damaged</source>
        <translation>dieses Sprachmodell ist beschädigt</translation>
    </message>
    <message>
        <source>it needs a password; unpack it first</source>
        <translation>sie braucht ein Passwort; entpacken Sie sie zuerst</translation>
    </message>
    <message>
        <source>it unpacks to more than {} MB; unpack it first</source>
        <translation>entpackt ist sie größer als {} MB; entpacken Sie sie zuerst</translation>
    </message>
    <message>
        <source>it is packed in an unusual way; unpack it first</source>
        <translation>sie ist ungewöhnlich gepackt; entpacken Sie sie zuerst</translation>
    </message>
    <message>
        <source>the zip holds no such file</source>
        <translation>das ZIP enthält diese Datei nicht</translation>
    </message>
    <message>
        <source>it holds more than {:,} files or {} GB; unpack it first</source>
        <translation>es enthält mehr als {:,} Dateien oder {} GB; entpacken Sie es zuerst</translation>
    </message>
    <message>
        <source>it is open in another program, or read-only; close it and try again</source>
        <translation>sie ist in einem anderen Programm geöffnet oder schreibgeschützt; schließen Sie sie und versuchen Sie es erneut</translation>
    </message>
    <message>
        <source>a transcript needs its scans; add those first, or drop both together</source>
        <translation>eine Transkription braucht ihre Scans; fügen Sie diese zuerst hinzu oder legen Sie beides zusammen ab</translation>
    </message>
    <message>
        <source>a project of this name is already there; open it, or choose another name</source>
        <translation>ein Projekt dieses Namens gibt es schon; öffnen Sie es oder wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>a file of this name is already there</source>
        <translation>eine Datei dieses Namens gibt es schon</translation>
    </message>
    <message>
        <source>what you typed cannot be saved yet; free some disk space first</source>
        <translation>Ihre Eingabe kann noch nicht gespeichert werden; schaffen Sie zuerst Platz</translation>
    </message>
</context>
<context>
    <name>FileJobs</name>
    <message>
        <source>Placing the transcript</source>
        <translation>Die Transkription wird zugeordnet</translation>
    </message>
    <message>
        <source>The transcript is still being placed. If you leave now, no line will get its text.</source>
        <translation>Die Transkription wird noch zugeordnet. Wenn Sie jetzt gehen, bekommt keine Zeile ihren Text.</translation>
    </message>
    <message>
        <source>Checking the model</source>
        <translation>Das Modell wird geprüft</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>Schreiben</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Looking at the other pages</source>
        <translation>Die anderen Seiten werden angesehen</translation>
    </message>
    <message>
        <source>Pages on which this part is now ignored: {}</source>
        <translation>Seiten, auf denen dieser Teil nun ignoriert wird: {}</translation>
    </message>
    <message>
        <source>The part that you marked is still being looked for. If you leave now, it will not be ignored.</source>
        <translation>Der markierte Teil wird noch gesucht. Wenn Sie jetzt gehen, wird er nicht ignoriert.</translation>
    </message>
    <message>
        <source>Pages on which this part&apos;s ink and text now stay out of every export: {}</source>
        <translation>Seiten, auf denen Bild und Text dieses Teils nun in keinen Export kommen: {}</translation>
    </message>
    <message>
        <source>The part that you marked is still being looked for. If you leave now, it will not be hidden.</source>
        <translation>Der markierte Teil wird noch gesucht. Wenn Sie jetzt gehen, wird er nicht verborgen.</translation>
    </message>
    <message>
        <source>Pages that now have these columns: {}. Pages that look different and were left: {}.</source>
        <translation>Seiten, die nun diese Spalten haben: {}. Anders aussehende, belassene Seiten: {}.</translation>
    </message>
    <message>
        <source>The columns are still being looked for. If you leave now, the other pages will not get them.</source>
        <translation>Die Spalten werden noch gesucht. Wenn Sie jetzt gehen, bekommen die anderen Seiten sie nicht.</translation>
    </message>
    <message>
        <source>Sheets that have this box: {} of {}.</source>
        <translation>Blätter mit diesem Feld: {} von {}.</translation>
    </message>
    <message>
        <source>Finding the box on each sheet</source>
        <translation>Das Feld wird auf jedem Blatt gesucht</translation>
    </message>
    <message>
        <source>The export has not finished. If you leave now, some of its files will be missing.</source>
        <translation>Der Export ist nicht fertig. Wenn Sie jetzt gehen, fehlen einige seiner Dateien.</translation>
    </message>
    <message>
        <source>Adding pages</source>
        <translation>Seiten werden hinzugefügt</translation>
    </message>
    <message>
        <source>Adding was undone before it had finished. Add the scans again to get them all.</source>
        <translation>Das Hinzufügen wurde vor dem Ende rückgängig gemacht. Fügen Sie die Scans erneut hinzu, um alle zu bekommen.</translation>
    </message>
    <message>
        <source>This scan was already in the project.</source>
        <translation>Dieser Scan war schon im Projekt.</translation>
    </message>
</context>
<context>
    <name>FilterBar</name>
    <message>
        <source>Show all</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Filter…</source>
        <translation>Filter…</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Show and search only these pages</source>
        <translation>Nur diese Seiten zeigen und durchsuchen</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>&amp;In</source>
        <translation>&amp;In</translation>
    </message>
    <message>
        <source>&amp;Status</source>
        <translation>&amp;Status</translation>
    </message>
    <message>
        <source>&amp;Writer</source>
        <translation>S&amp;chreiber</translation>
    </message>
    <message>
        <source>&amp;Date</source>
        <translation>&amp;Datum</translation>
    </message>
    <message>
        <source>&amp;Tag</source>
        <translation>&amp;Tag</translation>
    </message>
    <message>
        <source>{} of {}</source>
        <translation>{} von {}</translation>
    </message>
    <message>
        <source>Pages: {}</source>
        <translation>Seiten: {}</translation>
    </message>
</context>
<context>
    <name>ForgetClassDialog</name>
    <message>
        <source>Forget a class</source>
        <translation>Eine Klasse vergessen</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Vergessen</translation>
    </message>
    <message>
        <source>The class is erased, with each pupil&apos;s name and all that they have taught; so are the project&apos;s backups. A pupil who is in another class stays. This cannot be undone. Original scans and exports are not touched.</source>
        <translation>Die Klasse wird gelöscht, mit jedem Namen und allem, was von den Schülern gelernt wurde, ebenso die Sicherungen des Projekts. Wer in einer anderen Klasse ist, bleibt. Das lässt sich nicht rückgängig machen. Originalscans und Exporte bleiben unberührt.</translation>
    </message>
    <message>
        <source>&amp;Class</source>
        <translation>&amp;Klasse</translation>
    </message>
    <message>
        <source>Erase their &amp;pages and text too</source>
        <translation>&amp;Auch Seiten und Text löschen</translation>
    </message>
    <message>
        <source>Their pages stay as they are, with any name that is written on them.</source>
        <translation>Die Seiten bleiben, wie sie sind, mit jedem Namen, der darauf steht.</translation>
    </message>
</context>
<context>
    <name>FormDialog</name>
    <message>
        <source>&amp;Choose…</source>
        <translation>&amp;Wählen…</translation>
    </message>
</context>
<context>
    <name>Guides</name>
    <message>
        <source>Guides</source>
        <translation>Anleitungen (englisch)</translation>
    </message>
    <message>
        <source>For teachers</source>
        <translation>Für Lehrkräfte</translation>
    </message>
    <message>
        <source>For archivists</source>
        <translation>Für Archive</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenz</translation>
    </message>
</context>
<context>
    <name>IndexDialog</name>
    <message>
        <source>Index</source>
        <translation>Register</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Spellings</source>
        <translation>Schreibweisen</translation>
    </message>
    <message>
        <source>Authority id</source>
        <translation>Normdaten-ID</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Stellen</translation>
    </message>
    <message>
        <source>&amp;Name and authority id…</source>
        <translation>&amp;Name und Normdaten-ID…</translation>
    </message>
    <message>
        <source>&amp;Merge the chosen entries…</source>
        <translation>&amp;Gewählte Einträge vereinen…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>Entry in the index</source>
        <translation>Eintrag im Register</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>The text itself stays as it was written.</source>
        <translation>Der Text selbst bleibt, wie er geschrieben wurde.</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>N&amp;ame</translation>
    </message>
    <message>
        <source>&amp;Authority id</source>
        <translation>N&amp;ormdaten-ID</translation>
    </message>
</context>
<context>
    <name>KindChoice</name>
    <message>
        <source>A &amp;class: pupils&apos; work, a few pages from each</source>
        <translation>&amp;Eine Klasse: Schülerarbeiten, je einige Seiten</translation>
    </message>
    <message>
        <source>A co&amp;llection: letters, diaries and registers</source>
        <translation>Ein &amp;Bestand: Briefe, Tagebücher und Register</translation>
    </message>
    <message>
        <source>What will you read? You can change this later, in the File menu.</source>
        <translation>Was möchten Sie lesen? Sie können das später im Menü Datei ändern.</translation>
    </message>
</context>
<context>
    <name>LayoutCommands</name>
    <message>
        <source>Make a line of &amp;unread writing</source>
        <translation>&amp;Aus ungelesener Schrift eine Zeile machen</translation>
    </message>
    <message>
        <source>The rest is not &amp;writing</source>
        <translation>&amp;Der Rest ist keine Schrift</translation>
    </message>
    <message>
        <source>&amp;Edit regions and borders</source>
        <translation>&amp;Bereiche und Grenzen bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Draw a region</source>
        <translation>Bereich &amp;zeichnen</translation>
    </message>
    <message>
        <source>&amp;Start a region at this line</source>
        <translation>Bei dieser Zeile &amp;einen Bereich beginnen</translation>
    </message>
    <message>
        <source>&amp;Merge with the next region</source>
        <translation>&amp;Mit dem nächsten Bereich vereinen</translation>
    </message>
    <message>
        <source>Read this region e&amp;arlier</source>
        <translation>Diesen Bereich &amp;früher lesen</translation>
    </message>
    <message>
        <source>Read this region &amp;later</source>
        <translation>Diesen Bereich &amp;später lesen</translation>
    </message>
    <message>
        <source>Kind of &amp;region…</source>
        <translation>A&amp;rt des Bereichs…</translation>
    </message>
    <message>
        <source>&amp;Kind of line…</source>
        <translation>Ar&amp;t der Zeile…</translation>
    </message>
    <message>
        <source>Insert a word earl&amp;ier</source>
        <translation>Ein &amp;Wort früher einfügen</translation>
    </message>
    <message>
        <source>I&amp;nsert a word later</source>
        <translation>E&amp;in Wort später einfügen</translation>
    </message>
    <message>
        <source>Leave out &amp;page numbers and print</source>
        <translation>Seitenzahlen &amp;und Gedrucktes weglassen</translation>
    </message>
    <message>
        <source>Go to the &amp;grid</source>
        <translation>Zum Raster &amp;gehen</translation>
    </message>
    <message>
        <source>This column &amp;holds…</source>
        <translation>&amp;Diese Spalte enthält…</translation>
    </message>
    <message>
        <source>Draw a &amp;table</source>
        <translation>Tabelle &amp;zeichnen</translation>
    </message>
    <message>
        <source>Add a &amp;column border</source>
        <translation>Spaltengrenze &amp;hinzufügen</translation>
    </message>
    <message>
        <source>Add a &amp;row border</source>
        <translation>Z&amp;eilengrenze hinzufügen</translation>
    </message>
    <message>
        <source>Remove a &amp;border</source>
        <translation>Gre&amp;nze entfernen</translation>
    </message>
    <message>
        <source>This is &amp;not a table</source>
        <translation>Das ist &amp;keine Tabelle</translation>
    </message>
    <message>
        <source>Apply these columns to the &amp;following pages</source>
        <translation>Diese &amp;Spalten auf die folgenden Seiten anwenden</translation>
    </message>
    <message>
        <source>That changes nothing here.</source>
        <translation>Das ändert hier nichts.</translation>
    </message>
    <message>
        <source>That is outside the table.</source>
        <translation>Das liegt außerhalb der Tabelle.</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Überschrift</translation>
    </message>
    <message>
        <source>Note in the margin</source>
        <translation>Randnotiz</translation>
    </message>
    <message>
        <source>Page number</source>
        <translation>Seitenzahl</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>Stempel</translation>
    </message>
    <message>
        <source>Kind of region</source>
        <translation>Art des Bereichs</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>&amp;It is</source>
        <translation>Es is&amp;t</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Kind of line</source>
        <translation>Art der Zeile</translation>
    </message>
    <message>
        <source>An insertion into the line below</source>
        <translation>Eine Einfügung in die Zeile darunter</translation>
    </message>
    <message>
        <source>The teacher&apos;s note</source>
        <translation>Eine Notiz der Lehrkraft</translation>
    </message>
    <message>
        <source>The pupil&apos;s name</source>
        <translation>Der Name des Schülers</translation>
    </message>
    <message>
        <source>Handwriting</source>
        <translation>Handschrift</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Druck</translation>
    </message>
    <message>
        <source>Typescript</source>
        <translation>Maschinenschrift</translation>
    </message>
    <message>
        <source>&amp;Made as</source>
        <translation>&amp;Ausgeführt als</translation>
    </message>
    <message>
        <source>This helps to choose between characters that look alike. What is clearly written stays.</source>
        <translation>Das hilft bei der Wahl zwischen ähnlichen Zeichen. Was deutlich geschrieben ist, bleibt.</translation>
    </message>
    <message>
        <source>Column {}</source>
        <translation>Spalte {}</translation>
    </message>
    <message>
        <source>Any text</source>
        <translation>Beliebiger Text</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Datumsangaben</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>It &amp;holds</source>
        <translation>&amp;Inhalt</translation>
    </message>
</context>
<context>
    <name>LayoutItems</name>
    <message>
        <source>This looks like writing, and was not read. Click to make a line of it.</source>
        <translation>Das sieht nach Schrift aus und wurde nicht gelesen. Ein Klick macht eine Zeile daraus.</translation>
    </message>
</context>
<context>
    <name>LearningNotices</name>
    <message>
        <source>This project&apos;s model, “{}”, is not on this computer, so the shipped one is reading.</source>
        <translation>Das Modell dieses Projekts, „{}“, ist nicht auf diesem Computer, daher liest das mitgelieferte.</translation>
    </message>
    <message>
        <source>In typed lines that it was not shown, errors fell from {:.1f} to {:.1f} in 100 characters.</source>
        <translation>In getippten Zeilen, die es nicht gesehen hatte, sanken die Fehler von {:.1f} auf {:.1f} je 100 Zeichen.</translation>
    </message>
    <message>
        <source>In lines that it was not shown, unsteady characters fell from {:.0f} to {:.0f} in 100.</source>
        <translation>In Zeilen, die es nicht gesehen hatte, sanken die schwankenden Zeichen von {:.0f} auf {:.0f} je 100.</translation>
    </message>
    <message>
        <source>htrdesk has learnt more of the hand of {}, and is reading the unchecked lines again.</source>
        <translation>htrdesk hat mehr von der Handschrift von {} gelernt und liest die ungeprüften Zeilen neu.</translation>
    </message>
    <message>
        <source>The hand or the script seems to change at page {}.</source>
        <translation>Die Hand oder die Schriftart scheint auf Seite {} zu wechseln.</translation>
    </message>
    <message>
        <source>A new writer starts there</source>
        <translation>Dort beginnt ein neuer Schreiber</translation>
    </message>
    <message>
        <source>Same writer: type lines there</source>
        <translation>Derselbe Schreiber: dort Zeilen tippen</translation>
    </message>
    <message>
        <source>The transcript fits no line that is still to be checked.</source>
        <translation>Die Transkription passt zu keiner noch zu prüfenden Zeile.</translation>
    </message>
    <message>
        <source>Lines that took the transcript&apos;s text: {}. Lines that have it as a draft, to look at: {}.</source>
        <translation>Zeilen, die den Text der Transkription übernommen haben: {}. Zeilen mit Entwurf zum Ansehen: {}.</translation>
    </message>
    <message>
        <source>Pages that got nothing: {}.</source>
        <translation>Seiten, die nichts bekommen haben: {}.</translation>
    </message>
    <message>
        <source>List the drafts</source>
        <translation>Entwürfe auflisten</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>Key to the highlights</source>
        <translation>Legende der Marken</translation>
    </message>
    <message>
        <source>Check this word: it may well be wrong</source>
        <translation>Dieses Wort prüfen: Es kann gut falsch sein</translation>
    </message>
    <message>
        <source>Fused: the two models differed, and the likelier won</source>
        <translation>Fusioniert: Die Modelle lasen verschieden, das wahrscheinlichere gewann</translation>
    </message>
    <message>
        <source>Out of context: no typed line has this character yet</source>
        <translation>Außer Kontext: Noch keine getippte Zeile hat dieses Zeichen</translation>
    </message>
    <message>
        <source>Chosen to fit the language, among letters that look alike</source>
        <translation>Unter ähnlichen Buchstaben passend zur Sprache gewählt</translation>
    </message>
    <message>
        <source>Looks struck out, but stays until you press Ctrl+3</source>
        <translation>Wirkt gestrichen, bleibt aber, bis Sie Strg+3 drücken</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Marken</translation>
    </message>
    <message>
        <source>Words to check: {} here, {} in all</source>
        <translation>Zu prüfen: {} hier, {} insgesamt</translation>
    </message>
    <message>
        <source>Words to check: {}</source>
        <translation>Zu prüfende Wörter: {}</translation>
    </message>
</context>
<context>
    <name>LetterPalette</name>
    <message>
        <source>Special letters</source>
        <translation>Sonderzeichen</translation>
    </message>
</context>
<context>
    <name>LibraryDialog</name>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Read this project with it</source>
        <translation>Dieses Projekt damit lesen</translation>
    </message>
    <message>
        <source>A model&apos;s file has no scans and no text, though it has learnt from them.</source>
        <translation>Die Datei eines Modells enthält weder Scans noch Text, auch wenn es daraus gelernt hat.</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Löschen…</translation>
    </message>
    <message>
        <source>The shipped model</source>
        <translation>Das mitgelieferte Modell</translation>
    </message>
    <message>
        <source>htrdesk models (*{})</source>
        <translation>htrdesk-Modelle (*{})</translation>
    </message>
    <message>
        <source>Import a model</source>
        <translation>Modell importieren</translation>
    </message>
    <message>
        <source>Export the model</source>
        <translation>Modell exportieren</translation>
    </message>
    <message>
        <source>Rename the model</source>
        <translation>Modell umbenennen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>“{}” will be gone from this computer. Projects that use it go back to the shipped model.</source>
        <translation>„{}“ wird von diesem Computer entfernt. Projekte, die es verwenden, kehren zum mitgelieferten Modell zurück.</translation>
    </message>
    <message>
        <source>Delete the model</source>
        <translation>Modell löschen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>LineCommands</name>
    <message>
        <source>Put the cursor in the text where the line should be split.</source>
        <translation>Setzen Sie die Schreibmarke dorthin, wo die Zeile geteilt werden soll.</translation>
    </message>
    <message>
        <source>Who wrote this line?</source>
        <translation>Wer hat diese Zeile geschrieben?</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>Zuordnen</translation>
    </message>
    <message>
        <source>&amp;Writer</source>
        <translation>&amp;Schreiber</translation>
    </message>
    <message>
        <source>The page&apos;s writer</source>
        <translation>Der Schreiber der Seite</translation>
    </message>
</context>
<context>
    <name>LineEditor</name>
    <message>
        <source>Reading…</source>
        <translation>Lesen…</translation>
    </message>
</context>
<context>
    <name>LineList</name>
    <message>
        <source>Lines of this page</source>
        <translation>Zeilen dieser Seite</translation>
    </message>
    <message>
        <source>No writing was found on this page. To add a line, choose “Draw a line”.</source>
        <translation>Auf dieser Seite wurde keine Schrift gefunden. Mit „Zeile zeichnen“ fügen Sie eine Zeile hinzu.</translation>
    </message>
    <message>
        <source>Looking for the lines…</source>
        <translation>Die Zeilen werden gesucht…</translation>
    </message>
</context>
<context>
    <name>LineNotes</name>
    <message>
        <source>does not teach</source>
        <translation>vom Lernen ausgenommen</translation>
    </message>
    <message>
        <source>another program&apos;s reading</source>
        <translation>Lesung eines anderen Programms</translation>
    </message>
    <message>
        <source>from the transcript</source>
        <translation>aus der Transkription</translation>
    </message>
    <message>
        <source>left out of exports</source>
        <translation>fehlt in Exporten</translation>
    </message>
    <message>
        <source>inserted after “{}”</source>
        <translation>eingefügt nach „{}“</translation>
    </message>
    <message>
        <source>inserted at the start</source>
        <translation>am Anfang eingefügt</translation>
    </message>
    <message>
        <source>in the margin</source>
        <translation>am Rand</translation>
    </message>
    <message>
        <source>page number</source>
        <translation>Seitenzahl</translation>
    </message>
    <message>
        <source>stamp</source>
        <translation>Stempel</translation>
    </message>
    <message>
        <source>the teacher&apos;s ink: not in the pupil&apos;s text</source>
        <translation>Tinte der Lehrkraft: nicht im Text des Schülers</translation>
    </message>
    <message>
        <source>the name</source>
        <translation>der Name</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>verborgen</translation>
    </message>
    <message>
        <source>hidden: {}</source>
        <translation>verborgen: {}</translation>
    </message>
</context>
<context>
    <name>LineRow</name>
    <message>
        <source>Text of line {}</source>
        <translation>Text von Zeile {}</translation>
    </message>
    <message>
        <source>Ink of line {}</source>
        <translation>Bild von Zeile {}</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>Sicherung wiederherstellen…</translation>
    </message>
    <message>
        <source>{} (rescued)</source>
        <translation>{} (gerettet)</translation>
    </message>
    <message>
        <source>{} (copy)</source>
        <translation>{} (Kopie)</translation>
    </message>
    <message>
        <source>Save everything elsewhere</source>
        <translation>Alles an anderem Ort speichern</translation>
    </message>
    <message>
        <source>Nothing is lost: your work is going into today&apos;s backup.</source>
        <translation>Nichts ist verloren: Ihre Arbeit geht in die heutige Sicherung.</translation>
    </message>
    <message>
        <source>Your work is now only in this window.</source>
        <translation>Ihre Arbeit ist jetzt nur noch in diesem Fenster.</translation>
    </message>
    <message>
        <source>Save everything elsewhere…</source>
        <translation>Alles an anderem Ort speichern…</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>A backup has later work than this project. An older copy may have taken the project&apos;s place.</source>
        <translation>Eine Sicherung enthält neuere Arbeit als dieses Projekt. Vielleicht hat eine ältere Kopie es ersetzt.</translation>
    </message>
    <message>
        <source>&amp;New project…</source>
        <translation>&amp;Neues Projekt…</translation>
    </message>
    <message>
        <source>&amp;Open project…</source>
        <translation>&amp;Projekt öffnen…</translation>
    </message>
    <message>
        <source>Save everything else&amp;where…</source>
        <translation>&amp;Alles an anderem Ort speichern…</translation>
    </message>
    <message>
        <source>Restore a &amp;backup…</source>
        <translation>&amp;Sicherung wiederherstellen…</translation>
    </message>
    <message>
        <source>S&amp;top or resume background work</source>
        <translation>&amp;Hintergrundarbeit anhalten oder fortsetzen</translation>
    </message>
    <message>
        <source>System theme</source>
        <translation>Systemdesign</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>Helles Design</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>Dunkles Design</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>&amp;Text</translation>
    </message>
    <message>
        <source>Ta&amp;gs</source>
        <translation>Ta&amp;gs</translation>
    </message>
    <message>
        <source>&amp;Line</source>
        <translation>&amp;Zeile</translation>
    </message>
    <message>
        <source>&amp;Page</source>
        <translation>&amp;Seite</translation>
    </message>
    <message>
        <source>La&amp;yout</source>
        <translation>&amp;Layout</translation>
    </message>
    <message>
        <source>Ta&amp;ble</source>
        <translation>Tab&amp;elle</translation>
    </message>
    <message>
        <source>&amp;Writer</source>
        <translation>Sch&amp;reiber</translation>
    </message>
    <message>
        <source>&amp;Class</source>
        <translation>&amp;Klasse</translation>
    </message>
    <message>
        <source>C&amp;ollection</source>
        <translation>Besta&amp;nd</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Guides</source>
        <translation>Anle&amp;itungen (englisch)</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>&amp;About htrdesk</source>
        <translation>Ü&amp;ber htrdesk</translation>
    </message>
    <message>
        <source>Say what you read, and htrdesk will show only the commands for that.</source>
        <translation>Sagen Sie, was Sie lesen, dann zeigt htrdesk nur die Befehle dafür.</translation>
    </message>
    <message>
        <source>A class</source>
        <translation>Eine Klasse</translation>
    </message>
    <message>
        <source>A collection</source>
        <translation>Ein Bestand</translation>
    </message>
    <message>
        <source>&amp;Recent projects</source>
        <translation>Letzte &amp;Projekte</translation>
    </message>
    <message>
        <source>Drag along the foot of the letters, from the start of the line to its end. Esc cancels.</source>
        <translation>Ziehen Sie am Fuß der Buchstaben entlang, vom Anfang bis zum Ende der Zeile. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Drag a box over the part to ignore. Esc cancels.</source>
        <translation>Ziehen Sie einen Rahmen über den zu ignorierenden Teil. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Drag a box over the part to keep out of exports. Esc cancels.</source>
        <translation>Ziehen Sie einen Rahmen über den Teil, der in keinen Export soll. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Drag a box around the lines that belong together. Esc cancels.</source>
        <translation>Ziehen Sie einen Rahmen um die zusammengehörigen Zeilen. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Drag a box around the table. Esc cancels.</source>
        <translation>Ziehen Sie einen Rahmen um die Tabelle. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Drag a box around the place for the name, and then each answer&apos;s. Esc ends.</source>
        <translation>Ziehen Sie einen Rahmen um den Platz für den Namen, dann um jede Antwort. Esc beendet.</translation>
    </message>
    <message>
        <source>Click where the new border runs down the table. Esc cancels.</source>
        <translation>Klicken Sie, wo die neue Grenze senkrecht verläuft. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Click where the new border runs across the table. Esc cancels.</source>
        <translation>Klicken Sie, wo die neue Grenze waagrecht verläuft. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Click the border to remove. Esc cancels.</source>
        <translation>Klicken Sie auf die zu entfernende Grenze. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Enter: accept the line · Tab: next word to check · F8: this word is right · F1: guides</source>
        <translation>Enter: Zeile bestätigen · Tab: nächstes zu prüfendes Wort · F8: Wort stimmt · F1: Anleitungen</translation>
    </message>
    <message>
        <source>Or use the arrow keys, and Enter at each end.</source>
        <translation>Oder mit den Pfeiltasten, und Enter an jedem Ende.</translation>
    </message>
    <message>
        <source>Note on this page: {}</source>
        <translation>Anmerkung zu dieser Seite: {}</translation>
    </message>
    <message>
        <source>htrdesk projects (*{});;All files (*)</source>
        <translation>htrdesk-Projekte (*{});;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>Neues Projekt</translation>
    </message>
    <message>
        <source>Open project</source>
        <translation>Projekt öffnen</translation>
    </message>
    <message>
        <source>Turns handwriting into text, on this computer alone.

This project is kept in {}</source>
        <translation>Verwandelt Handschrift in Text, allein auf diesem Computer.
Diese Übersetzung stammt von einem Sprachmodell.

Dieses Projekt liegt in {}</translation>
    </message>
    <message>
        <source>Stop it and leave</source>
        <translation>Abbrechen und verlassen</translation>
    </message>
    <message>
        <source>A model is still being trained. If you leave now, it will not be kept.</source>
        <translation>Ein Modell wird noch trainiert. Wenn Sie jetzt gehen, wird es nicht behalten.</translation>
    </message>
    <message>
        <source>The project&apos;s file is out of reach. Stay and save everything elsewhere, or your work will be lost.</source>
        <translation>Die Projektdatei ist nicht erreichbar. Bleiben Sie und speichern Sie alles an anderem Ort, sonst geht Ihre Arbeit verloren.</translation>
    </message>
    <message>
        <source>Leave and lose it</source>
        <translation>Verlassen und verlieren</translation>
    </message>
    <message>
        <source>Some of your text could not be saved. Stay, free some disk space, and it will be.</source>
        <translation>Ein Teil Ihres Texts ließ sich nicht speichern. Bleiben Sie und schaffen Sie Platz, dann wird er gespeichert.</translation>
    </message>
    <message>
        <source>Copy it to the clipboard and leave</source>
        <translation>In die Zwischenablage kopieren und verlassen</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Bleiben</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>Outfit</name>
    <message>
        <source>Lines</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Words to check</source>
        <translation>Zu prüfen</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Page done</source>
        <translation>Seite fertig</translation>
    </message>
    <message>
        <source>P&amp;upil</source>
        <translation>Schüle&amp;r</translation>
    </message>
    <message>
        <source>&amp;New pupil…</source>
        <translation>&amp;Neuer Schüler…</translation>
    </message>
    <message>
        <source>&amp;Assign the line to a pupil…</source>
        <translation>&amp;Zeile einem Schüler zuordnen…</translation>
    </message>
    <message>
        <source>&amp;Forget this pupil…</source>
        <translation>&amp;Diesen Schüler vergessen…</translation>
    </message>
</context>
<context>
    <name>PageCommands</name>
    <message>
        <source>No unchecked text here was read by another program.</source>
        <translation>Kein ungeprüfter Text hier wurde von einem anderen Programm gelesen.</translation>
    </message>
    <message>
        <source>A page cannot be marked as done before it has been read.</source>
        <translation>Eine Seite kann erst fertig sein, wenn sie gelesen wurde.</translation>
    </message>
    <message>
        <source>{} pages are marked as done.</source>
        <translation>{} Seiten sind als fertig markiert.</translation>
    </message>
    <message>
        <source>{} pages are no longer done.</source>
        <translation>{} Seiten sind nicht mehr fertig.</translation>
    </message>
    <message>
        <source>Page and document details</source>
        <translation>Angaben zu Seite und Dokument</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>&amp;Folio label of this page</source>
        <translation>&amp;Blattnummer dieser Seite</translation>
    </message>
    <message>
        <source>Document &amp;title</source>
        <translation>&amp;Titel des Dokuments</translation>
    </message>
    <message>
        <source>&amp;Reference code</source>
        <translation>&amp;Signatur</translation>
    </message>
    <message>
        <source>&amp;Date</source>
        <translation>&amp;Datum</translation>
    </message>
    <message>
        <source>&amp;Creator</source>
        <translation>&amp;Provenienz</translation>
    </message>
    <message>
        <source>The language only helps to choose between letters that look alike. Words are never replaced.</source>
        <translation>Die Sprache hilft nur bei der Wahl zwischen ähnlichen Buchstaben. Wörter werden nie ersetzt.</translation>
    </message>
    <message>
        <source>Language of this project</source>
        <translation>Sprache dieses Projekts</translation>
    </message>
    <message>
        <source>Decide for each document</source>
        <translation>Für jedes Dokument entscheiden</translation>
    </message>
    <message>
        <source>Danish</source>
        <translation>Dänisch</translation>
    </message>
    <message>
        <source>Dutch</source>
        <translation>Niederländisch</translation>
    </message>
    <message>
        <source>English</source>
        <translation>Englisch</translation>
    </message>
    <message>
        <source>French</source>
        <translation>Französisch</translation>
    </message>
    <message>
        <source>German</source>
        <translation>Deutsch</translation>
    </message>
    <message>
        <source>Italian</source>
        <translation>Italienisch</translation>
    </message>
    <message>
        <source>Portuguese</source>
        <translation>Portugiesisch</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>Spanisch</translation>
    </message>
    <message>
        <source>Swedish</source>
        <translation>Schwedisch</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>Sp&amp;rache</translation>
    </message>
    <message>
        <source>None: go by the ink alone</source>
        <translation>Keine: nur nach dem Schriftbild</translation>
    </message>
    <message>
        <source>Who wrote the selected pages?</source>
        <translation>Wer hat die ausgewählten Seiten geschrieben?</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>Zuordnen</translation>
    </message>
    <message>
        <source>&amp;Pupil</source>
        <translation>S&amp;chüler</translation>
    </message>
    <message>
        <source>&amp;Writer</source>
        <translation>Sc&amp;hreiber</translation>
    </message>
    <message>
        <source>htrdesk will pick five lines for you to correct, and learn this hand from them.</source>
        <translation>htrdesk wählt fünf Zeilen zum Korrigieren aus und lernt daraus diese Handschrift.</translation>
    </message>
    <message>
        <source>New pupil</source>
        <translation>Neuer Schüler</translation>
    </message>
    <message>
        <source>New writer</source>
        <translation>Neuer Schreiber</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Beginnen</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>This hand&apos;s pages in the document</source>
        <translation>Die Seiten dieser Hand im Dokument</translation>
    </message>
    <message>
        <source>The selected pages: {}</source>
        <translation>Die ausgewählten Seiten: {}</translation>
    </message>
    <message>
        <source>&amp;Wrote</source>
        <translation>Schr&amp;ieb</translation>
    </message>
    <message>
        <source>Its ink and its words stay out of every export. They remain in the project and the original.</source>
        <translation>Sein Bild und seine Wörter kommen in keinen Export. Im Projekt und im Original bleiben sie.</translation>
    </message>
    <message>
        <source>Hide this part</source>
        <translation>Diesen Teil verbergen</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Verbergen</translation>
    </message>
    <message>
        <source>It will not be read. Its ink is still in exported scans, unless you hide it too.</source>
        <translation>Er wird nicht gelesen. In exportierten Scans bleibt er sichtbar, außer Sie verbergen ihn auch.</translation>
    </message>
    <message>
        <source>Ignore this part</source>
        <translation>Diesen Teil ignorieren</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Ignorieren</translation>
    </message>
    <message>
        <source>on every page of the document that has the same print here</source>
        <translation>auf jeder Seite des Dokuments mit demselben Aufdruck hier</translation>
    </message>
    <message>
        <source>in this place on every page of the document</source>
        <translation>an dieser Stelle auf jeder Seite des Dokuments</translation>
    </message>
    <message>
        <source>on this page only</source>
        <translation>nur auf dieser Seite</translation>
    </message>
    <message>
        <source>&amp;Hide it</source>
        <translation>&amp;Verbergen</translation>
    </message>
    <message>
        <source>&amp;Ignore it</source>
        <translation>I&amp;gnorieren</translation>
    </message>
</context>
<context>
    <name>PageList</name>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
</context>
<context>
    <name>PageModel</name>
    <message>
        <source>{} · withheld</source>
        <translation>{} · gesperrt</translation>
    </message>
    <message>
        <source>With {}</source>
        <translation>Bei {}</translation>
    </message>
    <message>
        <source>✓✓ Reviewed</source>
        <translation>✓✓ Gegengelesen</translation>
    </message>
    <message>
        <source>{} unread · {} to check</source>
        <translation>{} ungelesen · {} zu prüfen</translation>
    </message>
    <message>
        <source>Not read yet</source>
        <translation>Noch nicht gelesen</translation>
    </message>
    <message>
        <source>New · {} to check</source>
        <translation>Neu · {} zu prüfen</translation>
    </message>
    <message>
        <source>Started · {} to check</source>
        <translation>Begonnen · {} zu prüfen</translation>
    </message>
    <message>
        <source>✓ Done</source>
        <translation>✓ Fertig</translation>
    </message>
    <message>
        <source>No writing found</source>
        <translation>Keine Schrift gefunden</translation>
    </message>
</context>
<context>
    <name>PageText</name>
    <message>
        <source>Text of this page</source>
        <translation>Text dieser Seite</translation>
    </message>
    <message>
        <source>No writing was found on this page. To add a line, choose “Draw a line”.</source>
        <translation>Auf dieser Seite wurde keine Schrift gefunden. Mit „Zeile zeichnen“ fügen Sie eine Zeile hinzu.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lesen…</translation>
    </message>
    <message>
        <source>That is {} lines, and only {} are left on this page.</source>
        <translation>Das sind {} Zeilen, und auf dieser Seite sind nur noch {}.</translation>
    </message>
    <message>
        <source>That would replace lines that have been typed. Select them first.</source>
        <translation>Das würde getippte Zeilen ersetzen. Markieren Sie sie zuerst.</translation>
    </message>
</context>
<context>
    <name>PageView</name>
    <message>
        <source>The scan and its lines</source>
        <translation>Der Scan und seine Zeilen</translation>
    </message>
</context>
<context>
    <name>PupilsDialog</name>
    <message>
        <source>Split into pupils</source>
        <translation>Auf Schüler aufteilen</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Aufteilen</translation>
    </message>
    <message>
        <source>&amp;Every pupil has this many pages:</source>
        <translation>&amp;Jeder Schüler hat so viele Seiten:</translation>
    </message>
    <message>
        <source>Pages for each pupil</source>
        <translation>Seiten je Schüler</translation>
    </message>
    <message>
        <source>Use the places where I &amp;marked “A new pupil starts here”</source>
        <translation>&amp;Meine Marken „Hier beginnt ein neuer Schüler“ verwenden</translation>
    </message>
    <message>
        <source>Paste the class list here: one name a line, in the order of the pages.</source>
        <translation>Fügen Sie hier die Klassenliste ein: ein Name je Zeile, in der Reihenfolge der Seiten.</translation>
    </message>
    <message>
        <source>Class list</source>
        <translation>Klassenliste</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Schüler</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>(no name)</source>
        <translation>(kein Name)</translation>
    </message>
    <message>
        <source>already known</source>
        <translation>schon bekannt</translation>
    </message>
    <message>
        <source>Names: {}. Sets of pages: {}. They must be equal: take absent pupils out of the list.</source>
        <translation>Namen: {}. Seitenstapel: {}. Beides muss gleich sein: Nehmen Sie Abwesende aus der Liste.</translation>
    </message>
    <message>
        <source>Pages are still being added. You can split them once they are all here.</source>
        <translation>Es werden noch Seiten hinzugefügt. Sie können sie aufteilen, sobald alle da sind.</translation>
    </message>
    <message>
        <source>This would take pages away from pupils who have names. Paste the class list.</source>
        <translation>Das würde benannten Schülern Seiten wegnehmen. Fügen Sie die Klassenliste ein.</translation>
    </message>
</context>
<context>
    <name>ReplaceDialog</name>
    <message>
        <source>Find and replace</source>
        <translation>Suchen und ersetzen</translation>
    </message>
    <message>
        <source>Replace in the ticked lines</source>
        <translation>In den angehakten Zeilen ersetzen</translation>
    </message>
    <message>
        <source>&amp;Find exactly</source>
        <translation>&amp;Genau suchen nach</translation>
    </message>
    <message>
        <source>&amp;Replace with</source>
        <translation>&amp;Ersetzen durch</translation>
    </message>
    <message>
        <source>&amp;Whole words only</source>
        <translation>&amp;Nur ganze Wörter</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Danach</translation>
    </message>
    <message>
        <source>Lines shown: {} of {}</source>
        <translation>Gezeigte Zeilen: {} von {}</translation>
    </message>
</context>
<context>
    <name>ScanBar</name>
    <message>
        <source>Tools for the scan</source>
        <translation>Werkzeuge für den Scan</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Helligkeit</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Kontrast</translation>
    </message>
</context>
<context>
    <name>SearchPanel</name>
    <message>
        <source>A word or a name</source>
        <translation>Ein Wort oder ein Name</translation>
    </message>
    <message>
        <source>Search the project</source>
        <translation>Im Projekt suchen</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>Suchergebnisse</translation>
    </message>
    <message>
        <source>&amp;Yes, it says this</source>
        <translation>&amp;Ja, das steht dort</translation>
    </message>
    <message>
        <source>Correct the ⟨marked⟩ part of the chosen near match to the word that you searched for</source>
        <translation>Den ⟨markierten⟩ Teil des gewählten ähnlichen Treffers zum gesuchten Wort korrigieren</translation>
    </message>
    <message>
        <source>Drafts from a transcript: {}.</source>
        <translation>Entwürfe aus einer Transkription: {}.</translation>
    </message>
    <message>
        <source>Found: {}. Near matches: {}.</source>
        <translation>Gefunden: {}. Ähnliche: {}.</translation>
    </message>
    <message>
        <source>Only the closest are shown.</source>
        <translation>Nur die ähnlichsten werden gezeigt.</translation>
    </message>
    <message>
        <source>Pages not read yet: {}.</source>
        <translation>Noch nicht gelesene Seiten: {}.</translation>
    </message>
    <message>
        <source>near match · {}</source>
        <translation>ähnlich · {}</translation>
    </message>
</context>
<context>
    <name>SheetList</name>
    <message>
        <source>Sheets</source>
        <translation>Blätter</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>Geschrieben</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Schüler</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>follows on</source>
        <translation>Fortsetzung</translation>
    </message>
    <message>
        <source>check the name</source>
        <translation>Namen prüfen</translation>
    </message>
    <message>
        <source>no name found</source>
        <translation>kein Name gefunden</translation>
    </message>
    <message>
        <source>Blank: to be removed</source>
        <translation>Leer: wird entfernt</translation>
    </message>
    <message>
        <source>Nobody on the list</source>
        <translation>Niemand von der Liste</translation>
    </message>
</context>
<context>
    <name>TableGrid</name>
    <message>
        <source>The table&apos;s cells</source>
        <translation>Die Zellen der Tabelle</translation>
    </message>
</context>
<context>
    <name>Tagging</name>
    <message>
        <source>Tag</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Tag it</source>
        <translation>Taggen</translation>
    </message>
    <message>
        <source>&amp;Kind, or one of your own</source>
        <translation>&amp;Art, auch eine eigene</translation>
    </message>
    <message>
        <source>As year-month-day</source>
        <translation>Als Jahr-Monat-Tag</translation>
    </message>
    <message>
        <source>Written out</source>
        <translation>Ausgeschrieben</translation>
    </message>
    <message>
        <source>What was meant</source>
        <translation>Was gemeint war</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Name in the index</source>
        <translation>Name im Register</translation>
    </message>
    <message>
        <source>Note on this line</source>
        <translation>Anmerkung zu dieser Zeile</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>&amp;Note</source>
        <translation>A&amp;nmerkung</translation>
    </message>
    <message>
        <source>Note on this page</source>
        <translation>Anmerkung zu dieser Seite</translation>
    </message>
    <message>
        <source>Other places that may say “{}”: {}.</source>
        <translation>Weitere Stellen, an denen „{}“ stehen könnte: {}.</translation>
    </message>
    <message>
        <source>Tag them too…</source>
        <translation>Auch diese taggen…</translation>
    </message>
    <message>
        <source>Choose those that say it, by clicking or with the space bar. A misread one is put right.</source>
        <translation>Wählen Sie per Klick oder Leertaste die Stellen, an denen es steht. Falsch Gelesenes wird berichtigt.</translation>
    </message>
    <message>
        <source>Tag the chosen ones</source>
        <translation>Gewählte taggen</translation>
    </message>
    <message>
        <source>Other places</source>
        <translation>Weitere Stellen</translation>
    </message>
</context>
<context>
    <name>TrainingDialog</name>
    <message>
        <source>Train a model for this collection</source>
        <translation>Modell für diesen Bestand trainieren</translation>
    </message>
    <message>
        <source>Documents to learn from</source>
        <translation>Dokumente zum Lernen</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>Dokument</translation>
    </message>
    <message>
        <source>Checked lines</source>
        <translation>Geprüfte Zeilen</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Trainieren</translation>
    </message>
    <message>
        <source>&amp;Name of the model</source>
        <translation>&amp;Name des Modells</translation>
    </message>
    <message>
        <source>&amp;Minutes, at most</source>
        <translation>&amp;Minuten, höchstens</translation>
    </message>
    <message>
        <source>It learns the checked lines of these documents. Some pages are held back to test it.</source>
        <translation>Es lernt die geprüften Zeilen dieser Dokumente. Einige Seiten werden zum Testen zurückgehalten.</translation>
    </message>
    <message>
        <source>The model is still being trained.</source>
        <translation>Das Modell wird noch trainiert.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weitermachen</translation>
    </message>
    <message>
        <source>Throw it away</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>A model needs at least {}, on {} pages or more.</source>
        <translation>Ein Modell braucht mindestens {}, auf {} oder mehr Seiten.</translation>
    </message>
    <message>
        <source>Checked lines: {}.</source>
        <translation>Geprüfte Zeilen: {}.</translation>
    </message>
    <message>
        <source>Stop and keep it</source>
        <translation>Anhalten und behalten</translation>
    </message>
    <message>
        <source>Cutting out the lines…</source>
        <translation>Die Zeilen werden ausgeschnitten…</translation>
    </message>
    <message>
        <source>Saving the model…</source>
        <translation>Das Modell wird gespeichert…</translation>
    </message>
    <message>
        <source>Round {} is under way.</source>
        <translation>Runde {} läuft.</translation>
    </message>
    <message>
        <source>Of 100 characters on the held-back pages, it gets {:.1f} wrong, and the shipped model {:.1f}.</source>
        <translation>Von 100 Zeichen der zurückgehaltenen Seiten liest es {:.1f} falsch, das mitgelieferte Modell {:.1f}.</translation>
    </message>
    <message>
        <source>Read this project with it</source>
        <translation>Dieses Projekt damit lesen</translation>
    </message>
    <message>
        <source>It is kept as “{}”.</source>
        <translation>Es wird als „{}“ behalten.</translation>
    </message>
    <message>
        <source>It did not come to read better than the shipped model, so it was not kept.</source>
        <translation>Es las am Ende nicht besser als das mitgelieferte Modell und wurde daher nicht behalten.</translation>
    </message>
</context>
<context>
    <name>Volunteering</name>
    <message>
        <source>These pages are for {}. When you have finished, close htrdesk and send this same file back.</source>
        <translation>Diese Seiten sind für {}. Wenn Sie fertig sind, schließen Sie htrdesk und senden Sie dieselbe Datei zurück.</translation>
    </message>
    <message>
        <source>Guidelines</source>
        <translation>Richtlinien</translation>
    </message>
    <message>
        <source>The file has these pages and nothing of any other. Hidden parts stay behind.</source>
        <translation>Die Datei enthält diese Seiten und nichts von anderen. Verborgene Teile bleiben hier.</translation>
    </message>
    <message>
        <source>Hand pages out</source>
        <translation>Seiten ausgeben</translation>
    </message>
    <message>
        <source>Make the file</source>
        <translation>Datei erstellen</translation>
    </message>
    <message>
        <source>&amp;Volunteer</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>The selected pages: {}</source>
        <translation>Die ausgewählten Seiten: {}</translation>
    </message>
    <message>
        <source>This item&apos;s pages: {}</source>
        <translation>Die Seiten dieser Einheit: {}</translation>
    </message>
    <message>
        <source>&amp;Pages</source>
        <translation>&amp;Seiten</translation>
    </message>
    <message>
        <source>&amp;Guidelines</source>
        <translation>&amp;Richtlinien</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Making the file</source>
        <translation>Die Datei wird erstellt</translation>
    </message>
    <message>
        <source>Files that volunteers have sent back (*{});;All files (*)</source>
        <translation>Von Freiwilligen zurückgesandte Dateien (*{});;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Merging</source>
        <translation>Übernahme</translation>
    </message>
    <message>
        <source>Undoing the merge</source>
        <translation>Übernahme wird zurückgenommen</translation>
    </message>
    <message>
        <source>Send this file to the volunteer: {}</source>
        <translation>Senden Sie diese Datei an die oder den Freiwilligen: {}</translation>
    </message>
    <message>
        <source>Lines taken from {}: {}.</source>
        <translation>Von {} übernommene Zeilen: {}.</translation>
    </message>
    <message>
        <source>Pages that no longer match, and were left out: {}.</source>
        <translation>Seiten, die nicht mehr passen und ausgelassen wurden: {}.</translation>
    </message>
    <message>
        <source>Lines that two people have changed: {}.</source>
        <translation>Von zwei Personen geänderte Zeilen: {}.</translation>
    </message>
    <message>
        <source>Choose between them…</source>
        <translation>Zwischen ihnen wählen…</translation>
    </message>
    <message>
        <source>Go through the changes…</source>
        <translation>Änderungen durchgehen…</translation>
    </message>
</context>
<context>
    <name>VolunteersDialog</name>
    <message>
        <source>Volunteers</source>
        <translation>Freiwillige</translation>
    </message>
    <message>
        <source>Volunteer</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Handed out</source>
        <translation>Ausgegeben</translation>
    </message>
    <message>
        <source>Merged</source>
        <translation>Übernommen</translation>
    </message>
    <message>
        <source>&amp;Merge files…</source>
        <translation>&amp;Dateien übernehmen…</translation>
    </message>
    <message>
        <source>Their &amp;changes…</source>
        <translation>Ä&amp;nderungen…</translation>
    </message>
    <message>
        <source>Stop &amp;waiting</source>
        <translation>Nicht &amp;mehr warten</translation>
    </message>
    <message>
        <source>&amp;Undo the last merge</source>
        <translation>&amp;Letzte Übernahme zurücknehmen</translation>
    </message>
    <message>
        <source>not yet</source>
        <translation>noch nicht</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Drop scans, photos or a PDF here</source>
        <translation>Legen Sie hier Scans, Fotos oder ein PDF ab</translation>
    </message>
    <message>
        <source>htrdesk finds the lines and reads them.
Correct a few, pressing Enter after each, and it learns the hand.
Everything is saved as you go, and nothing leaves this computer.</source>
        <translation>htrdesk findet die Zeilen und liest sie.
Korrigieren Sie einige und drücken Sie nach jeder Enter, dann lernt es die Handschrift.
Alles wird laufend gespeichert, und nichts verlässt diesen Computer.</translation>
    </message>
    <message>
        <source>Add scans…</source>
        <translation>Scans hinzufügen…</translation>
    </message>
    <message>
        <source>Try the sample page</source>
        <translation>Beispielseite ausprobieren</translation>
    </message>
</context>
<context>
    <name>WhereToKeepDialog</name>
    <message>
        <source>Where should htrdesk keep your work?</source>
        <translation>Wo soll htrdesk Ihre Arbeit ablegen?</translation>
    </message>
    <message>
        <source>Move it here</source>
        <translation>Hierher verschieben</translation>
    </message>
    <message>
        <source>Keep it here</source>
        <translation>Hier ablegen</translation>
    </message>
    <message>
        <source>Your pages are in a hidden folder, which some computers empty when you log off.</source>
        <translation>Ihre Seiten liegen in einem versteckten Ordner, den manche Computer beim Abmelden leeren.</translation>
    </message>
    <message>
        <source>Your pages and their text are saved as you go, in one file with a few backups beside it.</source>
        <translation>Ihre Seiten und ihr Text werden laufend gespeichert, in einer Datei mit einigen Sicherungen daneben.</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>This folder is synced with {}, which will copy your scans and their text to its servers. If they must stay on this computer, choose another.</source>
        <translation>Dieser Ordner wird mit {} synchronisiert, das Ihre Scans und ihren Text auf seine Server kopiert. Müssen sie auf diesem Computer bleiben, wählen Sie einen anderen.</translation>
    </message>
</context>
<context>
    <name>WordBar</name>
    <message>
        <source>Ink of this word</source>
        <translation>Bild dieses Worts</translation>
    </message>
    <message>
        <source>Tab goes to the next word to check. F4 shows other readings of any word.</source>
        <translation>Tab geht zum nächsten zu prüfenden Wort. F4 zeigt zu jedem Wort andere Lesungen.</translation>
    </message>
    <message>
        <source>The models have no other reading of this word.</source>
        <translation>Die Modelle haben keine andere Lesung dieses Worts.</translation>
    </message>
</context>
<context>
    <name>WordReview</name>
    <message>
        <source>Words to check</source>
        <translation>Zu prüfen</translation>
    </message>
    <message>
        <source>No word of this document needs checking.</source>
        <translation>In diesem Dokument ist kein Wort zu prüfen.</translation>
    </message>
    <message>
        <source>Words left to check in this document: {}</source>
        <translation>Noch zu prüfende Wörter in diesem Dokument: {}</translation>
    </message>
    <message>
        <source>Type over the chosen word, or take a reading below. Enter goes on, and says that it is right.</source>
        <translation>Überschreiben Sie das gewählte Wort oder nehmen Sie unten eine Lesung. Enter bestätigt es und geht weiter.</translation>
    </message>
    <message>
        <source>Other documents have {}. Choose one of their pages in the list.</source>
        <translation>Andere Dokumente haben {}. Wählen Sie eine ihrer Seiten in der Liste.</translation>
    </message>
    <message>
        <source>Ctrl+E exports the text.</source>
        <translation>Strg+E exportiert den Text.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>In Arbeit</translation>
    </message>
    <message>
        <source>Transcribed</source>
        <translation>Transkribiert</translation>
    </message>
    <message>
        <source>Reviewed</source>
        <translation>Gegengelesen</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Bestand</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Organisation</source>
        <translation>Organisation</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Abbreviation</source>
        <translation>Abkürzung</translation>
    </message>
    <message>
        <source>Sic</source>
        <translation>Sic</translation>
    </message>
    <message>
        <source>Supplied</source>
        <translation>Ergänzt</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Anmerkung</translation>
    </message>
</context>
<context>
    <name>WordsDialog</name>
    <message>
        <source>Word counts and spelling</source>
        <translation>Wortzahlen und Rechtschreibung</translation>
    </message>
    <message>
        <source>British English</source>
        <translation>Britisches Englisch</translation>
    </message>
    <message>
        <source>US English</source>
        <translation>US-Englisch</translation>
    </message>
    <message>
        <source>French</source>
        <translation>Französisch</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Aus einer Datei…</translation>
    </message>
    <message>
        <source>Word counts</source>
        <translation>Wortzahlen</translation>
    </message>
    <message>
        <source>Misspelt words</source>
        <translation>Falsch geschriebene Wörter</translation>
    </message>
    <message>
        <source>This &amp;is a word</source>
        <translation>&amp;Das ist ein Wort</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Schüler</translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Dictionary</source>
        <translation>Wörterbuch</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>&amp;Word counts</source>
        <translation>&amp;Wortzahlen</translation>
    </message>
    <message>
        <source>&amp;Spelling</source>
        <translation>&amp;Rechtschreibung</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>The whole class</source>
        <translation>Die ganze Klasse</translation>
    </message>
    <message>
        <source>All assignments</source>
        <translation>Alle Aufgaben</translation>
    </message>
    <message>
        <source>Hunspell dictionaries (*.dic)</source>
        <translation>Hunspell-Wörterbücher (*.dic)</translation>
    </message>
    <message>
        <source>Looking the words up…</source>
        <translation>Die Wörter werden nachgeschlagen…</translation>
    </message>
    <message>
        <source>Words: {}. Only those that are checked, or very clearly written, count.</source>
        <translation>Wörter: {}. Es zählen nur geprüfte oder sehr deutlich geschriebene.</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>Wie geschrieben</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Folder for the spreadsheet</source>
        <translation>Ordner für die Tabelle</translation>
    </message>
</context>
<context>
    <name>WorkDialog</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>WritersPanel</name>
    <message>
        <source>Writers</source>
        <translation>Schreiber</translation>
    </message>
    <message>
        <source>Writer</source>
        <translation>Schreiber</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Lines that teach this hand</source>
        <translation>Zeilen, aus denen diese Hand gelernt wird</translation>
    </message>
    <message>
        <source>Remove example</source>
        <translation>Beispiel entfernen</translation>
    </message>
    <message>
        <source>Tune the model to this hand</source>
        <translation>Modell an diese Hand anpassen</translation>
    </message>
    <message>
        <source>Untick to read this writer with the model as it was shipped</source>
        <translation>Ohne Haken wird dieser Schreiber mit dem mitgelieferten Modell gelesen</translation>
    </message>
    <message>
        <source>Learn from untyped lines too</source>
        <translation>Aus ungetippten Zeilen lernen</translation>
    </message>
    <message>
        <source>Only for pages that are all in this one hand</source>
        <translation>Nur für Seiten, die alle von dieser einen Hand sind</translation>
    </message>
    <message>
        <source>Lines that teach this hand:</source>
        <translation>Beispiele dieser Hand:</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Schüler</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>Export writer</source>
        <translation>Schreiber exportieren</translation>
    </message>
    <message>
        <source>Import writer</source>
        <translation>Schreiber importieren</translation>
    </message>
    <message>
        <source>Examples added to {}: {}.</source>
        <translation>Zu {} hinzugefügte Beispiele: {}.</translation>
    </message>
    <message>
        <source>That writer&apos;s examples were all here already.</source>
        <translation>Die Beispiele dieses Schreibers waren schon alle da.</translation>
    </message>
    <message>
        <source>Their examples are erased, and so is their name, in titles and file names too. The project&apos;s backups are deleted. This cannot be undone, and nor can anything that you did before it. Original scans, exports and your own copies of the project are not touched.</source>
        <translation>Die Beispiele werden gelöscht, ebenso der Name, auch in Titeln und Dateinamen. Die Sicherungen des Projekts werden entfernt. Weder dies noch etwas, das Sie zuvor getan haben, lässt sich dann rückgängig machen. Originalscans, Exporte und Ihre eigenen Kopien des Projekts bleiben unberührt.</translation>
    </message>
    <message>
        <source>Forget this pupil</source>
        <translation>Diesen Schüler vergessen</translation>
    </message>
    <message>
        <source>Forget this writer</source>
        <translation>Diesen Schreiber vergessen</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Vergessen</translation>
    </message>
    <message>
        <source>Erase their &amp;pages and text too</source>
        <translation>&amp;Auch Seiten und Text löschen</translation>
    </message>
    <message>
        <source>Their pages stay as they are, with any name that is written on them.</source>
        <translation>Die Seiten bleiben, wie sie sind, mit jedem Namen, der darauf steht.</translation>
    </message>
    <message>
        <source>Lines by other writers on those pages: {}. They stay, with the rest of the page blank.</source>
        <translation>Zeilen anderer Schreiber auf diesen Seiten: {}. Sie bleiben, der Rest der Seite wird geleert.</translation>
    </message>
    <message>
        <source>Waiting for the work on files to finish…</source>
        <translation>Warten, bis die Arbeit an Dateien fertig ist…</translation>
    </message>
    <message>
        <source>htrdesk writers (*{})</source>
        <translation>htrdesk-Schreiber (*{})</translation>
    </message>
    <message>
        <source>kept without its page</source>
        <translation>ohne seine Seite behalten</translation>
    </message>
    <message>
        <source>Pages learnt from: {}. Typed lines: {}.</source>
        <translation>Gelernte Seiten: {}. Getippte Zeilen: {}.</translation>
    </message>
    <message>
        <source>Tuned on {} lines.</source>
        <translation>An {} Zeilen angepasst.</translation>
    </message>
    <message>
        <source>Read with the shipped model.</source>
        <translation>Mit dem mitgelieferten Modell gelesen.</translation>
    </message>
</context>
<context>
    <name>_Cells</name>
    <message>
        <source>figures</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>dates</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>To check: {}</source>
        <translation>Zu prüfen: {}</translation>
    </message>
</context>
<context>
    <name>app</name>
    <message>
        <source>Writer {}</source>
        <translation>Schreiber {}</translation>
    </message>
    <message>
        <source>Unsorted {}</source>
        <translation>Unsortiert {}</translation>
    </message>
    <message>
        <source>Open or create another project…</source>
        <translation>Anderes Projekt öffnen oder anlegen…</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>Sicherung wiederherstellen…</translation>
    </message>
</context>
</TS>
