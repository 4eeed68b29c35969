<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>Example</name>
    <message>
        <source>Two deliveries</source>
        <translation>Zwei Lieferungen</translation>
    </message>
    <message>
        <source>Orders in dong</source>
        <translation>Bestellungen in Dong</translation>
    </message>
    <message>
        <source>A messy European export</source>
        <translation>Ein unordentlicher Export</translation>
    </message>
    <message>
        <source>Title rows, semicolons, decimal commas, day-first dates and a totals row.</source>
        <translation>Titelzeilen, Semikolons, Dezimalkommas, Tag vor Monat und eine Summenzeile.</translation>
    </message>
    <message>
        <source>Orders against a ledger</source>
        <translation>Abgleich mit dem Hauptbuch</translation>
    </message>
    <message>
        <source>One week passes the gate with a few bad rows. The next is blocked.</source>
        <translation>Eine Woche geht mit wenigen schlechten Zeilen durch. Die nächste stoppt die Schranke.</translation>
    </message>
    <message>
        <source>Mixed thousands separators, a duplicate id and an empty amount.</source>
        <translation>Gemischte Tausendertrenner, eine doppelte Nummer und ein leerer Betrag.</translation>
    </message>
    <message>
        <source>Unknown customers, whole invoices quarantined, and a wrong monthly total.</source>
        <translation>Unbekannte Kunden, ganze Rechnungen in Quarantäne und eine falsche Monatssumme.</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>No verdict</source>
        <translation>Kein Urteil</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>Suite %1 on %# [table|tables]</source>
        <translation>
            <numerusform>Suite %1 auf %# Tabelle</numerusform>
            <numerusform>Suite %1 auf %# Tabellen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %# [row|rows] clean</source>
        <translation>
            <numerusform>%1 von %# Zeile sauber</numerusform>
            <numerusform>%1 von %# Zeilen sauber</numerusform>
        </translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>When (UTC)</source>
        <translation>Wann (UTC)</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Quarantined</source>
        <translation>In Quarantäne</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Lauf %1</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>List a suite&apos;s runs, compare two, or accept one as the baseline</source>
        <translation>Die Läufe einer Suite auflisten, zwei vergleichen oder einen als Vergleichsbasis annehmen</translation>
    </message>
    <message>
        <source>The suite, a YAML file</source>
        <translation>Die Suite, eine YAML-Datei</translation>
    </message>
    <message>
        <source>Print the result as JSON</source>
        <translation>Das Ergebnis als JSON ausgeben</translation>
    </message>
    <message>
        <source>The history file; by default the one beside the suite</source>
        <translation>Die Verlaufsdatei; sonst die neben der Suite</translation>
    </message>
    <message>
        <source>NAME=VALUE for one of the suite&apos;s params</source>
        <translation>NAME=WERT für einen Parameter der Suite</translation>
    </message>
    <message>
        <source>Make this run the baseline, whatever its verdict</source>
        <translation>Diesen Lauf unabhängig vom Urteil zur Vergleichsbasis machen</translation>
    </message>
    <message>
        <source>The run to compare with; by default the one before</source>
        <translation>Der Lauf, mit dem verglichen wird; sonst der vorige</translation>
    </message>
    <message>
        <source>The run to compare; by default the latest</source>
        <translation>Der zu vergleichende Lauf; sonst der letzte</translation>
    </message>
    <message>
        <source>No run of %1 is recorded.</source>
        <translation>Für %1 ist kein Lauf aufgezeichnet.</translation>
    </message>
    <message>
        <source>Write clean.csv with commas, LF, plain numbers and ISO dates</source>
        <translation>clean.csv mit Kommas, LF, schlichten Zahlen und ISO-Daten schreiben</translation>
    </message>
    <message>
        <source>Save quarantine.xlsx too, for the client to correct</source>
        <translation>Auch quarantine.xlsx speichern, zur Korrektur durch den Kunden</translation>
    </message>
    <message>
        <source>Save a report in this HTML file</source>
        <translation>Einen Bericht in dieser HTML-Datei speichern</translation>
    </message>
    <message>
        <source>Save the results in this file as JUnit XML</source>
        <translation>Die Ergebnisse als JUnit-XML in dieser Datei speichern</translation>
    </message>
    <message>
        <source>Neither read nor record history</source>
        <translation>Den Verlauf weder lesen noch schreiben</translation>
    </message>
    <message>
        <source>Exit 1 for a warning too</source>
        <translation>Auch bei einer Warnung mit 1 enden</translation>
    </message>
    <message>
        <source>%1 is not known.</source>
        <translation>%1 ist unbekannt.</translation>
    </message>
    <message>
        <source>The choices are: %1.</source>
        <translation>Zur Wahl stehen: %1.</translation>
    </message>
    <message>
        <source>The suites</source>
        <translation>Die Suiten</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Print this help</source>
        <translation>Diese Hilfe ausgeben</translation>
    </message>
    <message>
        <source>The language of messages: en, de or vi</source>
        <translation>Die Sprache der Meldungen: en, de oder vi</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Aufruf</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <translation>OPTIONEN</translation>
    </message>
    <message>
        <source>COMMAND</source>
        <translation>BEFEHL</translation>
    </message>
    <message>
        <source>REQUIRED</source>
        <translation>ERFORDERLICH</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Braucht</translation>
    </message>
    <message>
        <source>Excludes</source>
        <translation>Nicht mit</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>Die Version ausgeben</translation>
    </message>
    <message>
        <source>Standard output cannot be written to.</source>
        <translation>Auf die Standardausgabe kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>Save a copy of a table with its sensitive columns scrambled, for demos and tests</source>
        <translation>Eine Kopie der Tabelle mit verfremdeten vertraulichen Spalten speichern, für Vorführungen und Tests</translation>
    </message>
    <message>
        <source>The table, or - for standard input; by default the one that the suite names</source>
        <translation>Die Tabelle oder - für die Standardeingabe; sonst die in der Suite genannte</translation>
    </message>
    <message>
        <source>The CSV file to save</source>
        <translation>Die zu speichernde CSV-Datei</translation>
    </message>
    <message>
        <source>Replace that file if it exists</source>
        <translation>Diese Datei ersetzen, falls es sie gibt</translation>
    </message>
    <message>
        <source>Scramble every column</source>
        <translation>Jede Spalte verfremden</translation>
    </message>
    <message>
        <source>A file with a secret, so that several tables are scrambled alike</source>
        <translation>Eine Datei mit einem Geheimnis, damit mehrere Tabellen gleich verfremdet werden</translation>
    </message>
    <message>
        <source>This file exists. Choose another name, or replace it with --force.</source>
        <translation>Diese Datei gibt es schon. Wählen Sie einen anderen Namen oder ersetzen Sie sie mit --force.</translation>
    </message>
    <message>
        <source>A secret needs at least %1 bytes.</source>
        <translation>Ein Geheimnis braucht mindestens %1 Bytes.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Gespeichert: %1</translation>
    </message>
    <message>
        <source>Print a suite with its rule files, params, names and actions resolved</source>
        <translation>Eine Suite mit aufgelösten Regeldateien, Parametern, Namen und Aktionen ausgeben</translation>
    </message>
    <message>
        <source>Compare it with this saved plan, and exit 1 if they differ</source>
        <translation>Mit diesem gespeicherten Plan vergleichen und bei Abweichung mit 1 enden</translation>
    </message>
    <message>
        <source>The plan is that of %1.</source>
        <translation>Der Plan entspricht %1.</translation>
    </message>
    <message>
        <source>The plan differs from %1:</source>
        <translation>Der Plan weicht von %1 ab:</translation>
    </message>
    <message>
        <source>Print a JSON Schema of suites, for a text editor</source>
        <translation>Ein JSON-Schema für Suiten ausgeben, für einen Texteditor</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Zeile</translation>
    </message>
    <message numerus="yes">
        <source>[Row|Rows] %1 [has|have] too few cells or too many, or cannot be parsed.</source>
        <translation>
            <numerusform>Zeile %1 hat zu wenige oder zu viele Zellen oder ist nicht zerlegbar.</numerusform>
            <numerusform>Zeilen %1 haben zu wenige oder zu viele Zellen oder sind nicht zerlegbar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show a table&apos;s first rows as Rowgate reads them</source>
        <translation>Die ersten Zeilen einer Tabelle so zeigen, wie Rowgate sie liest</translation>
    </message>
    <message>
        <source>The table, or - for standard input</source>
        <translation>Die Tabelle oder - für die Standardeingabe</translation>
    </message>
    <message>
        <source>Print the rows as JSON</source>
        <translation>Die Zeilen als JSON ausgeben</translation>
    </message>
    <message>
        <source>How many rows: 20 by default, 0 for all</source>
        <translation>Wie viele Zeilen: sonst 20, 0 für alle</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Describe each column of a whole table</source>
        <translation>Jede Spalte einer ganzen Tabelle beschreiben</translation>
    </message>
    <message>
        <source>Print the profile as JSON</source>
        <translation>Das Profil als JSON ausgeben</translation>
    </message>
    <message numerus="yes">
        <source>%1: %# [row|rows]</source>
        <translation>
            <numerusform>%1: %# Zeile</numerusform>
            <numerusform>%1: %# Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>The table&apos;s encoding if it is not UTF-8, such as windows-1252</source>
        <translation>Die Kodierung der Tabelle, falls nicht UTF-8, etwa windows-1252</translation>
    </message>
    <message>
        <source>The row that holds the header, or 0 for none</source>
        <translation>Die Zeile mit den Überschriften oder 0 für keine</translation>
    </message>
    <message>
        <source>A workbook&apos;s sheet or a database&apos;s table, by name or number</source>
        <translation>Ein Blatt der Arbeitsmappe oder eine Tabelle der Datenbank, als Name oder Nummer</translation>
    </message>
    <message>
        <source>--delimiter: %1 is not a separator. Give one punctuation mark, tab, space or none.</source>
        <translation>--delimiter: %1 ist kein Trennzeichen. Geben Sie ein Satzzeichen, tab, space oder none an.</translation>
    </message>
    <message>
        <source>The table that it came from; by default the one that the suite names</source>
        <translation>Die Tabelle, aus der sie stammt; sonst die in der Suite genannte</translation>
    </message>
    <message>
        <source>The returned file&apos;s encoding if it is not UTF-8</source>
        <translation>Die Kodierung der zurückgesandten Datei, falls nicht UTF-8</translation>
    </message>
    <message>
        <source>Keep the accepted rows in the suite as waivers until this day</source>
        <translation>Die akzeptierten Zeilen bis zu diesem Tag als Ausnahmen in der Suite behalten</translation>
    </message>
    <message>
        <source>The reason for those waivers, where the client gave none</source>
        <translation>Der Grund dieser Ausnahmen, wo der Kunde keinen nannte</translation>
    </message>
    <message>
        <source>Accepted by the client</source>
        <translation>Vom Kunden akzeptiert</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Zelle</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Gesendet</translation>
    </message>
    <message>
        <source>Returned</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>First rows: %1.</source>
        <translation>Erste Zeilen: %1.</translation>
    </message>
    <message numerus="yes">
        <source>[Row|Rows]: %1.</source>
        <translation>
            <numerusform>Zeile: %1.</numerusform>
            <numerusform>Zeilen: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Suite %1 on %2</source>
        <translation>Suite %1 auf %2</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>An earlier file was edited, and is kept as %1.</source>
        <translation>Eine frühere Datei wurde bearbeitet und bleibt als %1 erhalten.</translation>
    </message>
    <message>
        <source>Question: %1</source>
        <translation>Frage: %1</translation>
    </message>
    <message>
        <source>%1: %2 needs a name, = and a value.</source>
        <translation>%1: %2 braucht einen Namen, = und einen Wert.</translation>
    </message>
    <message>
        <source>%1 is named twice.</source>
        <translation>%1 ist zweimal genannt.</translation>
    </message>
    <message>
        <source>NAME=TABLE in place of the file that the suite names</source>
        <translation>NAME=TABELLE statt der Datei, die die Suite nennt</translation>
    </message>
    <message>
        <source>Run only the schema and the tests with this tag</source>
        <translation>Nur das Schema und die Tests mit diesem Schlagwort ausführen</translation>
    </message>
    <message>
        <source>Leave out the tests with this tag</source>
        <translation>Die Tests mit diesem Schlagwort auslassen</translation>
    </message>
    <message>
        <source>bronze, silver or gold, in place of the suite&apos;s tier</source>
        <translation>bronze, silver oder gold statt der Stufe der Suite</translation>
    </message>
    <message>
        <source>The suite names no table. Give one after it, or add table: to it.</source>
        <translation>Die Suite nennt keine Tabelle. Geben Sie eine danach an oder ergänzen Sie table: in ihr.</translation>
    </message>
    <message>
        <source>Doubt: %1</source>
        <translation>Zweifel: %1</translation>
    </message>
    <message>
        <source>Notice: %1</source>
        <translation>Hinweis: %1</translation>
    </message>
    <message>
        <source>First save a new fixture from this table</source>
        <translation>Zuerst einen neuen Musterfall aus dieser Tabelle speichern</translation>
    </message>
    <message>
        <source>The table as a whole.</source>
        <translation>Die Tabelle als Ganzes.</translation>
    </message>
    <message>
        <source>A fixture has its own params, lookups and day. These options go with --add.</source>
        <translation>Ein Musterfall hat eigene Parameter, Referenztabellen und einen eigenen Tag. Diese Optionen gehören zu --add.</translation>
    </message>
    <message>
        <source>There is no fixture here. Save one from the designer, or with --add TABLE.</source>
        <translation>Hier liegt kein Musterfall. Speichern Sie einen im Designer oder mit --add TABELLE.</translation>
    </message>
    <message>
        <source>No fixture has an error for: %1.</source>
        <translation>Kein Musterfall enthält einen Fehler für: %1.</translation>
    </message>
    <message>
        <source>It looks like the table&apos;s key: its values hardly ever repeat.</source>
        <translation>Das scheint der Schlüssel der Tabelle zu sein: Die Werte wiederholen sich kaum.</translation>
    </message>
    <message>
        <source>Left out, as rare or misspelt: %1.</source>
        <translation>Als selten oder verschrieben ausgelassen: %1.</translation>
    </message>
    <message>
        <source>No row fails it now.</source>
        <translation>Derzeit fällt keine Zeile durch.</translation>
    </message>
    <message numerus="yes">
        <source>It would warn of %# [row|rows].</source>
        <translation>
            <numerusform>Er würde vor %# Zeile warnen.</numerusform>
            <numerusform>Er würde vor %# Zeilen warnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The two dates nearly always come in this order.</source>
        <translation>Die beiden Daten stehen fast immer in dieser Reihenfolge.</translation>
    </message>
    <message>
        <source>Add {%1} or {%2}.</source>
        <translation>Ergänzen Sie {%1} oder {%2}.</translation>
    </message>
    <message>
        <source>Every value is %1.</source>
        <translation>Jeder Wert ist %1.</translation>
    </message>
    <message>
        <source>It looks personal, so its values are masked in reports.</source>
        <translation>Sie wirkt personenbezogen, daher sind ihre Werte in Berichten verdeckt.</translation>
    </message>
    <message>
        <source>%1 is the renamed %2</source>
        <translation>%1 ist das umbenannte %2</translation>
    </message>
    <message>
        <source>Make %1 optional</source>
        <translation>%1 optional machen</translation>
    </message>
    <message>
        <source>Add %1 to the schema</source>
        <translation>%1 ins Schema aufnehmen</translation>
    </message>
    <message>
        <source>Use decimal comma</source>
        <translation>Dezimalkomma verwenden</translation>
    </message>
    <message>
        <source>Read with %1</source>
        <translation>Mit %1 lesen</translation>
    </message>
    <message>
        <source>Allow %1</source>
        <translation>%1 erlauben</translation>
    </message>
    <message>
        <source>Treat %1 as empty</source>
        <translation>%1 als leer behandeln</translation>
    </message>
    <message>
        <source>Allow empty cells</source>
        <translation>Leere Zellen erlauben</translation>
    </message>
    <message>
        <source>Cannot be used: %1.</source>
        <translation>Nicht verwendbar: %1.</translation>
    </message>
    <message>
        <source>There is not enough memory. Close other programs and try again.</source>
        <translation>Der Speicher reicht nicht. Schließen Sie andere Programme und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Cannot write here: %1. Check the free space and the permissions.</source>
        <translation>Hier kann nicht geschrieben werden: %1. Prüfen Sie den freien Platz und die Rechte.</translation>
    </message>
    <message>
        <source>Cannot read this file: %1. Check its name and its permissions.</source>
        <translation>Diese Datei ist nicht lesbar: %1. Prüfen Sie ihren Namen und ihre Rechte.</translation>
    </message>
    <message>
        <source>Cancelled. No file was changed.</source>
        <translation>Abgebrochen. Keine Datei wurde geändert.</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>A query must be one statement.</source>
        <translation>Eine Abfrage muss eine einzige Anweisung sein.</translation>
    </message>
    <message>
        <source>A query takes no ? or :name. Declare the value under params, and write ${name}.</source>
        <translation>Eine Abfrage nimmt kein ? und kein :name. Legen Sie den Wert unter params an und schreiben Sie ${name}.</translation>
    </message>
    <message>
        <source>A query must be a SELECT.</source>
        <translation>Eine Abfrage muss ein SELECT sein.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>Meinten Sie %1?</translation>
    </message>
    <message>
        <source>The expression is nested too deeply. Split it into several tests.</source>
        <translation>Der Ausdruck ist zu tief verschachtelt. Teilen Sie ihn auf mehrere Tests auf.</translation>
    </message>
    <message>
        <source>%1 has no type, so it is text, where %2 is needed. Give it a type in the schema.</source>
        <translation>%1 hat keinen Typ und ist daher Text, wo %2 nötig ist. Geben Sie der Spalte im Schema einen Typ.</translation>
    </message>
    <message>
        <source>This</source>
        <translation>Dies</translation>
    </message>
    <message>
        <source>%1 is %2, where %3 is needed.</source>
        <translation>%1 ist %2, wo %3 nötig ist.</translation>
    </message>
    <message>
        <source>%1 has no type, and as text 9 is more than 100. Give it a type in the schema.</source>
        <translation>%1 hat keinen Typ, und als Text ist 9 mehr als 100. Geben Sie der Spalte im Schema einen Typ.</translation>
    </message>
    <message>
        <source>An empty cell is unknown, and equals nothing. Write IS NULL or IS NOT NULL.</source>
        <translation>Eine leere Zelle ist unbekannt und gleicht nichts. Schreiben Sie IS NULL oder IS NOT NULL.</translation>
    </message>
    <message>
        <source>a comparison or another true-or-false value</source>
        <translation>ein Vergleich oder ein anderer Wahrheitswert</translation>
    </message>
    <message>
        <source>Write it as %1.</source>
        <translation>Schreiben Sie es als %1.</translation>
    </message>
    <message>
        <source>Times of day cannot be subtracted. Compare them, or use HOUR and MINUTE.</source>
        <translation>Uhrzeiten lassen sich nicht abziehen. Vergleichen Sie sie oder verwenden Sie HOUR und MINUTE.</translation>
    </message>
    <message>
        <source>must be</source>
        <translation>muss gleich sein mit</translation>
    </message>
    <message>
        <source>must not be</source>
        <translation>darf nicht gleich sein mit</translation>
    </message>
    <message>
        <source>must be above</source>
        <translation>muss größer sein als</translation>
    </message>
    <message>
        <source>must be at least</source>
        <translation>muss mindestens so groß sein wie</translation>
    </message>
    <message>
        <source>must be below</source>
        <translation>muss kleiner sein als</translation>
    </message>
    <message>
        <source>must be at most</source>
        <translation>darf höchstens so groß sein wie</translation>
    </message>
    <message>
        <source>must be one of</source>
        <translation>muss eines sein von</translation>
    </message>
    <message>
        <source>must be none of</source>
        <translation>darf keines sein von</translation>
    </message>
    <message>
        <source>must contain</source>
        <translation>muss enthalten:</translation>
    </message>
    <message>
        <source>must start with</source>
        <translation>muss beginnen mit</translation>
    </message>
    <message>
        <source>must end with</source>
        <translation>muss enden mit</translation>
    </message>
    <message>
        <source>must be empty</source>
        <translation>muss leer sein</translation>
    </message>
    <message>
        <source>must not be empty</source>
        <translation>darf nicht leer sein</translation>
    </message>
    <message>
        <source>%1 %2 %3</source>
        <translation>%1 %2 %3</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>is</source>
        <translation>ist</translation>
    </message>
    <message>
        <source>is not</source>
        <translation>ist nicht</translation>
    </message>
    <message>
        <source>is above</source>
        <translation>ist größer als</translation>
    </message>
    <message>
        <source>is at least</source>
        <translation>ist mindestens</translation>
    </message>
    <message>
        <source>is below</source>
        <translation>ist kleiner als</translation>
    </message>
    <message>
        <source>is at most</source>
        <translation>ist höchstens</translation>
    </message>
    <message>
        <source>is one of</source>
        <translation>ist eines von</translation>
    </message>
    <message>
        <source>is none of</source>
        <translation>ist keines von</translation>
    </message>
    <message>
        <source>contains</source>
        <translation>enthält</translation>
    </message>
    <message>
        <source>starts with</source>
        <translation>beginnt mit</translation>
    </message>
    <message>
        <source>ends with</source>
        <translation>endet mit</translation>
    </message>
    <message>
        <source>is empty</source>
        <translation>ist leer</translation>
    </message>
    <message>
        <source>is not empty</source>
        <translation>ist nicht leer</translation>
    </message>
    <message>
        <source>If %1, %2</source>
        <translation>Wenn gilt: %1, dann: %2</translation>
    </message>
    <message>
        <source>The pattern must be text in single quotes.</source>
        <translation>Das Muster muss Text in einfachen Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>%1 does not belong here. Join conditions with AND or OR, and put a column name that has spaces in [brackets].</source>
        <translation>%1 gehört nicht hierher. Verbinden Sie Bedingungen mit AND oder OR und setzen Sie einen Spaltennamen mit Leerzeichen in [Klammern].</translation>
    </message>
    <message>
        <source>This is never closed: %1 is missing.</source>
        <translation>Das wird nie geschlossen: %1 fehlt.</translation>
    </message>
    <message>
        <source>%1 is missing here.</source>
        <translation>Hier fehlt %1.</translation>
    </message>
    <message>
        <source>IN, BETWEEN or LIKE is missing here.</source>
        <translation>Hier fehlt IN, BETWEEN oder LIKE.</translation>
    </message>
    <message>
        <source>NULL, TRUE or FALSE is missing here. To compare values, use =.</source>
        <translation>Hier fehlt NULL, TRUE oder FALSE. Werte vergleichen Sie mit =.</translation>
    </message>
    <message>
        <source>The expression ends too early: a column or a value is missing.</source>
        <translation>Der Ausdruck endet zu früh: Eine Spalte oder ein Wert fehlt.</translation>
    </message>
    <message>
        <source>%1 is not a number. Write one as 1250.5, and a column name that starts with a digit in [brackets].</source>
        <translation>%1 ist keine Zahl. Schreiben Sie eine Zahl wie 1250.5 und einen Spaltennamen, der mit einer Ziffer beginnt, in [Klammern].</translation>
    </message>
    <message>
        <source>A column or a value is missing before %1.</source>
        <translation>Vor %1 fehlt eine Spalte oder ein Wert.</translation>
    </message>
    <message>
        <source>Text goes in single quotes: &apos;%1&apos;.</source>
        <translation>Text steht in einfachen Anführungszeichen: &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>There is no function %1.</source>
        <translation>Es gibt keine Funktion %1.</translation>
    </message>
    <message>
        <source>The schema has no column %1.</source>
        <translation>Das Schema hat keine Spalte %1.</translation>
    </message>
    <message>
        <source>remove</source>
        <comment>decision</comment>
        <translation>entfernen</translation>
    </message>
    <message>
        <source>accept</source>
        <comment>decision</comment>
        <translation>akzeptieren</translation>
    </message>
    <message>
        <source>Rows %1 and %2 of this file are both for row %3, and they differ. Keep one.</source>
        <translation>Die Zeilen %1 und %2 dieser Datei gehören beide zu Zeile %3 und weichen voneinander ab. Behalten Sie eine.</translation>
    </message>
    <message>
        <source>These rows of the returned file were not sent, and are not added to the table: %1.</source>
        <translation>Diese Zeilen der zurückgesandten Datei wurden nicht gesendet und kommen nicht in die Tabelle: %1.</translation>
    </message>
    <message>
        <source>%1 in row %2</source>
        <translation>%1 in Zeile %2</translation>
    </message>
    <message>
        <source>This is not a quarantine file: it needs the columns _row and _check.</source>
        <translation>Das ist keine Quarantänedatei: Sie braucht die Spalten _row und _check.</translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>worse</source>
        <translation>schlechter</translation>
    </message>
    <message>
        <source>no longer checked</source>
        <translation>nicht mehr geprüft</translation>
    </message>
    <message>
        <source>fixed</source>
        <translation>behoben</translation>
    </message>
    <message>
        <source>better</source>
        <translation>besser</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>gleich</translation>
    </message>
    <message>
        <source>not in the suite</source>
        <translation>nicht in der Suite</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %# [row|rows] (%2)</source>
        <translation>
            <numerusform>%1 von %# Zeile (%2)</numerusform>
            <numerusform>%1 von %# Zeilen (%2)</numerusform>
        </translation>
    </message>
    <message>
        <source>The history cannot be used. Move this file away, name another with --history, or run with --no-history.</source>
        <translation>Der Verlauf ist nicht verwendbar. Verschieben Sie diese Datei, nennen Sie mit --history eine andere oder starten Sie mit --no-history.</translation>
    </message>
    <message>
        <source>This database is not a Rowgate history.</source>
        <translation>Diese Datenbank ist kein Rowgate-Verlauf.</translation>
    </message>
    <message>
        <source>A newer Rowgate wrote this history.</source>
        <translation>Ein neueres Rowgate hat diesen Verlauf geschrieben.</translation>
    </message>
    <message>
        <source>The file is damaged.</source>
        <translation>Die Datei ist beschädigt.</translation>
    </message>
    <message>
        <source>after a recheck</source>
        <translation>nach einer Nachprüfung</translation>
    </message>
    <message>
        <source>accepted</source>
        <translation>angenommen</translation>
    </message>
    <message>
        <source>The suite %1 has no run %2 here.</source>
        <translation>Die Suite %1 hat hier keinen Lauf %2.</translation>
    </message>
    <message>
        <source>Expected and not found: %1.</source>
        <translation>Erwartet und nicht gefunden: %1.</translation>
    </message>
    <message>
        <source>Found and not expected: %1.</source>
        <translation>Gefunden und nicht erwartet: %1.</translation>
    </message>
    <message>
        <source>The suite has no such test.</source>
        <translation>Die Suite hat keinen solchen Test.</translation>
    </message>
    <message>
        <source>The verdict is %1, and should be %2.</source>
        <translation>Das Urteil ist %1 und sollte %2 sein.</translation>
    </message>
    <message>
        <source>%1 cannot be the name of a file.</source>
        <translation>%1 kann kein Dateiname sein.</translation>
    </message>
    <message>
        <source>There is a fixture of this name already.</source>
        <translation>Einen Musterfall dieses Namens gibt es schon.</translation>
    </message>
    <message>
        <source>A report&apos;s name must end in .html. For a PDF, use the designer or print the page from a browser.</source>
        <translation>Der Name eines Berichts muss auf .html enden. Für ein PDF verwenden Sie den Designer oder drucken die Seite im Browser.</translation>
    </message>
    <message>
        <source>The same content was checked before, on %1 as %2 (run %3). It may have been delivered twice.</source>
        <translation>Derselbe Inhalt wurde schon am %1 als %2 geprüft (Lauf %3). Er wurde vielleicht zweimal geliefert.</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save it again as a workbook or as CSV UTF-8, or name its encoding with --fixed-encoding, such as windows-1252.</source>
        <translation>Das ist kein UTF-8-Text. Speichern Sie die Datei als Arbeitsmappe oder als CSV UTF-8 oder nennen Sie ihre Kodierung mit --fixed-encoding, etwa windows-1252.</translation>
    </message>
    <message>
        <source>By its _check, this file came from another table than %1, or from another version of it. If it is from an earlier recheck, put that one&apos;s %2 beside it.</source>
        <translation>Laut _check stammt diese Datei aus einer anderen Tabelle als %1 oder aus einer anderen Fassung davon. Stammt sie aus einer früheren Nachprüfung, legen Sie deren %2 daneben.</translation>
    </message>
    <message>
        <source>Of the quarantined rows: %1 fixed, %2 accepted, %3 removed, %4 still failing, %5 not returned.</source>
        <translation>Von den Zeilen in Quarantäne: %1 korrigiert, %2 akzeptiert, %3 entfernt, %4 weiter fehlerhaft, %5 nicht zurückgesandt.</translation>
    </message>
    <message numerus="yes">
        <source>%# other [row fails|rows fail] now.</source>
        <translation>
            <numerusform>%# weitere Zeile fällt jetzt durch.</numerusform>
            <numerusform>%# weitere Zeilen fallen jetzt durch.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>No column is marked sensitive, so nothing would be masked. Mark some, or mask all.</source>
        <translation>Keine Spalte ist als vertraulich markiert, also würde nichts verfremdet. Markieren Sie welche oder verfremden Sie alle.</translation>
    </message>
    <message>
        <source>Completeness</source>
        <translation>Vollständigkeit</translation>
    </message>
    <message>
        <source>Is everything there?</source>
        <translation>Ist alles da?</translation>
    </message>
    <message>
        <source>Validity</source>
        <translation>Gültigkeit</translation>
    </message>
    <message>
        <source>Is each value of the right kind?</source>
        <translation>Ist jeder Wert von der richtigen Art?</translation>
    </message>
    <message>
        <source>Consistency</source>
        <translation>Stimmigkeit</translation>
    </message>
    <message>
        <source>Do values and rows agree with each other?</source>
        <translation>Passen Werte und Zeilen zueinander?</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Do the figures match a reference?</source>
        <translation>Stimmen die Zahlen mit einer Referenz überein?</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualität</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Failing rows by test</source>
        <translation>Fehlerhafte Zeilen je Test</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>Was gefunden wurde</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1:</translation>
    </message>
    <message>
        <source>Tests that found nothing</source>
        <translation>Tests ohne Befund</translation>
    </message>
    <message numerus="yes">
        <source>%# [waiver|waivers] of “%1” until %2: %3</source>
        <translation>
            <numerusform>%# Ausnahme von „%1“ bis %2: %3</numerusform>
            <numerusform>%# Ausnahmen von „%1“ bis %2: %3</numerusform>
        </translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation>Fingerabdruck</translation>
    </message>
    <message>
        <source>Suite</source>
        <translation>Suite</translation>
    </message>
    <message>
        <source>Checked as of</source>
        <translation>Stand der Prüfung</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>What was checked</source>
        <translation>Was geprüft wurde</translation>
    </message>
    <message>
        <source>not tested</source>
        <translation>nicht getestet</translation>
    </message>
    <message numerus="yes">
        <source>%# [row|rows] affected (%1).</source>
        <translation>
            <numerusform>%# Zeile betroffen (%1).</numerusform>
            <numerusform>%# Zeilen betroffen (%1).</numerusform>
        </translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Entwicklung</translation>
    </message>
    <message>
        <source>No earlier delivery is recorded.</source>
        <translation>Es ist keine frühere Lieferung aufgezeichnet.</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>Lieferung</translation>
    </message>
    <message>
        <source>Data quality report: %1</source>
        <translation>Bericht zur Datenqualität: %1</translation>
    </message>
    <message>
        <source>The table has too many columns for a workbook. Use the CSV file.</source>
        <translation>Die Tabelle hat zu viele Spalten für eine Arbeitsmappe. Verwenden Sie die CSV-Datei.</translation>
    </message>
    <message>
        <source>Quarantine</source>
        <translation>Quarantäne</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>Was zu tun ist</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Korrigieren</translation>
    </message>
    <message>
        <source>Decide</source>
        <translation>Entscheiden</translation>
    </message>
    <message>
        <source>If a row should go, write remove under _decision. If it is right as it is, write accept, a colon and why.</source>
        <translation>Soll eine Zeile wegfallen, schreiben Sie entfernen unter _decision. Stimmt sie so, schreiben Sie akzeptieren, einen Doppelpunkt und den Grund.</translation>
    </message>
    <message>
        <source>Send it back</source>
        <translation>Zurücksenden</translation>
    </message>
    <message>
        <source>You may sort, filter and delete rows. Leave _row and _check as they are.</source>
        <translation>Sie dürfen Zeilen sortieren, filtern und löschen. Lassen Sie _row und _check unverändert.</translation>
    </message>
    <message>
        <source>Failing rows</source>
        <translation>Fehlerhafte Zeilen</translation>
    </message>
    <message>
        <source>about %1 (estimated)</source>
        <translation>etwa %1 (geschätzt)</translation>
    </message>
    <message>
        <source>Valid</source>
        <translation>Gültig</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Unlesbar</translation>
    </message>
    <message>
        <source>Distinct</source>
        <translation>Verschieden</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>Middle 50%</source>
        <translation>Mittlere 50 %</translation>
    </message>
    <message>
        <source>Middle 90%</source>
        <translation>Mittlere 90 %</translation>
    </message>
    <message>
        <source>Unreadable values</source>
        <translation>Unlesbare Werte</translation>
    </message>
    <message>
        <source>Top values</source>
        <translation>Häufigste Werte</translation>
    </message>
    <message>
        <source>Top sampled values</source>
        <translation>Häufigste der Stichprobe</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formen</translation>
    </message>
    <message>
        <source>Lookup %1: %2</source>
        <translation>Referenztabelle %1: %2</translation>
    </message>
    <message>
        <source>A lookup has a read section of its own.</source>
        <translation>Eine Referenztabelle hat ihren eigenen Abschnitt read.</translation>
    </message>
    <message>
        <source>The table has more than one column %1.</source>
        <translation>Die Tabelle hat mehr als eine Spalte %1.</translation>
    </message>
    <message>
        <source>The table has no column %1.</source>
        <translation>Die Tabelle hat keine Spalte %1.</translation>
    </message>
    <message>
        <source>Lookup %1: %2 is %3 there, and is compared with %4.</source>
        <translation>Referenztabelle %1: %2 ist dort %3, der Vergleichswert aber %4.</translation>
    </message>
    <message>
        <source>Row %1 of %2 is malformed, so the query would not see it.</source>
        <translation>Zeile %1 von %2 ist fehlerhaft aufgebaut, daher sähe die Abfrage sie nicht.</translation>
    </message>
    <message>
        <source>In %1, %2 has an empty cell, and NOT IN a list with one is never true. Add IS NOT NULL, or use NOT EXISTS.</source>
        <translation>In %1 hat %2 eine leere Zelle, und NOT IN ist mit einer solchen Liste nie wahr. Ergänzen Sie IS NOT NULL oder verwenden Sie NOT EXISTS.</translation>
    </message>
    <message>
        <source>The query failed. The cause is not shown, as it reads a sensitive column.</source>
        <translation>Die Abfrage ist gescheitert. Die Ursache wird nicht gezeigt, da sie eine vertrauliche Spalte liest.</translation>
    </message>
    <message>
        <source>A lookup has a column _row. Name the columns of the result, in place of *.</source>
        <translation>Eine Referenztabelle hat eine Spalte _row. Nennen Sie die Spalten des Ergebnisses statt *.</translation>
    </message>
    <message>
        <source>%1 (see row %2)</source>
        <translation>%1 (siehe Zeile %2)</translation>
    </message>
    <message>
        <source>%1: found %2.</source>
        <translation>%1. Gefunden: %2.</translation>
    </message>
    <message>
        <source>%1: %2 is also in row %3.</source>
        <translation>%1: %2 steht auch in Zeile %3.</translation>
    </message>
    <message>
        <source>%1: found %2 after row %3.</source>
        <translation>%1. Gefunden: %2 nach Zeile %3.</translation>
    </message>
    <message>
        <source>%1 = %2</source>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>an empty cell</source>
        <translation>eine leere Zelle</translation>
    </message>
    <message>
        <source>%1 (unreadable)</source>
        <translation>%1 (unlesbar)</translation>
    </message>
    <message>
        <source>The row should have %1 cells, and has %2.</source>
        <translation>Die Zeile sollte %1 Zellen haben und hat %2.</translation>
    </message>
    <message>
        <source>The row is not a valid JSON object, or has a key twice.</source>
        <translation>Die Zeile ist kein gültiges JSON-Objekt oder hat einen Schlüssel doppelt.</translation>
    </message>
    <message>
        <source>A quote opens a cell and is not closed before a separator or the line&apos;s end.</source>
        <translation>Ein Anführungszeichen öffnet eine Zelle und wird vor dem Trennzeichen oder Zeilenende nicht geschlossen.</translation>
    </message>
    <message>
        <source>is labelled as a total</source>
        <translation>ist als Summe beschriftet</translation>
    </message>
    <message>
        <source>has the sum of the rows above in %1</source>
        <translation>enthält in %1 die Summe der Zeilen darüber</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>It is data</source>
        <translation>Es sind Daten</translation>
    </message>
    <message numerus="yes">
        <source>The text column %1 has %# [cell|cells] with a spreadsheet error or no saved result, first in row %2. Have [it|them] corrected, or list the error under null_values.</source>
        <translation>
            <numerusform>Die Textspalte %1 hat %# Zelle mit einem Formelfehler oder ohne gespeichertes Ergebnis, zuerst in Zeile %2. Lassen Sie sie korrigieren oder führen Sie den Fehler unter null_values auf.</numerusform>
            <numerusform>Die Textspalte %1 hat %# Zellen mit einem Formelfehler oder ohne gespeichertes Ergebnis, zuerst in Zeile %2. Lassen Sie sie korrigieren oder führen Sie den Fehler unter null_values auf.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cells hold line breaks</source>
        <translation>Zellen enthalten Umbrüche</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>nicht bestanden</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>not checked</source>
        <translation>nicht geprüft</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>bestanden</translation>
    </message>
    <message>
        <source>%1 removed</source>
        <translation>%1 entfernt</translation>
    </message>
    <message>
        <source>Its tags leave it out of this run.</source>
        <translation>Seine Schlagwörter schließen ihn von diesem Lauf aus.</translation>
    </message>
    <message>
        <source>It is switched off.</source>
        <translation>Er ist ausgeschaltet.</translation>
    </message>
    <message>
        <source>Row %1 is malformed, so its group is not known for sure. Have it corrected.</source>
        <translation>Zeile %1 ist fehlerhaft aufgebaut, daher ist ihre Gruppe nicht sicher bekannt. Lassen Sie sie korrigieren.</translation>
    </message>
    <message>
        <source>%1 accepted</source>
        <translation>%1 akzeptiert</translation>
    </message>
    <message>
        <source>%1 waived</source>
        <translation>%1 per Ausnahme</translation>
    </message>
    <message>
        <source>The forbidden column %1 is present.</source>
        <translation>Die verbotene Spalte %1 ist vorhanden.</translation>
    </message>
    <message>
        <source>The table has %1 columns named %2; choose one with position.</source>
        <translation>Die Tabelle hat %1 Spalten namens %2; wählen Sie eine mit position.</translation>
    </message>
    <message>
        <source>The column %1 is missing.</source>
        <translation>Die Spalte %1 fehlt.</translation>
    </message>
    <message>
        <source>The column %1 is missing; if %2 is the same, list it under aliases.</source>
        <translation>Die Spalte %1 fehlt; ist %2 dieselbe, führen Sie sie unter aliases auf.</translation>
    </message>
    <message numerus="yes">
        <source>The table has %# [column|columns] that the schema does not: %1.</source>
        <translation>
            <numerusform>Die Tabelle hat %# Spalte, die das Schema nicht kennt: %1.</numerusform>
            <numerusform>Die Tabelle hat %# Spalten, die das Schema nicht kennt: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The table has %# [column|columns].</source>
        <translation>
            <numerusform>Die Tabelle hat %# Spalte.</numerusform>
            <numerusform>Die Tabelle hat %# Spalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>No row fails, of %1 checked.</source>
        <translation>Keine Zeile fällt durch; geprüft: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%# [row|rows] of %1 [fails|fail] (%2); the threshold is %3.</source>
        <translation>
            <numerusform>%# Zeile von %1 fällt durch (%2); die Schwelle ist %3.</numerusform>
            <numerusform>%# Zeilen von %1 fallen durch (%2); die Schwelle ist %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %# [row|rows] the key is empty or unreadable.</source>
        <translation>
            <numerusform>In %# Zeile ist der Schlüssel leer oder unlesbar.</numerusform>
            <numerusform>In %# Zeilen ist der Schlüssel leer oder unlesbar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%# [test|tests] that [stops|stop] the delivery failed: %1.</source>
        <translation>
            <numerusform>%# Test, der die Lieferung stoppt, ist nicht bestanden: %1.</numerusform>
            <numerusform>%# Tests, die die Lieferung stoppen, sind nicht bestanden: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%# [test|tests] could not be evaluated: %1.</source>
        <translation>
            <numerusform>%# Test ließ sich nicht auswerten: %1.</numerusform>
            <numerusform>%# Tests ließen sich nicht auswerten: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>More rows are quarantined than the gate allows.</source>
        <translation>Es sind mehr Zeilen in Quarantäne, als die Schranke erlaubt.</translation>
    </message>
    <message>
        <source>No clean row is left.</source>
        <translation>Es bleibt keine saubere Zeile übrig.</translation>
    </message>
    <message numerus="yes">
        <source>%# [test|tests] failed: %1.</source>
        <translation>
            <numerusform>%# Test nicht bestanden: %1.</numerusform>
            <numerusform>%# Tests nicht bestanden: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rows are quarantined, within each test&apos;s threshold.</source>
        <translation>Zeilen sind in Quarantäne, innerhalb der Schwelle jedes Tests.</translation>
    </message>
    <message>
        <source>%1, %2 quarantined (%3; the gate allows %4)</source>
        <translation>%1, %2 in Quarantäne (%3; die Schranke erlaubt %4)</translation>
    </message>
    <message>
        <source>%1, %2 quarantined (%3)</source>
        <translation>%1, %2 in Quarantäne (%3)</translation>
    </message>
    <message>
        <source>%1 quarantined: %2 of %3</source>
        <translation>%1 in Quarantäne: %2 von %3</translation>
    </message>
    <message numerus="yes">
        <source>%1, and %# [row|rows] of unknown value</source>
        <translation>
            <numerusform>%1 sowie %# Zeile unbekannten Werts</numerusform>
            <numerusform>%1 sowie %# Zeilen unbekannten Werts</numerusform>
        </translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>übersprungen</translation>
    </message>
    <message>
        <source>tolerated</source>
        <translation>geduldet</translation>
    </message>
    <message>
        <source>blocks</source>
        <translation>sperrt</translation>
    </message>
    <message>
        <source>error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>The fixes were made to another version of this table.</source>
        <translation>Die Korrekturen gehören zu einer anderen Fassung dieser Tabelle.</translation>
    </message>
    <message>
        <source>The table has more columns than the limit of %1. Check its separator and line ends, or its keys.</source>
        <translation>Die Tabelle hat mehr Spalten als die Grenze von %1. Prüfen Sie Trennzeichen und Zeilenenden oder ihre Schlüssel.</translation>
    </message>
    <message>
        <source>This row is longer than the limit of %1 MB. Check that the file is a table with a row on each line.</source>
        <translation>Diese Zeile ist länger als die Grenze von %1 MB. Prüfen Sie, ob die Datei eine Tabelle mit einem Datensatz je Zeile ist.</translation>
    </message>
    <message>
        <source>The table has more rows than the limit of %1. Split it.</source>
        <translation>Die Tabelle hat mehr Zeilen als die Grenze von %1. Teilen Sie sie auf.</translation>
    </message>
    <message>
        <source>A cell in column %1 is longer than the limit of %2 MB.</source>
        <translation>Eine Zelle in Spalte %1 ist länger als die Grenze von %2 MB.</translation>
    </message>
    <message>
        <source>The file has several tables. Name one with read.sheet or --sheet.</source>
        <translation>Die Datei hat mehrere Tabellen. Nennen Sie eine mit read.sheet oder --sheet.</translation>
    </message>
    <message>
        <source>The file has no sheet or table %1. Correct read.sheet or --sheet.</source>
        <translation>Die Datei hat kein Blatt und keine Tabelle %1. Korrigieren Sie read.sheet oder --sheet.</translation>
    </message>
    <message>
        <source>Check the file, and read.query if there is one.</source>
        <translation>Prüfen Sie die Datei und, falls vorhanden, read.query.</translation>
    </message>
    <message>
        <source>The database has no table.</source>
        <translation>Die Datenbank hat keine Tabelle.</translation>
    </message>
    <message>
        <source>The JSON is nested deeper than the limit of %1 levels.</source>
        <translation>Das JSON ist tiefer verschachtelt als die Grenze von %1 Ebenen.</translation>
    </message>
    <message>
        <source>No row of this file is a JSON object with keys. A table is one array of objects, or an object on each line.</source>
        <translation>Keine Zeile dieser Datei ist ein JSON-Objekt mit Schlüsseln. Eine Tabelle ist ein Array von Objekten oder ein Objekt je Zeile.</translation>
    </message>
    <message>
        <source>The workbook is damaged or incomplete. Ask for it again, or open it in a spreadsheet and save it as .xlsx.</source>
        <translation>Die Arbeitsmappe ist beschädigt oder unvollständig. Fordern Sie sie erneut an oder speichern Sie sie in einer Tabellenkalkulation als .xlsx.</translation>
    </message>
    <message>
        <source>This is an OpenDocument file. Open it in a spreadsheet and save it as .xlsx or CSV.</source>
        <translation>Das ist eine OpenDocument-Datei. Speichern Sie sie in einer Tabellenkalkulation als .xlsx oder CSV.</translation>
    </message>
    <message>
        <source>This is a binary workbook (.xlsb). Open it in a spreadsheet and save it as .xlsx or CSV.</source>
        <translation>Das ist eine binäre Arbeitsmappe (.xlsb). Speichern Sie sie in einer Tabellenkalkulation als .xlsx oder CSV.</translation>
    </message>
    <message>
        <source>The sheet %1 was read. The workbook has these: %2.</source>
        <translation>Gelesen wurde das Blatt %1. Die Arbeitsmappe hat diese: %2.</translation>
    </message>
    <message>
        <source>The sheet %1 is empty. Name another with read.sheet or --sheet; the workbook has these: %2.</source>
        <translation>Das Blatt %1 ist leer. Nennen Sie mit read.sheet oder --sheet ein anderes; die Arbeitsmappe hat diese: %2.</translation>
    </message>
    <message>
        <source>This is not %1 text. If it is a table in another encoding, such as utf-16le, name that with read.encoding or --encoding.</source>
        <translation>Das ist kein Text in %1. Ist es eine Tabelle in anderer Kodierung, etwa utf-16le, nennen Sie diese mit read.encoding oder --encoding.</translation>
    </message>
    <message>
        <source>The first line names the separator, %1. It is not a row.</source>
        <translation>Die erste Zeile nennt das Trennzeichen, %1. Sie ist keine Datenzeile.</translation>
    </message>
    <message numerus="yes">
        <source>The header is in row %1; the %# [row|rows] above it [is|are] not checked.</source>
        <translation>
            <numerusform>Die Überschriften stehen in Zeile %1; %# Zeile darüber wird nicht geprüft.</numerusform>
            <numerusform>Die Überschriften stehen in Zeile %1; %# Zeilen darüber werden nicht geprüft.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is not data</source>
        <translation>Es sind keine Daten</translation>
    </message>
    <message>
        <source>Rows end with a separator; the empty cell after it is not a column.</source>
        <translation>Die Zeilen enden mit einem Trennzeichen; die leere Zelle danach ist keine Spalte.</translation>
    </message>
    <message>
        <source>Row %1 is empty, so it cannot be the header. Correct read.header_row or --header-row.</source>
        <translation>Zeile %1 ist leer und kann nicht die Überschriften enthalten. Korrigieren Sie read.header_row oder --header-row.</translation>
    </message>
    <message>
        <source>The file is empty: it has no header and no rows. Ask for it again.</source>
        <translation>Die Datei ist leer: Sie hat weder Überschriften noch Zeilen. Fordern Sie sie erneut an.</translation>
    </message>
    <message>
        <source>A quote in the header is not closed before a separator. Correct it, or set read.delimiter or read.quote.</source>
        <translation>Ein Anführungszeichen in den Überschriften wird vor dem Trennzeichen nicht geschlossen. Korrigieren Sie es oder setzen Sie read.delimiter oder read.quote.</translation>
    </message>
    <message>
        <source>The separator is %1.</source>
        <translation>Das Trennzeichen ist %1.</translation>
    </message>
    <message>
        <source>Lines end with a carriage return alone.</source>
        <translation>Die Zeilen enden nur mit einem Wagenrücklauf.</translation>
    </message>
    <message>
        <source>This line is not %1 text. Name the file&apos;s encoding with read.encoding or --encoding, such as windows-1252, or save it again as CSV UTF-8.</source>
        <translation>Diese Zeile ist kein Text in %1. Nennen Sie die Kodierung mit read.encoding oder --encoding, etwa windows-1252, oder speichern Sie die Datei als CSV UTF-8.</translation>
    </message>
    <message>
        <source>%1 is not a known encoding. Use a name such as windows-1252 or utf-16le.</source>
        <translation>%1 ist keine bekannte Kodierung. Verwenden Sie einen Namen wie windows-1252 oder utf-16le.</translation>
    </message>
    <message>
        <source>This is an old .xls workbook, or one that is locked with a password. Open it in a spreadsheet and save it as .xlsx or CSV, without a password.</source>
        <translation>Das ist eine alte .xls-Arbeitsmappe oder eine mit Kennwort. Speichern Sie sie in einer Tabellenkalkulation ohne Kennwort als .xlsx oder CSV.</translation>
    </message>
    <message>
        <source>The table changed after it was opened. Wait until it is complete, then run again.</source>
        <translation>Die Tabelle hat sich nach dem Öffnen geändert. Warten Sie, bis sie vollständig ist, und starten Sie erneut.</translation>
    </message>
    <message numerus="yes">
        <source>The last %# [row is|rows are] not checked, from row %1 on, as read.skip_last_rows says.</source>
        <translation>
            <numerusform>Ab Zeile %1 wird am Ende %# Zeile nicht geprüft, wie read.skip_last_rows es vorgibt.</numerusform>
            <numerusform>Ab Zeile %1 werden am Ende %# Zeilen nicht geprüft, wie read.skip_last_rows es vorgibt.</numerusform>
        </translation>
    </message>
    <message>
        <source>the previous delivery</source>
        <translation>der vorigen Lieferung</translation>
    </message>
    <message>
        <source>the median of the last %1 deliveries</source>
        <translation>dem Median der letzten %1 Lieferungen</translation>
    </message>
    <message>
        <source>%1 is not among the suite&apos;s lookups.</source>
        <translation>%1 steht nicht unter den lookups der Suite.</translation>
    </message>
    <message>
        <source>Name its file under lookups.</source>
        <translation>Nennen Sie die Datei unter lookups.</translation>
    </message>
    <message numerus="yes">
        <source>It needs %# [column|columns], one for each of this table&apos;s.</source>
        <translation>
            <numerusform>Nötig ist %# Spalte, eine für jede dieser Tabelle.</numerusform>
            <numerusform>Nötig sind %# Spalten, eine für jede dieser Tabelle.</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Schlagwörter</translation>
    </message>
    <message>
        <source>Run this test</source>
        <translation>Diesen Test ausführen</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>When it fails</source>
        <translation>Bei Fehlern</translation>
    </message>
    <message>
        <source>Only warn</source>
        <translation>Nur warnen</translation>
    </message>
    <message>
        <source>Stop the delivery</source>
        <translation>Lieferung stoppen</translation>
    </message>
    <message>
        <source>Failing rows allowed</source>
        <translation>Erlaubte Fehler</translation>
    </message>
    <message>
        <source>Only rows where</source>
        <translation>Nur Zeilen mit</translation>
    </message>
    <message>
        <source>exactly %1</source>
        <translation>genau %1</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>höchstens %1</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>zwischen %1 und %2</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>Standardabweichung</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Count of distinct values</source>
        <translation>Anzahl verschiedener Werte</translation>
    </message>
    <message>
        <source>the count of rows</source>
        <translation>die Zahl der Zeilen</translation>
    </message>
    <message>
        <source>the sum of %1</source>
        <translation>die Summe von %1</translation>
    </message>
    <message>
        <source>the mean of %1</source>
        <translation>der Mittelwert von %1</translation>
    </message>
    <message>
        <source>the least %1</source>
        <translation>der kleinste Wert von %1</translation>
    </message>
    <message>
        <source>the greatest %1</source>
        <translation>der größte Wert von %1</translation>
    </message>
    <message>
        <source>the median of %1</source>
        <translation>der Median von %1</translation>
    </message>
    <message>
        <source>the standard deviation of %1</source>
        <translation>die Standardabweichung von %1</translation>
    </message>
    <message>
        <source>the count of %1</source>
        <translation>die Zahl der Werte von %1</translation>
    </message>
    <message>
        <source>the count of distinct %1</source>
        <translation>die Zahl verschiedener Werte von %1</translation>
    </message>
    <message>
        <source>no figure</source>
        <translation>kein Wert</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 statt %2</translation>
    </message>
    <message>
        <source>%1 against %2 (%3)</source>
        <translation>%1 statt %2 (%3)</translation>
    </message>
    <message>
        <source>%1 has %2</source>
        <translation>%1 hat %2</translation>
    </message>
    <message>
        <source>It is %1.</source>
        <translation>Ergebnis: %1.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>%1 needs a number type in the schema.</source>
        <translation>%1 braucht im Schema einen Zahlentyp.</translation>
    </message>
    <message>
        <source>It needs equals_table.</source>
        <translation>Dazu ist equals_table nötig.</translation>
    </message>
    <message>
        <source>Dates and times take only min and max.</source>
        <translation>Für Daten und Uhrzeiten gibt es nur min und max.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>so groß wie %1 in %2</translation>
    </message>
    <message>
        <source>Overall, %1 must be %2</source>
        <translation>Insgesamt muss %1 %2 sein</translation>
    </message>
    <message>
        <source>For each %3, %1 must be %2</source>
        <translation>Je %3 muss %1 %2 sein</translation>
    </message>
    <message>
        <source>%1, give or take %2</source>
        <translation>%1, mit einer Toleranz von %2</translation>
    </message>
    <message>
        <source>Exactly</source>
        <translation>Genau</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>Or as in the table</source>
        <translation>Oder wie in</translation>
    </message>
    <message>
        <source>Its column</source>
        <translation>Deren Spalte</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>For each</source>
        <translation>Für jeden Wert von</translation>
    </message>
    <message>
        <source>Its groups, if named otherwise</source>
        <translation>Deren Gruppen, falls anders benannt</translation>
    </message>
    <message>
        <source>%1% of the cells are empty; the baseline is %2%.</source>
        <translation>%1% der Zellen sind leer; die Vergleichsbasis ist %2%.</translation>
    </message>
    <message>
        <source>The mean is %1; the baseline is %2.</source>
        <translation>Der Mittelwert ist %1; die Vergleichsbasis ist %2.</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>The distribution has moved by %1%.</source>
        <translation>Die Verteilung hat sich um %1% verschoben.</translation>
    </message>
    <message>
        <source>There is no baseline yet.</source>
        <translation>Es gibt noch keine Vergleichsbasis.</translation>
    </message>
    <message>
        <source>Write previous, or a median such as median 7.</source>
        <translation>Schreiben Sie previous oder einen Median wie median 7.</translation>
    </message>
    <message>
        <source>Dates and times move with every delivery. Use an aggregate for their min or max.</source>
        <translation>Daten und Uhrzeiten verschieben sich mit jeder Lieferung. Prüfen Sie ihr min oder max mit aggregate.</translation>
    </message>
    <message>
        <source>empty share within %1</source>
        <translation>Leeranteil innerhalb %1</translation>
    </message>
    <message>
        <source>mean within %1</source>
        <translation>Mittelwert innerhalb %1</translation>
    </message>
    <message>
        <source>distribution within %1</source>
        <translation>Verteilung innerhalb %1</translation>
    </message>
    <message>
        <source>%1 must stay close to %2: %3</source>
        <translation>%1 muss nahe an %2 bleiben: %3</translation>
    </message>
    <message>
        <source>Column drift</source>
        <translation>Drift einer Spalte</translation>
    </message>
    <message>
        <source>Compared with</source>
        <translation>Verglichen mit</translation>
    </message>
    <message>
        <source>%1 must be true</source>
        <translation>%1 muss wahr sein</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>Must be true</source>
        <translation>Muss wahr sein</translation>
    </message>
    <message>
        <source>Email address</source>
        <translation>E-Mail-Adresse</translation>
    </message>
    <message>
        <source>%1 must be an email address</source>
        <translation>%1 muss eine E-Mail-Adresse sein</translation>
    </message>
    <message>
        <source>Web address</source>
        <translation>Webadresse</translation>
    </message>
    <message>
        <source>%1 must be a web address</source>
        <translation>%1 muss eine Webadresse sein</translation>
    </message>
    <message>
        <source>UUID</source>
        <translation>UUID</translation>
    </message>
    <message>
        <source>%1 must be a UUID</source>
        <translation>%1 muss eine UUID sein</translation>
    </message>
    <message>
        <source>Phone number</source>
        <translation>Telefonnummer</translation>
    </message>
    <message>
        <source>%1 must be a phone number</source>
        <translation>%1 muss eine Telefonnummer sein</translation>
    </message>
    <message>
        <source>IBAN</source>
        <translation>IBAN</translation>
    </message>
    <message>
        <source>%1 must be an IBAN</source>
        <translation>%1 muss eine IBAN sein</translation>
    </message>
    <message>
        <source>Country code: DE</source>
        <translation>Ländercode: DE</translation>
    </message>
    <message>
        <source>%1 must be a two-letter country code</source>
        <translation>%1 muss ein Ländercode aus zwei Buchstaben sein</translation>
    </message>
    <message>
        <source>Country code: DEU</source>
        <translation>Ländercode: DEU</translation>
    </message>
    <message>
        <source>%1 must be a three-letter country code</source>
        <translation>%1 muss ein Ländercode aus drei Buchstaben sein</translation>
    </message>
    <message>
        <source>Currency code: EUR</source>
        <translation>Währungscode: EUR</translation>
    </message>
    <message>
        <source>%1 must be a currency code</source>
        <translation>%1 muss ein Währungscode sein</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>%1 must be JSON</source>
        <translation>%1 muss JSON sein</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>A known format</source>
        <translation>Ein bekanntes Format</translation>
    </message>
    <message>
        <source>%1 must have %2 characters</source>
        <translation>%1 muss %2 Zeichen haben</translation>
    </message>
    <message>
        <source>%1 must not be empty</source>
        <translation>%1 darf nicht leer sein</translation>
    </message>
    <message>
        <source>Not empty</source>
        <translation>Nicht leer</translation>
    </message>
    <message>
        <source>%1 must rise from row to row</source>
        <translation>%1 muss von Zeile zu Zeile steigen</translation>
    </message>
    <message>
        <source>%1 must fall from row to row</source>
        <translation>%1 muss von Zeile zu Zeile fallen</translation>
    </message>
    <message>
        <source>%1 must never fall from row to row</source>
        <translation>%1 darf von Zeile zu Zeile nie fallen</translation>
    </message>
    <message>
        <source>%1 must never rise from row to row</source>
        <translation>%1 darf von Zeile zu Zeile nie steigen</translation>
    </message>
    <message>
        <source>In order</source>
        <translation>In Reihenfolge</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Rising</source>
        <translation>Steigend</translation>
    </message>
    <message>
        <source>Falling</source>
        <translation>Fallend</translation>
    </message>
    <message>
        <source>Neighbours must differ</source>
        <translation>Nachbarn müssen verschieden sein</translation>
    </message>
    <message>
        <source>%1 must match %2</source>
        <translation>%1 muss zu %2 passen</translation>
    </message>
    <message>
        <source>%1 is text, and as text 9 is more than 100. Give it a number type in the schema.</source>
        <translation>%1 ist Text, und als Text ist 9 mehr als 100. Geben Sie der Spalte im Schema einen Zahlentyp.</translation>
    </message>
    <message>
        <source>above %1</source>
        <translation>größer als %1</translation>
    </message>
    <message>
        <source>below %1</source>
        <translation>kleiner als %1</translation>
    </message>
    <message>
        <source>%1 must be %2</source>
        <translation>%1 muss %2 sein</translation>
    </message>
    <message>
        <source>Within a range</source>
        <translation>In einem Bereich</translation>
    </message>
    <message>
        <source>Above</source>
        <translation>Größer als</translation>
    </message>
    <message>
        <source>Below</source>
        <translation>Kleiner als</translation>
    </message>
    <message>
        <source>%1 must be in %2 (%3)</source>
        <translation>%1 muss in %2 (%3) stehen</translation>
    </message>
    <message>
        <source>%1 must be in %2 (%3), with %4 filled</source>
        <translation>%1 muss in %2 (%3) stehen, mit ausgefülltem %4</translation>
    </message>
    <message>
        <source>Found in another table</source>
        <translation>Steht in einer anderen Tabelle</translation>
    </message>
    <message>
        <source>Other table</source>
        <translation>Andere Tabelle</translation>
    </message>
    <message>
        <source>Its key, in the same order</source>
        <translation>Deren Schlüssel, in gleicher Reihenfolge</translation>
    </message>
    <message>
        <source>Its columns that must be filled</source>
        <translation>Deren Spalten, die gefüllt sein müssen</translation>
    </message>
    <message>
        <source>Pass a key that has an empty part</source>
        <translation>Schlüssel mit leerem Teil zulassen</translation>
    </message>
    <message>
        <source>The table must have %1 rows</source>
        <translation>Die Tabelle muss %1 Zeilen haben</translation>
    </message>
    <message>
        <source>The table must have as many rows as %1</source>
        <translation>Die Tabelle muss so viele Zeilen haben wie %1</translation>
    </message>
    <message numerus="yes">
        <source>It has %# [row|rows].</source>
        <translation>
            <numerusform>Sie hat %# Zeile.</numerusform>
            <numerusform>Sie hat %# Zeilen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %# [row|rows], and %1 has %2.</source>
        <translation>
            <numerusform>Sie hat %# Zeile, und %1 hat %2.</numerusform>
            <numerusform>Sie hat %# Zeilen, und %1 hat %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Row count</source>
        <translation>Zeilenzahl</translation>
    </message>
    <message numerus="yes">
        <source>It has %# [row|rows], as the baseline does.</source>
        <translation>
            <numerusform>Sie hat %# Zeile, wie die Vergleichsbasis.</numerusform>
            <numerusform>Sie hat %# Zeilen, wie die Vergleichsbasis.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %# [row|rows], %1 more than the baseline of %2 (%3).</source>
        <translation>
            <numerusform>Sie hat %# Zeile, %1 mehr als die Vergleichsbasis von %2 (%3).</numerusform>
            <numerusform>Sie hat %# Zeilen, %1 mehr als die Vergleichsbasis von %2 (%3).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %# [row|rows], %1 fewer than the baseline of %2 (%3).</source>
        <translation>
            <numerusform>Sie hat %# Zeile, %1 weniger als die Vergleichsbasis von %2 (%3).</numerusform>
            <numerusform>Sie hat %# Zeilen, %1 weniger als die Vergleichsbasis von %2 (%3).</numerusform>
        </translation>
    </message>
    <message>
        <source>fall more than %1</source>
        <translation>um mehr als %1 fallen</translation>
    </message>
    <message>
        <source>rise more than %1</source>
        <translation>um mehr als %1 steigen</translation>
    </message>
    <message>
        <source>The row count must not %1 from %2</source>
        <translation>Die Zeilenzahl darf gegenüber %2 nicht %1</translation>
    </message>
    <message>
        <source>Row-number drift</source>
        <translation>Drift der Zeilenzahl</translation>
    </message>
    <message>
        <source>May fall by</source>
        <translation>Darf fallen um</translation>
    </message>
    <message>
        <source>May rise by</source>
        <translation>Darf steigen um</translation>
    </message>
    <message>
        <source>Only %1 has: %2.</source>
        <translation>Nur %1 hat: %2.</translation>
    </message>
    <message>
        <source>Only this table has: %1.</source>
        <translation>Nur diese Tabelle hat: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Both have the same %# [column|columns].</source>
        <translation>
            <numerusform>Beide stimmen in %# Spalte überein.</numerusform>
            <numerusform>Beide stimmen in %# Spalten überein.</numerusform>
        </translation>
    </message>
    <message>
        <source>The columns and their types must be those of %1</source>
        <translation>Die Spalten und ihre Typen müssen die von %1 sein</translation>
    </message>
    <message>
        <source>Same columns as another table</source>
        <translation>Spalten wie eine andere Tabelle</translation>
    </message>
    <message>
        <source>%1 must be one of %2</source>
        <translation>%1 muss eines von %2 sein</translation>
    </message>
    <message>
        <source>%1 must not be %2</source>
        <translation>%1 darf nicht %2 sein</translation>
    </message>
    <message>
        <source>%1 must not be any of %2</source>
        <translation>%1 darf keines von %2 sein</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Ignore letter case</source>
        <translation>Groß- und Kleinschreibung ignorieren</translation>
    </message>
    <message>
        <source>One of a list</source>
        <translation>Aus einer Liste</translation>
    </message>
    <message>
        <source>None of a list</source>
        <translation>Nicht aus einer Liste</translation>
    </message>
    <message>
        <source>The query must find nothing: %1</source>
        <translation>Die Abfrage darf nichts finden: %1</translation>
    </message>
    <message>
        <source>SQL query</source>
        <translation>SQL-Abfrage</translation>
    </message>
    <message>
        <source>Rows that should not exist</source>
        <translation>Zeilen, die es nicht geben darf</translation>
    </message>
    <message>
        <source>%1 must be unique</source>
        <translation>%1 muss eindeutig sein</translation>
    </message>
    <message>
        <source>%1 together must be unique</source>
        <translation>%1 müssen zusammen eindeutig sein</translation>
    </message>
    <message>
        <source>Unique key</source>
        <translation>Eindeutiger Schlüssel</translation>
    </message>
    <message>
        <source>Keep the first</source>
        <translation>Die erste behalten</translation>
    </message>
    <message>
        <source>Keep the last</source>
        <translation>Die letzte behalten</translation>
    </message>
    <message>
        <source>Keep none</source>
        <translation>Keine behalten</translation>
    </message>
    <message numerus="yes">
        <source>%# [row|rows]</source>
        <translation>
            <numerusform>%# Zeile</numerusform>
            <numerusform>%# Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>The gate can never be reached, as it allows every row.</source>
        <translation>Die Schranke wird nie erreicht, da sie jede Zeile erlaubt.</translation>
    </message>
    <message>
        <source>Only malformed rows can reach the gate, as no test drops rows.</source>
        <translation>Nur fehlerhaft aufgebaute Zeilen erreichen die Schranke, da kein Test Zeilen aussortiert.</translation>
    </message>
    <message>
        <source>As it is written, this test cannot fail.</source>
        <translation>So geschrieben kann dieser Test nicht fehlschlagen.</translation>
    </message>
    <message>
        <source>As it is written, no value can pass this test.</source>
        <translation>So geschrieben kann kein Wert diesen Test bestehen.</translation>
    </message>
    <message>
        <source>No test uses the lookup %1.</source>
        <translation>Kein Test verwendet die Referenztabelle %1.</translation>
    </message>
    <message>
        <source>%1, unless blank</source>
        <translation>%1, sofern nicht leer</translation>
    </message>
    <message>
        <source>%1, where %2</source>
        <translation>%1, sofern gilt: %2</translation>
    </message>
    <message>
        <source>%1 must be a list, with a dash before each item.</source>
        <translation>%1 muss eine Liste sein, mit einem Strich vor jedem Eintrag.</translation>
    </message>
    <message>
        <source>The schema needs at least one column.</source>
        <translation>Das Schema braucht mindestens eine Spalte.</translation>
    </message>
    <message>
        <source>Another column has this position.</source>
        <translation>Eine andere Spalte hat diese Position.</translation>
    </message>
    <message>
        <source>The columns must match the schema</source>
        <translation>Die Spalten müssen zum Schema passen</translation>
    </message>
    <message>
        <source>Each row must have the header&apos;s shape</source>
        <translation>Jede Zeile muss die Form der Kopfzeile haben</translation>
    </message>
    <message>
        <source>The test has no kind.</source>
        <translation>Dem Test fehlt kind.</translation>
    </message>
    <message>
        <source>%1 is not a kind of test.</source>
        <translation>%1 ist keine Testart.</translation>
    </message>
    <message>
        <source>%1 is a forbidden column, so no test can use it.</source>
        <translation>%1 ist eine verbotene Spalte, daher kann kein Test sie verwenden.</translation>
    </message>
    <message>
        <source>A test of the whole table has no rows to drop. Use warn or fail.</source>
        <translation>Ein Test der ganzen Tabelle hat keine Zeilen zum Aussortieren. Verwenden Sie warn oder fail.</translation>
    </message>
    <message>
        <source>Another test is already named %1.</source>
        <translation>Ein anderer Test heißt schon %1.</translation>
    </message>
    <message>
        <source>Give the include a prefix.</source>
        <translation>Geben Sie dem include ein prefix.</translation>
    </message>
    <message>
        <source>Its sums would show the values of a sensitive column.</source>
        <translation>Die Summen würden die Werte einer vertraulichen Spalte zeigen.</translation>
    </message>
    <message>
        <source>Rows that share %1 must stay together</source>
        <translation>Zeilen mit gleichem %1 müssen zusammenbleiben</translation>
    </message>
    <message>
        <source>This is larger than a suite can be (%1 MB). Give the suite first and the table second.</source>
        <translation>Das ist größer, als eine Suite sein kann (%1 MB). Geben Sie zuerst die Suite an und dann die Tabelle.</translation>
    </message>
    <message>
        <source>This is not a suite: a suite is YAML that starts with the line rowgate: %1.</source>
        <translation>Das ist keine Suite: Eine Suite ist YAML, das mit der Zeile rowgate: %1 beginnt.</translation>
    </message>
    <message>
        <source>The suite is in format %1, and this Rowgate reads format %2. Use a newer Rowgate.</source>
        <translation>Die Suite hat das Format %1, und dieses Rowgate liest Format %2. Verwenden Sie ein neueres Rowgate.</translation>
    </message>
    <message>
        <source>No test has the tag %1.</source>
        <translation>Kein Test hat das Schlagwort %1.</translation>
    </message>
    <message numerus="yes">
        <source>%# [test is|tests are] left out of this run: %1.</source>
        <translation>
            <numerusform>%# Test ist in diesem Lauf ausgelassen: %1.</numerusform>
            <numerusform>%# Tests sind in diesem Lauf ausgelassen: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A query could misread %1. Give a number as 1250 or 1.2500 and a date as 2026-01-31, or put the param in quotes if it is text.</source>
        <translation>Eine Abfrage könnte %1 falsch lesen. Geben Sie eine Zahl wie 1250 oder 1.2500 und ein Datum wie 2026-01-31 an oder setzen Sie den Parameter in Anführungszeichen, wenn er Text ist.</translation>
    </message>
    <message>
        <source>%1 needs a plain name, and one value or none.</source>
        <translation>%1 braucht einen schlichten Namen und einen oder keinen Wert.</translation>
    </message>
    <message>
        <source>%1 is not among the suite&apos;s params.</source>
        <translation>%1 steht nicht unter den params der Suite.</translation>
    </message>
    <message>
        <source>%1 has no value. Give it with --set %2=VALUE.</source>
        <translation>%1 hat keinen Wert. Geben Sie ihn mit --set %2=WERT an.</translation>
    </message>
    <message>
        <source>%1 has no value for this delivery yet.</source>
        <translation>%1 hat für diese Lieferung noch keinen Wert.</translation>
    </message>
    <message>
        <source>The same columns or tests stand in another order.</source>
        <translation>Dieselben Spalten oder Tests stehen in anderer Reihenfolge.</translation>
    </message>
    <message>
        <source>Nothing uses the param %1.</source>
        <translation>Nichts verwendet den Parameter %1.</translation>
    </message>
    <message>
        <source>There is no rule file %1.</source>
        <translation>Es gibt keine Regeldatei %1.</translation>
    </message>
    <message>
        <source>These files include each other: %1.</source>
        <translation>Diese Dateien binden einander ein: %1.</translation>
    </message>
    <message>
        <source>A suite can include at most %1 files.</source>
        <translation>Eine Suite kann höchstens %1 Dateien einbinden.</translation>
    </message>
    <message>
        <source>A list is needed, with a dash before each item.</source>
        <translation>Nötig ist eine Liste, mit einem Strich vor jedem Eintrag.</translation>
    </message>
    <message>
        <source>Another rule file has a different lookup named %1. Name the right one in the suite.</source>
        <translation>Eine andere Regeldatei hat eine andere Referenztabelle namens %1. Nennen Sie die richtige in der Suite.</translation>
    </message>
    <message>
        <source>A query in %2 names %1, and a query&apos;s columns cannot be mapped.</source>
        <translation>Eine Abfrage in %2 nennt %1, und die Spalten einer Abfrage lassen sich nicht zuordnen.</translation>
    </message>
    <message>
        <source>No test in %2 uses a column %1.</source>
        <translation>Kein Test in %2 verwendet eine Spalte %1.</translation>
    </message>
    <message>
        <source>%1 is not one punctuation mark, tab, space or none.</source>
        <translation>%1 ist weder ein einzelnes Satzzeichen noch tab, space oder none.</translation>
    </message>
    <message>
        <source>%1 cannot be the decimal mark as well. Set decimal_mark to the other mark.</source>
        <translation>%1 kann nicht zugleich das Dezimalzeichen sein. Setzen Sie decimal_mark auf das andere Zeichen.</translation>
    </message>
    <message>
        <source>%1 is part of a number, and not a symbol.</source>
        <translation>%1 ist Teil einer Zahl und kein Symbol.</translation>
    </message>
    <message>
        <source>%1 is not a format for %2.</source>
        <translation>%1 ist kein Format für %2.</translation>
    </message>
    <message>
        <source>%1 is not a time zone. Write UTC, +07:00, or a name such as Europe/Berlin.</source>
        <translation>%1 ist keine Zeitzone. Schreiben Sie UTC, +07:00 oder einen Namen wie Europe/Berlin.</translation>
    </message>
    <message>
        <source>It needs a column of type %1, and this one is %2.</source>
        <translation>Dazu ist eine Spalte vom Typ %1 nötig, und diese ist %2.</translation>
    </message>
    <message>
        <source>Suite name</source>
        <translation>Name der Suite</translation>
    </message>
    <message>
        <source>Only warn (bronze)</source>
        <translation>Nur warnen (bronze)</translation>
    </message>
    <message>
        <source>Stop the delivery (gold)</source>
        <translation>Stoppen (gold)</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>Trennzeichen</translation>
    </message>
    <message>
        <source>Quote</source>
        <translation>Anführungszeichen</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>Sheet or table</source>
        <translation>Blatt oder Tabelle</translation>
    </message>
    <message>
        <source>Header row</source>
        <translation>Kopfzeile</translation>
    </message>
    <message>
        <source>Rows in the header</source>
        <translation>Zahl der Kopfzeilen</translation>
    </message>
    <message>
        <source>Last rows to skip</source>
        <translation>Endzeilen auslassen</translation>
    </message>
    <message>
        <source>Ignore spaces around cells</source>
        <translation>Leerzeichen um Zellen ignorieren</translation>
    </message>
    <message>
        <source>Cells may hold line breaks</source>
        <translation>Zellen dürfen Umbrüche enthalten</translation>
    </message>
    <message>
        <source>Allow new columns</source>
        <translation>Neue Spalten erlauben</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Whole number</source>
        <translation>Ganze Zahl</translation>
    </message>
    <message>
        <source>Decimal number</source>
        <translation>Dezimalzahl</translation>
    </message>
    <message>
        <source>True or false</source>
        <translation>Wahr oder falsch</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Date and time</source>
        <translation>Datum und Uhrzeit</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>Uhrzeit</translation>
    </message>
    <message>
        <source>The column is</source>
        <translation>Die Spalte ist</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>Erforderlich</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>Forbidden</source>
        <translation>Verboten</translation>
    </message>
    <message>
        <source>Cells may be empty</source>
        <translation>Zellen dürfen leer sein</translation>
    </message>
    <message>
        <source>Sensitive</source>
        <translation>Vertraulich</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Dezimalzeichen</translation>
    </message>
    <message>
        <source>Point: 3.75</source>
        <translation>Punkt: 3.75</translation>
    </message>
    <message>
        <source>Comma: 3,75</source>
        <translation>Komma: 3,75</translation>
    </message>
    <message>
        <source>Thousands marks</source>
        <translation>Tausendertrenner</translation>
    </message>
    <message>
        <source>Symbols to ignore</source>
        <translation>Zu ignorierende Symbole</translation>
    </message>
    <message>
        <source>Negatives may be</source>
        <translation>Negative Zahlen auch</translation>
    </message>
    <message>
        <source>In brackets: (12)</source>
        <translation>In Klammern: (12)</translation>
    </message>
    <message>
        <source>Signed last: 12-</source>
        <translation>Mit Minus am Ende: 12-</translation>
    </message>
    <message>
        <source>Formats</source>
        <translation>Formate</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>Zeitzone</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Other headers</source>
        <translation>Andere Überschriften</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Allow a table with no rows</source>
        <translation>Tabelle ohne Zeilen erlauben</translation>
    </message>
    <message>
        <source>Show the value of</source>
        <translation>Wert zeigen von</translation>
    </message>
    <message>
        <source>In a query, data is the table itself. Give the lookup another name.</source>
        <translation>In einer Abfrage ist data die Tabelle selbst. Geben Sie der Referenztabelle einen anderen Namen.</translation>
    </message>
    <message>
        <source>The separator and the quote must differ.</source>
        <translation>Trennzeichen und Anführungszeichen müssen verschieden sein.</translation>
    </message>
    <message>
        <source>%1 cannot be both true and false.</source>
        <translation>%1 kann nicht zugleich wahr und falsch sein.</translation>
    </message>
    <message>
        <source>Keys and values are needed here, as in {%1: …}.</source>
        <translation>Hier sind Schlüssel und Werte nötig, wie in {%1: …}.</translation>
    </message>
    <message>
        <source>Give %1 or %2, not both.</source>
        <translation>Geben Sie %1 oder %2 an, nicht beides.</translation>
    </message>
    <message>
        <source>%1 is not a key here.</source>
        <translation>%1 ist hier kein Schlüssel.</translation>
    </message>
    <message>
        <source>Inside { }, a value with a comma needs quotes, and a colon needs a space after it.</source>
        <translation>In { } braucht ein Wert mit Komma Anführungszeichen und ein Doppelpunkt ein Leerzeichen danach.</translation>
    </message>
    <message>
        <source>A list of plain values is needed, as in [a, b].</source>
        <translation>Nötig ist eine Liste schlichter Werte wie [a, b].</translation>
    </message>
    <message>
        <source>One value is needed. Put quotes around a value that starts with a bracket.</source>
        <translation>Nötig ist ein einzelner Wert. Setzen Sie einen Wert, der mit einer Klammer beginnt, in Anführungszeichen.</translation>
    </message>
    <message>
        <source>It has no value. Put quotes around a value that starts with #.</source>
        <translation>Der Wert fehlt. Setzen Sie einen Wert, der mit # beginnt, in Anführungszeichen.</translation>
    </message>
    <message>
        <source>%1 is neither true nor false.</source>
        <translation>%1 ist weder true noch false.</translation>
    </message>
    <message>
        <source>Give at least one of: %1.</source>
        <translation>Geben Sie mindestens eines davon an: %1.</translation>
    </message>
    <message>
        <source>Write a date as 2026-01-31.</source>
        <translation>Schreiben Sie ein Datum wie 2026-01-31.</translation>
    </message>
    <message>
        <source>A second YAML document starts here. A suite is one: remove the --- line.</source>
        <translation>Hier beginnt ein zweites YAML-Dokument. Eine Suite ist nur eines: Entfernen Sie die Zeile ---.</translation>
    </message>
    <message>
        <source>A suite must be UTF-8 text (%1). Save it again as UTF-8.</source>
        <translation>Eine Suite muss UTF-8-Text sein (%1). Speichern Sie sie erneut als UTF-8.</translation>
    </message>
    <message>
        <source>This is not valid YAML: %1. Indent with spaces, and put &apos;single quotes&apos; around a value that has a bracket, a quote, a colon or a backslash.</source>
        <translation>Das ist kein gültiges YAML: %1. Rücken Sie mit Leerzeichen ein und setzen Sie einen Wert mit Klammer, Anführungszeichen, Doppelpunkt oder Rückstrich in &apos;einfache Anführungszeichen&apos;.</translation>
    </message>
    <message>
        <source>The suite has more than the limit of %1 values.</source>
        <translation>Die Suite hat mehr Werte als die Grenze von %1.</translation>
    </message>
    <message>
        <source>The suite is nested too deeply.</source>
        <translation>Die Suite ist zu tief verschachtelt.</translation>
    </message>
    <message>
        <source>A value that starts with ! needs quotes around it.</source>
        <translation>Ein Wert, der mit ! beginnt, braucht Anführungszeichen.</translation>
    </message>
    <message>
        <source>A value that starts with * needs quotes around it.</source>
        <translation>Ein Wert, der mit * beginnt, braucht Anführungszeichen.</translation>
    </message>
    <message>
        <source>A key must be plain text.</source>
        <translation>Ein Schlüssel muss schlichter Text sein.</translation>
    </message>
    <message>
        <source>The key %1 is repeated; it is also on line %2. Merge the two.</source>
        <translation>Der Schlüssel %1 ist doppelt; er steht auch in Zeile %2. Führen Sie beide zusammen.</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>wahr oder falsch</translation>
    </message>
    <message>
        <source>a date</source>
        <translation>ein Datum</translation>
    </message>
    <message>
        <source>a date and time</source>
        <translation>ein Datum mit Uhrzeit</translation>
    </message>
    <message>
        <source>a time of day</source>
        <translation>eine Uhrzeit</translation>
    </message>
    <message>
        <source>%1 is not %2.</source>
        <translation>%1 lässt sich nicht als %2 lesen.</translation>
    </message>
    <message>
        <source>If %1 means empty, list it under null_values.</source>
        <translation>Bedeutet %1 leer, führen Sie es unter null_values auf.</translation>
    </message>
    <message>
        <source>A time has no year, month or day; its minutes are mm.</source>
        <translation>Eine Uhrzeit hat weder Jahr noch Monat noch Tag; ihre Minuten sind mm.</translation>
    </message>
    <message>
        <source>It needs one year (YYYY), one month (MM) and one day (DD); mm is minutes.</source>
        <translation>Nötig sind ein Jahr (YYYY), ein Monat (MM) und ein Tag (DD); mm sind Minuten.</translation>
    </message>
    <message>
        <source>A time of day needs one hour (hh) and at most one minute (mm).</source>
        <translation>Eine Uhrzeit braucht eine Stunde (hh) und höchstens eine Minute (mm).</translation>
    </message>
    <message>
        <source>Only a datetime has an offset (Z).</source>
        <translation>Nur ein datetime hat einen Versatz (Z).</translation>
    </message>
    <message numerus="yes">
        <source>Add %# [test|tests]</source>
        <translation>
            <numerusform>%# Test hinzufügen</numerusform>
            <numerusform>%# Tests hinzufügen</numerusform>
        </translation>
    </message>
    <message>
        <source>This is the table itself. Give the suite another name.</source>
        <translation>Das ist die Tabelle selbst. Geben Sie der Suite einen anderen Namen.</translation>
    </message>
    <message>
        <source>These rows have too many cells or a broken quote, and must be corrected or removed: %1.</source>
        <translation>Diese Zeilen haben zu viele Zellen oder ein offenes Anführungszeichen und müssen korrigiert oder entfernt werden: %1.</translation>
    </message>
    <message>
        <source>These rows were withheld, as they may hold a forbidden column. Correct them in the table itself, or remove them: %1.</source>
        <translation>Diese Zeilen wurden zurückgehalten, da sie eine verbotene Spalte enthalten können. Korrigieren Sie sie in der Tabelle selbst oder entfernen Sie sie: %1.</translation>
    </message>
    <message>
        <source>It is a formula with an error or no result.</source>
        <translation>Es ist eine Formel mit einem Fehler oder ohne Ergebnis.</translation>
    </message>
    <message>
        <source>The cell did not fail.</source>
        <translation>Die Zelle war fehlerfrei.</translation>
    </message>
    <message>
        <source>Two outputs have this name.</source>
        <translation>Zwei Ausgaben haben diesen Namen.</translation>
    </message>
    <message>
        <source>For SQL, the table that it is to run on</source>
        <translation>Bei SQL die Tabelle, auf der es laufen soll</translation>
    </message>
    <message>
        <source>The format: %1</source>
        <translation>Das Format: %1</translation>
    </message>
    <message>
        <source>Save clean.parquet in place of clean.csv</source>
        <translation>clean.parquet statt clean.csv speichern</translation>
    </message>
    <message>
        <source>A SELECT that gives the table, from a database</source>
        <translation>Ein SELECT, das die Tabelle aus einer Datenbank liefert</translation>
    </message>
    <message>
        <source>Where the tests run: native (here), database or spark</source>
        <translation>Wo die Tests laufen: native (hier), database oder spark</translation>
    </message>
    <message>
        <source>This program does not start: %1.</source>
        <translation>Dieses Programm startet nicht: %1.</translation>
    </message>
    <message>
        <source>--engine database needs PostgreSQL 14 or later, and a database in UTF8.</source>
        <translation>--engine database braucht PostgreSQL 14 oder neuer und eine Datenbank in UTF8.</translation>
    </message>
    <message>
        <source>--engine database needs a table in PostgreSQL, such as postgresql://host/shop#orders.</source>
        <translation>--engine database braucht eine Tabelle in PostgreSQL, etwa postgresql://host/shop#orders.</translation>
    </message>
    <message>
        <source>%1 cannot give the native engine&apos;s answer. %2</source>
        <translation>%1 kann nicht dieselbe Antwort wie die native Engine geben. %2</translation>
    </message>
    <message>
        <source>It cannot apply waivers.</source>
        <translation>Ausnahmen lassen sich dort nicht anwenden.</translation>
    </message>
    <message>
        <source>It has no test of the kind %1. Give the test a tag, and leave that out with --skip.</source>
        <translation>Dort gibt es keinen Test der Art %1. Geben Sie dem Test ein Tag und lassen Sie es mit --skip aus.</translation>
    </message>
    <message>
        <source>The tests of rows. A mark is 0 for a pass, 1 for a failure and 2 for an unknown value.</source>
        <translation>Die Tests der Zeilen. Eine Marke ist 0 für bestanden, 1 für fehlgeschlagen und 2 für einen unbekannten Wert.</translation>
    </message>
    <message>
        <source>Checked in %1. To have failing rows named, give the suite a unique key that is not sensitive.</source>
        <translation>Geprüft in %1. Damit fehlerhafte Zeilen benannt werden, geben Sie der Suite einen eindeutigen Schlüssel, der nicht vertraulich ist.</translation>
    </message>
    <message>
        <source>Checked in %1, where a row is named by its %2.</source>
        <translation>Geprüft in %1; dort wird eine Zeile durch %2 benannt.</translation>
    </message>
    <message>
        <source>Any one copy of a key is kept. To choose which, give the test order_by.</source>
        <translation>Von einem Schlüssel bleibt ein beliebiges Exemplar. Um es zu bestimmen, geben Sie dem Test order_by.</translation>
    </message>
    <message>
        <source>--engine spark needs Spark 4&apos;s pyspark on the PATH, or SPARK_HOME. To get it: micromamba install -c conda-forge pyspark openjdk</source>
        <translation>--engine spark braucht pyspark von Spark 4 im PATH oder SPARK_HOME. So erhalten Sie es: micromamba install -c conda-forge pyspark openjdk</translation>
    </message>
    <message>
        <source>Spark needs Java 17 or later on the PATH, or JAVA_HOME.</source>
        <translation>Spark braucht Java 17 oder neuer im PATH oder JAVA_HOME.</translation>
    </message>
    <message>
        <source>Spark did not finish, so the table is not checked: %1</source>
        <translation>Spark wurde nicht fertig, daher ist die Tabelle nicht geprüft: %1</translation>
    </message>
    <message>
        <source>On Spark a table takes no query, no skip_last_rows and no encoding but UTF-8.</source>
        <translation>Auf Spark gibt es für eine Tabelle keine Abfrage, kein skip_last_rows und keine Kodierung außer UTF-8.</translation>
    </message>
    <message>
        <source>Spark reads a delimited file, Parquet, or a catalog table such as spark:shop.orders.</source>
        <translation>Spark liest eine Textdatei mit Trennzeichen, Parquet oder eine Katalogtabelle wie spark:shop.orders.</translation>
    </message>
    <message>
        <source>Spark cannot take a forbidden column out of a malformed row. Use the native engine for the outputs.</source>
        <translation>Spark kann eine verbotene Spalte nicht aus einer fehlerhaft aufgebauten Zeile entfernen. Nehmen Sie für die Ausgaben die native Engine.</translation>
    </message>
    <message>
        <source>A line is not UTF-8 text, as Spark needs it.</source>
        <translation>Eine Zeile ist kein UTF-8-Text, wie Spark ihn braucht.</translation>
    </message>
    <message>
        <source>A table of one column has a blank line, which may or may not be a row.</source>
        <translation>Eine Tabelle mit einer Spalte hat eine leere Zeile, die zu den Daten gehören kann oder nicht.</translation>
    </message>
    <message>
        <source>A quote is not closed, or stands inside an unquoted cell. With read.multiline, Spark cannot tell where that row ends.</source>
        <translation>Ein Anführungszeichen ist nicht geschlossen oder steht mitten in einer Zelle. Mit read.multiline kann Spark nicht erkennen, wo diese Zeile endet.</translation>
    </message>
    <message>
        <source>--engine database moves no rows, so it has no --out. The native engine reads the same address.</source>
        <translation>--engine database bewegt keine Zeilen und hat daher kein --out. Die native Engine liest dieselbe Adresse.</translation>
    </message>
    <message>
        <source>--normalize and --xlsx need the native engine.</source>
        <translation>--normalize und --xlsx brauchen die native Engine.</translation>
    </message>
    <message>
        <source>An address must not hold a password, which others could read there. For PostgreSQL use ~/.pgpass or PGPASSWORD; for ODBC, the data source&apos;s own settings or ROWGATE_ODBC_PASSWORD.</source>
        <translation>Eine Adresse darf kein Passwort enthalten, da andere es dort lesen könnten. Nehmen Sie für PostgreSQL ~/.pgpass oder PGPASSWORD, für ODBC die Einstellungen der Datenquelle oder ROWGATE_ODBC_PASSWORD.</translation>
    </message>
    <message>
        <source>Name a table after # in the address, or give a query.</source>
        <translation>Nennen Sie in der Adresse nach # eine Tabelle, oder geben Sie eine Abfrage an.</translation>
    </message>
    <message>
        <source>The database has no table %1.</source>
        <translation>Die Datenbank hat keine Tabelle %1.</translation>
    </message>
    <message>
        <source>No connection through ODBC: %1</source>
        <translation>Keine Verbindung über ODBC: %1</translation>
    </message>
    <message>
        <source>The ODBC source did not finish, so the table is not checked: %1</source>
        <translation>Die ODBC-Quelle wurde nicht fertig, daher ist die Tabelle nicht geprüft: %1</translation>
    </message>
    <message>
        <source>A query through ODBC must be one statement, with no semicolon in it.</source>
        <translation>Eine Abfrage über ODBC muss eine einzige Anweisung ohne Semikolon sein.</translation>
    </message>
    <message>
        <source>The table has no columns.</source>
        <translation>Die Tabelle hat keine Spalten.</translation>
    </message>
    <message>
        <source>A column of decimals has more than the limit of 38 digits.</source>
        <translation>Eine Dezimalspalte hat mehr als die erlaubten 38 Stellen.</translation>
    </message>
    <message>
        <source>Parquet needs the duckdb program, which is not on the PATH. Get it from duckdb.org, or with: micromamba install -c conda-forge duckdb-cli</source>
        <translation>Parquet braucht das Programm duckdb, das nicht im PATH ist. Sie erhalten es bei duckdb.org oder mit: micromamba install -c conda-forge duckdb-cli</translation>
    </message>
    <message>
        <source>duckdb could not read or write this Parquet: %1</source>
        <translation>duckdb konnte dieses Parquet nicht lesen oder schreiben: %1</translation>
    </message>
    <message>
        <source>No connection to PostgreSQL: %1</source>
        <translation>Keine Verbindung zu PostgreSQL: %1</translation>
    </message>
    <message>
        <source>PostgreSQL did not finish, so the table is not checked: %1</source>
        <translation>PostgreSQL wurde nicht fertig, daher ist die Tabelle nicht geprüft: %1</translation>
    </message>
    <message>
        <source>Only Spark can read this. Use “rowgate run” with --engine spark.</source>
        <translation>Dies kann nur Spark lesen. Nehmen Sie „rowgate run“ mit --engine spark.</translation>
    </message>
    <message>
        <source>It cannot turn %1 into text as the native engine does.</source>
        <translation>Dort wird %1 nicht so zu Text wie in der nativen Engine.</translation>
    </message>
    <message>
        <source>ROUND needs its places as a number from -18 to 18.</source>
        <translation>ROUND braucht seine Stellen als Zahl von -18 bis 18.</translation>
    </message>
    <message>
        <source>Engines differ in the rules of named zones. Give the zone as an offset, such as +07:00.</source>
        <translation>Die Regeln benannter Zeitzonen unterscheiden sich je nach Engine. Geben Sie die Zone als Versatz an, etwa +07:00.</translation>
    </message>
    <message>
        <source>It has no exact check for %1.</source>
        <translation>Dort gibt es keine genaue Prüfung für %1.</translation>
    </message>
    <message>
        <source>It cannot replace values of %1, which are not stored as text.</source>
        <translation>Werte von %1 lassen sich dort nicht ersetzen, da sie nicht als Text gespeichert sind.</translation>
    </message>
    <message>
        <source>%1 has more than 20 digits before the point, or 18 after.</source>
        <translation>%1 hat mehr als 20 Stellen vor dem Komma oder 18 danach.</translation>
    </message>
    <message>
        <source>A number has more than 20 digits before the point, or 18 after.</source>
        <translation>Eine Zahl hat mehr als 20 Stellen vor dem Komma oder 18 danach.</translation>
    </message>
    <message>
        <source>A number has more than 38 digits.</source>
        <translation>Eine Zahl hat mehr als 38 Stellen.</translation>
    </message>
    <message>
        <source>The symbol %1 could be taken for part of a number.</source>
        <translation>Das Symbol %1 könnte als Teil einer Zahl gelten.</translation>
    </message>
    <message>
        <source>Its rows have no order. Give the test order_by.</source>
        <translation>Die Zeilen haben dort keine Reihenfolge. Geben Sie dem Test order_by.</translation>
    </message>
    <message>
        <source>A row is malformed, so its group is not known.</source>
        <translation>Eine Zeile ist fehlerhaft aufgebaut, daher ist ihre Gruppe unbekannt.</translation>
    </message>
    <message>
        <source>More than the limit of 4 billion rows fail.</source>
        <translation>Mehr als die erlaubten 4 Milliarden Zeilen schlagen fehl.</translation>
    </message>
    <message>
        <source>A cell has a letter whose upper and lower case differ between engines.</source>
        <translation>Eine Zelle hat einen Buchstaben, dessen Groß- und Kleinschreibung je nach Engine verschieden ist.</translation>
    </message>
    <message>
        <source>It cannot read the format %1.</source>
        <translation>Das Format %1 lässt sich dort nicht lesen.</translation>
    </message>
    <message>
        <source>A time has no offset, and engines differ in the rules of named zones. Give the zone as an offset, such as +07:00.</source>
        <translation>Eine Zeit hat keinen Versatz, und die Regeln benannter Zeitzonen unterscheiden sich je nach Engine. Geben Sie die Zone als Versatz an, etwa +07:00.</translation>
    </message>
    <message>
        <source>Its standard deviation differs in the last digits.</source>
        <translation>Die Standardabweichung weicht dort in den letzten Stellen ab.</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 groups.</source>
        <translation>Es gibt mehr als die erlaubten %1 Gruppen.</translation>
    </message>
    <message>
        <source>In the order of</source>
        <translation>In der Reihenfolge von</translation>
    </message>
    <message>
        <source>%1, in the order of %2</source>
        <translation>%1, in der Reihenfolge von %2</translation>
    </message>
    <message>
        <source>Database query</source>
        <translation>Datenbankabfrage</translation>
    </message>
    <message>
        <source>%1 does not look for a total in the last row.</source>
        <translation>%1 sucht in der letzten Zeile nicht nach einer Summe.</translation>
    </message>
    <message>
        <source>PostgreSQL needs the library libpq, which is not installed.</source>
        <translation>PostgreSQL braucht die Bibliothek libpq, die nicht installiert ist.</translation>
    </message>
    <message>
        <source>Exit 1 if any rule is omitted</source>
        <translation>Mit 1 enden, wenn etwas ausgelassen wird</translation>
    </message>
    <message>
        <source>Print another tool&apos;s rules as a suite</source>
        <translation>Die Regeln eines anderen Werkzeugs als Suite ausgeben</translation>
    </message>
    <message>
        <source>A file of Great Expectations, Lakehouse Plumber or Frictionless</source>
        <translation>Eine Datei von Great Expectations, Lakehouse Plumber oder Frictionless</translation>
    </message>
    <message>
        <source>Which of the file&apos;s tables, if it has several</source>
        <translation>Welche Tabelle der Datei, falls sie mehrere hat</translation>
    </message>
    <message>
        <source>Its query now runs on SQLite, whose functions and dates differ from other databases&apos;.</source>
        <translation>Die Abfrage läuft nun auf SQLite, dessen Funktionen und Datumswerte von anderen Datenbanken abweichen.</translation>
    </message>
    <message>
        <source>It needs another table.</source>
        <translation>Dazu ist eine andere Tabelle nötig.</translation>
    </message>
    <message>
        <source>It names no column.</source>
        <translation>Es ist keine Spalte genannt.</translation>
    </message>
    <message>
        <source>The rules name no column, and a schema needs one.</source>
        <translation>Die Regeln nennen keine Spalte, und ein Schema braucht eine.</translation>
    </message>
    <message>
        <source>Great Expectations 1.x suite</source>
        <translation>Suite für Great Expectations 1.x</translation>
    </message>
    <message>
        <source>Great Expectations 0.18 suite</source>
        <translation>Suite für Great Expectations 0.18</translation>
    </message>
    <message>
        <source>Great Expectations checkpoint script</source>
        <translation>Checkpoint-Skript für Great Expectations</translation>
    </message>
    <message>
        <source>Lakehouse Plumber test actions</source>
        <translation>Testaktionen für Lakehouse Plumber</translation>
    </message>
    <message>
        <source>Lakehouse Plumber expectations file</source>
        <translation>Expectations-Datei für Lakehouse Plumber</translation>
    </message>
    <message>
        <source>Databricks pipeline code</source>
        <translation>Pipeline-Code für Databricks</translation>
    </message>
    <message>
        <source>Frictionless Table Schema</source>
        <translation>Frictionless Table Schema</translation>
    </message>
    <message>
        <source>This is a Rowgate suite already.</source>
        <translation>Das ist schon eine Rowgate-Suite.</translation>
    </message>
    <message>
        <source>It has no rules for a table %1.</source>
        <translation>Sie hat keine Regeln für eine Tabelle %1.</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation>Das ist kein gültiges JSON: %1.</translation>
    </message>
    <message>
        <source>A list is needed in place of %1.</source>
        <translation>Statt %1 ist eine Liste nötig.</translation>
    </message>
    <message>
        <source>The script reads delimited text with one header row.</source>
        <translation>Das Skript liest Text mit Trennzeichen und einer Kopfzeile.</translation>
    </message>
    <message>
        <source>Its row_condition is written for pandas.</source>
        <translation>Die row_condition ist für pandas geschrieben.</translation>
    </message>
    <message>
        <source>It has no bound.</source>
        <translation>Es ist keine Grenze angegeben.</translation>
    </message>
    <message>
        <source>Databases differ in what a bracket or a backslash means in LIKE.</source>
        <translation>Datenbanken verstehen eine Klammer oder einen Backslash in LIKE verschieden.</translation>
    </message>
    <message>
        <source>The file gives no value for %1.</source>
        <translation>Die Datei gibt keinen Wert für %1 an.</translation>
    </message>
    <message>
        <source>Its parameter is fixed at the value that the file gives.</source>
        <translation>Der Parameter ist auf den Wert aus der Datei festgelegt.</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Hinweis: %1</translation>
    </message>
    <message>
        <source>Differs: %1. %2</source>
        <translation>Weicht ab: %1. %2</translation>
    </message>
    <message>
        <source>It has no rows of the table to drop, so it warns.</source>
        <translation>Es gibt keine Zeilen der Tabelle auszusondern, also wird gewarnt.</translation>
    </message>
    <message>
        <source>It has no expectations.</source>
        <translation>Sie hat keine Expectations.</translation>
    </message>
    <message>
        <source>A condition that is unknown for an empty cell fails the row.</source>
        <translation>Ist eine Bedingung wegen einer leeren Zelle unbekannt, fällt die Zeile durch.</translation>
    </message>
    <message>
        <source>Its rules are in another file. Import that one.</source>
        <translation>Die Regeln stehen in einer anderen Datei. Importieren Sie diese.</translation>
    </message>
    <message>
        <source>It is checked only in a package that has its lookup as a resource of that name.</source>
        <translation>Geprüft wird das nur in einem Paket, das die Referenztabelle als Ressource dieses Namens hat.</translation>
    </message>
    <message>
        <source>The two tools&apos; checks of this format differ for unusual values.</source>
        <translation>Die beiden Werkzeuge prüfen dieses Format bei ungewöhnlichen Werten verschieden.</translation>
    </message>
    <message>
        <source>Its lookup is the table itself. Replace both for another delivery.</source>
        <translation>Die Referenztabelle ist die Tabelle selbst. Ersetzen Sie für eine andere Lieferung beide.</translation>
    </message>
    <message>
        <source>As one expression it would be too long.</source>
        <translation>Als ein Ausdruck wäre das zu lang.</translation>
    </message>
    <message>
        <source>Date or time, as text</source>
        <translation>Datum oder Uhrzeit, als Text</translation>
    </message>
    <message>
        <source>%1 must be a date or a time spelt %2</source>
        <translation>%1 muss ein Datum oder eine Uhrzeit in der Schreibweise %2 sein</translation>
    </message>
    <message>
        <source>It needs format: date.</source>
        <translation>Dazu ist format: date nötig.</translation>
    </message>
    <message>
        <source>Missing: %1.</source>
        <translation>Es fehlen: %1.</translation>
    </message>
    <message>
        <source>%1 columns</source>
        <translation>%1 Spalten</translation>
    </message>
    <message>
        <source>%1 in this order from column %2</source>
        <translation>%1 in dieser Reihenfolge ab Spalte %2</translation>
    </message>
    <message>
        <source>The header must have %1</source>
        <translation>Die Kopfzeile muss %1 haben</translation>
    </message>
    <message>
        <source>Order and count of columns</source>
        <translation>Reihenfolge und Zahl der Spalten</translation>
    </message>
    <message>
        <source>Headers that it must have</source>
        <translation>Nötige Überschriften</translation>
    </message>
    <message>
        <source>In this order, from column</source>
        <translation>In dieser Folge, ab Spalte</translation>
    </message>
    <message>
        <source>Or count an empty part as a value</source>
        <translation>Oder einen leeren Teil als Wert zählen</translation>
    </message>
    <message numerus="yes">
        <source>%# [rule is|rules are] omitted.</source>
        <translation>
            <numerusform>%# Regel wird ausgelassen.</numerusform>
            <numerusform>%# Regeln werden ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Check rows whose cells are all empty</source>
        <translation>Zeilen prüfen, deren Zellen alle leer sind</translation>
    </message>
    <message>
        <source>%1 has no column %2.</source>
        <translation>%1 hat keine Spalte %2.</translation>
    </message>
    <message>
        <source>The query would compare %1 with %2 as text. Write the value like %3.</source>
        <translation>Die Abfrage würde %1 mit %2 als Text vergleichen. Schreiben Sie den Wert wie %3.</translation>
    </message>
    <message>
        <source>Undo --accept for this run</source>
        <translation>--accept für diesen Lauf zurücknehmen</translation>
    </message>
    <message>
        <source>These changes keep their rows in quarantine. Run again with --confirm or --reject and a cell or a column:</source>
        <translation>Diese Änderungen halten ihre Zeilen in Quarantäne. Starten Sie erneut mit --confirm oder --reject und einer Zelle oder Spalte:</translation>
    </message>
    <message>
        <source>On Spark a table takes no skip_total_row, skip_repeated_headers or pad_short_rows.</source>
        <translation>Auf Spark gibt es für eine Tabelle kein skip_total_row, skip_repeated_headers oder pad_short_rows.</translation>
    </message>
    <message>
        <source>Spark cannot read backslash escapes.</source>
        <translation>Spark kann keine Maskierung mit Backslash lesen.</translation>
    </message>
    <message>
        <source>A quoted cell has spaces around it or = before it, which only the native engine reads.</source>
        <translation>Eine Zelle in Anführungszeichen hat Leerzeichen daneben oder = davor, was nur die native Engine liest.</translation>
    </message>
    <message>
        <source>A line ends with Ctrl-Z, which only the native engine reads.</source>
        <translation>Eine Zeile endet mit Strg-Z, was nur die native Engine liest.</translation>
    </message>
    <message>
        <source>A row repeats the header.</source>
        <translation>Eine Zeile wiederholt die Überschriften.</translation>
    </message>
    <message>
        <source>The expression has more than the limit of %1 terms, counting an operand of NULLIF, BETWEEN, IN or CASE once for each use. Split it into several tests.</source>
        <translation>Der Ausdruck hat mehr als die zulässigen %1 Terme, wobei ein Operand von NULLIF, BETWEEN, IN oder CASE je Verwendung zählt. Teilen Sie ihn in mehrere Tests.</translation>
    </message>
    <message>
        <source>These returned rows are no longer rows of the table under its read settings, and are ignored: %1.</source>
        <translation>Diese zurückgegebenen Zeilen gehören mit den Leseeinstellungen nicht mehr zur Tabelle und werden ignoriert: %1.</translation>
    </message>
    <message>
        <source>The data columns seem to have been sorted without _row, so the decisions of these rows are ignored: %1.</source>
        <translation>Die Datenspalten wurden wohl ohne _row sortiert, daher werden die Entscheidungen dieser Zeilen ignoriert: %1.</translation>
    </message>
    <message>
        <source>A renamed or repeated column may hold another change of this row.</source>
        <translation>Eine umbenannte oder doppelte Spalte enthält vielleicht eine weitere Änderung dieser Zeile.</translation>
    </message>
    <message>
        <source>The data columns seem to have been sorted without _row.</source>
        <translation>Die Datenspalten wurden wohl ohne _row sortiert.</translation>
    </message>
    <message>
        <source>Run %1 was not accepted as the baseline.</source>
        <translation>Lauf %1 wurde nicht als Vergleichsbasis angenommen.</translation>
    </message>
    <message>
        <source>Each returned change must be confirmed or rejected</source>
        <translation>Jede zurückgegebene Änderung muss bestätigt oder verworfen sein</translation>
    </message>
    <message numerus="yes">
        <source>%# [change|changes] in the returned file [waits|wait] to be confirmed or rejected. Until then [its row stays|their rows stay] in quarantine, unchanged.</source>
        <translation>
            <numerusform>%# Änderung in der zurückgegebenen Datei muss noch bestätigt oder verworfen werden. Bis dahin bleibt ihre Zeile unverändert in Quarantäne.</numerusform>
            <numerusform>%# Änderungen in der zurückgegebenen Datei müssen noch bestätigt oder verworfen werden. Bis dahin bleiben ihre Zeilen unverändert in Quarantäne.</numerusform>
        </translation>
    </message>
    <message>
        <source>The total in row %1 has %2 in %3, but the readable cells above add up to %4. If that column has no sum there, list those that do under read.total_columns.</source>
        <translation>Die Summe in Zeile %1 hat %2 in %3, aber die lesbaren Zellen darüber ergeben %4. Hat diese Spalte dort keine Summe, nennen Sie die Spalten mit Summe unter read.total_columns.</translation>
    </message>
    <message>
        <source>The total in row %1 was not verified: it is malformed, or has no value in a column of type integer or decimal.</source>
        <translation>Die Summe in Zeile %1 wurde nicht geprüft: Die Zeile ist fehlerhaft aufgebaut oder hat keinen Wert in einer Spalte vom Typ integer oder decimal.</translation>
    </message>
    <message>
        <source>Row %1, the last, %2, and was checked as data.</source>
        <translation>Zeile %1, die letzte, %2 und wurde als Daten geprüft.</translation>
    </message>
    <message>
        <source>The row repeats the header.</source>
        <translation>Die Zeile wiederholt die Überschriften.</translation>
    </message>
    <message>
        <source>It is intended</source>
        <translation>Das ist gewollt</translation>
    </message>
    <message>
        <source>The records under the key %1 were read.</source>
        <translation>Gelesen wurden die Datensätze unter dem Schlüssel %1.</translation>
    </message>
    <message>
        <source>With its merged cells filled in, the sheet is larger than the limit of %1 MB.</source>
        <translation>Mit ausgefüllten verbundenen Zellen ist das Blatt größer als die Grenze von %1 MB.</translation>
    </message>
    <message>
        <source>PostgreSQL&apos;s ANSI driver cannot return Unicode text. Use the driver “PostgreSQL Unicode”.</source>
        <translation>Der ANSI-Treiber von PostgreSQL kann keinen Unicode-Text liefern. Verwenden Sie den Treiber „PostgreSQL Unicode“.</translation>
    </message>
    <message>
        <source>Check only this sheet</source>
        <translation>Nur dieses Blatt prüfen</translation>
    </message>
    <message>
        <source>They are row names</source>
        <translation>Es sind Zeilennamen</translation>
    </message>
    <message>
        <source>Quotes inside cells are escaped with a backslash.</source>
        <translation>Anführungszeichen in Zellen sind mit einem Backslash maskiert.</translation>
    </message>
    <message>
        <source>The address is not a valid PostgreSQL URI. Write it as postgresql://user@host:5432/database#table, without a password.</source>
        <translation>Die Adresse ist keine gültige PostgreSQL-URI. Schreiben Sie sie als postgresql://user@host:5432/database#table, ohne Passwort.</translation>
    </message>
    <message>
        <source>Row %1 is a total, and is not checked as data (read.skip_total_row).</source>
        <translation>Zeile %1 ist eine Summe und wird nicht als Daten geprüft (read.skip_total_row).</translation>
    </message>
    <message>
        <source>History would show too much of a sensitive column. Use an aggregate test with min and max.</source>
        <translation>Der Verlauf würde zu viel von einer vertraulichen Spalte zeigen. Verwenden Sie einen aggregate-Test mit min und max.</translation>
    </message>
    <message>
        <source>%1 is %2 here, and %3 in %4.</source>
        <translation>%1 ist hier %2 und in %4 %3.</translation>
    </message>
    <message>
        <source>Skipped rows match</source>
        <translation>Übersprungene Zeilen passen zu</translation>
    </message>
    <message>
        <source>Skip and verify a total row</source>
        <translation>Summenzeile überspringen und prüfen</translation>
    </message>
    <message>
        <source>Columns with totals</source>
        <translation>Spalten mit Summen</translation>
    </message>
    <message>
        <source>Skip rows that repeat the header</source>
        <translation>Wiederholte Überschriften überspringen</translation>
    </message>
    <message>
        <source>Pad short rows with empty cells</source>
        <translation>Kurze Zeilen mit leeren Zellen auffüllen</translation>
    </message>
    <message>
        <source>Numbers such as 4.1E+12 are intended</source>
        <translation>Zahlen wie 4.1E+12 sind gewollt</translation>
    </message>
    <message>
        <source>A backslash escapes a quote</source>
        <translation>Ein Backslash maskiert ein Anführungszeichen</translation>
    </message>
    <message>
        <source>The first column has no header cell</source>
        <translation>Die erste Spalte hat keine Überschrift</translation>
    </message>
    <message>
        <source>Two-digit years start at</source>
        <translation>Zweistellige Jahre beginnen bei</translation>
    </message>
    <message>
        <source>It needs skip_total_row: true.</source>
        <translation>Es braucht skip_total_row: true.</translation>
    </message>
    <message>
        <source>Only the failures of single rows can be waived.</source>
        <translation>Ausnahmen gibt es nur für Fehler einzelner Zeilen.</translation>
    </message>
    <message>
        <source>%1 is ambiguous. Is it %2 or %3?</source>
        <translation>%1 ist mehrdeutig. Ist %2 oder %3 gemeint?</translation>
    </message>
    <message>
        <source>The rows share so few of their %1 keys that the table would be over %2 times the size of the file, which is the limit. Are the keys themselves data?</source>
        <translation>Die Zeilen haben so wenige ihrer %1 Schlüssel gemeinsam, dass die Tabelle die Grenze vom %2-Fachen der Dateigröße überschreiten würde. Sind die Schlüssel selbst Daten?</translation>
    </message>
    <message>
        <source>The query has numbers of over 15 digits, which it cannot order exactly by a column&apos;s number, after UNION, in a row value or with a RANGE offset. Name each column in a plain ORDER BY or comparison.</source>
        <translation>Die Abfrage enthält Zahlen mit über 15 Stellen, die sie nach Spaltennummer, nach UNION, in einem Zeilenwert oder mit einem RANGE-Abstand nicht exakt ordnen kann. Nennen Sie jede Spalte in einem einfachen ORDER BY oder Vergleich.</translation>
    </message>
    <message>
        <source>Count it once</source>
        <translation>Einmal zählen</translation>
    </message>
    <message>
        <source>the outer object</source>
        <translation>dem äußeren Objekt</translation>
    </message>
    <message>
        <source>A merged number counts in each of its rows</source>
        <translation>Eine verbundene Zahl zählt in jeder ihrer Zeilen</translation>
    </message>
    <message>
        <source>Row %1 repeats the header in another column order, so the rows after it may have swapped columns. Check the joined files separately.</source>
        <translation>Zeile %1 wiederholt die Überschriften in anderer Spaltenreihenfolge, daher sind in den Zeilen danach vielleicht Spalten vertauscht. Prüfen Sie die zusammengefügten Dateien einzeln.</translation>
    </message>
    <message>
        <source>Not checked, because they are lookups or are not tables: %1.</source>
        <translation>Nicht geprüft, da Referenztabellen oder keine Tabellen: %1.</translation>
    </message>
    <message>
        <source>Print a suite in another tool&apos;s format</source>
        <translation>Eine Suite so ausgeben, wie ein anderes Werkzeug sie annimmt</translation>
    </message>
    <message>
        <source>No test fails in either run.</source>
        <translation>In keinem der beiden Läufe findet ein Test Fehler.</translation>
    </message>
    <message>
        <source>The table that the rules are for, used to infer column types</source>
        <translation>Die Tabelle, für die die Regeln gelten; sie klärt die Typen der Spalten</translation>
    </message>
    <message>
        <source>Check suites without reading a table. Exit 2 if one has an error</source>
        <translation>Suiten prüfen, ohne eine Tabelle zu lesen. Endet mit 2, wenn eine fehlerhaft ist</translation>
    </message>
    <message numerus="yes">
        <source>%1: valid, with %# [test|tests], including the schema&apos;s.</source>
        <translation>
            <numerusform>%1: in Ordnung, mit %# Test samt denen des Schemas.</numerusform>
            <numerusform>%1: in Ordnung, mit %# Tests samt denen des Schemas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The value is empty.</source>
        <translation>Der Wert ist leer.</translation>
    </message>
    <message>
        <source>Invalid arguments (%1). Add --help to see the usage.</source>
        <translation>Ungültige Argumente (%1). --help zeigt die Verwendung.</translation>
    </message>
    <message>
        <source>Rowgate checks a table against a suite of data tests, and quarantines the bad rows.</source>
        <translation>Rowgate prüft eine Tabelle mit einer Suite von Datentests und stellt die schlechten Zeilen unter Quarantäne.</translation>
    </message>
    <message numerus="yes">
        <source>%# [row is|rows are] malformed, and excluded from the column statistics.</source>
        <translation>
            <numerusform>%# Zeile ist fehlerhaft aufgebaut und fehlt in den Zahlen der Spalten.</numerusform>
            <numerusform>%# Zeilen sind fehlerhaft aufgebaut und fehlen in den Zahlen der Spalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>The separator: one character, tab, space or none</source>
        <translation>Das Trennzeichen: ein Zeichen, tab, space oder none</translation>
    </message>
    <message>
        <source>Apply the fixes in a returned quarantine file, and run the whole suite again</source>
        <translation>Die Korrekturen einer zurückgesandten Quarantänedatei einsetzen und die ganze Suite erneut ausführen</translation>
    </message>
    <message>
        <source>The returned quarantine file, CSV or workbook</source>
        <translation>Die zurückgesandte Quarantänedatei, CSV oder Arbeitsmappe</translation>
    </message>
    <message>
        <source>Apply pending changes: ROW:COLUMN, COLUMN, or all (which excludes reformatted values)</source>
        <translation>Wartende Änderungen übernehmen: ZEILE:SPALTE, SPALTE oder all für jede, die keine bloße Umschreibung ist</translation>
    </message>
    <message>
        <source>Discard unconfirmed pending changes: ROW:COLUMN, COLUMN or all</source>
        <translation>Wartende, nicht bestätigte Änderungen verwerfen: ZEILE:SPALTE, SPALTE oder all</translation>
    </message>
    <message>
        <source>%1: no pending change matches %2.</source>
        <translation>%1: Bei %2 wartet keine Änderung.</translation>
    </message>
    <message>
        <source>Why it is pending</source>
        <translation>Warum sie wartet</translation>
    </message>
    <message>
        <source>--waive-until: the date is in the past.</source>
        <translation>--waive-until: Dieser Tag ist vorbei.</translation>
    </message>
    <message>
        <source>Run a suite on a table. Exit 0: it passes the gate; 1: blocked; 2: no verdict</source>
        <translation>Eine Suite auf einer Tabelle ausführen. Ende 0: freigegeben; 1: gesperrt; 2: kein Urteil</translation>
    </message>
    <message>
        <source>Tables, directories of tables, or - for standard input; by default the suite&apos;s table</source>
        <translation>Tabellen, Verzeichnisse mit Tabellen oder - für die Standardeingabe; sonst die Tabelle der Suite</translation>
    </message>
    <message>
        <source>Another table has this name, so they would share an output directory. Run them separately.</source>
        <translation>Eine andere Tabelle heißt ebenso, und ihre Ausgaben lägen im selben Verzeichnis. Prüfen Sie beide getrennt.</translation>
    </message>
    <message>
        <source>Save clean.csv, quarantine.csv, failures.csv and result.json in this directory</source>
        <translation>clean.csv, quarantine.csv, failures.csv und result.json in diesem Verzeichnis speichern</translation>
    </message>
    <message>
        <source>Replace earlier outputs in the --out directory</source>
        <translation>Frühere Ausgaben im Verzeichnis von --out ersetzen</translation>
    </message>
    <message>
        <source>The language of the report and the quarantine files, if different</source>
        <translation>Die Sprache des Berichts und der Quarantänedateien, falls abweichend</translation>
    </message>
    <message>
        <source>Print a suite for a table, with the reason for each test and what it would quarantine</source>
        <translation>Eine Suite für eine Tabelle ausgeben, mit dem Grund jedes Tests und dem, was er unter Quarantäne stellen würde</translation>
    </message>
    <message>
        <source>The date that TODAY() returns, such as 2026-01-31</source>
        <translation>Der Tag, für den TODAY() steht, etwa 2026-01-31</translation>
    </message>
    <message>
        <source>Check that a suite finds exactly the expected errors in its fixtures. Exit 1 if not</source>
        <translation>Prüfen, ob eine Suite genau die Fehler ihrer Musterfälle findet. Endet sonst mit 1</translation>
    </message>
    <message>
        <source>The fixtures; by default all in the directory beside the suite</source>
        <translation>Die Musterfälle; sonst alle im Verzeichnis neben der Suite</translation>
    </message>
    <message numerus="yes">
        <source>%# [fixture|fixtures] of %1 [passes|pass].</source>
        <translation>
            <numerusform>%# Musterfall von %1 stimmt.</numerusform>
            <numerusform>%# Musterfälle von %1 stimmen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rowgate stopped on an unexpected error: %1</source>
        <translation>Rowgate hat wegen eines unerwarteten Fehlers angehalten: %1</translation>
    </message>
    <message>
        <source>This is a directory. Name a file in it.</source>
        <translation>Das ist ein Verzeichnis. Nennen Sie eine Datei darin.</translation>
    </message>
    <message>
        <source>This is an input of the run, and is never overwritten. Choose another path for the output.</source>
        <translation>Das ist eine Eingabe des Laufs und wird nie überschrieben. Wählen Sie einen anderen Ort für die Ausgabe.</translation>
    </message>
    <message>
        <source>SQLite error: %1.</source>
        <translation>SQLite meldet: %1.</translation>
    </message>
    <message numerus="yes">
        <source>It would quarantine %# [row|rows].</source>
        <translation>
            <numerusform>Er würde %# Zeile in Quarantäne stellen.</numerusform>
            <numerusform>Er würde %# Zeilen in Quarantäne stellen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Confirm this limit with the client.</source>
        <translation>Diese Zahl mit dem Kunden abstimmen.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of the values read as %2. It would quarantine %# [row|rows]: %3.</source>
        <translation>
            <numerusform>%1 der Werte sind als %2 lesbar. Das würde %# Zeile in Quarantäne stellen: %3.</numerusform>
            <numerusform>%1 der Werte sind als %2 lesbar. Das würde %# Zeilen in Quarantäne stellen: %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>For recurring deliveries: it detects a truncated or duplicated file.</source>
        <translation>Für eine regelmäßig gelieferte Tabelle: Er erkennt eine abgeschnittene oder verdoppelte Datei.</translation>
    </message>
    <message>
        <source>The format of %1 is ambiguous, so it is text until you set its type.</source>
        <translation>Die Zellen von %1 lassen die Schreibweise offen, daher gilt die Spalte vorerst als Text.</translation>
    </message>
    <message numerus="yes">
        <source>The column %1 has %# [cell|cells] in the form 4.1E+12, first in row %2. A spreadsheet rounds long codes to that, and their digits are lost. If the notation is intended, set read.scientific_notation: true.</source>
        <translation>
            <numerusform>Die Spalte %1 hat %# Zelle der Form 4.1E+12, in Zeile %2. Eine Tabellenkalkulation rundet lange Nummern so, und ihre Ziffern gehen verloren. Ist die Schreibweise gewollt, setzen Sie read.scientific_notation: true.</numerusform>
            <numerusform>Die Spalte %1 hat %# Zellen der Form 4.1E+12, zuerst in Zeile %2. Eine Tabellenkalkulation rundet lange Nummern so, und ihre Ziffern gehen verloren. Ist die Schreibweise gewollt, setzen Sie read.scientific_notation: true.</numerusform>
        </translation>
    </message>
    <message>
        <source>The column %1 has a number that is merged over several rows, first in row %2, and sums count it in each. Set read.repeat_merged_numbers: false to count it once, or true if that is right.</source>
        <translation>Die Spalte %1 hat eine über mehrere Zeilen verbundene Zahl, zuerst in Zeile %2, und Summen zählen sie in jeder. Setzen Sie read.repeat_merged_numbers: false, um sie einmal zu zählen, oder true, wenn das richtig ist.</translation>
    </message>
    <message numerus="yes">
        <source>The column %1 has %# two-digit [year|years] that [was|were] read as over %3 years from now, first in row %2. Set the earliest possible year as the column&apos;s century_start, such as 1930.</source>
        <translation>
            <numerusform>Die Spalte %1 hat %# zweistellige Jahreszahl, die als mehr als %3 Jahre in der Zukunft gelesen wurde, in Zeile %2. Geben Sie das früheste mögliche Jahr als century_start der Spalte an, etwa 1930.</numerusform>
            <numerusform>Die Spalte %1 hat %# zweistellige Jahreszahlen, die als mehr als %3 Jahre in der Zukunft gelesen wurden, zuerst in Zeile %2. Geben Sie das früheste mögliche Jahr als century_start der Spalte an, etwa 1930.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row %1 has several lines, mostly as wide as the table, so stray quotes may have joined rows (%# such [row|rows] in all). If cells do hold line breaks, set read.multiline: true.</source>
        <translation>
            <numerusform>Zeile %1 hat mehrere Textzeilen, meist so breit wie die Tabelle; verirrte Anführungszeichen könnten Zeilen zusammengefügt haben (insgesamt %# solche Zeile). Enthalten Zellen wirklich Umbrüche, geben Sie read.multiline: true an.</numerusform>
            <numerusform>Zeile %1 hat mehrere Textzeilen, meist so breit wie die Tabelle; verirrte Anführungszeichen könnten Zeilen zusammengefügt haben (insgesamt %# solche Zeilen). Enthalten Zellen wirklich Umbrüche, geben Sie read.multiline: true an.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%# [row has|rows have] fewer cells than the header, first row %1. If only empty last cells are missing, set read.pad_short_rows: true.</source>
        <translation>
            <numerusform>%# Zeile hat weniger Zellen als die Überschriften: Zeile %1. Fehlen nur leere letzte Zellen, setzen Sie read.pad_short_rows: true.</numerusform>
            <numerusform>%# Zeilen haben weniger Zellen als die Überschriften, zuerst Zeile %1. Fehlen nur leere letzte Zellen, setzen Sie read.pad_short_rows: true.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%# malformed [row has|rows have] a backslash before a quote, first row %1. If that is how the file escapes quotes, set read.backslash_escapes: true.</source>
        <translation>
            <numerusform>%# fehlerhaft aufgebaute Zeile hat einen Backslash vor einem Anführungszeichen: Zeile %1. Maskiert die Datei so ihre Anführungszeichen, setzen Sie read.backslash_escapes: true.</numerusform>
            <numerusform>%# fehlerhaft aufgebaute Zeilen haben einen Backslash vor einem Anführungszeichen, zuerst Zeile %1. Maskiert die Datei so ihre Anführungszeichen, setzen Sie read.backslash_escapes: true.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%# [row repeats|rows repeat] the header, first row %1, as when files are joined. To leave [it|them] out, set read.skip_repeated_headers: true.</source>
        <translation>
            <numerusform>%# Zeile wiederholt die Überschriften, wie bei zusammengefügten Dateien: Zeile %1. Um sie auszulassen, setzen Sie read.skip_repeated_headers: true.</numerusform>
            <numerusform>%# Zeilen wiederholen die Überschriften, wie bei zusammengefügten Dateien, zuerst Zeile %1. Um sie auszulassen, setzen Sie read.skip_repeated_headers: true.</numerusform>
        </translation>
    </message>
    <message>
        <source>Set read.skip_total_row: true to leave it out and verify its sums, or read.skip_last_rows: 0 if it is data.</source>
        <translation>Setzen Sie read.skip_total_row: true, um sie auszulassen und ihre Summen zu prüfen, oder read.skip_last_rows: 0, wenn es Daten sind.</translation>
    </message>
    <message>
        <source>Set read.skip_last_rows: 1 and a read.footer_pattern that it matches to leave it out, or read.skip_last_rows: 0 if it is data.</source>
        <translation>Setzen Sie read.skip_last_rows: 1 und ein passendes read.footer_pattern, um sie auszulassen, oder read.skip_last_rows: 0, wenn es Daten sind.</translation>
    </message>
    <message>
        <source>Row %1 was skipped by read.skip_last_rows, but reads as data. For a total that may be absent, set read.skip_total_row: true instead. For another footer, set a read.footer_pattern that it matches.</source>
        <translation>Zeile %1 wurde durch read.skip_last_rows übersprungen, liest sich aber wie Daten. Setzen Sie für eine Summe, die fehlen kann, stattdessen read.skip_total_row: true, und für eine andere Fußzeile ein passendes read.footer_pattern.</translation>
    </message>
    <message>
        <source>A temporary file was truncated.</source>
        <translation>Eine temporäre Datei wurde abgeschnitten.</translation>
    </message>
    <message>
        <source>In %1, the format of %2 is ambiguous. Set its type under the lookup&apos;s columns.</source>
        <translation>In %1 lässt sich %2 auf zwei Arten lesen. Geben Sie den Typ unter columns der Referenztabelle an.</translation>
    </message>
    <message>
        <source>The query returned a _row that is not a row number of the table.</source>
        <translation>Sie lieferte ein _row, das keine Zeile der Tabelle ist.</translation>
    </message>
    <message numerus="yes">
        <source>The query timed out after %# [second|seconds]. Simplify it, or raise its timeout.</source>
        <translation>
            <numerusform>Die Abfrage wurde nach %# Sekunde gestoppt. Vereinfachen Sie sie oder erhöhen Sie ihr timeout.</numerusform>
            <numerusform>Die Abfrage wurde nach %# Sekunden gestoppt. Vereinfachen Sie sie oder erhöhen Sie ihr timeout.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 is also in row %3, which is quarantined.</source>
        <translation>%1: %2 steht auch in Zeile %3, die in Quarantäne ist.</translation>
    </message>
    <message>
        <source>waived or accepted</source>
        <translation>ausgenommen oder akzeptiert</translation>
    </message>
    <message numerus="yes">
        <source>%# [row has|rows have] only empty cells and [was|were] skipped. To check [it|them], set read.keep_blank_rows: true.</source>
        <translation>
            <numerusform>%# Zeile hat nur leere Zellen und wurde übersprungen. Um sie zu prüfen, setzen Sie read.keep_blank_rows: true.</numerusform>
            <numerusform>%# Zeilen haben nur leere Zellen und wurden übersprungen. Um sie zu prüfen, setzen Sie read.keep_blank_rows: true.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%# [waiver has|waivers have] expired.</source>
        <translation>
            <numerusform>%# Ausnahme ist abgelaufen.</numerusform>
            <numerusform>%# Ausnahmen sind abgelaufen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%# [row is|rows are] quarantined with the failing rows of [its|their] group.</source>
        <translation>
            <numerusform>%# Zeile wird mit den fehlerhaften Zeilen ihrer Gruppe in Quarantäne gestellt.</numerusform>
            <numerusform>%# Zeilen werden mit den fehlerhaften Zeilen ihrer Gruppe in Quarantäne gestellt.</numerusform>
        </translation>
    </message>
    <message>
        <source>It checked no rows. Correct its where, or set allow_no_rows: true on it.</source>
        <translation>Er hat keine Zeile geprüft. Korrigieren Sie sein where oder geben Sie bei ihm allow_no_rows: true an.</translation>
    </message>
    <message>
        <source>Not counted as failures: %1.</source>
        <translation>Nicht als Fehler gezählt: %1.</translation>
    </message>
    <message numerus="yes">
        <source>The query returned %# [row|rows]; the threshold is %1.</source>
        <translation>
            <numerusform>Sie findet %# Zeile; die Schwelle ist %1.</numerusform>
            <numerusform>Sie findet %# Zeilen; die Schwelle ist %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first row has %1.</source>
        <translation>Die erste hat %1.</translation>
    </message>
    <message numerus="yes">
        <source>In %# [row|rows] the result is unknown, as a value is empty, unreadable or cannot be computed.</source>
        <translation>
            <numerusform>In %# Zeile ist die Antwort unbekannt, da ein Wert leer, unlesbar oder nicht berechenbar ist.</numerusform>
            <numerusform>In %# Zeilen ist die Antwort unbekannt, da ein Wert leer, unlesbar oder nicht berechenbar ist.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %1, %# [row is|rows are] malformed or [has|have] an unreadable key, first row %2. If its keys have another format, set that format under its columns.</source>
        <translation>
            <numerusform>In %1 ist %# Zeile fehlerhaft aufgebaut oder ohne lesbaren Schlüssel, zuerst Zeile %2. Schreibt sie Schlüssel anders, geben Sie das unter ihren columns an.</numerusform>
            <numerusform>In %1 sind %# Zeilen fehlerhaft aufgebaut oder ohne lesbaren Schlüssel, zuerst Zeile %2. Schreibt sie Schlüssel anders, geben Sie das unter ihren columns an.</numerusform>
        </translation>
    </message>
    <message>
        <source>The table has no rows. If that is expected, set gate.allow_empty: true.</source>
        <translation>Die Tabelle hat keine Zeilen. Ist das zu erwarten, geben Sie gate.allow_empty: true an.</translation>
    </message>
    <message numerus="yes">
        <source>%# failing [row passes|rows pass] the gate because the client accepted [it|them].</source>
        <translation>
            <numerusform>%# fehlerhafte Zeile geht durch, weil der Kunde sie akzeptiert hat.</numerusform>
            <numerusform>%# fehlerhafte Zeilen gehen durch, weil der Kunde sie akzeptiert hat.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There [is|are] %# [doubt|doubts] to resolve.</source>
        <translation>
            <numerusform>%# Zweifel ist zu klären.</numerusform>
            <numerusform>%# Zweifel sind zu klären.</numerusform>
        </translation>
    </message>
    <message>
        <source>Passed with warnings</source>
        <translation>Bestanden mit Warnungen</translation>
    </message>
    <message>
        <source>The regular expression is not valid RE2, which has no look-around or back-references: %1.</source>
        <translation>Der reguläre Ausdruck ist kein gültiges RE2, das weder Lookaround noch Rückverweise kennt: %1.</translation>
    </message>
    <message>
        <source>This format supports only simple column checks, which cannot express the test.</source>
        <translation>Dieses Format kennt nur einfache Prüfungen einer Spalte, und der Test braucht mehr.</translation>
    </message>
    <message>
        <source>%1 is not a valid name in Spark SQL.</source>
        <translation>%1 ist in Spark SQL kein gültiger Name.</translation>
    </message>
    <message>
        <source>Omitted: %1. %2</source>
        <translation>Ausgelassen: %1. %2</translation>
    </message>
    <message>
        <source>It is not valid in the source format (%1).</source>
        <translation>Das ist nicht so geschrieben, wie jenes Werkzeug es braucht (%1).</translation>
    </message>
    <message>
        <source>It has no rule that can be converted.</source>
        <translation>Keine Regel darin lässt sich übertragen.</translation>
    </message>
    <message>
        <source>%1 has no equivalent in Rowgate.</source>
        <translation>%1 hat hier keine Entsprechung.</translation>
    </message>
    <message>
        <source>Its query has a date or a time, which SQLite stores as text and would compare incorrectly.</source>
        <translation>Die Abfrage enthält ein Datum oder eine Uhrzeit, die SQLite als Text hält und falsch vergleichen würde.</translation>
    </message>
    <message>
        <source>The only table in its query is assumed to be the suite&apos;s table.</source>
        <translation>Die eine Tabelle, die die Abfrage liest, gilt als die der Suite.</translation>
    </message>
    <message>
        <source>Its query reads several tables. Specify the suite&apos;s table, so that its columns can be identified.</source>
        <translation>Die Abfrage liest mehrere Tabellen. Geben Sie die Tabelle der Suite an, damit sich die Spalten zuordnen lassen.</translation>
    </message>
    <message>
        <source>Rows are unordered in Spark, so an arbitrary row of a duplicate key is kept. Set order_by on the test.</source>
        <translation>Zeilen haben dort keine Reihenfolge, also bleibt irgendeine Kopie eines Schlüssels. Geben Sie dem Test order_by.</translation>
    </message>
    <message>
        <source>Spark keeps 20 digits before the decimal point and 18 after, does not normalize text to NFC, trims only common spaces, and requires UTC as the session time zone.</source>
        <translation>Spark behält 20 Stellen vor und 18 nach dem Komma, bringt Text nicht in NFC, entfernt nur übliche Leerzeichen und braucht UTC als Zeitzone der Sitzung.</translation>
    </message>
    <message>
        <source>Waived rows fail in the export.</source>
        <translation>Die ausgenommenen Zeilen fallen dort durch.</translation>
    </message>
    <message>
        <source>The export masks no values.</source>
        <translation>Dort wird kein Wert verdeckt.</translation>
    </message>
    <message>
        <source>Each parameter is fixed at its current value.</source>
        <translation>Jeder ist auf seinen jetzigen Wert festgelegt.</translation>
    </message>
    <message>
        <source>This is not a Great Expectations suite, Lakehouse Plumber file or Table Schema.</source>
        <translation>Das ist weder eine Suite von Great Expectations noch eine Datei von Lakehouse Plumber noch ein Table Schema.</translation>
    </message>
    <message>
        <source>This format has no equivalent.</source>
        <translation>Dieses Format hat nichts dergleichen.</translation>
    </message>
    <message>
        <source>It checks file parsing, but the export runs on a table that is already typed.</source>
        <translation>Es geht um das Lesen einer Datei, und dort hat die Tabelle ihre Spalten und Typen schon.</translation>
    </message>
    <message>
        <source>It applies to the table %1, which needs its own suite. Import the file again for that table.</source>
        <translation>Es geht um die Tabelle %1, die eine eigene Suite braucht. Importieren Sie die Datei für diese Tabelle noch einmal.</translation>
    </message>
    <message>
        <source>The export matches this column only by its name.</source>
        <translation>Die Spalte wird dort nur an ihrem Namen erkannt.</translation>
    </message>
    <message>
        <source>The column is optional, but its tests fail in the export if it is absent.</source>
        <translation>Die Spalte ist optional, aber ihre Tests scheitern dort, wenn sie fehlt.</translation>
    </message>
    <message>
        <source>The script does not support total rows, repeated headers, short rows, backslash escapes or row names.</source>
        <translation>Das Skript kennt keine Summenzeile, wiederholten Überschriften, kurzen Zeilen, Backslash-Maskierung oder Zeilennamen.</translation>
    </message>
    <message>
        <source>The script skips the last rows even if they are data.</source>
        <translation>Die letzten Zeilen werden dort auch übersprungen, wenn sie Daten sind.</translation>
    </message>
    <message>
        <source>The script uses floating point for decimals, and an unreadable cell fails every test that uses its column.</source>
        <translation>Dezimalzahlen sind dort Gleitkommazahlen, und eine unlesbare Zelle fällt durch jeden Test, der ihre Spalte nennt.</translation>
    </message>
    <message>
        <source>Only the checkpoint script supports warn and drop. In the exported suite, every action is fail.</source>
        <translation>Nur das Checkpoint-Skript warnt oder sondert aus. In der Suite ist ein Fehler ein Fehler.</translation>
    </message>
    <message>
        <source>Great Expectations uses floating-point bounds, which cannot represent %1.</source>
        <translation>Eine Grenze ist dort eine Gleitkommazahl, die %1 nicht darstellen kann.</translation>
    </message>
    <message>
        <source>In Great Expectations, every row of a duplicate key fails, including the one that Rowgate keeps.</source>
        <translation>Dort fällt jede Kopie eines doppelten Schlüssels durch, auch die, die Rowgate behält.</translation>
    </message>
    <message>
        <source>Great Expectations computes the aggregate in floating point.</source>
        <translation>Die Kennzahl wird dort in Gleitkomma berechnet.</translation>
    </message>
    <message>
        <source>A new or forbidden column passes in the export.</source>
        <translation>Eine neue oder verbotene Spalte besteht dort.</translation>
    </message>
    <message>
        <source>It checks file parsing, which only the checkpoint script does.</source>
        <translation>Es geht um das Lesen der Datei, und das tut das Checkpoint-Skript.</translation>
    </message>
    <message>
        <source>Its threshold has no equivalent in the export, so no row may fail.</source>
        <translation>Die Schwelle hat dort keine Entsprechung, also darf keine Zeile durchfallen.</translation>
    </message>
    <message>
        <source>Its threshold is exported as an integer percentage of the non-empty cells, and so may be stricter.</source>
        <translation>Die Schwelle ist dort ein ganzer Prozentsatz der gefüllten Zellen und kann daher strenger sein.</translation>
    </message>
    <message>
        <source>Only the checkpoint script supports it.</source>
        <translation>Das Checkpoint-Skript hat sie.</translation>
    </message>
    <message>
        <source>The export uses cells as the table stores them: already typed, and not trimmed or reformatted.</source>
        <translation>Der Export verwendet Zellen so, wie die Tabelle sie speichert: schon typisiert, weder gekürzt noch umformatiert.</translation>
    </message>
    <message>
        <source>Word boundaries use only ASCII letters in Rowgate.</source>
        <translation>Die Wortgrenze richtet sich hier nach ASCII-Buchstaben.</translation>
    </message>
    <message>
        <source>It becomes two tests, each with its own threshold.</source>
        <translation>Hier sind es zwei Tests, jeder mit seiner Schwelle.</translation>
    </message>
    <message>
        <source>Cells in a file have no storage type, so %1 cannot be checked.</source>
        <translation>Eine Zelle einer Datei ist nicht als %1 gespeichert, und ihr Inhalt sagt nichts darüber.</translation>
    </message>
    <message>
        <source>It becomes the column&apos;s type in the schema, which tests whether cells parse as that type.</source>
        <translation>Das ist der Typ der Spalte im Schema, der prüft, als was sich die Zellen lesen lassen.</translation>
    </message>
    <message>
        <source>It requires the exact digits of a rounded value, which differ between engines.</source>
        <translation>Verlangt sind die genauen Ziffern einer gerundeten Zahl, und die sind je nach Engine verschieden.</translation>
    </message>
    <message>
        <source>An empty string is an empty cell in Rowgate, which passes.</source>
        <translation>Ein leerer Text ist hier eine leere Zelle, und die besteht.</translation>
    </message>
    <message>
        <source>Its list mixes value types, so cells are compared as text.</source>
        <translation>Die Liste mischt Arten von Werten, also werden Zellen als Text verglichen.</translation>
    </message>
    <message>
        <source>Its mostly is not a fraction from 0 to 1.</source>
        <translation>mostly ist kein Anteil von 0 bis 1.</translation>
    </message>
    <message>
        <source>It always passes, so it needs no test.</source>
        <translation>Sie schließt nichts aus und braucht daher keinen Test.</translation>
    </message>
    <message>
        <source>%1 is not supported for this expectation.</source>
        <translation>%1 hat bei dieser Expectation keine Entsprechung.</translation>
    </message>
    <message>
        <source>A test action does not drop rows from its source. An expectations file does.</source>
        <translation>Eine Testaktion nimmt keine Zeile aus ihrer Quelle. Eine Expectations-Datei tut das.</translation>
    </message>
    <message>
        <source>Lakehouse Plumber counts a duplicate key once, regardless of its row count.</source>
        <translation>Ein doppelter Schlüssel zählt dort einmal, egal wie viele Kopien er hat.</translation>
    </message>
    <message>
        <source>Its query was written for SQLite, but the export runs it on Spark. Test it on Spark.</source>
        <translation>Die Abfrage wurde für SQLite geschrieben und läuft dort auf Spark. Probieren Sie sie aus.</translation>
    </message>
    <message>
        <source>An expectation can check only one row at a time.</source>
        <translation>Eine Expectation sieht nur eine Zeile.</translation>
    </message>
    <message>
        <source>An empty cell passes it in Rowgate. Databricks may count one as a violation.</source>
        <translation>Eine leere Zelle besteht hier. Databricks kann sie als Verstoß zählen.</translation>
    </message>
    <message>
        <source>Its row filter cannot be expressed in pandas.</source>
        <translation>Der Zeilenfilter lässt sich in pandas nicht ausdrücken.</translation>
    </message>
    <message>
        <source>pandas cannot represent the date %1.</source>
        <translation>pandas kann das Datum %1 nicht speichern.</translation>
    </message>
    <message>
        <source>%1 in a character class has no equivalent in Rowgate.</source>
        <translation>%1 in eckigen Klammern hat hier keine Entsprechung.</translation>
    </message>
    <message>
        <source>%1 has no equivalent in the export.</source>
        <translation>Für %1 gibt es dort keine Entsprechung.</translation>
    </message>
    <message>
        <source>Omitted from the import. %1</source>
        <translation>Beim Import ausgelassen. %1</translation>
    </message>
    <message>
        <source>Its lookup table is assumed to be a file in the suite&apos;s directory. Correct the path under lookups.</source>
        <translation>Die andere Tabelle gilt als Datei neben der Suite. Korrigieren Sie das unter lookups.</translation>
    </message>
    <message>
        <source>Its rules use ordering comparisons but declare no type, so the type is a guess.</source>
        <translation>Die Regeln ordnen die Spalte, nennen aber keinen Typ; der Typ ist also geraten.</translation>
    </message>
    <message>
        <source>In Rowgate, headers are case-insensitive, and a number with spaces around it is unreadable.</source>
        <translation>Überschriften passen hier in jeder Groß- und Kleinschreibung, und eine Zahl mit Leerzeichen drumherum ist unlesbar.</translation>
    </message>
    <message>
        <source>Any number of rows may be dropped, as in the source tool. Set gate.max_bad_rows to limit that.</source>
        <translation>Wie dort dürfen beliebig viele Zeilen wegfallen. Begrenzen Sie das mit gate.max_bad_rows.</translation>
    </message>
    <message>
        <source>Table Schema has no actions or thresholds: any failure makes the table invalid.</source>
        <translation>Dort gibt es weder Aktionen noch Schwellen: Jeder Fehler macht die Tabelle ungültig.</translation>
    </message>
    <message>
        <source>The column&apos;s format has no equivalent in Table Schema, so it is exported as text.</source>
        <translation>Das Format der Spalte hat in Table Schema keine Entsprechung, also wird sie als Text exportiert.</translation>
    </message>
    <message>
        <source>Table Schema allows a thousands separator anywhere in a number.</source>
        <translation>Ein Tausendertrenner darf dort überall in einer Zahl stehen.</translation>
    </message>
    <message>
        <source>Table Schema cannot compare a time that has an offset with one that has none.</source>
        <translation>Eine Zeit mit Versatz und eine ohne lassen sich dort nicht vergleichen.</translation>
    </message>
    <message>
        <source>A column can have only one %1 in Table Schema.</source>
        <translation>Eine Spalte kann dort nur ein %1 haben.</translation>
    </message>
    <message>
        <source>Its strict bound is exported as an inclusive bound, tightened by 1e-18.</source>
        <translation>Die strenge Grenze ist dort eine einschließende, um 1e-18 weiter innen.</translation>
    </message>
    <message>
        <source>The first row of a duplicate key passes in Table Schema.</source>
        <translation>Die erste Kopie eines Schlüssels besteht dort.</translation>
    </message>
    <message>
        <source>If one column is optional, all are optional in Table Schema.</source>
        <translation>Ist eine Spalte optional, sind es dort alle.</translation>
    </message>
    <message>
        <source>The export does not trim text, and an unreadable cell fails only its type check. Python parses the cells: it accepts NaN, inf, 1_000 and one-digit days, and requires seconds in a time.</source>
        <translation>Text wird dort nicht gekürzt, und eine unlesbare Zelle fällt nur bei ihrem Typ durch. Python liest die Zellen: Es nimmt NaN, inf, 1_000 und einstellige Tage an und braucht bei Uhrzeiten die Sekunden.</translation>
    </message>
    <message>
        <source>%1 is not a local file. Download it, and import that.</source>
        <translation>%1 ist keine Datei hier. Laden Sie sie herunter und importieren Sie diese.</translation>
    </message>
    <message>
        <source>An empty string is always an empty cell in Rowgate.</source>
        <translation>Eine Zelle ohne Text ist hier immer leer.</translation>
    </message>
    <message>
        <source>A key with an empty column fails in Rowgate.</source>
        <translation>Ein Schlüssel mit leerem Teil fällt hier durch.</translation>
    </message>
    <message>
        <source>Set the equivalent option in the suite&apos;s read section.</source>
        <translation>Geben Sie im Abschnitt read der Suite an, wie die Datei gelesen wird.</translation>
    </message>
    <message>
        <source>This is a file. The outputs need a directory.</source>
        <translation>Das ist eine Datei. Die Ausgaben brauchen ein Verzeichnis.</translation>
    </message>
    <message>
        <source>A directory has the name of an output file. Choose another output directory.</source>
        <translation>Ein Verzeichnis trägt den Namen einer Ausgabe. Wählen Sie ein anderes Verzeichnis für die Ausgaben.</translation>
    </message>
    <message>
        <source>The directory contains earlier outputs (%1). Choose another, or replace them with --force.</source>
        <translation>Das Verzeichnis enthält frühere Ausgaben (%1). Wählen Sie ein anderes oder ersetzen Sie sie mit --force.</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Tests that found errors: %1 of %2.</source>
        <translation>Tests mit Befund: %1 von %2.</translation>
    </message>
    <message>
        <source>The workbook could not be written completely. Check the free space and the permissions.</source>
        <translation>Die Arbeitsmappe ließ sich nicht vollständig schreiben. Prüfen Sie den freien Platz und die Rechte.</translation>
    </message>
    <message>
        <source>Correct the coloured cells. Red ones quarantine the row; amber ones are only warnings.</source>
        <translation>Korrigieren Sie die farbigen Zellen. Rote stellen die Zeile unter Quarantäne; gelbe sind nur Warnungen.</translation>
    </message>
    <message>
        <source>In %1, is %2 %3 or %4? The format is ambiguous, so the column is text until you choose one.</source>
        <translation>Steht %2 in %1 für %3 oder %4? Die Zellen lassen es offen, daher gilt die Spalte vorerst als Text.</translation>
    </message>
    <message>
        <source>A PostgreSQL table has no row order, so skip_last_rows does not apply. Exclude the rows with a query.</source>
        <translation>Eine Tabelle in PostgreSQL hat keine letzten Zeilen. Lassen Sie sie mit einer Abfrage aus statt mit skip_last_rows.</translation>
    </message>
    <message>
        <source>The directory contains outputs of the native engine. Choose another.</source>
        <translation>Das Verzeichnis enthält Ausgaben der nativen Engine. Wählen Sie ein anderes.</translation>
    </message>
    <message>
        <source>Spark wrote a different number of rows than it checked. On a cluster, --out must be a directory that every worker shares.</source>
        <translation>Spark hat eine andere Zahl von Zeilen geschrieben als geprüft. Auf einem Cluster muss --out ein Ort sein, den alle Worker teilen.</translation>
    </message>
    <message>
        <source>A quoted cell continues past the end of its line. If cells contain line breaks, set read.multiline: true.</source>
        <translation>Eine Zelle in Anführungszeichen reicht über das Zeilenende hinaus. Wenn Zellen Zeilenumbrüche enthalten, geben Sie read.multiline: true an.</translation>
    </message>
    <message>
        <source>Row %1 of this file is malformed. Open it in a spreadsheet, correct that row and save it again.</source>
        <translation>Zeile %1 dieser Datei ist fehlerhaft aufgebaut. Öffnen Sie die Datei in einer Tabellenkalkulation, korrigieren Sie die Zeile und speichern Sie erneut.</translation>
    </message>
    <message>
        <source>The returned file has a column %2 that was not sent. Its values in these rows are not applied: %1.</source>
        <translation>Die zurückgegebene Datei hat eine Spalte %2, die nicht gesendet wurde. Was diese Zeilen dort enthalten, wird nicht übernommen: %1.</translation>
    </message>
    <message>
        <source>These decisions are neither remove nor accept, and are ignored: %1.</source>
        <translation>Diese Entscheidungen sind weder entfernen noch akzeptieren und zählen nicht: %1.</translation>
    </message>
    <message>
        <source>In row %1 of this file, _row and _check do not match. They were edited or sorted separately, or the table&apos;s read settings have changed.</source>
        <translation>In Zeile %1 dieser Datei gehören _row und _check nicht zusammen. Sie wurden bearbeitet oder getrennt sortiert, oder die Tabelle wird jetzt anders gelesen.</translation>
    </message>
    <message>
        <source>A spreadsheet may have reformatted the value automatically.</source>
        <translation>Eine Tabellenkalkulation hat den Wert vielleicht automatisch umformatiert.</translation>
    </message>
    <message>
        <source>Most of the row differs, so it may be a different row.</source>
        <translation>Die Zeile weicht größtenteils ab und ist vielleicht eine andere.</translation>
    </message>
    <message>
        <source>The row&apos;s malformed cell was not corrected.</source>
        <translation>Die Zeile ist in einer Zelle fehlerhaft, die unverändert blieb.</translation>
    </message>
    <message>
        <source>This directory contains no table.</source>
        <translation>Dieses Verzeichnis enthält keine Tabelle.</translation>
    </message>
    <message>
        <source>This script assumes that all columns are stored as text. Name the table to get the exact SQL for it.</source>
        <translation>Für eine Tabelle, deren Spalten alle als Text gespeichert sind. Nennen Sie die Tabelle, um genau das zu erhalten, was auf ihr liefe.</translation>
    </message>
    <message>
        <source>A mapping is expected, as in {test: [2, 5]}.</source>
        <translation>Nötig sind Paare wie in {test: [2, 5]}.</translation>
    </message>
    <message>
        <source>Only Spark can write to an address. Name a directory here.</source>
        <translation>Nur Spark kann an eine Adresse schreiben. Nennen Sie ein Verzeichnis auf diesem Rechner.</translation>
    </message>
    <message>
        <source>This is a directory or a device. A report needs a file.</source>
        <translation>Dies ist ein Verzeichnis oder ein Gerät. Ein Bericht braucht eine Datei.</translation>
    </message>
    <message numerus="yes">
        <source>A spreadsheet reformatted %# [cell|cells] that did not fail. The table keeps its original format.</source>
        <translation>
            <numerusform>Eine Tabellenkalkulation hat %# fehlerfreie Zelle umformatiert. Die Tabelle behält ihr ursprüngliches Format.</numerusform>
            <numerusform>Eine Tabellenkalkulation hat %# fehlerfreie Zellen umformatiert. Die Tabelle behält ihr ursprüngliches Format.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For %# [row|rows] that this file lacks, the earlier fixes in %1 still apply.</source>
        <translation>
            <numerusform>Für %# Zeile, die in dieser Datei fehlt, gelten die früheren Korrekturen in %1.</numerusform>
            <numerusform>Für %# Zeilen, die in dieser Datei fehlen, gelten die früheren Korrekturen in %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The directory contains the Parquet parts of one table, and also %1. Remove that, or name each table.</source>
        <translation>Das Verzeichnis enthält Parquet, das eine Tabelle wäre, und außerdem %1. Entfernen Sie das, oder nennen Sie jede Tabelle einzeln.</translation>
    </message>
    <message>
        <source>This is a Delta, Iceberg or Hudi table, whose directory also contains outdated rows. Name it as a catalog table, with --engine spark.</source>
        <translation>Dies ist eine Delta-, Iceberg- oder Hudi-Tabelle, deren Verzeichnis auch veraltete Zeilen enthält. Nennen Sie sie als Katalogtabelle, mit --engine spark.</translation>
    </message>
    <message>
        <source>Row %1, above the header, has many values and may be data. If it is not, set read.header_row: %2.</source>
        <translation>Zeile %1 über den Überschriften hat viele Werte und enthält vielleicht Daten. Falls nicht, geben Sie read.header_row: %2 an.</translation>
    </message>
    <message>
        <source>Row %1 was taken as the header and not checked, but it has a number, a date or an email address. Set read.header_row: 0 if the table has no header, or %1 if this is it.</source>
        <translation>Zeile %1 wurde als Überschriften genommen und nicht geprüft, enthält aber eine Zahl, ein Datum oder eine E-Mail-Adresse. Setzen Sie read.header_row: 0, wenn die Tabelle keine Überschriften hat, oder %1, wenn sie es sind.</translation>
    </message>
    <message>
        <source>A header cell is merged down to row %1, which was checked as data. Set read.header_rows: %2.</source>
        <translation>Eine Überschrift ist bis Zeile %1 verbunden, die als Daten geprüft wurde. Setzen Sie read.header_rows: %2.</translation>
    </message>
    <message>
        <source>The rows have one cell more than the header. If the first column holds row names, set read.row_names: true.</source>
        <translation>Die Zeilen haben eine Zelle mehr als die Überschriften. Enthält die erste Spalte Zeilennamen, setzen Sie read.row_names: true.</translation>
    </message>
    <message>
        <source>The rows have one cell more than the header, so the first column was read as row names. Set read.row_names: true to confirm that, or false if it is wrong.</source>
        <translation>Die Zeilen haben eine Zelle mehr als die Überschriften, daher wurde die erste Spalte als Zeilennamen gelesen. Setzen Sie read.row_names: true zur Bestätigung oder false, wenn das falsch ist.</translation>
    </message>
    <message>
        <source>Only the records under %1 were checked, but the table may also be in: %2. Set read.sheet to the correct key.</source>
        <translation>Nur die Datensätze unter %1 wurden geprüft, aber die Tabelle steht vielleicht auch in: %2. Geben Sie den richtigen Schlüssel als read.sheet an.</translation>
    </message>
    <message>
        <source>The JSON array is never closed, so the file is truncated or damaged. Ask for it again.</source>
        <translation>Das JSON-Array wird nie geschlossen; die Datei ist abgeschnitten oder beschädigt. Fordern Sie sie erneut an.</translation>
    </message>
    <message>
        <source>There is text after the JSON array. A table is one array of objects, or an object on each line.</source>
        <translation>Auf das JSON-Array folgt noch etwas. Eine Tabelle ist ein Array von Objekten oder ein Objekt je Zeile.</translation>
    </message>
    <message>
        <source>With these fixes row %1 would be lost: it is blank, or a stray quote above runs into it. To delete a row, use the decision remove.</source>
        <translation>Mit diesen Korrekturen ginge Zeile %1 verloren: Sie ist leer, oder ein verirrtes Anführungszeichen darüber reicht in sie hinein. Soll eine Zeile wegfallen, entscheiden Sie auf entfernen.</translation>
    </message>
    <message>
        <source>The parts store only some of the partition columns in their directory names. Name the parts one by one.</source>
        <translation>Die Teile speichern einige der Spalten, nach denen ihre Verzeichnisse benannt sind, aber nicht alle. Nennen Sie die Teile einzeln.</translation>
    </message>
    <message>
        <source>The parts %1 and %2 differ in their columns or types. Check them separately.</source>
        <translation>Die Teile %1 und %2 unterscheiden sich in Spalten oder Typen. Prüfen Sie sie getrennt.</translation>
    </message>
    <message>
        <source>A query needs a database, and this is not one. Remove read.query or --query.</source>
        <translation>Eine Abfrage braucht eine Datenbank, und dies ist keine. Entfernen Sie read.query oder --query.</translation>
    </message>
    <message>
        <source>The address names a table, and a query is also set. Remove one of them.</source>
        <translation>Die Adresse nennt eine Tabelle, und es gibt auch eine Abfrage. Entfernen Sie eines von beiden.</translation>
    </message>
    <message>
        <source>One chunk of this file expands to more than the limit of %1 MB. Check it for stray cells far to the right, or for very long text.</source>
        <translation>Ein kleiner Teil dieser Datei ergibt mehr Tabelle als die Grenze von %1 MB. Suchen Sie nach verirrten Zellen weit rechts oder sehr langem Text.</translation>
    </message>
    <message>
        <source>The gzip file is damaged or truncated. Ask for it again.</source>
        <translation>Die gzip-Datei ist beschädigt oder abgeschnitten. Fordern Sie sie erneut an.</translation>
    </message>
    <message>
        <source>The gzip file decompresses to more than the limit of %1 times its size. If you trust it, decompress it yourself.</source>
        <translation>Entpackt ist die gzip-Datei größer als die Grenze, das %1-Fache ihrer Größe. Wenn Sie ihr trauen, entpacken Sie sie selbst.</translation>
    </message>
    <message>
        <source>The uncompressed workbook part %1 is larger than the limit of %2 MB. Save the sheet as CSV.</source>
        <translation>Entpackt ist der Teil %1 der Arbeitsmappe größer als die Grenze von %2 MB. Speichern Sie das Blatt als CSV.</translation>
    </message>
    <message>
        <source>These sheets have the same columns as %1, and were not checked: %2. Check each with --sheet, or set read.sheet.</source>
        <translation>Diese Blätter haben dieselben Spalten wie %1 und wurden nicht geprüft: %2. Prüfen Sie jedes mit --sheet oder setzen Sie read.sheet.</translation>
    </message>
    <message>
        <source>This is a zip file, but not a workbook. Extract it, and open the table in it.</source>
        <translation>Das ist eine Zip-Datei, aber keine Arbeitsmappe. Entpacken Sie sie und öffnen Sie die Tabelle darin.</translation>
    </message>
    <message>
        <source>A SQLite database cannot be read from a compressed file or a pipe. Name the file itself.</source>
        <translation>Eine SQLite-Datenbank lässt sich nicht gepackt oder aus einer Pipe lesen. Nennen Sie die Datei selbst.</translation>
    </message>
    <message>
        <source>Spark does not format the values of %1 as the native engine does.</source>
        <translation>Spark schreibt die Werte von %1 anders als die native Engine.</translation>
    </message>
    <message>
        <source>Its text type cannot contain a null character.</source>
        <translation>Text kann dort kein Nullzeichen enthalten.</translation>
    </message>
    <message>
        <source>Its regular expressions allow a repeat count of at most 255.</source>
        <translation>Ein Muster kann einen Teil dort höchstens 255-mal wiederholen.</translation>
    </message>
    <message>
        <source>Its regular expressions cannot match single bytes.</source>
        <translation>Ein Muster kann dort keine einzelnen Bytes treffen.</translation>
    </message>
    <message>
        <source>The lookup %1 has over %2 rows, too many to embed in the query. Store it where the table is.</source>
        <translation>Die Referenztabelle %1 hat über %2 Zeilen, zu viele zum Mitsenden. Legen Sie sie dorthin, wo die Tabelle ist.</translation>
    </message>
    <message>
        <source>A cell does not match the format of the table&apos;s column. Set its format under the lookup&apos;s columns.</source>
        <translation>Eine Zelle ist anders geschrieben als die Spalte der Tabelle. Geben Sie ihre Schreibweise unter columns der Referenztabelle an.</translation>
    </message>
    <message>
        <source>A cell has combining marks, and Spark cannot normalize text to Unicode NFC.</source>
        <translation>Eine Zelle hat kombinierende Zeichen, und Spark kann Text nicht in die Unicode-Form NFC bringen.</translation>
    </message>
    <message>
        <source>The aggregate has more digits than can be represented exactly.</source>
        <translation>Die Kennzahl hat mehr Stellen, als sich genau halten lassen.</translation>
    </message>
    <message>
        <source>%1 is not a baseline. Write previous, median 7 (of up to %2 runs), or a row count.</source>
        <translation>%1 ist keine Vergleichsbasis. Schreiben Sie previous, median 7 (bis zu %2 Läufe) oder eine Zeilenzahl.</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Kleinster Wert</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Größter Wert</translation>
    </message>
    <message numerus="yes">
        <source>The aggregate is unknown: %# [row is|rows are] malformed or [has|have] an unreadable cell.</source>
        <translation>
            <numerusform>Die Kennzahl ist unbekannt: %# Zeile ist fehlerhaft aufgebaut oder hat eine unlesbare Zelle.</numerusform>
            <numerusform>Die Kennzahl ist unbekannt: %# Zeilen sind fehlerhaft aufgebaut oder haben eine unlesbare Zelle.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The aggregate is unknown: %# [row is|rows are] malformed or [has|have] an unreadable cell, first row %1.</source>
        <translation>
            <numerusform>Die Kennzahl ist unbekannt: %# Zeile ist fehlerhaft aufgebaut oder hat eine unlesbare Zelle, zuerst Zeile %1.</numerusform>
            <numerusform>Die Kennzahl ist unbekannt: %# Zeilen sind fehlerhaft aufgebaut oder haben eine unlesbare Zelle, zuerst Zeile %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The aggregate of %2 is unknown: %# [row is|rows are] malformed or [has|have] an unreadable cell, first row %1.</source>
        <translation>
            <numerusform>Die Kennzahl von %2 ist unbekannt: %# Zeile ist fehlerhaft aufgebaut oder hat eine unlesbare Zelle, zuerst Zeile %1.</numerusform>
            <numerusform>Die Kennzahl von %2 ist unbekannt: %# Zeilen sind fehlerhaft aufgebaut oder haben eine unlesbare Zelle, zuerst Zeile %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>No group fails, of %1.</source>
        <translation>Keine Gruppe weicht ab; geprüft: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%# [group|groups] of %1 [fails|fail]: %2.</source>
        <translation>
            <numerusform>%# Gruppe von %1 weicht ab: %2.</numerusform>
            <numerusform>%# Gruppen von %1 weichen ab: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Dates and times have no tolerance. Use min and max.</source>
        <translation>Für Datum oder Uhrzeit gibt es keine. Verwenden Sie min und max.</translation>
    </message>
    <message numerus="yes">
        <source>In %# [group|groups] every cell is empty, so the sum is 0. If that is expected, set allow_no_rows: true on the test.</source>
        <translation>
            <numerusform>In %# Gruppe sind alle Zellen leer, daher ist die Summe 0. Ist das zu erwarten, setzen Sie dort allow_no_rows: true.</numerusform>
            <numerusform>In %# Gruppen sind alle Zellen leer, daher ist die Summe 0. Ist das zu erwarten, setzen Sie dort allow_no_rows: true.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every cell is empty, so the sum is 0. If that is expected, set allow_no_rows: true on the test.</source>
        <translation>Alle Zellen sind leer, daher ist die Summe 0. Ist das zu erwarten, setzen Sie dort allow_no_rows: true.</translation>
    </message>
    <message>
        <source>The aggregate is undefined: there are too few values, or it would need over 38 digits.</source>
        <translation>Es gibt keine Kennzahl: Es sind zu wenige Werte, oder sie bräuchte mehr als 38 Stellen.</translation>
    </message>
    <message>
        <source>Total or other aggregate</source>
        <translation>Summe oder Kennzahl</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Funktion</translation>
    </message>
    <message>
        <source>Its function, if different</source>
        <translation>Deren Funktion</translation>
    </message>
    <message>
        <source>Write a percentage of up to 100%, such as 5%.</source>
        <translation>Schreiben Sie einen Anteil bis 100%, etwa 5%.</translation>
    </message>
    <message>
        <source>It has no baseline, so the column was not compared in full. A recorded run that passes the gate becomes the baseline for the next delivery.</source>
        <translation>Ihm fehlt eine Vergleichsbasis, daher wurde die Spalte nicht vollständig verglichen. Ein aufgezeichneter, freigegebener Lauf wird zur Basis der nächsten Lieferung.</translation>
    </message>
    <message>
        <source>Max. empty rate change</source>
        <translation>Spiel des Leeranteils</translation>
    </message>
    <message>
        <source>Max. mean change</source>
        <translation>Spiel des Mittelwerts</translation>
    </message>
    <message>
        <source>Max. distribution change</source>
        <translation>Spiel der Verteilung</translation>
    </message>
    <message>
        <source>Date format</source>
        <translation>Datumsformat</translation>
    </message>
    <message>
        <source>In the wrong position: %1.</source>
        <translation>An falscher Stelle: %1.</translation>
    </message>
    <message>
        <source>Minimum columns</source>
        <translation>Mindestzahl Spalten</translation>
    </message>
    <message>
        <source>Maximum columns</source>
        <translation>Höchstzahl Spalten</translation>
    </message>
    <message>
        <source>Minimum length</source>
        <translation>Zeichen mindestens</translation>
    </message>
    <message>
        <source>Maximum length</source>
        <translation>Zeichen höchstens</translation>
    </message>
    <message>
        <source>Matches a regular expression</source>
        <translation>Passt zu einem regulären Ausdruck</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>Regulärer Ausdruck</translation>
    </message>
    <message>
        <source>Minimum rows</source>
        <translation>Zeilen mindestens</translation>
    </message>
    <message>
        <source>Maximum rows</source>
        <translation>Zeilen höchstens</translation>
    </message>
    <message>
        <source>It has no baseline, so the row count was not compared. A recorded run that passes the gate becomes the baseline for the next delivery.</source>
        <translation>Ihm fehlt eine Vergleichsbasis, daher wurde die Zeilenzahl nicht verglichen. Ein aufgezeichneter, freigegebener Lauf wird zur Basis der nächsten Lieferung.</translation>
    </message>
    <message>
        <source>Timeout in seconds</source>
        <translation>Erlaubte Sekunden</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>Duplikate</translation>
    </message>
    <message>
        <source>%1 is neither an amount, such as 0.01, nor a percentage, such as 2.5%.</source>
        <translation>%1 ist weder ein Betrag wie 0.01 noch ein Anteil wie 2.5%.</translation>
    </message>
    <message>
        <source>%1 is neither a row count, such as 75, nor a percentage, such as 2.5%.</source>
        <translation>%1 ist weder eine Zeilenzahl wie 75 noch ein Anteil wie 2.5%.</translation>
    </message>
    <message>
        <source>%1 is not a whole number of rows. For a percentage, write %2.</source>
        <translation>%1 ist keine ganze Zeilenzahl. Für einen Anteil schreiben Sie %2.</translation>
    </message>
    <message>
        <source>The gate can never be reached: a test stops the delivery before that many rows are quarantined.</source>
        <translation>Die Schranke wird nie erreicht: Ein Test stoppt die Lieferung, bevor so viele Zeilen in Quarantäne sind.</translation>
    </message>
    <message>
        <source>Its action is fail, but a bronze suite normally only warns.</source>
        <translation>Die Aktion ist fail, in einer bronze-Suite, die in der Regel nur warnt.</translation>
    </message>
    <message>
        <source>With a threshold of 100%, the schema&apos;s row tests cannot fail.</source>
        <translation>Mit dieser Schwelle können die Zeilentests des Schemas nicht fehlschlagen.</translation>
    </message>
    <message>
        <source>The suite quarantines rows, so it needs a limit. Add gate: {max_bad_rows: 2%}, with the value that the client agrees to.</source>
        <translation>Die Suite stellt Zeilen in Quarantäne und braucht daher eine Obergrenze. Ergänzen Sie gate: {max_bad_rows: 2%} mit dem Wert, dem der Kunde zustimmt.</translation>
    </message>
    <message>
        <source>The schema has %1 twice. Column names are case-insensitive.</source>
        <translation>Das Schema hat %1 zweimal. Groß- und Kleinschreibung unterscheidet Spalten nicht.</translation>
    </message>
    <message>
        <source>A map is required, as in {customers: customers.csv}.</source>
        <translation>Nötig sind Paare wie in {customers: customers.csv}.</translation>
    </message>
    <message>
        <source>%1 is not a valid as-of date. Write a date as 2026-01-31.</source>
        <translation>%1 ist kein Stichtag. Schreiben Sie ein Datum wie 2026-01-31.</translation>
    </message>
    <message>
        <source>%1 cannot be quoted with square brackets. Put the name in double quotes.</source>
        <translation>%1 kann nicht in eckigen Klammern stehen. Setzen Sie den Namen in doppelte Anführungszeichen.</translation>
    </message>
    <message>
        <source>A map is required, as in {name: default}.</source>
        <translation>Nötig sind Paare wie in {Name: Vorgabe}.</translation>
    </message>
    <message>
        <source>%1 is not a single separator character. Write a list, as in [&quot;.&quot;, &quot;,&quot;].</source>
        <translation>%1 ist kein einzelnes Zeichen. Schreiben Sie eine Liste wie [&quot;.&quot;, &quot;,&quot;].</translation>
    </message>
    <message>
        <source>Default action</source>
        <translation>Standardaktion</translation>
    </message>
    <message>
        <source>Quarantine rows (silver)</source>
        <translation>Quarantäne (silver)</translation>
    </message>
    <message>
        <source>Null values</source>
        <translation>Nullwerte</translation>
    </message>
    <message>
        <source>True values</source>
        <translation>Wörter für wahr</translation>
    </message>
    <message>
        <source>False values</source>
        <translation>Wörter für falsch</translation>
    </message>
    <message>
        <source>Max. quarantined rows</source>
        <translation>Höchstens in Quarantäne</translation>
    </message>
    <message>
        <source>Quarantine whole groups by</source>
        <translation>Quarantäne für ganze Gruppen nach</translation>
    </message>
    <message>
        <source>A map is required, as in {old: new}.</source>
        <translation>Nötig sind Paare wie in {alt: neu}.</translation>
    </message>
    <message>
        <source>%1 is not a whole number from %2 to %3, written without separators.</source>
        <translation>%1 ist keine ganze Zahl von %2 bis %3, geschrieben ohne Trennzeichen.</translation>
    </message>
    <message>
        <source>A percentage cannot be more than 100%.</source>
        <translation>Ein Anteil kann nicht über 100% liegen.</translation>
    </message>
    <message>
        <source>A value is empty. Use a not_null test to check for empty cells.</source>
        <translation>Ein Wert ist leer. Für leere Zellen ist ein not_null-Test zuständig.</translation>
    </message>
    <message>
        <source>Quarantine the rows</source>
        <translation>Zeilen in Quarantäne</translation>
    </message>
    <message>
        <source>Allow checking no rows</source>
        <translation>Darf ohne geprüfte Zeile bleiben</translation>
    </message>
    <message>
        <source>A map is required, as in {order_id: A7}.</source>
        <translation>Nötig sind Paare wie in {order_id: A7}.</translation>
    </message>
    <message>
        <source>This change cannot be made while preserving the suite&apos;s formatting. Make it in a text editor.</source>
        <translation>Diese Änderung ist nicht möglich, ohne die Schreibweise der Suite zu ändern. Nehmen Sie sie in einem Texteditor vor.</translation>
    </message>
    <message>
        <source>%1 could be %2, in the column&apos;s number format, or %3. Write it without a thousands separator, and with the column&apos;s decimal mark.</source>
        <translation>%1 könnte %2 sein, wie die Spalte Zahlen schreibt, oder %3. Schreiben Sie es ohne Tausendertrenner und mit dem Dezimalzeichen der Spalte.</translation>
    </message>
    <message>
        <source>%1 would be readable with %2.</source>
        <translation>%1 wäre mit %2 lesbar.</translation>
    </message>
    <message>
        <source>%1 is not a format code. Use YYYY, YY, MM, M, MMM, DD, D, hh, h, mm, ss, A and Z, as in DD/MM/YYYY.</source>
        <translation>%1 steht für nichts. Verwenden Sie YYYY, YY, MM, M, MMM, DD, D, hh, h, mm, ss, A und Z, wie in DD.MM.YYYY.</translation>
    </message>
    <message>
        <source>Every rule is converted.</source>
        <translation>Jede Regel wird übertragen.</translation>
    </message>
    <message>
        <source>The run was cancelled. Choose Run to restart it.</source>
        <translation>Der Lauf wurde abgebrochen. „Prüfen“ prüft die Tabelle erneut.</translation>
    </message>
    <message>
        <source>Restart Rowgate to use this language. The translations are model-made.</source>
        <translation>Rowgate spricht diese Sprache ab dem nächsten Start. Die Übersetzungen stammen von einem Sprachmodell.</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Row %1: %2, probably %3</source>
        <translation>Zeile %1: %2, wahrscheinlich %3</translation>
    </message>
    <message>
        <source>List the probable errors in a table that has no suite yet</source>
        <translation>Die wahrscheinlichen Fehler einer Tabelle auflisten, die noch keine Suite hat</translation>
    </message>
    <message>
        <source>Print the findings as JSON</source>
        <translation>Die Befunde als JSON ausgeben</translation>
    </message>
    <message numerus="yes">
        <source>%1: %# [finding|findings]</source>
        <translation>
            <numerusform>%1: %# Befund</numerusform>
            <numerusform>%1: %# Befunde</numerusform>
        </translation>
    </message>
    <message>
        <source>Patterns were learned from a sample of %1 of the %2 rows.</source>
        <translation>Die Muster stammen aus einer Stichprobe von %1 der %2 Zeilen.</translation>
    </message>
    <message>
        <source>One or more deliveries, oldest first, or - for standard input</source>
        <translation>Eine oder mehrere Lieferungen, die älteste zuerst, oder - für die Standardeingabe</translation>
    </message>
    <message>
        <source>%1 holds in %2 of the rows.</source>
        <translation>%1 gilt in %2 der Zeilen.</translation>
    </message>
    <message>
        <source>%1 holds, apart from rounding, in %2 of the rows.</source>
        <translation>%1 gilt bis auf Rundung in %2 der Zeilen.</translation>
    </message>
    <message>
        <source>It looks like the table&apos;s key: %1 of its %2 values are distinct.</source>
        <translation>Dies scheint der Schlüssel der Tabelle zu sein: %1 von %2 Werten sind verschieden.</translation>
    </message>
    <message>
        <source>%1 of the %2 rows have a value.</source>
        <translation>%1 von %2 Zeilen haben einen Wert.</translation>
    </message>
    <message>
        <source>None of the %1 values is negative.</source>
        <translation>Keiner der %1 Werte ist negativ.</translation>
    </message>
    <message>
        <source>Over 99% of the %1 values are 0 or more.</source>
        <translation>Über 99 % der %1 Werte sind 0 oder größer.</translation>
    </message>
    <message>
        <source>%1 of the %2 values are in this list.</source>
        <translation>%1 der %2 Werte stehen in dieser Liste.</translation>
    </message>
    <message>
        <source>%1 is empty in all %2 rows.</source>
        <translation>%1 ist in allen %2 Zeilen leer.</translation>
    </message>
    <message>
        <source>%1 has leading or trailing white space in %2 of its %3 values.</source>
        <translation>%1 hat in %2 von %3 Werten Leerraum am Anfang oder Ende.</translation>
    </message>
    <message>
        <source>%1 has garbled characters: some text was decoded with the wrong encoding.</source>
        <translation>%1 enthält verstümmelte Zeichen: Ein Teil des Texts wurde mit der falschen Kodierung gelesen.</translation>
    </message>
    <message>
        <source>%1 appears to be truncated: %2 values have exactly %3 characters, and none has more.</source>
        <translation>%1 scheint abgeschnitten zu sein: %2 Werte haben genau %3 Zeichen, und keiner hat mehr.</translation>
    </message>
    <message>
        <source>%1 is mostly empty, but has %2 different single letters, which may be stray keystrokes.</source>
        <translation>%1 ist meist leer, enthält aber %2 verschiedene Einzelbuchstaben, die versehentliche Eingaben sein können.</translation>
    </message>
    <message>
        <source>%1 has units or stray text in numbers: %2 of its values are plain numbers.</source>
        <translation>%1 enthält Einheiten oder Text in Zahlen: %2 der Werte sind reine Zahlen.</translation>
    </message>
    <message>
        <source>All %1 rows have a value in %2.</source>
        <translation>Alle %1 Zeilen haben einen Wert in %2.</translation>
    </message>
    <message numerus="yes">
        <source>Rows with the same %1 have the same %2 in %3 of cases, across %# [group|groups].</source>
        <translation>
            <numerusform>Zeilen mit demselben Wert in %1 haben in %3 der Fälle denselben Wert in %2, in %# Gruppe.</numerusform>
            <numerusform>Zeilen mit demselben Wert in %1 haben in %3 der Fälle denselben Wert in %2, über %# Gruppen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%# [cell is|cells are] empty although the group has a value.</source>
        <translation>
            <numerusform>%# Zelle ist leer, obwohl die Gruppe einen Wert hat.</numerusform>
            <numerusform>%# Zellen sind leer, obwohl die Gruppe einen Wert hat.</numerusform>
        </translation>
    </message>
    <message>
        <source>The duplicates add %1 to %2, whose sum is %3.</source>
        <translation>Die Duplikate tragen %1 zu %2 bei; die Summe ist %3.</translation>
    </message>
    <message>
        <source>No row equals another row in every column.</source>
        <translation>Keine Zeile gleicht einer anderen in allen Spalten.</translation>
    </message>
    <message numerus="yes">
        <source>%# [row is a duplicate|rows are duplicates] of an earlier row in every column: row %1 repeats row %2.</source>
        <translation>
            <numerusform>%# Zeile ist in allen Spalten ein Duplikat einer früheren Zeile: Zeile %1 wiederholt Zeile %2.</numerusform>
            <numerusform>%# Zeilen sind in allen Spalten Duplikate einer früheren Zeile: Zeile %1 wiederholt Zeile %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%# [row|rows] of a sample</source>
        <translation>
            <numerusform>%# Zeile einer Stichprobe</numerusform>
            <numerusform>%# Zeilen einer Stichprobe</numerusform>
        </translation>
    </message>
    <message>
        <source>The same rows are unusual in several columns: %1. They may be totals, notes or shifted rows.</source>
        <translation>Dieselben Zeilen sind in mehreren Spalten auffällig: %1. Es können Summen, Notizen oder verschobene Zeilen sein.</translation>
    </message>
    <message>
        <source>The values that fit %1 are under %2.</source>
        <translation>Die Werte, die zu %1 passen, stehen unter %2.</translation>
    </message>
    <message>
        <source>The header seems out of step with the data.</source>
        <translation>Die Kopfzeile scheint gegenüber den Daten verschoben zu sein.</translation>
    </message>
    <message>
        <source>Some rows are malformed: they do not have the header&apos;s shape.</source>
        <translation>Einige Zeilen sind fehlerhaft aufgebaut: Sie haben nicht die Form der Kopfzeile.</translation>
    </message>
    <message>
        <source>%1 has unreadable cells: %2 of its values read as %3.</source>
        <translation>%1 hat unlesbare Zellen: %2 der Werte sind lesbar als %3.</translation>
    </message>
    <message>
        <source>%1 together look like a key: they identify %2 of the rows.</source>
        <translation>%1 sehen zusammen wie ein Schlüssel aus: Sie identifizieren %2 der Zeilen.</translation>
    </message>
    <message numerus="yes">
        <source>%1 rises from row to row, but %# [row repeats|rows repeat] an earlier value out of order.</source>
        <translation>
            <numerusform>%1 steigt von Zeile zu Zeile, aber %# Zeile wiederholt außer der Reihe einen früheren Wert.</numerusform>
            <numerusform>%1 steigt von Zeile zu Zeile, aber %# Zeilen wiederholen außer der Reihe einen früheren Wert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has a different value in nearly every row, but %# [row repeats|rows repeat] the value of an unrelated row.</source>
        <translation>
            <numerusform>%1 hat in fast jeder Zeile einen anderen Wert, aber %# Zeile wiederholt den Wert einer sonst verschiedenen Zeile.</numerusform>
            <numerusform>%1 hat in fast jeder Zeile einen anderen Wert, aber %# Zeilen wiederholen den Wert einer sonst verschiedenen Zeile.</numerusform>
        </translation>
    </message>
    <message>
        <source>Some values of %1 are far from all the others.</source>
        <translation>Einige Werte von %1 liegen weit von allen anderen entfernt.</translation>
    </message>
    <message>
        <source>%1 is %2 in most rows, and its other values are scattered around that.</source>
        <translation>%1 ist in den meisten Zeilen %2, und die übrigen Werte streuen darum.</translation>
    </message>
    <message>
        <source>Some values of %1 are far from all the others: the median is %2, and a plausible value is %3.</source>
        <translation>Einige Werte von %1 liegen weit von allen anderen entfernt: Der Median ist %2, plausibel ist %3.</translation>
    </message>
    <message>
        <source>%1 has placeholders for missing values.</source>
        <translation>%1 enthält Platzhalter für fehlende Werte.</translation>
    </message>
    <message>
        <source>%1 has placeholders for missing values: %2.</source>
        <translation>%1 enthält Platzhalter für fehlende Werte: %2.</translation>
    </message>
    <message>
        <source>%1 has placeholders that are read as empty cells: %2.</source>
        <translation>%1 enthält Platzhalter, die als leere Zellen gelesen werden: %2.</translation>
    </message>
    <message>
        <source>%1 has spreadsheet error values: %2.</source>
        <translation>%1 enthält Fehlerwerte einer Tabellenkalkulation: %2.</translation>
    </message>
    <message numerus="yes">
        <source>In a sample, %# [row fails|rows fail] it.</source>
        <translation>
            <numerusform>In einer Stichprobe besteht %# Zeile den Test nicht.</numerusform>
            <numerusform>In einer Stichprobe bestehen %# Zeilen den Test nicht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Most values of %1 are email addresses, so all should be.</source>
        <translation>Die meisten Werte von %1 sind E-Mail-Adressen, daher sollten es alle sein.</translation>
    </message>
    <message>
        <source>Most values of %1 are UUIDs, so all should be.</source>
        <translation>Die meisten Werte von %1 sind UUIDs, daher sollten es alle sein.</translation>
    </message>
    <message>
        <source>%1 mixes units or spellings: %2 of its values are a number followed by %3.</source>
        <translation>%1 mischt Einheiten oder Schreibweisen: %2 der Werte sind eine Zahl, gefolgt von %3.</translation>
    </message>
    <message>
        <source>%1 is read as text, but every value is a number followed by %2.</source>
        <translation>%1 wird als Text gelesen, aber jeder Wert ist eine Zahl, gefolgt von %2.</translation>
    </message>
    <message>
        <source>In %1, %2 of the values have a shape like %3.</source>
        <translation>In %1 haben %2 der Werte eine Form wie %3.</translation>
    </message>
    <message>
        <source>%1 has values of an unusual shape: %2 of its values have a shape like %3.</source>
        <translation>%1 enthält Werte in ungewöhnlicher Form: %2 der Werte haben eine Form wie %3.</translation>
    </message>
    <message>
        <source>%1 has lowercase letters, but %2 of its values are in uppercase.</source>
        <translation>%1 enthält Kleinbuchstaben, aber %2 der Werte sind in Großbuchstaben geschrieben.</translation>
    </message>
    <message>
        <source>%1 has values that start with a lowercase letter, but %2 of its values do not.</source>
        <translation>%1 enthält Werte, die mit einem Kleinbuchstaben beginnen; bei %2 der Werte ist das nicht der Fall.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %# rare [variant|variants] of more common spellings.</source>
        <translation>
            <numerusform>%1 hat %# seltene Variante häufigerer Schreibweisen.</numerusform>
            <numerusform>%1 hat %# seltene Varianten häufigerer Schreibweisen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %# rare [variant|variants] of more common spellings, such as %2 for %3.</source>
        <translation>
            <numerusform>%1 hat %# seltene Variante häufigerer Schreibweisen, etwa %2 statt %3.</numerusform>
            <numerusform>%1 hat %# seltene Varianten häufigerer Schreibweisen, etwa %2 statt %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has empty cells.</source>
        <translation>%1 hat leere Zellen.</translation>
    </message>
    <message>
        <source>%1 has duplicate values.</source>
        <translation>%1 hat Duplikate.</translation>
    </message>
    <message>
        <source>%1 has values outside the expected range.</source>
        <translation>%1 hat Werte außerhalb des erwarteten Bereichs.</translation>
    </message>
    <message>
        <source>%1 has values with an unusual shape.</source>
        <translation>%1 hat Werte mit ungewöhnlicher Form.</translation>
    </message>
    <message>
        <source>%1 has unexpected values.</source>
        <translation>%1 hat unerwartete Werte.</translation>
    </message>
    <message>
        <source>%1 is sometimes before %2.</source>
        <translation>%1 liegt manchmal vor %2.</translation>
    </message>
    <message>
        <source>%1: found %2, but most rows of its group have %3.</source>
        <translation>%1: %2 gefunden, aber die meisten Zeilen der Gruppe haben %3.</translation>
    </message>
    <message>
        <source>Row %1 has a correction in %2, a column that a split added. The suite&apos;s splits have changed since. Restore them, or discard the correction.</source>
        <translation>Zeile %1 hat eine Korrektur in %2, einer durch Aufteilen entstandenen Spalte. Die Aufteilungen der Suite haben sich seitdem geändert. Stellen Sie sie wieder her oder verwerfen Sie die Korrektur.</translation>
    </message>
    <message>
        <source>Most rows were not checked, because bounds need at least %1 values.</source>
        <translation>Die meisten Zeilen wurden nicht geprüft, weil Grenzen mindestens %1 Werte brauchen.</translation>
    </message>
    <message>
        <source>%1: found %2, expected %3.</source>
        <translation>%1: gefunden %2, erwartet %3.</translation>
    </message>
    <message>
        <source>%1: found %2, unlike row %3.</source>
        <translation>%1: gefunden wurde %2, anders als in Zeile %3.</translation>
    </message>
    <message numerus="yes">
        <source>The suite&apos;s fixes changed %# [cell|cells] before the tests ran.</source>
        <translation>
            <numerusform>Die Korrekturen der Suite haben vor den Tests %# Zelle geändert.</numerusform>
            <numerusform>Die Korrekturen der Suite haben vor den Tests %# Zellen geändert.</numerusform>
        </translation>
    </message>
    <message>
        <source>The export checks the cells without the suite&apos;s fixes, and adds no columns.</source>
        <translation>Der Export prüft die Zellen ohne die Korrekturen der Suite und fügt keine Spalten hinzu.</translation>
    </message>
    <message>
        <source>Suggested values</source>
        <translation>Vorgeschlagene Werte</translation>
    </message>
    <message>
        <source>The column _suggested lists likely corrections. To use one, type it into the coloured cell.</source>
        <translation>Die Spalte _suggested nennt wahrscheinliche Korrekturen. Um eine zu übernehmen, tragen Sie sie in die farbige Zelle ein.</translation>
    </message>
    <message>
        <source>The returned file repeats a change in %1. To make it in every delivery, add this under fixes: %2</source>
        <translation>Die zurückgesandte Datei wiederholt eine Änderung in %1. Damit sie für jede Lieferung gilt, fügen Sie dies unter fixes ein: %2</translation>
    </message>
    <message>
        <source>The suite has fixes, which only the native engine applies.</source>
        <translation>Die Suite hat Korrekturen, die nur die native Engine anwendet.</translation>
    </message>
    <message>
        <source>If a fix was edited or removed after the file was sent, recheck it with the fixes that the suite had then.</source>
        <translation>Wurde eine Korrektur nach dem Versand der Datei geändert oder entfernt, prüfen Sie die Datei mit den damaligen Korrekturen der Suite.</translation>
    </message>
    <message>
        <source>A fix cannot use %1, which matches one byte.</source>
        <translation>Eine Korrektur kann %1 nicht verwenden, da es auf ein einzelnes Byte passt.</translation>
    </message>
    <message>
        <source>In the replacement, a backslash must be followed by the number of a group or by a backslash.</source>
        <translation>Im Ersatztext muss auf einen Backslash die Nummer einer Gruppe oder ein Backslash folgen.</translation>
    </message>
    <message>
        <source>A fix puts a separator or a line break into a cell, but the table is read without quotes.</source>
        <translation>Eine Korrektur setzt ein Trennzeichen oder einen Zeilenumbruch in eine Zelle, aber die Tabelle wird ohne Anführungszeichen gelesen.</translation>
    </message>
    <message numerus="yes">
        <source>In %1, replace %# [value|values]</source>
        <translation>
            <numerusform>In %1 %# Wert ersetzen</numerusform>
            <numerusform>In %1 %# Werte ersetzen</numerusform>
        </translation>
    </message>
    <message>
        <source>In %1, replace %2 with %3</source>
        <translation>In %1 %2 durch %3 ersetzen</translation>
    </message>
    <message>
        <source>Convert %1 to upper case</source>
        <translation>%1 in Großbuchstaben umwandeln</translation>
    </message>
    <message>
        <source>Convert %1 to lower case</source>
        <translation>%1 in Kleinbuchstaben umwandeln</translation>
    </message>
    <message>
        <source>Convert %1 to title case</source>
        <translation>In %1 jedes Wort groß beginnen</translation>
    </message>
    <message>
        <source>Replace values</source>
        <translation>Werte ersetzen</translation>
    </message>
    <message>
        <source>Replace by regular expression</source>
        <translation>Mit regulärem Ausdruck ersetzen</translation>
    </message>
    <message>
        <source>Change case</source>
        <translation>Groß-/Kleinschreibung ändern</translation>
    </message>
    <message>
        <source>Split into two columns</source>
        <translation>In zwei Spalten aufteilen</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Ersetzen durch</translation>
    </message>
    <message>
        <source>Convert to</source>
        <translation>Umwandeln in</translation>
    </message>
    <message>
        <source>UPPER CASE</source>
        <translation>GROSSBUCHSTABEN</translation>
    </message>
    <message>
        <source>lower case</source>
        <translation>kleinbuchstaben</translation>
    </message>
    <message>
        <source>Title Case</source>
        <translation>Große Anfangsbuchstaben</translation>
    </message>
    <message>
        <source>Split at</source>
        <translation>Aufteilen am</translation>
    </message>
    <message>
        <source>The first separator</source>
        <translation>Ersten Trennzeichen</translation>
    </message>
    <message>
        <source>The last separator</source>
        <translation>Letzten Trennzeichen</translation>
    </message>
    <message>
        <source>In %1, replace matches of %2 with %3</source>
        <translation>In %1 Treffer von %2 durch %3 ersetzen</translation>
    </message>
    <message>
        <source>An invalid fix</source>
        <translation>Eine ungültige Korrektur</translation>
    </message>
    <message>
        <source>Split %1 at %2 into %3</source>
        <translation>%1 bei %2 in %3 aufteilen</translation>
    </message>
    <message>
        <source>%1 cannot occur after the change of case above this fix.</source>
        <translation>%1 kann nach der Änderung der Schreibung oberhalb dieser Korrektur nicht vorkommen.</translation>
    </message>
    <message>
        <source>This fix replaces %1 with itself.</source>
        <translation>Diese Korrektur ersetzt %1 durch sich selbst.</translation>
    </message>
    <message>
        <source>In a replacement, %1 is literal text. Write %2 for the first group.</source>
        <translation>In einem Ersatztext ist %1 wörtlicher Text. Schreiben Sie %2 für die erste Gruppe.</translation>
    </message>
    <message>
        <source>%1 cannot be both the dependent column and in the determinant.</source>
        <translation>%1 kann nicht zugleich die abhängige Spalte und Teil der Determinante sein.</translation>
    </message>
    <message>
        <source>Rows with the same %1 must have the same %2</source>
        <translation>Zeilen mit demselben Wert in %1 müssen denselben Wert in %2 haben</translation>
    </message>
    <message>
        <source>Dependency</source>
        <translation>Abhängigkeit</translation>
    </message>
    <message>
        <source>Rows with the same</source>
        <translation>Zeilen mit demselben Wert in</translation>
    </message>
    <message>
        <source>Must agree on</source>
        <translation>Müssen übereinstimmen in</translation>
    </message>
    <message>
        <source>Pass an empty dependent cell</source>
        <translation>Leere abhängige Zelle zulassen</translation>
    </message>
    <message>
        <source>No leading or trailing white space</source>
        <translation>Kein Leerraum am Anfang oder Ende</translation>
    </message>
    <message>
        <source>%1 must have no leading or trailing white space</source>
        <translation>%1 darf keinen Leerraum am Anfang oder Ende haben</translation>
    </message>
    <message>
        <source>No encoding errors</source>
        <translation>Keine Kodierungsfehler</translation>
    </message>
    <message>
        <source>%1 must have no encoding errors</source>
        <translation>%1 darf keine Kodierungsfehler enthalten</translation>
    </message>
    <message>
        <source>%1 needs a number, date or time type in the schema.</source>
        <translation>%1 braucht im Schema einen Zahlen-, Datums- oder Zeittyp.</translation>
    </message>
    <message>
        <source>It must be a number from 1 to 1000.</source>
        <translation>Es muss eine Zahl von 1 bis 1000 sein.</translation>
    </message>
    <message>
        <source>%1 must not be far from its usual values</source>
        <translation>%1 darf nicht weit von den üblichen Werten abweichen</translation>
    </message>
    <message>
        <source>%1 must not be far from its usual values for the same %2</source>
        <translation>%1 darf nicht weit von den üblichen Werten je %2 abweichen</translation>
    </message>
    <message>
        <source>No outliers</source>
        <translation>Keine Ausreißer</translation>
    </message>
    <message>
        <source>Deviations from the median</source>
        <translation>Abweichungen vom Median</translation>
    </message>
    <message>
        <source>Distribution</source>
        <translation>Verteilung</translation>
    </message>
    <message>
        <source>May be skewed, like amounts</source>
        <translation>Kann schief sein, wie Beträge</translation>
    </message>
    <message>
        <source>Symmetric, like measurements</source>
        <translation>Symmetrisch, wie Messwerte</translation>
    </message>
    <message>
        <source>%1 is not text, so it has no spelling to check.</source>
        <translation>%1 ist kein Text, daher gibt es keine Schreibweise zu prüfen.</translation>
    </message>
    <message>
        <source>%1 must not differ from a common value only by case, spacing, accents or word order</source>
        <translation>%1 darf sich von einem häufigen Wert nicht nur durch Groß- und Kleinschreibung, Leerzeichen, Akzente oder Wortreihenfolge unterscheiden</translation>
    </message>
    <message>
        <source>%1 must not be a rare variant of a common value</source>
        <translation>%1 darf keine seltene Variante eines häufigen Werts sein</translation>
    </message>
    <message>
        <source>%1 must not contain a rare variant of a common value or word</source>
        <translation>%1 darf keine seltene Variante eines häufigen Werts oder Worts enthalten</translation>
    </message>
    <message>
        <source>%1, except for %2</source>
        <translation>%1, ausgenommen %2</translation>
    </message>
    <message>
        <source>Consistent spelling</source>
        <translation>Einheitliche Schreibweise</translation>
    </message>
    <message>
        <source>Look for</source>
        <translation>Suchen nach</translation>
    </message>
    <message>
        <source>Case, spacing, accents and word order</source>
        <translation>Groß- und Kleinschreibung, Leerzeichen, Akzente und Wortreihenfolge</translation>
    </message>
    <message>
        <source>Also mistyped values</source>
        <translation>Auch vertippte Werte</translation>
    </message>
    <message>
        <source>Also mistyped words within values</source>
        <translation>Auch vertippte Wörter in Werten</translation>
    </message>
    <message>
        <source>Correct values</source>
        <translation>Richtige Werte</translation>
    </message>
    <message>
        <source>One value has two different replacements.</source>
        <translation>Ein Wert hat zwei verschiedene Ersetzungen.</translation>
    </message>
    <message>
        <source>A split needs two new columns.</source>
        <translation>Eine Aufteilung braucht zwei neue Spalten.</translation>
    </message>
    <message>
        <source>%1 must be a new column: one with no position, which no fix before this one uses.</source>
        <translation>%1 muss eine neue Spalte sein: ohne position und von keiner früheren Korrektur verwendet.</translation>
    </message>
    <message>
        <source>%1 is a forbidden column, so no fix can use it.</source>
        <translation>%1 ist eine verbotene Spalte, daher kann keine Korrektur sie verwenden.</translation>
    </message>
    <message>
        <source>The table already has a column %1.</source>
        <translation>Die Tabelle hat bereits eine Spalte %1.</translation>
    </message>
    <message numerus="yes">
        <source>Change %# [cell|cells]</source>
        <translation>
            <numerusform>%# Zelle ändern</numerusform>
            <numerusform>%# Zellen ändern</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%# [fix|fixes]</source>
        <translation>
            <numerusform>%# Korrektur</numerusform>
            <numerusform>%# Korrekturen</numerusform>
        </translation>
    </message>
    <message>
        <source>Searching for findings…</source>
        <translation>Befunde werden gesucht…</translation>
    </message>
    <message>
        <source>The search for findings did not finish.</source>
        <translation>Die Suche nach Befunden wurde nicht abgeschlossen.</translation>
    </message>
    <message>
        <source>There are no open findings.</source>
        <translation>Es gibt keine offenen Befunde.</translation>
    </message>
    <message numerus="yes">
        <source>%# [finding|findings] to review.</source>
        <translation>
            <numerusform>%# Befund zu prüfen.</numerusform>
            <numerusform>%# Befunde zu prüfen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%# [row matches|rows match] the schema. Nothing else is checked.</source>
        <translation>
            <numerusform>%# Zeile entspricht dem Schema. Sonst wird nichts geprüft.</numerusform>
            <numerusform>%# Zeilen entsprechen dem Schema. Sonst wird nichts geprüft.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no tests yet, so only the schema is checked.</source>
        <translation>Es gibt noch keine Tests, daher wird nur das Schema geprüft.</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>Look in:</source>
        <translation>Suchen in:</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <translation>Datei&amp;name:</translation>
    </message>
    <message>
        <source>Files of type:</source>
        <translation>Dateityp:</translation>
    </message>
    <message>
        <source>Directory:</source>
        <translation>Verzeichnis:</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>Ö&amp;ffnen</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>&amp;Choose</source>
        <translation>&amp;Auswählen</translation>
    </message>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <translation>%1 gibt es schon.
Soll die Datei ersetzt werden?</translation>
    </message>
</context>
<context>
    <name>QFileSystemModel</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Date Modified</source>
        <translation>Geändert am</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>&amp;Ja</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>&amp;Nein</translation>
    </message>
</context>
<context>
    <name>TestStatusInfo</name>
    <message>
        <source>This stops the delivery.</source>
        <translation>Das stoppt die Lieferung.</translation>
    </message>
    <message>
        <source>needs correcting</source>
        <translation>zu korrigieren</translation>
    </message>
    <message>
        <source>checking…</source>
        <translation>wird geprüft…</translation>
    </message>
    <message>
        <source>not checked</source>
        <translation>nicht geprüft</translation>
    </message>
    <message>
        <source>%1 (was: %2)</source>
        <translation>%1 (zuvor: %2)</translation>
    </message>
    <message>
        <source>Out of date: %1</source>
        <translation>Veraltet: %1</translation>
    </message>
    <message>
        <source>%1 · %2 quarantined</source>
        <translation>%1 · %2 in Quarantäne</translation>
    </message>
    <message>
        <source>%1 · %2 with warnings</source>
        <translation>%1 · %2 gemeldet</translation>
    </message>
    <message>
        <source>%1 · check its definition</source>
        <translation>%1 · Definition prüfen</translation>
    </message>
    <message>
        <source>the columns match</source>
        <translation>die Spalten stimmen überein</translation>
    </message>
</context>
<context>
    <name>VariantsDialog</name>
    <message>
        <source>Case or spacing</source>
        <translation>Schreibung oder Leerzeichen</translation>
    </message>
    <message>
        <source>Accents</source>
        <translation>Akzente</translation>
    </message>
    <message>
        <source>Word order</source>
        <translation>Wortreihenfolge</translation>
    </message>
    <message>
        <source>Spelling</source>
        <translation>Schreibweise</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>Designs and runs tests of tables.</source>
        <translation>Entwirft Tests für Tabellen und führt sie aus.</translation>
    </message>
    <message>
        <source>Open a bundled example.</source>
        <translation>Ein mitgeliefertes Beispiel öffnen.</translation>
    </message>
    <message>
        <source>A table or a suite.</source>
        <translation>Eine Tabelle oder eine Suite.</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::Chart</name>
    <message>
        <source>Save the chart as PNG or PDF</source>
        <translation>Diagramm als PNG oder PDF speichern</translation>
    </message>
    <message>
        <source>Out of date: %1</source>
        <translation>Veraltet: %1</translation>
    </message>
    <message>
        <source>Save the chart</source>
        <translation>Diagramm speichern</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 ist gespeichert.</translation>
    </message>
    <message>
        <source>%1 could not be written.</source>
        <translation>%1 ließ sich nicht schreiben.</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF-Dokument (*.pdf)</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>PNG-Bild (*.png)</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::ClauseList</name>
    <message>
        <source>Add a comparison</source>
        <translation>Vergleich hinzufügen</translation>
    </message>
    <message>
        <source>one; another; a third</source>
        <translation>eins; zwei; drei</translation>
    </message>
    <message>
        <source>a value, or [a column]</source>
        <translation>ein Wert oder [eine Spalte]</translation>
    </message>
    <message>
        <source>Remove this comparison</source>
        <translation>Diesen Vergleich entfernen</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::ColumnHeader</name>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>Abc</source>
        <translation>Abc</translation>
    </message>
    <message>
        <source>123</source>
        <translation>123</translation>
    </message>
    <message>
        <source>1.5</source>
        <translation>1.5</translation>
    </message>
    <message>
        <source>yes/no</source>
        <translation>ja/nein</translation>
    </message>
    <message>
        <source>date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>date+time</source>
        <translation>Datum+Zeit</translation>
    </message>
    <message>
        <source>time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>sample</source>
        <translation>Probe</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Click a part of the bar to see its rows.</source>
        <translation>Ein Klick auf einen Teil des Balkens zeigt seine Zeilen.</translation>
    </message>
    <message>
        <source>These counts cover the first rows only.</source>
        <translation>Das gilt nur für die ersten Zeilen.</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::ColumnMenu</name>
    <message>
        <source>Add this column to the schema</source>
        <translation>Diese Spalte ins Schema aufnehmen</translation>
    </message>
    <message>
        <source>Add a column</source>
        <translation>Spalte hinzufügen</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 ist %2</translation>
    </message>
    <message>
        <source>Show the rows where %1</source>
        <translation>Zeilen zeigen, für die gilt: %1</translation>
    </message>
    <message>
        <source>Show the rows where it is</source>
        <translation>Zeilen zeigen nach Zustand</translation>
    </message>
    <message>
        <source>Valid</source>
        <translation>Gültig</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Unlesbar</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Add a test</source>
        <translation>Test hinzufügen</translation>
    </message>
    <message>
        <source>counting…</source>
        <translation>wird gezählt…</translation>
    </message>
    <message>
        <source>all pass</source>
        <translation>alle bestehen</translation>
    </message>
    <message>
        <source>Treat %1 as empty</source>
        <translation>%1 als leer behandeln</translation>
    </message>
    <message>
        <source>Treat a value as empty</source>
        <translation>Wert als leer behandeln</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Lesen als</translation>
    </message>
    <message>
        <source>Change a column&apos;s type</source>
        <translation>Typ einer Spalte ändern</translation>
    </message>
    <message>
        <source>Edit the column</source>
        <translation>Spalte bearbeiten</translation>
    </message>
    <message>
        <source>fails %1</source>
        <translation>beanstandet %1</translation>
    </message>
    <message>
        <source>Fix the values</source>
        <translation>Werte korrigieren</translation>
    </message>
    <message>
        <source>Merge variants…</source>
        <translation>Varianten zusammenführen…</translation>
    </message>
    <message>
        <source>Remove the fix: %1</source>
        <translation>Korrektur entfernen: %1</translation>
    </message>
    <message>
        <source>Remove a fix</source>
        <translation>Korrektur entfernen</translation>
    </message>
    <message>
        <source>Show all fixes</source>
        <translation>Alle Korrekturen anzeigen</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::ColumnPane</name>
    <message>
        <source>The column&apos;s profile</source>
        <translation>Das Profil der Spalte</translation>
    </message>
    <message>
        <source>The column&apos;s values</source>
        <translation>Die Werte der Spalte</translation>
    </message>
    <message>
        <source>A column&apos;s profile shows here once the table has been read.</source>
        <translation>Das Profil einer Spalte erscheint hier, sobald die Tabelle gelesen ist.</translation>
    </message>
    <message>
        <source>Its values are hidden.</source>
        <translation>Ihre Werte sind verborgen.</translation>
    </message>
    <message>
        <source>Every cell is empty.</source>
        <translation>Jede Zelle ist leer.</translation>
    </message>
    <message>
        <source>%1, first rows only</source>
        <translation>%1, nur erste Zeilen</translation>
    </message>
    <message>
        <source>%1 has the shape %2</source>
        <translation>%1 hat die Form %2</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 ist %2</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::ComparePane</name>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>to</source>
        <translation>zu</translation>
    </message>
    <message>
        <source>Earlier run</source>
        <translation>Früherer Lauf</translation>
    </message>
    <message>
        <source>Later run</source>
        <translation>Späterer Lauf</translation>
    </message>
    <message>
        <source>Drift is measured from the later run from now on, even if it was blocked.</source>
        <translation>Die Drift wird künftig vom späteren Lauf aus gemessen, auch wenn er gesperrt war.</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Once runs are recorded, any two can be compared here.</source>
        <translation>Sobald Läufe aufgezeichnet sind, lassen sich hier je zwei vergleichen.</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Rows: %1, then %2. Quarantined: %3, then %4.</source>
        <translation>Zeilen: %1, dann %2. In Quarantäne: %3, dann %4.</translation>
    </message>
    <message>
        <source>Stop using run %1 (%2, %3, %4) as the accepted baseline? Its own verdict then decides whether it is one.</source>
        <translation>Lauf %1 (%2, %3, %4) nicht mehr als angenommene Vergleichsbasis verwenden? Dann entscheidet sein eigenes Urteil, ob er eine ist.</translation>
    </message>
    <message>
        <source>Measure drift from run %1 (%2, %3, %4) from now on, whatever its verdict? This can be revoked here.</source>
        <translation>Abweichungen ab jetzt an Lauf %1 (%2, %3, %4) messen, unabhängig von seinem Urteil? Das lässt sich hier zurücknehmen.</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>Accept as the baseline…</source>
        <translation>Als Vergleichsbasis annehmen…</translation>
    </message>
    <message>
        <source>Revoke run %1 as the baseline…</source>
        <translation>Lauf %1 als Vergleichsbasis zurücknehmen…</translation>
    </message>
    <message>
        <source>Accept run %1 as the baseline…</source>
        <translation>Lauf %1 als Vergleichsbasis annehmen…</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::ConditionField</name>
    <message>
        <source>Only if…</source>
        <translation>Nur wenn…</translation>
    </message>
    <message>
        <source>Builder</source>
        <translation>Baukasten</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>If all of these are true</source>
        <translation>Wenn all dies gilt</translation>
    </message>
    <message>
        <source>If any of these is true</source>
        <translation>Wenn eines davon gilt</translation>
    </message>
    <message>
        <source>All of these must be true</source>
        <translation>All dies muss gelten</translation>
    </message>
    <message>
        <source>Any of these must be true</source>
        <translation>Eines davon muss gelten</translation>
    </message>
    <message>
        <source>Skip rows where these are empty</source>
        <translation>Zeilen mit leeren Zellen auslassen</translation>
    </message>
    <message>
        <source>Condition editing mode</source>
        <translation>Art, die Bedingung zu bearbeiten</translation>
    </message>
    <message>
        <source>This condition is too complex for the builder.</source>
        <translation>Diese Bedingung sagt mehr, als der Baukasten zeigen kann.</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::ConnectionDialog</name>
    <message>
        <source>Open a database table</source>
        <translation>Datenbanktabelle öffnen</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>Datenbank</translation>
    </message>
    <message>
        <source>Data source</source>
        <translation>Datenquelle</translation>
    </message>
    <message>
        <source>Its name, or Driver={…};Server=…</source>
        <translation>Ihr Name oder Driver={…};Server=…</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>Kept until Rowgate is closed, and never saved</source>
        <translation>Gilt bis zum Beenden, wird nie gespeichert</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Find a table</source>
        <translation>Tabelle suchen</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Or a query: SELECT …</source>
        <translation>Oder eine Abfrage: SELECT …</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Abfrage</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Rowgate only reads, and changes nothing in the database.</source>
        <translation>Rowgate liest nur und ändert nichts in der Datenbank.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbindung wird aufgebaut…</translation>
    </message>
    <message>
        <source>Choose a table.</source>
        <translation>Wählen Sie eine Tabelle.</translation>
    </message>
    <message>
        <source>Such as %1</source>
        <translation>Etwa %1</translation>
    </message>
    <message>
        <source>This database has no visible tables.</source>
        <translation>Diese Datenbank zeigt keine Tabelle.</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::Corrections</name>
    <message>
        <source>Correct a cell</source>
        <translation>Zelle korrigieren</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::DeliveryDialog</name>
    <message>
        <source>Values for this delivery</source>
        <translation>Werte für diese Lieferung</translation>
    </message>
    <message>
        <source>Today, or a day such as 2026-01-31</source>
        <translation>Heute oder ein Tag wie 2026-01-31</translation>
    </message>
    <message>
        <source>Check as of</source>
        <translation>Stichtag</translation>
    </message>
    <message>
        <source>Use these</source>
        <translation>Verwenden</translation>
    </message>
    <message>
        <source>Choose the table…</source>
        <translation>Tabelle wählen…</translation>
    </message>
    <message>
        <source>These values apply until another suite is opened, and are not saved in the suite.</source>
        <translation>Sie gelten, bis eine andere Suite geöffnet wird, und werden in dieser nicht gespeichert.</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::DistributionChart</name>
    <message>
        <source>Distribution</source>
        <translation>Verteilung</translation>
    </message>
    <message>
        <source>below %1</source>
        <translation>kleiner als %1</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 oder mehr</translation>
    </message>
    <message>
        <source>from %1 to below %2</source>
        <translation>von %1 bis unter %2</translation>
    </message>
    <message>
        <source>The distribution shows here once the table has been read.</source>
        <translation>Die Verteilung erscheint hier, sobald die Tabelle gelesen ist.</translation>
    </message>
    <message>
        <source>Length of %1</source>
        <translation>Länge von %1</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 ist %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, first rows only</source>
        <translation>%1, nur erste Zeilen</translation>
    </message>
    <message>
        <source>This column has no valid values to plot.</source>
        <translation>Diese Spalte hat keine Werte für eine Verteilung.</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::Document</name>
    <message>
        <source>Reload the suite</source>
        <translation>Suite neu laden</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::DraftRecovery</name>
    <message>
        <source>Restore the corrections</source>
        <translation>Korrekturen wiederherstellen</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::EditorContext</name>
    <message>
        <source>Add a test</source>
        <translation>Test hinzufügen</translation>
    </message>
    <message>
        <source>Change how the table is read</source>
        <translation>Lesen der Tabelle ändern</translation>
    </message>
    <message>
        <source>Accept a finding</source>
        <translation>Befund annehmen</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::EditorPane</name>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Schranke</translation>
    </message>
    <message>
        <source>Suite</source>
        <translation>Suite</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>This test is at line %1 of the rule file %2, which other suites may share. Change it there, in a text editor.</source>
        <translation>Dieser Test steht in Zeile %1 der Regeldatei %2, die andere Suiten mitbenutzen können. Ändern Sie ihn dort in einem Texteditor.</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>Schema</translation>
    </message>
    <message>
        <source>These apply to each column&apos;s type and empty cells. Click a column&apos;s name to edit it, or edit them all under Schema, below the table.</source>
        <translation>Das gilt für Typ und leere Zellen jeder Spalte. Klicken Sie zum Bearbeiten auf einen Spaltennamen oder bearbeiten Sie alle unter Schema, unter der Tabelle.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>This test is of no kind that Rowgate knows. Remove it, or correct it in a text editor.</source>
        <translation>Diese Testart kennt Rowgate nicht. Entfernen Sie den Test oder korrigieren Sie ihn in einem Texteditor.</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::ExportDialog</name>
    <message>
        <source>Write clean rows with commas, plain numbers and ISO dates</source>
        <translation>Saubere Zeilen mit Kommas, schlichten Zahlen und ISO-Daten schreiben</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Webseite</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine Auswahl</translation>
    </message>
    <message>
        <source>The client&apos;s language</source>
        <translation>Sprache des Kunden</translation>
    </message>
    <message>
        <source>%1, each with its reasons</source>
        <translation>%1, jeweils mit Gründen</translation>
    </message>
    <message>
        <source>Not written, as the delivery is blocked</source>
        <translation>Entfällt, da die Lieferung gesperrt ist</translation>
    </message>
    <message>
        <source>Every failure, warnings too</source>
        <translation>Jeder Fehler, auch Warnungen</translation>
    </message>
    <message>
        <source>The verdict and each test&apos;s result</source>
        <translation>Das Urteil und das Ergebnis jedes Tests</translation>
    </message>
    <message>
        <source>Every cell that was changed</source>
        <translation>Jede geänderte Zelle</translation>
    </message>
    <message>
        <source>Replace them</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Add the quarantine as a workbook, for the client to correct</source>
        <translation>Quarantäne auch als Arbeitsmappe speichern, zur Korrektur durch den Kunden</translation>
    </message>
    <message>
        <source>Write clean rows as Parquet</source>
        <translation>Saubere Zeilen als Parquet schreiben</translation>
    </message>
    <message>
        <source>Directory</source>
        <translation>Verzeichnis</translation>
    </message>
    <message>
        <source>Output directory</source>
        <translation>Ausgabeverzeichnis</translation>
    </message>
    <message>
        <source>This directory has the outputs of an earlier run. If you replace them, a quarantine file that someone has edited is kept under another name.</source>
        <translation>Dieses Verzeichnis enthält die Ausgaben eines früheren Laufs. Beim Ersetzen bleibt eine bearbeitete Quarantänedatei unter anderem Namen erhalten.</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::ExpressionEdit</name>
    <message>
        <source>Ctrl+Space lists the columns and the functions.</source>
        <translation>Strg+Leertaste listet die Spalten und Funktionen auf.</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::FailureDensityChart</name>
    <message>
        <source>Failures show here once the table has been checked.</source>
        <translation>Die Fehler erscheinen hier, sobald die Tabelle geprüft ist.</translation>
    </message>
    <message>
        <source>No row fails a test.</source>
        <translation>Keine Zeile fällt durch einen Test.</translation>
    </message>
    <message>
        <source>Failing, in rows %1 to %2</source>
        <translation>Fehlerhaft, in den Zeilen %1 bis %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Failing rows, by row number</source>
        <translation>Fehlerhafte Zeilen nach Zeilennummer</translation>
    </message>
    <message>
        <source>Failing rows, by row number. Dark: %1</source>
        <translation>Fehlerhafte Zeilen nach Zeilennummer. Dunkel: %1</translation>
    </message>
    <message>
        <source>Failures by row number</source>
        <translation>Fehler nach Zeilennummer</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::FailuresChart</name>
    <message>
        <source>Failures show here once the table has been checked.</source>
        <translation>Die Fehler erscheinen hier, sobald die Tabelle geprüft ist.</translation>
    </message>
    <message>
        <source>No row fails a test.</source>
        <translation>Keine Zeile fällt durch einen Test.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1, within %2</source>
        <translation>%1, innerhalb von %2</translation>
    </message>
    <message>
        <source>Failing rows by test. A dashed line marks a threshold above 0.</source>
        <translation>Fehlerhafte Zeilen je Test. Eine gestrichelte Linie zeigt eine Schwelle über 0.</translation>
    </message>
    <message>
        <source>Failures by test</source>
        <translation>Fehler je Test</translation>
    </message>
    <message>
        <source>No row fails the schema. Accept findings, choose Suggest tests or right-click a column to add tests.</source>
        <translation>Keine Zeile verletzt das Schema. Um Tests hinzuzufügen, nehmen Sie Befunde an, wählen Sie „Tests vorschlagen“ oder klicken Sie mit der rechten Maustaste auf eine Spalte.</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::FileController</name>
    <message>
        <source>The run is recorded in %1.</source>
        <translation>Der Lauf ist in %1 aufgezeichnet.</translation>
    </message>
    <message>
        <source>The run was not recorded. %1</source>
        <translation>Der Lauf wurde nicht aufgezeichnet. %1</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Cells have been corrected, and no export has saved them yet.</source>
        <translation>Zellen wurden korrigiert, und kein Export hat sie bisher gespeichert.</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>The suite %1 has changes that are not saved.</source>
        <translation>Die Suite %1 hat ungespeicherte Änderungen.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>There is a suite beside this table: %1.</source>
        <translation>Neben dieser Tabelle liegt eine Suite: %1.</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Open a table or a suite</source>
        <translation>Tabelle oder Suite öffnen</translation>
    </message>
    <message>
        <source>Tables and suites (%1 *.yaml *.yml)</source>
        <translation>Tabellen und Suiten (%1 *.yaml *.yml)</translation>
    </message>
    <message>
        <source>What should be done with %1?</source>
        <translation>Was soll mit %1 geschehen?</translation>
    </message>
    <message>
        <source>Try this suite on it</source>
        <translation>Diese Suite daran erproben</translation>
    </message>
    <message>
        <source>Check it as a new delivery</source>
        <translation>Als neue Lieferung prüfen</translation>
    </message>
    <message>
        <source>Start a new suite</source>
        <translation>Neue Suite beginnen</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 ist gespeichert.</translation>
    </message>
    <message>
        <source>%1 was changed by another program.</source>
        <translation>%1 wurde von einem anderen Programm geändert.</translation>
    </message>
    <message>
        <source>Save under another name…</source>
        <translation>Unter anderem Namen speichern…</translation>
    </message>
    <message>
        <source>Overwrite it</source>
        <translation>Überschreiben</translation>
    </message>
    <message>
        <source>Save the suite</source>
        <translation>Suite speichern</translation>
    </message>
    <message>
        <source>Suites (*.yaml *.yml)</source>
        <translation>Suiten (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>Choose the suite&apos;s table</source>
        <translation>Tabelle der Suite wählen</translation>
    </message>
    <message>
        <source>Tables (%1)</source>
        <translation>Tabellen (%1)</translation>
    </message>
    <message>
        <source>Choose the table</source>
        <translation>Tabelle wählen</translation>
    </message>
    <message>
        <source>History is kept beside the suite, so the suite has to be saved first.</source>
        <translation>Der Verlauf liegt neben der Suite, daher muss sie zuerst gespeichert werden.</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Check a new delivery</source>
        <translation>Neue Lieferung prüfen</translation>
    </message>
    <message>
        <source>Rowgate ended with unsaved work on %1.</source>
        <translation>Rowgate endete mit ungespeicherter Arbeit an %1.</translation>
    </message>
    <message>
        <source>Restore it</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Reload it</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Add a lookup</source>
        <translation>Referenztabelle hinzufügen</translation>
    </message>
    <message>
        <source>Add it as a lookup</source>
        <translation>Als Referenztabelle hinzufügen</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Resolve a number</source>
        <translation>Zahl festlegen</translation>
    </message>
    <message>
        <source>Open a directory of Parquet parts</source>
        <translation>Verzeichnis mit Parquet-Teilen öffnen</translation>
    </message>
    <message>
        <source>%1 was changed by another program. A reload can be undone.</source>
        <translation>%1 wurde von einem anderen Programm geändert. Das Neuladen lässt sich rückgängig machen.</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::FindingList</name>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Verwerfen</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::FindingsBar</name>
    <message>
        <source>It is text</source>
        <translation>Es ist Text</translation>
    </message>
    <message>
        <source>Mark as sensitive</source>
        <translation>Als vertraulich markieren</translation>
    </message>
    <message>
        <source>These columns look personal: %1.</source>
        <translation>Diese Spalten wirken personenbezogen: %1.</translation>
    </message>
    <message>
        <source>Set a column&apos;s format</source>
        <translation>Format einer Spalte festlegen</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::FindingsPane</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Finding in %1</source>
        <translation>Befund in %1</translation>
    </message>
    <message>
        <source>Dismissed. To restore it, choose Show dismissed.</source>
        <translation>Verworfen. Wählen Sie zum Wiederherstellen „Verworfene anzeigen“.</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>(leer)</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Changes the schema</source>
        <translation>Ändert das Schema</translation>
    </message>
    <message>
        <source>Adds the test: %1</source>
        <translation>Fügt diesen Test hinzu: %1</translation>
    </message>
    <message>
        <source>Searching the table for findings…</source>
        <translation>Die Tabelle wird nach Befunden durchsucht…</translation>
    </message>
    <message>
        <source>The search was stopped.</source>
        <translation>Die Suche wurde abgebrochen.</translation>
    </message>
    <message>
        <source>These findings are dismissed for this table and suite.</source>
        <translation>Diese Befunde sind für diese Tabelle und Suite verworfen.</translation>
    </message>
    <message>
        <source>The search is complete.</source>
        <translation>Die Suche ist abgeschlossen.</translation>
    </message>
    <message>
        <source>Most important first. Click a finding to see its rows, or accept it as a test.</source>
        <translation>Das Wichtigste zuerst. Klicken Sie auf einen Befund, um seine Zeilen zu sehen, oder nehmen Sie ihn als Test an.</translation>
    </message>
    <message>
        <source>Findings show here once the table has been checked.</source>
        <translation>Befunde erscheinen hier, sobald die Tabelle geprüft ist.</translation>
    </message>
    <message>
        <source>Show dismissed (%1)</source>
        <translation>Verworfene anzeigen (%1)</translation>
    </message>
    <message>
        <source>There are no open findings, which does not prove that the table is correct. Suggest tests offers the rules that it follows.</source>
        <translation>Es gibt keine offenen Befunde. Das beweist nicht, dass die Tabelle richtig ist. „Tests vorschlagen“ bietet die Regeln an, denen sie folgt.</translation>
    </message>
    <message>
        <source>Stop the search</source>
        <translation>Suche abbrechen</translation>
    </message>
    <message>
        <source>Search again</source>
        <translation>Erneut suchen</translation>
    </message>
    <message>
        <source>Show dismissed</source>
        <translation>Verworfene anzeigen</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::FixDialog</name>
    <message>
        <source>Row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>First column</source>
        <translation>Erste Spalte</translation>
    </message>
    <message>
        <source>Second column</source>
        <translation>Zweite Spalte</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Add the fix</source>
        <translation>Korrektur hinzufügen</translation>
    </message>
    <message>
        <source>The fix is saved in the suite and applies to every delivery. The source is not changed.</source>
        <translation>Die Korrektur wird in der Suite gespeichert und gilt für jede Lieferung. Die Quelle wird nicht geändert.</translation>
    </message>
    <message>
        <source>Nothing. \1 is the first group.</source>
        <translation>Nichts. \1 ist die erste Gruppe.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Rows with the separator: %1 of %2. In the others, the second column is empty.</source>
        <translation>Zeilen mit dem Trennzeichen: %1 von %2. In den übrigen bleibt die zweite Spalte leer.</translation>
    </message>
    <message>
        <source>Rows that change: %1 of %2.</source>
        <translation>Zeilen, die sich ändern: %1 von %2.</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::FixtureDialog</name>
    <message>
        <source>Save as a fixture</source>
        <translation>Als Musterfall speichern</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>A fixture is a small table with known errors, and the failures to expect in it. “rowgate verify” checks that the suite still finds them.</source>
        <translation>Ein Musterfall ist eine kleine Tabelle mit bekannten Fehlern samt den erwarteten Befunden. „rowgate verify“ prüft, ob die Suite sie noch findet.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>It is saved in %1 and contains rows of this table and copies of small lookups. Share it only where that data is allowed.</source>
        <translation>Er kommt mit Zeilen dieser Tabelle und Kopien kleiner Referenztabellen in %1. Geben Sie ihn nur dorthin weiter, wohin diese dürfen.</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::Form</name>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>„%1“ ändern</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::FormField</name>
    <message>
        <source>rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Unit of %1</source>
        <translation>Einheit von %1</translation>
    </message>
    <message>
        <source>As in this table</source>
        <translation>Wie in dieser Tabelle</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine Auswahl</translation>
    </message>
    <message>
        <source>Choose the other table</source>
        <translation>Die andere Tabelle wählen</translation>
    </message>
    <message>
        <source>Add a table…</source>
        <translation>Tabelle hinzufügen…</translation>
    </message>
    <message>
        <source>Suite default</source>
        <translation>Wie die Suite vorgibt</translation>
    </message>
    <message>
        <source>One SQLite SELECT. This table is named data, and lookups keep their names. Select _row to quarantine the rows.</source>
        <translation>Ein SQLite-SELECT. Diese Tabelle heißt data, Referenztabellen behalten ihre Namen. Wählen Sie _row aus, um die Zeilen in Quarantäne zu stellen.</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::Grid</name>
    <message>
        <source>The table&apos;s rows</source>
        <translation>Die Zeilen der Tabelle</translation>
    </message>
    <message>
        <source>None of these rows fails.</source>
        <translation>Keine dieser Zeilen ist fehlerhaft.</translation>
    </message>
    <message>
        <source>Failing row %1 of %2.</source>
        <translation>Fehlerhafte Zeile %1 von %2.</translation>
    </message>
    <message>
        <source>Copied %1.</source>
        <translation>%1 kopiert.</translation>
    </message>
    <message>
        <source>Correct this cell</source>
        <translation>Diese Zelle korrigieren</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Opening the table…</source>
        <translation>Die Tabelle wird geöffnet…</translation>
    </message>
    <message>
        <source>The table&apos;s rows show here once it can be read.</source>
        <translation>Die Zeilen erscheinen hier, sobald die Tabelle lesbar ist.</translation>
    </message>
    <message>
        <source>Finding the rows…</source>
        <translation>Die Zeilen werden gesucht…</translation>
    </message>
    <message>
        <source>The table has no rows.</source>
        <translation>Die Tabelle hat keine Zeilen.</translation>
    </message>
    <message>
        <source>These rows show once the table has been checked.</source>
        <translation>Diese Zeilen erscheinen, sobald die Tabelle geprüft ist.</translation>
    </message>
    <message>
        <source>No row fails.</source>
        <translation>Keine Zeile ist fehlerhaft.</translation>
    </message>
    <message>
        <source>There are no such rows.</source>
        <translation>Es gibt keine solchen Zeilen.</translation>
    </message>
    <message>
        <source>Scroll position</source>
        <translation>Stelle in der Tabelle</translation>
    </message>
    <message>
        <source>Copied %1, the maximum. Export saves every row.</source>
        <translation>%1 kopiert, mehr geht nicht auf einmal. Der Export speichert jede Zeile.</translation>
    </message>
    <message>
        <source>Use the suggested value: %1</source>
        <translation>Vorgeschlagenen Wert übernehmen: %1</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::GridModel</name>
    <message>
        <source>Suggested value: %1. Right-click to apply it.</source>
        <translation>Vorgeschlagener Wert: %1. Zum Übernehmen rechtsklicken.</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>(leer)</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::HistoryChart</name>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>No run is recorded yet. “Record this run” and “Check a new delivery”, in the Run menu, add to the history.</source>
        <translation>Noch ist kein Lauf aufgezeichnet. „Diesen Lauf aufzeichnen“ und „Neue Lieferung“ im Menü Prüfen ergänzen den Verlauf.</translation>
    </message>
    <message>
        <source>now</source>
        <translation>jetzt</translation>
    </message>
    <message>
        <source>gate</source>
        <translation>Schranke</translation>
    </message>
    <message>
        <source>%1 · %2
%3: %4, %5 quarantined (%6)</source>
        <translation>%1 · %2
%3: %4, %5 in Quarantäne (%6)</translation>
    </message>
    <message>
        <source>Left: rows and drift range. Right: percentage quarantined</source>
        <translation>Links: Zeilen und Driftbereich. Rechts: Anteil in Quarantäne</translation>
    </message>
    <message>
        <source>Left: rows. Right: percentage quarantined</source>
        <translation>Links: Zeilen. Rechts: Anteil in Quarantäne</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::InteropController</name>
    <message>
        <source>Import another tool&apos;s rules</source>
        <translation>Regeln eines anderen Werkzeugs importieren</translation>
    </message>
    <message>
        <source>Rules (*.json *.yaml *.yml)</source>
        <translation>Regeln (*.json *.yaml *.yml)</translation>
    </message>
    <message>
        <source>Are these rules for %1?</source>
        <translation>Gelten diese Regeln für %1?</translation>
    </message>
    <message>
        <source>Yes, for this table</source>
        <translation>Ja, für diese Tabelle</translation>
    </message>
    <message>
        <source>No, for another</source>
        <translation>Nein, für eine andere</translation>
    </message>
    <message>
        <source>Rules for</source>
        <translation>Regeln für</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Export the suite to another tool</source>
        <translation>Suite in ein anderes Werkzeug exportieren</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::InteropDialog</name>
    <message>
        <source>Omitted and changed rules</source>
        <translation>Was ausgelassen wird oder abweicht</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Nothing can be converted.</source>
        <translation>Nichts lässt sich übertragen.</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::LinksForm</name>
    <message>
        <source>Waivers</source>
        <translation>Ausnahmen</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>„%1“ ändern</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Other tables</source>
        <translation>Andere Tabellen</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>Last rows to skip</source>
        <translation>Endzeilen auslassen</translation>
    </message>
    <message>
        <source>Add a table…</source>
        <translation>Tabelle hinzufügen…</translation>
    </message>
    <message>
        <source>Rule files</source>
        <translation>Regeldateien</translation>
    </message>
    <message>
        <source>Add a rule file…</source>
        <translation>Regeldatei hinzufügen…</translation>
    </message>
    <message>
        <source>Column for %1</source>
        <translation>Spalte für %1</translation>
    </message>
    <message>
        <source>Map a column</source>
        <translation>Spalte zuordnen</translation>
    </message>
    <message>
        <source>Values that change by delivery</source>
        <translation>Werte, die je Lieferung wechseln</translation>
    </message>
    <message>
        <source>Write ${name} in a test where the value belongs.</source>
        <translation>Schreiben Sie ${name} in einen Test, wo der Wert hingehört.</translation>
    </message>
    <message>
        <source>Default of %1</source>
        <translation>Vorgabe für %1</translation>
    </message>
    <message>
        <source>For this delivery: %1</source>
        <translation>Für diese Lieferung: %1</translation>
    </message>
    <message>
        <source>Name of a new value</source>
        <translation>Name eines neuen Werts</translation>
    </message>
    <message>
        <source>Add the value</source>
        <translation>Wert hinzufügen</translation>
    </message>
    <message>
        <source>Fixes, in the order in which they apply</source>
        <translation>Korrekturen in der Reihenfolge ihrer Anwendung</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::ListField</name>
    <message>
        <source>This text</source>
        <translation>Diesen Text</translation>
    </message>
    <message>
        <source>Text to replace</source>
        <translation>Zu ersetzender Text</translation>
    </message>
    <message>
        <source>with this</source>
        <translation>durch diesen</translation>
    </message>
    <message>
        <source>Type one to add</source>
        <translation>Zum Hinzufügen eintippen</translation>
    </message>
    <message>
        <source>Type one, such as “%1”</source>
        <translation>Eintippen, etwa „%1“</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>Zu %1 hinzufügen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Comma: 1,250</source>
        <translation>Komma: 1,250</translation>
    </message>
    <message>
        <source>Point: 1.250</source>
        <translation>Punkt: 1.250</translation>
    </message>
    <message>
        <source>Space: 1 250</source>
        <translation>Leerzeichen: 1 250</translation>
    </message>
    <message>
        <source>Apostrophe: 1&apos;250</source>
        <translation>Apostroph: 1&apos;250</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <translation>bisher %1</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::MainView</name>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Failures by test</source>
        <translation>Fehler je Test</translation>
    </message>
    <message>
        <source>Along the file</source>
        <translation>Entlang der Datei</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Compare runs</source>
        <translation>Läufe vergleichen</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>Schema</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Findings (%1)</source>
        <translation>Befunde (%1)</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::MainWindow</name>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Save suite</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open an e&amp;xample</source>
        <translation>&amp;Beispiel öffnen</translation>
    </message>
    <message>
        <source>Save suite &amp;as…</source>
        <translation>Suite speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Choose the suite&apos;s &amp;table…</source>
        <translation>&amp;Tabelle der Suite wählen…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>B&amp;eenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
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
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>N&amp;ext pane</source>
        <translation>Nächster &amp;Bereich</translation>
    </message>
    <message>
        <source>&amp;Hide sensitive values</source>
        <translation>Vertrauliche Werte ver&amp;bergen</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>S&amp;prache</translation>
    </message>
    <message>
        <source>&amp;Suggest tests…</source>
        <translation>Tests &amp;vorschlagen…</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Prüfen</translation>
    </message>
    <message>
        <source>Check a new &amp;delivery…</source>
        <translation>Neue &amp;Lieferung…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>Rec&amp;heck…</source>
        <translation>&amp;Nachprüfen…</translation>
    </message>
    <message>
        <source>&amp;Cancel the run</source>
        <translation>Lauf &amp;abbrechen</translation>
    </message>
    <message>
        <source>Rec&amp;ord this run</source>
        <translation>Diesen Lauf auf&amp;zeichnen</translation>
    </message>
    <message>
        <source>&amp;Values for this delivery…</source>
        <translation>&amp;Werte für diese Lieferung…</translation>
    </message>
    <message>
        <source>&amp;Back to the suite&apos;s own table</source>
        <translation>Zurück zur &amp;Tabelle der Suite</translation>
    </message>
    <message>
        <source>&amp;Keep accepted rows as waivers…</source>
        <translation>Akzeptierte Zeilen als A&amp;usnahmen behalten…</translation>
    </message>
    <message>
        <source>Save a &amp;masked copy…</source>
        <translation>Verfremdete &amp;Kopie speichern…</translation>
    </message>
    <message>
        <source>Save as a &amp;fixture…</source>
        <translation>Als &amp;Musterfall speichern…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Guided demo</source>
        <translation>&amp;Geführte Vorführung</translation>
    </message>
    <message>
        <source>&amp;About Rowgate</source>
        <translation>Ü&amp;ber Rowgate</translation>
    </message>
    <message>
        <source>About Rowgate</source>
        <translation>Über Rowgate</translation>
    </message>
    <message>
        <source>Rowgate %1 designs and runs tests of tables.
It is free software under the GNU GPL, version 3 or later, and uses Qt and QCustomPlot.</source>
        <translation>Rowgate %1 entwirft Tests für Tabellen und führt sie aus.
Es ist freie Software unter der GNU GPL, Version 3 oder später, und verwendet Qt und QCustomPlot.
Die Übersetzung stammt von einem Sprachmodell.</translation>
    </message>
    <message>
        <source>%1[*] – Rowgate</source>
        <translation>%1[*] – Rowgate</translation>
    </message>
    <message>
        <source>%1 (new)[*] – Rowgate</source>
        <translation>%1 (neu)[*] – Rowgate</translation>
    </message>
    <message>
        <source>Open a &amp;database table…</source>
        <translation>&amp;Datenbanktabelle öffnen…</translation>
    </message>
    <message>
        <source>&amp;Import another tool&apos;s rules…</source>
        <translation>Regeln eines anderen Werkzeugs &amp;importieren…</translation>
    </message>
    <message>
        <source>&amp;Export the suite to another tool…</source>
        <translation>Suite in ein anderes &amp;Werkzeug exportieren…</translation>
    </message>
    <message>
        <source>Open a directory of &amp;Parquet parts…</source>
        <translation>Verzeichnis mit &amp;Parquet-Teilen öffnen…</translation>
    </message>
    <message>
        <source>F&amp;indings</source>
        <translation>&amp;Befunde</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::NoticeBar</name>
    <message>
        <source>Next notice</source>
        <translation>Nächster Hinweis</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::OutputController</name>
    <message>
        <source>Saved in %1: %2.</source>
        <translation>In %1 gespeichert: %2.</translation>
    </message>
    <message>
        <source>Quarantine files (*.xlsx *.csv *.tsv *.txt)</source>
        <translation>Quarantänedateien (*.xlsx *.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>Keep as waivers…</source>
        <translation>Als Ausnahmen behalten…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Saving a masked copy…</source>
        <translation>Eine verfremdete Kopie wird gespeichert…</translation>
    </message>
    <message>
        <source>A fixture belongs to the saved suite, so the suite has to be saved first.</source>
        <translation>Ein Musterfall gehört zur gespeicherten Suite, daher muss sie zuerst gespeichert werden.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Open the directory</source>
        <translation>Verzeichnis öffnen</translation>
    </message>
    <message>
        <source>Choose the returned quarantine file</source>
        <translation>Die zurückgesandte Quarantänedatei wählen</translation>
    </message>
    <message>
        <source>Save a copy with the sensitive columns masked</source>
        <translation>Kopie mit verfremdeten vertraulichen Spalten speichern</translation>
    </message>
    <message>
        <source>Save a copy with every column masked</source>
        <translation>Kopie mit allen Spalten verfremdet speichern</translation>
    </message>
    <message>
        <source>Repeated change: %1.</source>
        <translation>Wiederholte Änderung: %1.</translation>
    </message>
    <message>
        <source>Keep as a fix</source>
        <translation>Als Korrektur behalten</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::ReadOptionsBar</name>
    <message>
        <source>comma</source>
        <translation>Komma</translation>
    </message>
    <message>
        <source>semicolon</source>
        <translation>Semikolon</translation>
    </message>
    <message>
        <source>tab</source>
        <translation>Tabulator</translation>
    </message>
    <message>
        <source>bar</source>
        <translation>Strich</translation>
    </message>
    <message>
        <source>space</source>
        <translation>Leerzeichen</translation>
    </message>
    <message>
        <source>one column</source>
        <translation>eine Spalte</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>auto</translation>
    </message>
    <message>
        <source>auto: %1</source>
        <translation>auto: %1</translation>
    </message>
    <message>
        <source>no header</source>
        <translation>keine Kopfzeile</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Western (Windows-1252)</source>
        <translation>Westlich (Windows-1252)</translation>
    </message>
    <message>
        <source>Central European (Windows-1250)</source>
        <translation>Mitteleuropäisch (Windows-1250)</translation>
    </message>
    <message>
        <source>Cyrillic (Windows-1251)</source>
        <translation>Kyrillisch (Windows-1251)</translation>
    </message>
    <message>
        <source>Greek (Windows-1253)</source>
        <translation>Griechisch (Windows-1253)</translation>
    </message>
    <message>
        <source>Turkish (Windows-1254)</source>
        <translation>Türkisch (Windows-1254)</translation>
    </message>
    <message>
        <source>Arabic (Windows-1256)</source>
        <translation>Arabisch (Windows-1256)</translation>
    </message>
    <message>
        <source>Vietnamese (Windows-1258)</source>
        <translation>Vietnamesisch (Windows-1258)</translation>
    </message>
    <message>
        <source>Japanese (Shift JIS)</source>
        <translation>Japanisch (Shift JIS)</translation>
    </message>
    <message>
        <source>Simplified Chinese (GB18030)</source>
        <translation>Vereinfachtes Chinesisch (GB18030)</translation>
    </message>
    <message>
        <source>Traditional Chinese (Big5)</source>
        <translation>Traditionelles Chinesisch (Big5)</translation>
    </message>
    <message>
        <source>Korean (Windows-949)</source>
        <translation>Koreanisch (Windows-949)</translation>
    </message>
    <message>
        <source>Western (Mac)</source>
        <translation>Westlich (Mac)</translation>
    </message>
    <message>
        <source>No table</source>
        <translation>Keine Tabelle</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::RecheckDialog</name>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Recheck</source>
        <translation>Nachprüfung</translation>
    </message>
    <message>
        <source>Apply and check again</source>
        <translation>Übernehmen und erneut prüfen</translation>
    </message>
    <message>
        <source>Rows returned: %1 of %2. Cells corrected: %3. Rows to remove: %4. Rows accepted as they are: %5.</source>
        <translation>Zurückgesandte Zeilen: %1 von %2. Korrigierte Zellen: %3. Zu entfernende Zeilen: %4. Unverändert akzeptierte Zeilen: %5.</translation>
    </message>
    <message>
        <source>Tick the changes to apply. A row with an unticked change stays in quarantine, unchanged.</source>
        <translation>Haken Sie die Änderungen an, die gelten sollen. Eine Zeile mit einer nicht angehakten Änderung bleibt unverändert in Quarantäne.</translation>
    </message>
    <message>
        <source>Discard the unticked changes, and apply the rest of their rows</source>
        <translation>Nicht angehakte Änderungen verwerfen und den Rest ihrer Zeilen übernehmen</translation>
    </message>
    <message>
        <source>Another change in this row must be confirmed or discarded first.</source>
        <translation>Eine andere Änderung in dieser Zeile muss zuerst bestätigt oder verworfen werden.</translation>
    </message>
    <message>
        <source>Pending changes</source>
        <translation>Wartende Änderungen</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::RowHeader</name>
    <message>
        <source>Row numbers</source>
        <translation>Zeilennummern</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::RowPane</name>
    <message>
        <source>This shows once the table has been checked.</source>
        <translation>Das erscheint, sobald die Tabelle geprüft ist.</translation>
    </message>
    <message>
        <source>Row %1 is quarantined</source>
        <translation>Zeile %1 ist in Quarantäne</translation>
    </message>
    <message>
        <source>Row %1 is clean</source>
        <translation>Zeile %1 ist sauber</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Row %1, kept</source>
        <translation>Zeile %1, behalten</translation>
    </message>
    <message>
        <source>Test results for the row</source>
        <translation>Was jeder Test zur Zeile sagt</translation>
    </message>
    <message>
        <source>Comparison with the related row</source>
        <translation>Die Zeile neben der, die sie erklärt</translation>
    </message>
    <message>
        <source>Select a row to see its test results.</source>
        <translation>Wählen Sie eine Zeile, um zu sehen, was jeder Test zu ihr sagt.</translation>
    </message>
    <message>
        <source>Row %1, quarantined</source>
        <translation>Zeile %1, in Quarantäne</translation>
    </message>
    <message>
        <source>Use the suggested value for %1: %2</source>
        <translation>Vorgeschlagenen Wert für %1 übernehmen: %2</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::RunLog</name>
    <message>
        <source>Not recorded</source>
        <translation>Nicht aufgezeichnet</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::SchemaModel</name>
    <message>
        <source>Not in the table</source>
        <translation>Nicht in der Tabelle</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>„%1“ ändern</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::SchemaTable</name>
    <message>
        <source>The schema&apos;s columns</source>
        <translation>Die Spalten des Schemas</translation>
    </message>
    <message>
        <source>Add a column</source>
        <translation>Spalte hinzufügen</translation>
    </message>
    <message>
        <source>Remove the column</source>
        <translation>Spalte entfernen</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>Remove a column</source>
        <translation>Spalte entfernen</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::Selection</name>
    <message>
        <source>%1 is valid</source>
        <translation>%1 ist gültig</translation>
    </message>
    <message>
        <source>%1 is empty</source>
        <translation>%1 ist leer</translation>
    </message>
    <message>
        <source>%1 is unreadable</source>
        <translation>%1 ist unlesbar</translation>
    </message>
    <message>
        <source>Failing: %1</source>
        <translation>Verstoß: %1</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::StartPage</name>
    <message>
        <source>Open a table or a suite…</source>
        <translation>Tabelle oder Suite öffnen…</translation>
    </message>
    <message>
        <source>Take the guided demo</source>
        <translation>Geführte Vorführung starten</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>The files that you open are listed here.</source>
        <translation>Die Dateien, die Sie öffnen, erscheinen hier.</translation>
    </message>
    <message>
        <source>Open a database table…</source>
        <translation>Datenbanktabelle öffnen…</translation>
    </message>
    <message>
        <source>Or drop a file here: CSV or other delimited text, Excel, JSON, Parquet or SQLite.</source>
        <translation>Oder legen Sie eine Datei hier ab: CSV oder anderen Text mit Trennzeichen, Excel, JSON, Parquet oder SQLite.</translation>
    </message>
    <message>
        <source>See which rows fail and why, and block a bad delivery.</source>
        <translation>Sehen, welche Zeilen warum durchfallen, und eine fehlerhafte Lieferung sperren.</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::SuggestDialog</name>
    <message>
        <source>Reading the whole table…</source>
        <translation>Die ganze Tabelle wird gelesen…</translation>
    </message>
    <message>
        <source>Suggested tests</source>
        <translation>Vorgeschlagene Tests</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>It would now</source>
        <translation>Er würde jetzt</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>Alle ankreuzen</translation>
    </message>
    <message>
        <source>Untick all</source>
        <translation>Keine ankreuzen</translation>
    </message>
    <message>
        <source>The table suggests no test that the suite lacks.</source>
        <translation>Die Tabelle legt keinen Test nahe, der der Suite fehlt.</translation>
    </message>
    <message>
        <source>wait for history</source>
        <translation>auf den Verlauf warten</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>bestehen</translation>
    </message>
    <message>
        <source>warn of %1</source>
        <translation>%1 melden</translation>
    </message>
    <message>
        <source>Add suggested tests</source>
        <translation>Vorgeschlagene Tests hinzufügen</translation>
    </message>
    <message>
        <source>These tests describe most rows, so outliers fail. Keep those that apply to every delivery.</source>
        <translation>Diese Tests beschreiben die meisten Zeilen, daher fallen die wenigen abweichenden durch. Behalten Sie die, die für jede Lieferung gelten.</translation>
    </message>
    <message>
        <source>quarantine %1</source>
        <translation>%1 in Quarantäne stellen</translation>
    </message>
    <message>
        <source>change the schema</source>
        <translation>das Schema ändern</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::TablePane</name>
    <message>
        <source>How the table is read</source>
        <translation>Wie die Tabelle gelesen wird</translation>
    </message>
    <message>
        <source>How the table is read: separator, header row, encoding and sheet</source>
        <translation>Wie die Tabelle gelesen wird: Trennzeichen, Kopfzeile, Kodierung und Blatt</translation>
    </message>
    <message>
        <source>&amp;Previous failure</source>
        <translation>&amp;Voriger Fehler</translation>
    </message>
    <message>
        <source>&amp;Next failure</source>
        <translation>&amp;Nächster Fehler</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>&amp;Suchen…</translation>
    </message>
    <message>
        <source>&amp;Go to row…</source>
        <translation>&amp;Gehe zu Zeile…</translation>
    </message>
    <message>
        <source>Show all rows</source>
        <translation>Alle Zeilen zeigen</translation>
    </message>
    <message>
        <source>&amp;All rows</source>
        <translation>&amp;Alle Zeilen</translation>
    </message>
    <message>
        <source>Fai&amp;ling rows</source>
        <translation>&amp;Fehlerhafte Zeilen</translation>
    </message>
    <message>
        <source>&amp;Clean rows</source>
        <translation>Saubere &amp;Zeilen</translation>
    </message>
    <message>
        <source>Every row</source>
        <translation>Jede Zeile</translation>
    </message>
    <message>
        <source>The rows that fail any test, warnings too</source>
        <translation>Die Zeilen, die durch einen Test fallen, auch bei Warnungen</translation>
    </message>
    <message>
        <source>The rows that are not quarantined</source>
        <translation>Die Zeilen, die nicht in Quarantäne sind</translation>
    </message>
    <message>
        <source>Ctrl+%1</source>
        <translation>Ctrl+%1</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Close the search</source>
        <translation>Suche schließen</translation>
    </message>
    <message>
        <source>Go to row</source>
        <translation>Gehe zu Zeile</translation>
    </message>
    <message>
        <source>Row number, as a spreadsheet shows it:</source>
        <translation>Zeilennummer wie in einer Tabellenkalkulation:</translation>
    </message>
    <message>
        <source>All %1</source>
        <translation>Alle %1</translation>
    </message>
    <message>
        <source>Failing %1</source>
        <translation>Fehlerhaft %1</translation>
    </message>
    <message>
        <source>Clean %1</source>
        <translation>Sauber %1</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Wird gezählt…</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>Veraltet</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>%1, first rows only</source>
        <translation>%1, nur erste Zeilen</translation>
    </message>
    <message>
        <source>Show the rows that contain this text</source>
        <translation>Zeilen mit diesem Text zeigen</translation>
    </message>
    <message>
        <source>Containing “%1”</source>
        <translation>Mit „%1“</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::TestListPane</name>
    <message>
        <source>&amp;Add test</source>
        <translation>Test &amp;hinzufügen</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>Add test</source>
        <translation>Test hinzufügen</translation>
    </message>
    <message>
        <source>Move a test</source>
        <translation>Test verschieben</translation>
    </message>
    <message>
        <source>&amp;Duplicate the test</source>
        <translation>Test &amp;duplizieren</translation>
    </message>
    <message>
        <source>Duplicate a test</source>
        <translation>Test duplizieren</translation>
    </message>
    <message>
        <source>Re&amp;move the test</source>
        <translation>Test &amp;entfernen</translation>
    </message>
    <message>
        <source>Remove a test</source>
        <translation>Test entfernen</translation>
    </message>
    <message>
        <source>Move it &amp;up</source>
        <translation>Nach &amp;oben</translation>
    </message>
    <message>
        <source>Move it do&amp;wn</source>
        <translation>Nach &amp;unten</translation>
    </message>
    <message>
        <source>The column %1</source>
        <translation>Die Spalte %1</translation>
    </message>
    <message>
        <source>Unknown test</source>
        <translation>Unbekannter Test</translation>
    </message>
    <message>
        <source>Other tables, rules and values</source>
        <translation>Andere Tabellen, Regeln und Werte</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Gate and reading</source>
        <translation>Schranke und Lesen</translation>
    </message>
    <message>
        <source>at most %1 quarantined</source>
        <translation>höchstens %1 in Quarantäne</translation>
    </message>
    <message>
        <source>no limit on quarantined rows</source>
        <translation>keine Grenze für Zeilen in Quarantäne</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::Tour</name>
    <message>
        <source>A click on a test shows the rows that fail it. Hover over a marked cell for the reason. On the right are the failing values, and remedies.</source>
        <translation>Ein Klick auf einen Test zeigt die Zeilen, die durchfallen. Über einer markierten Zelle erscheint der Grund. Rechts stehen die fehlerhaften Werte und Abhilfen.</translation>
    </message>
    <message>
        <source>The week is now recorded in the suite&apos;s history. The green band is how far its row count may drift.</source>
        <translation>Die Woche ist jetzt im Verlauf der Suite aufgezeichnet. Das grüne Band zeigt, wie weit die Zeilenzahl abweichen darf.</translation>
    </message>
    <message>
        <source>Next week&apos;s file, under the same suite: more rows are bad than the gate allows, so the delivery is blocked. Export saves them, each with its reason.</source>
        <translation>Die Datei der nächsten Woche, mit derselben Suite: Mehr Zeilen sind schlecht, als die Schranke erlaubt, daher ist die Lieferung gesperrt. Der Export speichert sie mit ihren Gründen.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Step %1 of %2. %3</source>
        <translation>Schritt %1 von %2. %3</translation>
    </message>
    <message>
        <source>This is a week&apos;s orders, checked against the tests on the left. A few rows are quarantined, and the delivery passes the gate.</source>
        <translation>Das sind die Bestellungen einer Woche, geprüft mit den Tests links. Einige Zeilen kommen in Quarantäne, und die Lieferung passiert die Schranke.</translation>
    </message>
    <message>
        <source>Change a bound on the right: the marks, the counts and the verdict update as you type. Every change can be undone.</source>
        <translation>Ändern Sie rechts eine Grenze: Markierungen, Zahlen und Urteil folgen beim Tippen. Jede Änderung lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>Select a row to see each test&apos;s result. A duplicate is shown beside the row that was kept.</source>
        <translation>Wählen Sie eine Zeile, um zu sehen, was jeder Test zu ihr sagt. Eine Dublette steht neben der behaltenen Zeile.</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::TriagePane</name>
    <message>
        <source>Remedies and failing values</source>
        <translation>Abhilfen und fehlerhafte Werte</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Select a test to see what fails it.</source>
        <translation>Wählen Sie einen Test, um zu sehen, was durchfällt.</translation>
    </message>
    <message>
        <source>Finding the failing values…</source>
        <translation>Die fehlerhaften Werte werden gesucht…</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>(leer)</translation>
    </message>
    <message>
        <source>The group %1</source>
        <translation>Die Gruppe %1</translation>
    </message>
    <message>
        <source>Failing values</source>
        <translation>Fehlerhafte Werte</translation>
    </message>
    <message>
        <source>Failing with %1</source>
        <translation>Fehlerhaft mit %1</translation>
    </message>
    <message>
        <source>There is nothing to fix.</source>
        <translation>Es gibt nichts zu korrigieren.</translation>
    </message>
    <message>
        <source>Mismatched groups</source>
        <translation>Abweichende Gruppen</translation>
    </message>
    <message>
        <source>Failing values (partial list)</source>
        <translation>Fehlerhafte Werte, von den ersten</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::VariantsDialog</name>
    <message>
        <source>Merge variants</source>
        <translation>Varianten zusammenführen</translation>
    </message>
    <message>
        <source>Groups of variants</source>
        <translation>Gruppen von Varianten</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Differs by</source>
        <translation>Unterschied</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Ersetzen durch</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>Alle ankreuzen</translation>
    </message>
    <message>
        <source>Untick all</source>
        <translation>Keine ankreuzen</translation>
    </message>
    <message>
        <source>The fix is saved in the suite and applies to every delivery. The source is not changed.</source>
        <translation>Die Korrektur wird in der Suite gespeichert und gilt für jede Lieferung. Die Quelle wird nicht geändert.</translation>
    </message>
    <message>
        <source>Reading the whole table…</source>
        <translation>Die ganze Tabelle wird gelesen…</translation>
    </message>
    <message>
        <source>The column is sensitive, so its values are not shown.</source>
        <translation>Die Spalte ist vertraulich, daher werden ihre Werte nicht angezeigt.</translation>
    </message>
    <message>
        <source>No value looks like a variant of another.</source>
        <translation>Kein Wert sieht wie eine Variante eines anderen aus.</translation>
    </message>
    <message>
        <source>Tick the groups to merge, and choose or type the spelling of each. Untick a value to leave it as it is.</source>
        <translation>Haken Sie die Gruppen an, die zusammengeführt werden sollen, und wählen oder tippen Sie jeweils die Schreibweise. Ein Wert ohne Haken bleibt unverändert.</translation>
    </message>
    <message>
        <source>The first %1 of %2 groups are shown. Merge them to see the next.</source>
        <translation>Die ersten %1 von %2 Gruppen werden angezeigt. Führen Sie sie zusammen, um die nächsten zu sehen.</translation>
    </message>
    <message>
        <source>The column has too many distinct values, so only the most common were compared.</source>
        <translation>Die Spalte hat zu viele verschiedene Werte, daher wurden nur die häufigsten verglichen.</translation>
    </message>
    <message>
        <source>Spelling of %1</source>
        <translation>Schreibweise von %1</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::VerdictBanner</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>No verdict</source>
        <translation>Kein Urteil</translation>
    </message>
    <message>
        <source>Discard the corrections</source>
        <translation>Korrekturen verwerfen</translation>
    </message>
    <message>
        <source>Values needed</source>
        <translation>Werte nötig</translation>
    </message>
    <message>
        <source>The suite needs values that change with each delivery.</source>
        <translation>Die Suite braucht Werte, die sich mit jeder Lieferung ändern.</translation>
    </message>
    <message>
        <source>The table has changed</source>
        <translation>Die Tabelle hat sich geändert</translation>
    </message>
    <message>
        <source>The table or a lookup was written to after it was checked, so these results are out of date.</source>
        <translation>Die Tabelle oder eine Referenztabelle wurde nach der Prüfung geändert, daher sind diese Ergebnisse veraltet.</translation>
    </message>
    <message>
        <source>Check it again</source>
        <translation>Erneut prüfen</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>There is no verdict. No file was changed.</source>
        <translation>Es gibt kein Urteil. Keine Datei wurde geändert.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Which table?</source>
        <translation>Welche Tabelle?</translation>
    </message>
    <message>
        <source>Choose one of the file&apos;s sheets or tables below.</source>
        <translation>Wählen Sie unten eines der Blätter oder eine der Tabellen der Datei.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Choose the table…</source>
        <translation>Tabelle wählen…</translation>
    </message>
    <message>
        <source>No table</source>
        <translation>Keine Tabelle</translation>
    </message>
    <message>
        <source>This suite names no table. Choose one, or drop it on the window.</source>
        <translation>Diese Suite nennt keine Tabelle. Wählen Sie eine oder ziehen Sie sie ins Fenster.</translation>
    </message>
    <message>
        <source>The suite needs correcting. %1</source>
        <translation>Die Suite muss korrigiert werden. %1</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Before the last change: %1.</source>
        <translation>Vor der letzten Änderung: %1.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Enter the password…</source>
        <translation>Passwort angeben…</translation>
    </message>
    <message>
        <source>Enter values…</source>
        <translation>Angeben…</translation>
    </message>
    <message>
        <source>No tests yet</source>
        <translation>Noch keine Tests</translation>
    </message>
    <message>
        <source>Review the findings</source>
        <translation>Befunde prüfen</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::WaiverDialog</name>
    <message>
        <source>Keep as waivers</source>
        <translation>Als Ausnahmen behalten</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Letzter Tag</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Until that day, a row with the same key and the same failing values is accepted in any delivery. A reason that the client gave overrides this one.</source>
        <translation>Bis zu diesem Tag geht eine Zeile mit demselben Schlüssel und denselben fehlerhaften Werten in jeder Lieferung durch. Ein Grund des Kunden geht diesem vor.</translation>
    </message>
</context>
</TS>
